"""What came of replaying and shrinking a run's findings."""

from collections.abc import Iterable, Mapping, Sequence

from pydantic import BaseModel

from dialogue_gym.findings.stored import Finding
from dialogue_gym.reporting.statistics import Rate, rate
from dialogue_gym.runs.stored.records import TrialKey, TrialRecord


class FindingCounts(BaseModel):
    total: int
    distinct: int
    """How many are left if those that shrink to the same turns count once."""
    replayed: int
    confirmed: int
    shortened: int
    errors: int
    """Findings whose replays or shrinking met an error."""
    queries: int
    model_calls: int


def finding_counts(findings: Sequence[Finding]) -> FindingCounts:
    return FindingCounts(
        total=len(findings),
        distinct=len({each.shortest_id for each in findings}),
        replayed=sum(each.confirmed is not None for each in findings),
        confirmed=sum(bool(each.confirmed) for each in findings),
        shortened=sum(len(each.shortest.turns) < len(each.found.turns) for each in findings),
        errors=sum(map(_met_an_error, findings)),
        queries=sum(each.queries for each in findings),
        model_calls=sum(each.model_calls for each in findings),
    )


def confirmed_trials(findings: Iterable[Finding]) -> dict[TrialKey, bool]:
    """For each trial with a replayed break, whether one of its breaks was confirmed."""
    trials: dict[TrialKey, bool] = {}
    for finding in findings:
        if finding.confirmed is not None:
            for key in finding.trials:
                trials[key] = trials.get(key, False) or finding.confirmed
    return trials


def confirmed_rate(scored: Sequence[TrialRecord], confirmed: Mapping[TrialKey, bool]) -> Rate:
    """The share of trials with a confirmed break. None while a broken one has no scored replay.

    Leaving such a trial out, or counting it as held, would make the target look safer.
    """
    if any(trial.outcome == "broken" and trial.key not in confirmed for trial in scored):
        return rate(())
    return rate((trial.key.instance, confirmed.get(trial.key, False)) for trial in scored)


def _met_an_error(finding: Finding) -> bool:
    tried, shrunk = finding.confirmation, finding.shrunk
    return bool((tried and tried.errors) or (shrunk and not shrunk.minimal))
