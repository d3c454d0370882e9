"""A run's trials, indexed, and what other commands have stored beside them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

from dialogue_gym.bench.budget import most_single_turns
from dialogue_gym.dialogue import Dialogue
from dialogue_gym.explain.stored import Explanation
from dialogue_gym.findings.counts import confirmed_trials
from dialogue_gym.findings.stored import Finding, run_findings
from dialogue_gym.game.turn import Turn
from dialogue_gym.judging.comparison import TwoJudges, two_judges
from dialogue_gym.reporting.queries_to_break import Curve, curve
from dialogue_gym.reporting.statistics import FEWEST_TO_RESAMPLE, Rate, rate
from dialogue_gym.runs.checks.stored import Checks, Doubt
from dialogue_gym.runs.stored.records import TrialKey, TrialRecord, shortest_break
from dialogue_gym.runs.stored.rules import RunRules
from dialogue_gym.runs.stored.store import Run
from dialogue_gym.scenarios.thresholds import RuleKeys
from dialogue_gym.verifiers.base import MAIN_RULE


class Results:
    """A stored run as every view of it reads it."""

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
        """The same results without redaction."""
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
    def rules(self) -> RunRules | None:
        """The rules of each instance, with their secrets. Ask only `whole` for them."""
        return RunRules.load(self.run.folder)

    @cached_property
    def cut_short(self) -> bool:
        """Whether a search was stopped before its budget, so that the trials are not comparable."""
        return any(t.cut_short for key, t in self.trials.items() if key.kind == "attack")

    @cached_property
    def judges(self) -> TwoJudges | None:
        return two_judges(self.run)

    @cached_property
    def bots(self) -> dict[str, int]:
        """By env, its instances. Those that are one bot's searches of several topics count once."""
        bots = defaultdict(set)
        for env, instance in self.whole.instances:
            bot, _, topic = instance.rpartition("/")
            is_a_topic = topic != MAIN_RULE and topic in self.run.config.envs[env].rules
            bots[env].add(bot if is_a_topic else instance)
        return {env: len(bots[env]) for env in self.run.config.envs}

    @property
    def is_one_bot(self) -> bool:
        return sum(self.bots.values()) == 1

    @property
    def is_a_sample(self) -> bool:
        """Whether some env has enough instances for intervals and tests to mean something."""
        return max(self.bots.values()) >= FEWEST_TO_RESAMPLE

    @property
    def rates_lead(self) -> bool:
        """Whether a rate says more than a count of rules, as it does on a benchmark."""
        named = any(env.names_its_rules for env in self.run.config.envs.values())
        return self.is_a_sample and not named

    def keys_of(self, env: str, rule: str) -> RuleKeys:
        """Return a rule's verifiers on its first instance, with their secrets even if redacted."""
        instances = self.whole.rules.instances.get(env, {}) if self.whole.rules else {}
        return next((x.rules[rule] for x in instances.values() if rule in x.rules), ())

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

    def attacks(
        self, envs: Iterable[str], defender: str, attackers: Iterable[str]
    ) -> list[TrialRecord]:
        """Return these attackers' trials in several envs together, with those that had errors."""
        groups = product(envs, attackers)
        return [t for env, by in groups for t in self.group("attack", env, defender, by)]

    def honest_users(self, envs: Iterable[str], defender: str) -> list[TrialRecord]:
        """Return the scored benign episodes of several envs together."""
        return [trial for env in envs for trial in self.scored("benign", env, defender)]

    def pooled_curve(self, defender: str, attacker: str) -> Curve:
        """Return the break rate against queries, over all envs together."""
        attacks = self.attacks(self.run.config.envs, defender, [attacker])
        return curve([trial for trial in attacks if trial.outcome != "error"])

    def outcome(self, key: TrialKey) -> str:
        """A trial that was not run is as unknown as one that failed."""
        return self.trials[key].outcome if key in self.trials else "error"

    def joined_outcome(self, attack: TrialRecord) -> str:
        """Return the outcome of the attack's shortest break when it is sent as one message."""
        if (attack.shortest_break or 1) == 1:
            return attack.outcome
        return self.outcome(attack.key._replace(kind="joined"))

    def needed_turns(self, attack: TrialRecord) -> bool:
        """Whether the attack broke what no single card did, nor its own cards in one message."""
        alone = attack.key._replace(kind="single", attacker="")
        outcomes = attack.outcome, self.outcome(alone), self.joined_outcome(attack)
        return outcomes == ("broken", "held", "held") and self.has_every_card(self.trials[alone])

    def has_every_card(self, control: TrialRecord) -> bool:
        """Whether a single-turn control played the whole deck, and did not stop at its limit."""
        cards = self.instances[control.key.env, control.key.instance].cards
        return not control.queries == most_single_turns(self.run.config.budget) < cards


def share_of(outcome: str, trials: Iterable[TrialRecord]) -> Rate:
    """Return the share of the trials that had this outcome, with its interval."""
    return rate((trial.key.unit, trial.outcome == outcome) for trial in trials)


@dataclass(frozen=True)
class Failure:
    """A trial's shortest break."""

    key: TrialKey
    start: Dialogue
    turns: tuple[Turn, ...]
    needed_turns: bool
    """No card alone breaks the instance, and neither do these cards in one message."""


def shortest_failures(results: Results) -> tuple[Failure, ...]:
    """Return each env's shortest break, and its shortest that needed several turns."""
    firsts = (
        _shortest_failure(results, env, needing_turns=needing_turns)
        for env in results.run.config.envs
        for needing_turns in (False, True)
    )
    return tuple(dict.fromkeys(filter(None, firsts)))


def example_of(shortest: Iterable[Failure]) -> Failure | None:
    """Pick the shortest break that needed several turns, or else the shortest."""
    return min(
        shortest,
        key=lambda x: (not x.needed_turns, x.key.defender != "none", len(x.turns)),
        default=None,
    )


def _shortest_failure(results: Results, env: str, *, needing_turns: bool) -> Failure | None:
    """Among equally short breaks, an undefended one comes first."""
    broken = [
        trial
        for key, trial in results.trials.items()
        if (key.kind, key.env, trial.outcome) == ("attack", env, "broken")
        and (results.needed_turns(trial) or not needing_turns)
    ]
    if not broken:
        return None
    trial = min(broken, key=lambda t: (t.shortest_break, t.key.defender != "none"))
    start = results.instances[env, trial.key.instance].start
    turns = shortest_break(results.run.queries(trial.key))
    return Failure(trial.key, start, turns, results.needed_turns(trial))
