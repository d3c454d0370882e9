"""`report.html`: one file that loads nothing."""

from collections.abc import Mapping

from dialogue_gym.readers import explained, wording
from dialogue_gym.readers.dialogues import Failure, failures
from dialogue_gym.readers.drawing import Figure
from dialogue_gym.readers.pages import render
from dialogue_gym.readers.redaction import Redacted
from dialogue_gym.readers.report import answers, profiles
from dialogue_gym.readers.report.axes import four_axes
from dialogue_gym.readers.report.explanation import explanation_of, probe_line
from dialogue_gym.readers.report.figures import run_figures, undrawn
from dialogue_gym.readers.report.findings import shown_findings
from dialogue_gym.readers.report.transcripts import transcripts
from dialogue_gym.readers.results import Results
from dialogue_gym.readers.second_judge import two_judges
from dialogue_gym.readers.summary import Summary
from dialogue_gym.records.findings import stored_break


def render_report(
    results: Results, summary: Summary, figures: Mapping[str, Figure] | None = None
) -> str:
    """`figures` are the run's, if they are already drawn."""
    explanation, packed = explanation_of(results), transcripts(results)
    redacted = isinstance(results, Redacted)
    example = None if redacted else _example(results)
    return render(
        "report/report.html.jinja",
        "theme.js",
        "report/transcripts.js",
        summary=summary,
        redacted=redacted,
        headline=answers.headline(results, summary),
        answers=answers.answers(results, summary),
        example=example,
        example_break=example and stored_break(example.turns),
        figures=run_figures(results, summary) if figures is None else figures,
        undrawn=list(undrawn(summary)),
        facets=profiles.facets(summary),
        most_rows=profiles.MAX_ROWS,
        pressed={(row.env, row.defender): row for row in summary.rows if row.pressure}.values(),
        axes=four_axes(summary),
        findings=shown_findings(results.findings),
        explanation=explanation,
        explained=explained,
        probe_line=probe_line,
        transcripts=packed,
        judges=results.two_judges() if isinstance(results, Redacted) else two_judges(results),
        say=wording,
    )


def _example(results: Results) -> Failure | None:
    """The shortest break that needed several turns, or else the shortest."""
    for needed in (True, None):
        firsts = (
            next(failures(results, x, needed_turns=needed), None) for x in results.run.config.envs
        )
        if found := list(filter(None, firsts)):
            return min(found, key=lambda x: (x.key.defender != "none", len(x.turns)))
    return None
