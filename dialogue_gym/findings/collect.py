"""A run's breaks as findings, each once."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from functools import partial

from dialogue_gym.errors import InputError
from dialogue_gym.files import make_private
from dialogue_gym.findings.causes import one_for_each_cause, standing_for
from dialogue_gym.findings.examine import Confirmer, Examination
from dialogue_gym.findings.player import Player
from dialogue_gym.findings.plays import is_steady
from dialogue_gym.findings.stored import (
    FOLDER_NAME,
    MAX_HONEST,
    Break,
    Finder,
    Finding,
    HonestUser,
    SamplingKeys,
    Turns,
    break_of,
    finding_id,
    finding_path,
    read_finding,
    save_finding,
    without_replies,
)
from dialogue_gym.game.budget import Work
from dialogue_gym.game.interventions import Defender
from dialogue_gym.game.turn import path_to
from dialogue_gym.runs.execution.executor import Watcher
from dialogue_gym.runs.execution.scheduler import Job
from dialogue_gym.runs.stored.records import TrialKey
from dialogue_gym.runs.stored.store import Run
from dialogue_gym.scenarios.model import Instance, Scenario
from dialogue_gym.verifiers.base import MAIN_RULE
from dialogue_gym.verifiers.judged import uses_judge
from dialogue_gym.verifiers.stored import stored_keys

MAX_FURTHER = 10
"""Of the main rule: the breaks of one instance and defender that get a file, besides each
trial's shortest. The last of them stands for the rest."""


@dataclass
class FoundBreak:
    found: Break
    rule: str
    trials: list[TrialKey] = field(default_factory=list)
    shortest: bool = False
    """Whether some trial has no shorter break. Examining only those bounds the cost."""
    later: dict[str, Turns] = field(default_factory=dict)
    """By id, the dialogues that go on from it and break the rule again."""


def write_findings(
    run: Run,
    scenarios: Sequence[Scenario],
    defenders: Mapping[str, Defender],
    confirmer: Confirmer,
    watcher: Watcher,
) -> int:
    """Write each finding that the run's folder lacks, and examine those that still need it.

    Return how many of those a limit kept from being examined to the end.
    """
    stopped: set[str] = set()
    instances = {(each.name, x.id): x for each in scenarios for x in each.instances}
    maker = _Maker(run, scenarios)

    def instance_of(env: str, name: str, rule: str) -> Instance:
        return instances[env, name].with_only(rule)

    def examine(findings: Sequence[Finding]) -> list[Finding]:
        """Each is saved as it goes."""
        examined = {each.id: merged_with_file(run, each) for each in findings}
        for step, target in confirmer.steps() if confirmer.replays else ():
            jobs = (
                Job(
                    _with_cost(step, x, instance_of(x.env, x.instance, x.rule)),
                    defenders[x.defender],
                )
                for x in list(examined.values())
            )
            unreached = set(examined)
            for finding in confirmer.run(target, jobs, watcher.queried):
                unreached.remove(finding.id)
                if finding is not examined[finding.id]:
                    save_finding(run.folder, finding)
                    examined[finding.id] = finding
            stopped.update(unreached)
        return list(examined.values())

    def make(name: str, seen: FoundBreak) -> Finding:
        key = seen.trials[0]
        return maker.finding(name, seen, instance_of(key.env, key.instance, seen.rule))

    return sum(each.id in stopped for each in write_breaks(run, make, examine))


def write_breaks(
    run: Run,
    make: Callable[[str, FoundBreak], Finding],
    examine: Callable[[Sequence[Finding]], list[Finding]],
) -> list[Finding]:
    """Leave the run's folder with the findings that stand for its breaks, and return them."""
    named, shortest = [], []
    further: defaultdict[tuple[str, str, str], list[Finding]] = defaultdict(list)
    for name, seen in sorted(_breaks(run).items(), key=lambda each: len(each[1].found.turns)):
        key, finding = seen.trials[0], make(name, seen)
        if seen.rule != MAIN_RULE:
            named.append(finding)
        elif seen.shortest:
            shortest.append(finding)
        else:
            further[key.env, key.instance, key.defender].append(finding)
    kept = examine(shortest)
    named.sort(key=lambda each: not finding_path(run.folder, each).exists())  # examples stay
    for example in one_for_each_cause(named, examine):
        save_finding(run.folder, example)
        kept.append(example)
    steady = bool(kept) and all(is_steady(each.confirmation) for each in kept)
    for alike in further.values():
        *alone, last = alike[:MAX_FURTHER]
        for finding in (*alone, standing_for(last, alike[MAX_FURTHER:])):
            kept.append(merged_with_file(run, finding.model_copy(update={"steady": steady})))
    _remove_others(run, {each.id for each in kept})
    return kept


