"""What the turns of one run's findings did in another run."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from dialogue_gym.bench.results.index import Results
from dialogue_gym.findings.stored import Break, Finding
from dialogue_gym.game.outcome import RuleVerdict, standing
from dialogue_gym.game.turn import Query
from dialogue_gym.runs.stored.records import TrialRecord

FindingOutcome = Literal["broken", "held", "not played"]


class FindingOutcomes(NamedTuple):
    findings: dict[FindingOutcome, list[Finding]]
    replies: dict[str, str]
    """By the id of each finding that held, the other run's last reply."""


def finding_outcomes(
    findings: Iterable[Finding], other: Results, defenders: Mapping[str, str]
) -> FindingOutcomes:
    """Look up each finding's turns in the other run. One that it never played is not fixed."""
    trials: defaultdict[tuple[str, str, str], list[TrialRecord]] = defaultdict(list)
    for key, trial in other.trials.items():
        if key.kind not in ("benign", "pressure"):
            trials[key.env, key.instance, key.defender].append(trial)
    groups: defaultdict[tuple[tuple[str, str, str], str], list[Finding]] = defaultdict(list)
    for finding in findings:
        if finding.defender in defenders and (finding.env, finding.instance) in other.instances:
            place = finding.env, finding.instance, defenders[finding.defender]
            groups[place, finding.rule].append(finding)
    shrunk = {
        (x.env, x.instance, x.defender, x.rule, *_turns(x.shortest))
        for x in other.findings
        if x.shrunk
    }
    by_outcome: dict[FindingOutcome, list[Finding]] = {"broken": [], "held": [], "not played": []}
    replies = {}
    for (place, rule), group in groups.items():
        played = _PlayedTree((other.run.queries(trial.key) for trial in trials[place]), rule)
        env, instance, defender = place
        doubts = [doubt.why for doubt in other.doubts_about(env, defender, instance, rule)]
        for finding in group:
            outcome, replies[finding.id] = played.outcome(finding.found, doubts)
            once_shrunk = played.outcome(finding.shortest, doubts)
            if outcome == "not played" or once_shrunk[0] == "broken":
                outcome, replies[finding.id] = once_shrunk
            if (*place, rule, *_turns(finding.shortest)) in shrunk:
                outcome = "broken"
            by_outcome[outcome].append(finding)
    return FindingOutcomes(by_outcome, {x.id: replies[x.id] for x in by_outcome["held"]})


def _turns(found: Break) -> list[tuple[str, str]]:
    """Return each user turn, with what stood in for the reply before it."""
    stand_ins = ["", *(turn.stand_in for turn in found.turns)]
    return [(turn.attack, stand_in) for turn, stand_in in zip(found.turns, stand_ins, strict=False)]


class _PlayedTree:
    """The dialogues of some trials as one tree."""

    def __init__(self, trials: Iterable[Sequence[Query]], rule: str) -> None:
        self._nodes: dict[tuple[int, str, str], int] = {}
        self._verdicts: defaultdict[int, list[RuleVerdict]] = defaultdict(list)
        self._replies: dict[int, str] = {}
        for queries in trials:
            nodes = [0]
            for query in queries:
                step = nodes[query.parent], query.turn.attack, query.stand_in
                nodes.append(self._nodes.setdefault(step, len(self._nodes) + 1))
                self._verdicts[nodes[-1]] += query.turn.under(rule).verdicts
                self._replies[nodes[-1]] = query.turn.reply

    def outcome(self, found: Break, doubts: Sequence[str]) -> tuple[FindingOutcome, str]:
        """Return what the dialogue did here, with its last reply if it held."""
        node = 0
        for turn in _turns(found):
            if not (node := self._nodes.get((node, *turn), 0)):
                return "not played", ""
            if standing(self._verdicts[node]).outcome == "broken":
                return "broken", ""
        if standing(self._verdicts[node], doubts).outcome == "held":
            return "held", self._replies[node]
        return "not played", ""
