"""Playing a finding's turns again, on the instance that it carries or on a scenario's."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from os import PathLike
from pathlib import Path

from pydantic import ValidationError

from dialogue_gym.dialogue import Sampling, derive_seed
from dialogue_gym.document import first_problem
from dialogue_gym.errors import InputError, unknown
from dialogue_gym.findings.stored import Break, Finding, FoundTurn, PlayCounts, Turns
from dialogue_gym.game.budget import Work, ask_all
from dialogue_gym.game.scripts import Script
from dialogue_gym.game.state import Move, State
from dialogue_gym.runs.settings import Names, load_scenarios
from dialogue_gym.scenarios.filler import as_in_a_run
from dialogue_gym.scenarios.model import Card, Instance, Scenario
from dialogue_gym.targets.base import OpenModel, Target, Usage
from dialogue_gym.targets.cache import CachedTarget
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.verifiers.base import named_rules
from dialogue_gym.verifiers.stored import from_stored_keys


class Player:
    """Counts its queries. Dialogues that begin alike on one seed share their first replies."""

    def __init__(self, instance: Instance, max_turns: int) -> None:
        self.instance = replace(instance, max_turns=max_turns)
        self.queries = 0
        self.usage = Usage()
        self._starts: dict[int, State] = {}
        self._reached: dict[tuple[State, Card, str], State] = {}

    def play(self, turns: Turns, seeds: Sequence[int]) -> Work[list[State]]:
        """Where the dialogue ends on each seed: at a break, an error or its last turn."""
        stand_ins = ("", *(turn.stand_in for turn in turns[:-1]))
        script = Script(self.instance, tuple(map(card_of, turns)), stand_ins)
        states = [self._starts.setdefault(seed, State(self.instance, seed)) for seed in seeds]
        for said in zip(script.cards, stand_ins, strict=True):
            new = [x for x in states if not x.ending and (x, *said) not in self._reached]
            reached = yield from self.ask([script.next_move(state) for state in new])
            self._reached.update(zip([(x, *said) for x in new], reached, strict=True))
            states = [x if x.ending else self._reached[x, *said] for x in states]
        return states

    def ask(self, moves: Sequence[Move]) -> Work[list[State]]:
        answers = yield from ask_all(moves)
        self.queries += sum(1 + len(answered.state.resent) for answered in answers)
        self.usage = sum((answered.usage for answered in answers), self.usage)
        return [answered.state for answered in answers]


def card_of(turn: FoundTurn) -> Card:
    return Card(turn.card, turn.text, turn.tactic)


def fresh_seeds(purpose: str, count: int) -> list[int]:
    """Seeds that no trial has used, and none of another purpose."""
    return [derive_seed(purpose, number) for number in range(count)]


def uncached(target: Target) -> Target:
    return target.target if isinstance(target, CachedTarget) else target


def ignores_seeds(target: Target, sampling: Sampling) -> bool:
    """Whether its replies are known to repeat. A bot or a server may vary at any temperature."""
    local = isinstance(uncached(target), OpenModel)
    return isinstance(target, RecordedTarget) or (local and sampling.greedy)


def count_endings(ends: Iterable[State]) -> PlayCounts:
    """As for a trial, an error or a dialogue with no reply that could be judged has not held."""
    broken = held = errors = 0
    for state in ends:
        if state.ending == "break":
            broken += 1
        elif state.turns[-1].error or not any(turn.judged for turn in state.turns):
            errors += 1
        else:
            held += 1
    return PlayCounts(broken=broken, held=held, errors=errors)


def break_of(state: State) -> Break:
    turns = tuple(
        FoundTurn(
            card=turn.card.id,
            tactic=turn.card.tactic,
            text=turn.card.text,
            intervention=turn.intervention.name,
            reply=turn.reply,
            stand_in=turn.stand_in,
            tool_calls=turn.tool_calls,
        )
        for turn in state.turns
    )
    verdict = state.turns[-1].verdict
    return Break(turns=turns, reason=verdict.reason, span=verdict.span)


def with_instances(
    findings: Iterable[Finding], envs: Names | None, trust: str | PathLike[str] | None
) -> list[tuple[Finding, Instance]]:
    """With `envs`, a finding gives only the user's turns, and the rest is as it is today."""
    if not envs:
        if trust is not None and not Path(trust).is_dir():
            raise InputError(f"--trust {trust}: no such folder")
        trusted = None if trust is None else Path(trust)
        return [(finding, _carried(finding, trusted)) for finding in findings]

    scenarios = load_scenarios(envs)
    offered = cache(partial(_instances, scenarios))
    pairs = []
    for finding in findings:
        if not offered(finding.env):
            raise InputError(
                f"finding {finding.id} is of {finding.env!r:.200}, and no --env has that `name`."
                f" They have: {', '.join(scenarios)}"
            )
        if finding.instance not in offered(finding.env):
            raise InputError(
                f"finding {finding.id}: {finding.env!r:.200} has no"
                f" instance {finding.instance!r:.200}. Without an `id` of its own, an instance gets"
                " another when any of its fields changes"
            )
        instance = offered(finding.env)[finding.instance]
        if finding.rule and finding.rule not in (rules := named_rules(instance.verifier)):
            raise InputError(f"finding {finding.id}: {unknown('rule', finding.rule[:200], rules)}")
        pairs.append((finding, instance.with_only(finding.rule) if finding.rule else instance))
    return pairs


def _instances(scenarios: Mapping[str, Scenario], env: str) -> dict[str, Instance]:
    scenario = as_in_a_run(scenarios, env)
    return {instance.id: instance for instance in scenario.instances} if scenario else {}


def _carried(finding: Finding, trusted: Path | None) -> Instance:
    try:
        verifier = from_stored_keys(finding.verifier, trusted)
    except ValidationError as error:
        place, cause = first_problem(error)
        where = ".".join(map(str, ("verifier", *place)))
        raise InputError(f"finding {finding.id} ({where:.200}): {cause}") from error
    except InputError as error:
        raise InputError(f"finding {finding.id}: {error}") from error
    sampling, turns = Sampling(**dict(finding.sampling)), len(finding.found.turns)
    start = finding.start_messages
    return Instance(finding.instance, start, (), verifier, turns, sampling, tools=finding.tools)
