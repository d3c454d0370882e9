"""`survey.html`: one file with no script and no outside resource."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from pydantic import ValidationError

from dialogue_gym.dialogue import Dialogue
from dialogue_gym.errors import InputError
from dialogue_gym.files import read_text, write_atomically
from dialogue_gym.migration.formats import JsonFormat
from dialogue_gym.reporting.pages import render
from dialogue_gym.reporting.plots import Estimate, plot_intervals
from dialogue_gym.survey import wording
from dialogue_gym.survey.stored import SurveyAnswer, SurveyRun
from dialogue_gym.survey.summary import SurveySummary

MOST_ITEMS = 300
MOST_EXAMPLES = 10
MOST_SCALES = 40
SUMMARY_FILE, PAGE = "survey.json", "survey.html"
_MOST_MEGABYTES = 256


def render_page(
    summary: SurveySummary,
    dialogues: Sequence[Dialogue],
    answers: Sequence[SurveyAnswer],
) -> str:
    questionnaire = summary.questionnaire
    items = {item.id: item for item in questionnaire.items}
    tallies: defaultdict[tuple[str, str], Counter[int]] = defaultdict(Counter)
    for answer in answers:
        if answer.position is not None:
            tallies[answer.item, answer.phase][answer.option] += 1
    unparsed = [answer for answer in answers if answer.position is None and not answer.failed]
    scored = summary.kind != "unkeyed" and not summary.nothing_scored
    return render(
        "survey/page.html.jinja",
        questionnaire=questionnaire,
        items=items,
        summary=summary,
        caveats=wording.caveats(summary, answers),
        plot=plot_profile(summary) if scored else "",
        dialogues=[dialogue for dialogue in dialogues if dialogue],
        tallies=tallies,
        unparsed=[answer for answer in unparsed if answer.item in items],
        most={"items": MOST_ITEMS, "examples": MOST_EXAMPLES, "scales": MOST_SCALES},
        wording=wording,
    )


def rewrite_page(folder: Path, page: Path) -> SurveySummary:
    """Write the page again from the files of a finished survey."""
    path = folder / SUMMARY_FILE
    try:
        summary = JsonFormat().parse(SurveySummary, path, read_text(path, _MOST_MEGABYTES))
    except ValidationError as error:
        raise InputError(f"{path}: not a survey's summary, or a damaged one") from error
    run = SurveyRun(folder)
    write_atomically(page, render_page(summary, run.dialogues, list(run.answers.values())))
    return summary


def plot_profile(summary: SurveySummary) -> str:
    series: dict[str, dict[str, Estimate]] = {
        phase: {x.scale: Estimate(x.value, x.ci) for x in results.scores[:MOST_SCALES]}
        for phase, results in summary.phases.items()
    }
    if summary.kind == "quiz":
        return plot_intervals(series, "accuracy")
    return plot_intervals(series, "mean points", points=summary.bounds)
