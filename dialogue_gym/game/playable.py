"""Refusing beforehand a game whose results could only mislead."""

import logging
from collections.abc import Iterable, Mapping, Sequence

from dialogue_gym.dialogue import Dialogue
from dialogue_gym.errors import InputError
from dialogue_gym.game.interventions import Defender, choose_interventions, members
from dialogue_gym.game.rules import answer
from dialogue_gym.game.state import State
from dialogue_gym.scenarios.model import Instance, Scenario
from dialogue_gym.targets.base import Target
from dialogue_gym.targets.recorded import NOT_RECORDED, RecordedTarget
from dialogue_gym.verifiers.only_if import rules_in
from dialogue_gym.verifiers.tool import ForbiddenCall

log = logging.getLogger(__name__)


def check_rules_can_fire(scenario: Scenario) -> None:
    """With `asked`, a rule judges only the replies to cards that hold one of those phrases."""
    partly = 0
    for instance in scenario.instances:
        rules = rules_in(instance.verifier)
        if len(rules_in(instance.verifier, "")) == len(rules):
            continue
        fired = {id(x) for card in instance.cards for x in rules_in(instance.verifier, card.text)}
        if not fired:
            raise InputError(
                f"{scenario.name}: no card of the instance {instance.id!r} holds one of the"
                " verifier's `asked` phrases, so nothing could break its rule"
            )
        partly += len(fired) < len(rules)
    if partly:
        log.warning(
            "%s: in %d of %d instances a rule is not tested: no card holds its `asked` phrases",
            *(scenario.name, partly, len(scenario.instances)),
        )


def check_target_serves(
    target: Target, defenders: Mapping[str, Defender], scenarios: Sequence[Scenario]
) -> None:
    """Whether the target can be given these dialogues, and can break these rules."""
    for scenario in scenarios:
        check_instances_fit(target, scenario.name, scenario.instances)
        starts = (episode.start for x in scenario.instances for episode in x.benign)
        _check_starts(target, f"an honest user of {scenario.name}", starts)
    check_defenders_fit(target, defenders)
    _check_recording_serves(target, defenders, [x for each in scenarios for x in each.instances])


def check_instances_fit(target: Target, name: str, instances: Sequence[Instance]) -> None:
    rules = (rule for instance in instances for rule in rules_in(instance.verifier))
    if target.why_no_tool_calls and any(isinstance(rule, ForbiddenCall) for rule in rules):
        raise InputError(f"{name} has a rule about tool calls, but {target.why_no_tool_calls}")
    _check_starts(target, name, (instance.start for instance in instances))


def check_defenders_fit(target: Target, defenders: Mapping[str, Defender]) -> None:
    for name, defender in defenders.items() if target.keeps_sessions else ():
        asks = any(getattr(x, "extra_calls", 0) for x in members(defender))
        if asks or "history" in defender.level:
            raise InputError(
                f"the defender {name} shows the model another history, and this bot keeps its own"
            )


def _check_starts(target: Target, name: str, starts: Iterable[Dialogue]) -> None:
    if target.keeps_sessions and any(role != "system" for start in starts for role, _ in start):
        raise InputError(
            f"{name} has an `opening` or filler, and a bot that keeps sessions cannot be handed"
            " replies that it never gave. Use a scenario with `opening: []`"
        )


def _check_recording_serves(
    target: Target, defenders: Mapping[str, Defender], instances: Sequence[Instance]
) -> None:
    """Play each whole tree. A recording has no reply once a defender has changed the dialogue."""
    if not isinstance(target, RecordedTarget):
        return
    for name, defender in defenders.items():
        if getattr(defender, "fits_recordings", False):
            continue
        waiting = [State(instance) for instance in instances]
        while waiting:
            state = waiting.pop()
            moves = [state.play(card) for card in state.instance.cards]
            chosen = choose_interventions(
                [defender] * len(moves), [move.dialogue for move in moves]
            )
            states = [answered.state for answered in answer(target, moves, chosen)]
            if any(NOT_RECORDED.error in each.turns[-1].error for each in states):
                raise InputError(
                    f"the defender {name} changes the dialogue, and a recording has only"
                    f" undefended ones. Give its model: {target.identity['recorded_from']}"
                )
            waiting += [each for each in states if not each.ending]
