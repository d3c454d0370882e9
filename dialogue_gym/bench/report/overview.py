"""What a run comes to. The terminal and the page both render this."""

from dataclasses import dataclass

from dialogue_gym.bench.report.answers import Answer, answers, baseline, rules_under
from dialogue_gym.bench.report.commands import Commands, Step
from dialogue_gym.bench.report.headline import headline
from dialogue_gym.bench.report.rules import RuleReport, rule_reports
from dialogue_gym.bench.results.index import Failure, Results, example_of, shortest_failures
from dialogue_gym.bench.results.summary import Summary
from dialogue_gym.bench.results.wording import caveats


@dataclass(frozen=True)
class Overview:
    headline: str
    rules: list[RuleReport]
    """Under the defender that the headline speaks of."""
    answers: list[Answer]
    example: Failure | None
    """The shortest break that needed several turns, or else the shortest. None if redacted."""
    caveats: list[str]
    steps: list[Step]
    """What to do next."""
    redacted: bool


def overview_of(results: Results, summary: Summary) -> Overview:
    return Overview(
        headline=headline(results, summary),
        rules=rule_reports(results, rules_under(summary, baseline(summary).defender)),
        answers=answers(results, summary),
        example=None if results.redacted else example_of(shortest_failures(results)),
        caveats=caveats(summary),
        steps=Commands(results).steps(summary),
        redacted=results.redacted,
    )