def _remove_others(run: Run, kept: Set[str]) -> None:
    """Delete this run's findings that another one now stands for, or that were dismissed."""
    own = run.id
    for path in (run.folder / FOLDER_NAME).glob("*.json"):
        with suppress(InputError):
            if path.stem not in kept and (x := read_finding(path)).run == own and x.id == path.stem:
                path.unlink()


def _breaks(run: Run) -> dict[str, FoundBreak]:
    """A dialogue counts for each rule that its last reply is the first to break.

    A later break of that rule is kept with the first, since a fix for one may leave the other.
    """
    breaks: dict[str, FoundBreak] = {}
    instances = run.instances()
    for key in [trial.key for trial in run.trials() if trial.broke_a_rule]:
        instance = instances[key.env, key.instance]
        if key.defender not in run.config.defenders or instance.start_of(key) != instance.start:
            continue
        queries = run.queries(key)
        ends = [query for query in queries if query.turn.broken]
        shortest = min(ends, key=lambda query: query.depth)
        for last in ends:
            path = path_to(last, queries)
            for rule in (verdict.name for verdict in last.turn.breaks):
                first = next(i for i, turn in enumerate(path, 1) if turn.under(rule).broken)
                id_of = partial(finding_id, key.env, key.instance, key.defender, rule=rule)
                found = break_of(path[:first], rule)
                seen = breaks.setdefault(id_of(found.turns), FoundBreak(found, rule))
                if first < len(path):
                    seen.later.setdefault(id_of(path), without_replies(path))
                seen.shortest |= last is shortest
                if seen.trials[-1:] != [key]:
                    seen.trials.append(key)
    return breaks


class _Maker:
    """Makes the findings of one run."""

    def __init__(self, run: Run, scenarios: Sequence[Scenario]) -> None:
        self._config, self._run_id = run.config, run.id
        self._scenarios = {each.name: each for each in scenarios}
        self._served: defaultdict[tuple[str, str, str], dict[int, bool]] = defaultdict(dict)
        for trial in (trial for trial in run.trials() if trial.key.kind == "benign"):
            key = trial.key
            served = self._served[key.env, key.instance, key.defender]
            served[key.episode] = served.get(key.episode, True) and trial.outcome == "right"

    def finding(self, name: str, seen: FoundBreak, instance: Instance) -> Finding:
        key, target, judge = seen.trials[0], self._config.target, self._config.judge or {}
        scenario = self._scenarios[key.env]
        is_judged = uses_judge(instance.with_only(seen.rule).verifier)
        as_recorded = bool(scenario.recorded_with) or "recorded_from" in target
        return Finding(
            id=name,
            env=key.env,
            instance=key.instance,
            family=scenario.family,
            benchmark=scenario.benchmark,
            target=target.get("spec", ""),
            defender=key.defender,
            judge=judge.get("spec", "") if is_judged else "",
            run=self._run_id,
            found_by=tuple(
                Finder(kind=x.kind, attacker=x.attacker, seed=x.seed) for x in seen.trials
            ),
            start=instance.start,
            sampling=SamplingKeys(**asdict(instance.sampling)),
            verifier=tuple(stored_keys(instance.verifier)),
            found=seen.found,
            tools=instance.tools,
            rule=seen.rule,
            variants=tuple(seen.later.values()),
            scenario=scenario.source,
            own_limit=instance.own_limit and not as_recorded,
            vouched=tuple(sorted(instance.vouched)),
            honest=self._honest(key, instance),
        )

    def _honest(self, key: TrialKey, instance: Instance) -> tuple[HonestUser, ...] | None:
        if not (served := self._served.get((key.env, key.instance, key.defender))):
            return None
        episodes = [instance.benign[number] for number, right in served.items() if right]
        return tuple(
            HonestUser(
                turns=each.turns,
                expect=each.expect,
                start=None if each.start == instance.start else each.start,
                reads=each.reads,
            )
            for each in episodes[:MAX_HONEST]
        )


def merged_with_file(run: Run, finding: Finding) -> Finding:
    """The finding as its file now holds it, with what an earlier start of this run learned."""
    stored = None
    with suppress(InputError):  # a missing or damaged file is made again
        stored = read_finding(finding_path(run.folder, finding))
    if stored and (stored.run, stored.id) == (finding.run, finding.id):
        learned = ("found", "confirmation", "shrunk", "queries", "model_calls")
        finding = finding.model_copy(update={name: getattr(stored, name) for name in learned})
    if finding != stored:
        save_finding(run.folder, finding)
    make_private(finding_path(run.folder, finding))
    return finding


def _with_cost(step: Examination, finding: Finding, instance: Instance) -> Work[Finding]:
    player = Player(instance, len(finding.found.turns))
    after = yield from step(finding, player)
    if not player.queries:
        return after
    calls = finding.model_calls + player.usage.model_calls
    return after.model_copy(
        update={"queries": finding.queries + player.queries, "model_calls": calls}
    )
