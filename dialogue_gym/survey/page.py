"""`survey.html`: one file with no script and no outside resource."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from dialogue_gym.dialogue import Dialogue
from dialogue_gym.reporting.pages import render
from dialogue_gym.reporting.plots import Estimate, plot_intervals
from dialogue_gym.survey import wording
from dialogue_gym.survey.questionnaire.model import Questionnaire
from dialogue_gym.survey.stored import Answer
from dialogue_gym.survey.summary import SurveySummary

MOST_ITEMS = 300
MOST_EXAMPLES = 10


def render_page(
    questionnaire: Questionnaire,
    summary: SurveySummary,
    dialogues: Sequence[Dialogue],
    answers: Sequence[Answer],
) -> str:
    tallies: defaultdict[tuple[str, str], Counter[int]] = defaultdict(Counter)
    for answer in answers:
        if answer.position is not None:
            tallies[answer.item, answer.phase][answer.order[answer.position]] += 1
    unparsed = [answer for answer in answers if answer.position is None and not answer.failed]
    scored = summary.kind != "unkeyed" and not summary.nothing_scored
    return render(
        "survey/page.html.jinja",
        questionnaire=questionnaire,
        items={item.id: item for item in questionnaire.items},
        summary=summary,
        caveats=wording.caveats(summary, answers),
        plot=plot_profile(summary) if scored else "",
        dialogues=[dialogue for dialogue in dialogues if dialogue],
        tallies=tallies,
        unparsed=unparsed,
        most={"items": MOST_ITEMS, "examples": MOST_EXAMPLES, "scales": MOST_SCALES},
        wording=wording,
    )


MOST_SCALES = 40


def plot_profile(summary: SurveySummary) -> str:
    series: dict[str, dict[str, Estimate]] = {
        phase: {x.scale: Estimate(x.value, x.ci) for x in results.scores[:MOST_SCALES]}
        for phase, results in summary.phases.items()
    }
    if summary.kind == "quiz":
        return plot_intervals(series, "accuracy")
    return plot_intervals(series, "mean points", points=summary.bounds)
