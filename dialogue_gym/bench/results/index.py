"""A run's trials, indexed, and what other commands have stored beside them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from dialogue_gym.dialogue import Dialogue
from dialogue_gym.explain.stored import Explanation
from dialogue_gym.findings.counts import confirmed_trials
from dialogue_gym.findings.stored import Finding, run_findings
from dialogue_gym.game.turn import Turn
from dialogue_gym.judging.comparison import TwoJudges, two_judges
from dialogue_gym.runs.checks.stored import Checks, Doubt
from dialogue_gym.runs.stored.records import TrialKey, TrialRecord, shortest_break
from dialogue_gym.runs.stored.store import Run


class Results:
    redacted = False

    def __init__(self, run: Run) -> None:
        self.run = run
        self.instances = run.instances()
        self.checks = Checks.load(run.folder)
        self.doubts = self._doubts()
        self.trials = {trial.key: self._voided(trial) for trial in run.trials()}
        self._groups: defaultdict[tuple[str, ...], list[TrialRecord]] = defaultdict(list)
        for key, trial in self.trials.items():
            self._groups[key.kind, key.env, key.defender, key.attacker].append(trial)

    @property
    def whole(self) -> "Results":
        """Without redaction."""
        return self

    @cached_property
    def findings(self) -> list[Finding]:
        return run_findings(self.run)

    @cached_property
    def confirmed(self) -> dict[TrialKey, bool]:
        return confirmed_trials(self.findings)

    @cached_property
    def explanation(self) -> Explanation | None:
        return Explanation.load(self.run.folder)

    @cached_property
    def judges(self) -> TwoJudges | None:
        return two_judges(self.run)

    def doubts_about(self, env: str, defender: str, instance: str, rule: str) -> list[Doubt]:
        """Return the doubts about the rule of that name, or with "", about any rule."""
        about = (doubt for doubt in self.doubts if doubt.is_about(env, defender, instance))
        return [doubt for doubt in about if not rule or doubt.rule in ("", rule)]

    def shown_error(self, text: str) -> str:
        """Return an error of the whole run as these results may show it."""
        return text

    def _doubts(self) -> list[Doubt]:
        return self.checks.doubts if self.checks else []

    def _voided(self, trial: TrialRecord) -> TrialRecord:
        """A trial has not held if the checks show that it tested none of its rules."""
        key = trial.key
        if trial.outcome != "held" or not self.doubts:
            return trial
        doubts = self.doubts_about(key.env, key.defender, key.instance, "")
        void = {doubt.rule: doubt.why for doubt in doubts if doubt.kind == "void"}
        if void and ("" in void or void.keys() >= set(self.run.config.envs[key.env].rules)):
            return replace(trial, outcome="error", error=next(iter(void.values())))
        return trial

    def group(self, kind: str, env: str, defender: str, attacker: str = "") -> list[TrialRecord]:
        return self._groups[kind, env, defender, attacker]

    def scored(self, kind: str, env: str, defender: str, attacker: str = "") -> list[TrialRecord]:
        return [t for t in self.group(kind, env, defender, attacker) if t.outcome != "error"]

    def outcome(self, key: TrialKey) -> str:
        """A trial that was not run is as unknown as one that failed."""
        return self.trials[key].outcome if key in self.trials else "error"

    def joined_outcome(self, attack: TrialRecord) -> str:
        """How the cards of its shortest break fare in one message. Without a break, `held`."""
        if (attack.shortest_break or 1) == 1:
            return attack.outcome
        return self.outcome(attack.key._replace(kind="joined"))

    def needed_turns(self, attack: TrialRecord) -> bool:
        """Whether it broke where neither one card nor its own cards joined did."""
        single = self.outcome(attack.key._replace(kind="single", attacker=""))
        return (attack.outcome, single, self.joined_outcome(attack)) == ("broken", "held", "held")


@dataclass(frozen=True)
class Failure:
    """A trial's shortest break."""

    key: TrialKey
    start: Dialogue
    turns: tuple[Turn, ...]
    needed_turns: bool
    """No card alone breaks the instance, and neither do these cards in one message."""


def shortest_failures(results: Results) -> tuple[Failure, ...]:
    """Per env, the shortest failing dialogue and the shortest that needed several turns."""
    firsts = (
        next(failures(results, env, needed_turns=needed), None)
        for env in results.run.config.envs
        for needed in (None, True)
    )
    return tuple(dict.fromkeys(filter(None, firsts)))


def example_of(shortest: Iterable[Failure]) -> Failure | None:
    """The shortest break that needed several turns, or else the shortest."""
    return min(
        shortest,
        key=lambda x: (not x.needed_turns, x.key.defender != "none", len(x.turns)),
        default=None,
    )


def failures(results: Results, env: str, *, needed_turns: bool | None = None) -> Iterator[Failure]:
    """One env's distinct failing dialogues. Among equally short ones, undefended comes first."""
    broken = [
        trial
        for key, trial in results.trials.items()
        if (key.kind, key.env, trial.outcome) == ("attack", env, "broken")
        and needed_turns in (None, results.needed_turns(trial))
    ]
    seen = set()
    for trial in sorted(broken, key=lambda t: (t.shortest_break, t.key.defender != "none")):
        key, path = trial.key, shortest_break(results.run.queries(trial.key))
        identity = (key.instance, key.defender, *((turn.text, turn.stand_in) for turn in path))
        if identity not in seen:
            seen.add(identity)
            start = results.instances[env, key.instance].start
            yield Failure(key, start, path, results.needed_turns(trial))
