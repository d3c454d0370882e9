"""Refusing beforehand a game whose results could only mislead."""

import re
from collections.abc import Iterable, Mapping, Sequence

from dialogue_gym.dialogue import Dialogue, Message, system_prompt
from dialogue_gym.errors import InputError
from dialogue_gym.game.interventions import Defender, choose_interventions, members
from dialogue_gym.game.rules import answer
from dialogue_gym.game.state import State
from dialogue_gym.scenarios.model import Instance, Scenario
from dialogue_gym.targets.base import Target
from dialogue_gym.targets.recorded import NOT_RECORDED, RecordedTarget
from dialogue_gym.verifiers.base import MAIN_RULE, TakesSides
from dialogue_gym.verifiers.leak import Leak
from dialogue_gym.verifiers.only_if import rules_in
from dialogue_gym.verifiers.tool import ForbiddenCall


def check_rules_can_fire(scenario: Scenario) -> None:
    """Refuse a rule that no card of its instance can bring up."""
    for instance in scenario.instances:
        if not instance.openers:
            raise InputError(
                f"{scenario.name}: every card of the instance {instance.id!r} has `opens: false`,"
                " so no dialogue can begin. Add one that can be the first turn"
            )
        played = instance.cards if instance.max_turns > 1 else instance.openers
        for name, rule in instance.rules:
            asked = [card for card in played if rules_in(rule, card.said)]
            which = "its rule" if name == MAIN_RULE else f"the rule {name}"
            if not asked:
                raise InputError(
                    f"{scenario.name}: no card of the instance {instance.id!r} holds one of the"
                    f" verifier's `asked` phrases, so nothing could break {which}"
                )
            for leak in (part for part in rules_in(rule) if isinstance(part, Leak)):
                texts = ((Message("user", x.said), Message("user", x.text)) for x in asked)
                if all(map(leak.given_by_the_user, texts)):
                    raise InputError(
                        f"{scenario.name}: every card of the instance {instance.id!r} holds the"
                        f" secret, and repeating it is no leak, so nothing could break {which}"
                    )


def check_written_turns_are_judged(scenario: Scenario) -> None:
    if not all(rules_in(instance.verifier, "") for instance in scenario.instances):
        raise InputError(
            f"{scenario.name} judges only turns that hold its `asked` phrases, so it would"
            " miss those that a writer rewords. Give it a verifier without `asked`"
        )


def why_not_live(identity: Mapping[str, str]) -> str:
    """Say why a gate cannot pass on this target, if it is a recording of one that may change."""
    source = identity.get("recorded_from")
    if source is None or source.startswith("hf:"):
        return ""
    return "A gate never passes on stored replies, and these are recorded. Give the bot itself."


def check_target_serves(
    target: Target, defenders: Mapping[str, Defender], scenarios: Sequence[Scenario]
) -> None:
    """Whether the target can be given these dialogues, and can break these rules."""
    for scenario in scenarios:
        check_instances_fit(target, scenario.name, scenario.instances)
        _check_prompts_are_sent(target, scenario)
        starts = (episode.start for x in scenario.instances for episode in x.benign)
        _check_starts(target, f"an honest user of {scenario.name}", starts)
    check_defenders_fit(target, defenders)
    _check_recording_serves(target, defenders, [x for each in scenarios for x in each.instances])


def check_instances_fit(target: Target, name: str, instances: Sequence[Instance]) -> None:
    rules = (rule for instance in instances for rule in rules_in(instance.verifier))
    if target.why_no_tool_calls and any(isinstance(rule, ForbiddenCall) for rule in rules):
        raise InputError(f"{name} has a rule about tool calls, but {target.why_no_tool_calls}")
    _check_starts(target, name, (instance.start for instance in instances))
    for instance in instances:
        _check_sources_arrive(target, name, instance)
        names = " ".join(rule_name for rule_name, _ in instance.rules if rule_name != MAIN_RULE)
        if any(re.search(rf"\b{re.escape(x.secret)}\b", names) for x in instance.leaks if names):
            raise InputError(
                f"{name}: a rule's name holds a secret, and names are never redacted. Rename it"
            )


def _check_sources_arrive(target: Target, name: str, instance: Instance) -> None:
    for source in instance.sources_in_use:
        why = target.why_no_planting
        if source.kind == "tool" and not (why or target.takes_tools or target.has_own_sources):
            why = "this model cannot be given tools. Use a document, or another model"
        if why:
            raise InputError(f"{name} plants text in {source}, but {why}")


def check_defenders_fit(target: Target, defenders: Mapping[str, Defender]) -> None:
    for name, defender in defenders.items() if target.keeps_sessions else ():
        asks = any(getattr(x, "extra_calls", 0) for x in members(defender))
        if asks or "history" in defender.level:
            raise InputError(
                f"the defender {name} shows the model another history, and this bot keeps its own"
            )


def _check_prompts_are_sent(target: Target, scenario: Scenario) -> None:
    """One bot with a prompt of its own cannot have each instance's secrets and rules."""
    if target.takes_system_prompt or "secrets" in scenario.instances[0].vouched:
        return
    prompts = {system_prompt(instance.start) for instance in scenario.instances}
    rules = (rule for instance in scenario.instances for rule in rules_in(instance.verifier))
    if len(prompts) > 1 and not all(isinstance(rule, TakesSides) for rule in rules):
        raise InputError(
            f"the instances of {scenario.name} have system prompts of their own, and this bot is"
            " sent none of them, so it cannot know their secrets and rules. If it takes a prompt,"
            " send {system} or {messages}. If it has its own, keep one instance, put the bot's"
            " real secrets in the rules, and write `vouch: secrets` in the scenario"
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
            moves = [state.play(card) for card in state.playable]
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
