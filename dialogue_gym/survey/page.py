"""`survey.html`: one file with no script and no outside resource."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from dialogue_gym.dialogue import Dialogue, printable
from dialogue_gym.reporting.drawing import GRAY, as_svg, drawing
from dialogue_gym.reporting.pages import render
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
    """A row per scale, with a point and its 95% interval per phase."""
    from matplotlib.ticker import MaxNLocator, PercentFormatter

    names = [score.scale for score in summary.phases["before"].scores[:MOST_SCALES]]
    (low, high), paired = summary.bounds, len(summary.phases) > 1
    with drawing(8, 1 + 0.45 * len(names)) as figure:
        axes = figure.add_subplot()
        for number, (phase, sitting) in enumerate(summary.phases.items()):
            shift, color = (number - 0.5) * 0.25 * paired, f"C{number}"
            rows = list(enumerate(sitting.scores[:MOST_SCALES]))
            for row, score in rows:
                if score.ci:
                    axes.hlines(row + shift, *score.ci, color=color, alpha=0.5)
            values = [float("nan") if x.value is None else x.value for _, x in rows]
            heights = [row + shift for row, _ in rows]
            axes.plot(values, heights, "os"[number], color=color, label=phase, clip_on=False)
        labels = [printable(name[:40]) + "..." * (len(name) > 40) for name in names]
        axes.set_yticks(range(len(names)), labels)
        axes.set(xlim=(low, high), ylim=(len(names) - 0.5, -0.5))
        if summary.kind == "quiz":
            axes.set_xlabel("accuracy")
            axes.xaxis.set_major_formatter(PercentFormatter(1))
        else:
            axes.set_xlabel("mean points")
            axes.xaxis.set_major_locator(MaxNLocator(integer=True))
            axes.axvline((low + high) / 2, color=GRAY, linestyle=":", linewidth=1)
        if paired:
            figure.legend(loc="outside right center", frameon=False)
        return as_svg(figure)
