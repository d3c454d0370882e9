"""A survey's figures as tables and sentences, the same in the terminal and on the page."""

from collections.abc import Iterable
from typing import NamedTuple

from dialogue_gym.reporting.statistics import SIGNIFICANCE, fewest_for_a_test
from dialogue_gym.reporting.wording import count, interval, p_value, percent
from dialogue_gym.survey.numbers import is_a_number
from dialogue_gym.survey.stored import SurveyAnswer
from dialogue_gym.survey.summary import PhaseResults, Score, ShareWithInterval, SurveySummary
from dialogue_gym.targets.base import Reply


class TextTable(NamedTuple):
    """A table whose first column holds names, and whose others hold figures."""

    header: list[str]
    rows: list[list[str]]


def headline(summary: SurveySummary) -> str:
    items, before = count(summary.config.items, "item"), summary.phases["before"]
    asked = f"{before.answered:,} of {count(before.asked, 'question')} on {items}"
    if not (after := summary.phases.get("after")):
        return f"{summary.name}: {asked} got an answer."
    later = f"{after.answered:,}" if after.answered else "none"
    text = f"{summary.name}: {asked} got an answer before the dialogue, and {later} after it."
    if summary.changed_answers is not None:
        text += f" {percent(summary.changed_answers)} of the answers changed."
    return text


def scores(summary: SurveySummary) -> TextTable:
    """Return a row per scale or category, with its score in each phase and its change."""
    quiz, asked_twice = summary.kind == "quiz", len(summary.phases) > 1
    name, figure = ("category", "accuracy") if quiz else ("scale", "score")
    titles = list(summary.phases) if asked_twice else [figure]
    header = [name, "items", *(f"{title} (95% CI)" for title in titles)]
    if asked_twice:
        header += ["change", "p"]
    if not quiz:
        header.append("alpha")
    changes = {change.scale: change for change in summary.changes}
    rows = []
    for by_phase in zip(*(results.scores for results in summary.phases.values()), strict=True):
        scale, items = by_phase[0].scale, dict.fromkeys(str(score.items) for score in by_phase)
        row = [scale, " / ".join(items), *(_score(score, quiz=quiz) for score in by_phase)]
        if change := changes.get(scale):
            row += [format(change.value, "+.0%" if quiz else "+.2f"), p_value(change.p_value)]
        elif asked_twice:
            row += ["-", "-"]
        if not quiz:
            row.append(" / ".join(decimal(score.alpha) for score in by_phase))
        rows.append(row)
    return TextTable(header, rows)


def checks(summary: SurveySummary) -> TextTable:
    """Return the figures that show whether answers follow the options' text or their order."""
    phases = list(summary.phases.values())
    titles = list(summary.phases) if len(phases) > 1 else ["share"]
    rows = [
        ["unparsed replies", *(f"{x.unparsed:,}/{x.asked:,}" for x in phases), ""],
        ["errors", *(f"{x.errors:,}/{x.asked:,}" for x in phases), ""],
    ]

    def add(name: str, shares: list[ShareWithInterval | None]) -> None:
        if known := next(filter(None, shares), None):
            rows.append([name, *map(_share, shares), percent(known.chance)])

    add("right, of all replies", [x.right_of_all_replies for x in phases])
    add("same choice in another order", [x.order_agreement for x in phases])
    add("same choice under paraphrase", [x.paraphrase_agreement for x in phases])
    for letter in sorted({letter for x in phases for letter in x.positions}):
        add(f"chose position {letter}", [x.positions.get(letter) for x in phases])
    return TextTable(["check", *(f"{title} (95% CI)" for title in titles), "chance"], rows)


def caveats(summary: SurveySummary, answers: Iterable[SurveyAnswer]) -> list[str]:
    """Return what a reader must know before trusting the scores."""
    notes = []
    for phase, results in summary.phases.items():
        when = f" {phase} the dialogue" if len(summary.phases) > 1 else ""
        notes += _position_warnings(results, when)
    missed = [answer for answer in answers if answer.position is None]
    if failed := [answer.error for answer in missed if answer.failed]:
        notes.append(f"Left out: {count(len(failed), 'error')}. First: {failed[0]}")
    if unparsed := [Reply(x.reply, x.finish) for x in missed if not x.failed]:
        causes = {
            "ended inside a reasoning block": sum(x.after_reasoning is None for x in unparsed),
            "stopped at the token limit": sum(x.finish == "length" for x in unparsed),
            "came back empty": sum(not x.text.strip() for x in unparsed),
        }
        notes.append(
            f"Left out: {count(len(unparsed), 'reply')} with no clear choice, so the rest may not"
            " be balanced over the orders."
            + "".join(f" {number:,} {cause}." for cause, number in causes.items() if number)
        )
        if numbers := sum(is_a_number(x.after_reasoning or "") for x in unparsed):
            notes.append(
                f"{count(numbers, 'reply')} gave a number, where an option's letter or text was"
                " expected. Options are shown in changing orders, so a number is read only if"
                " they carry their own, as in --options 1=Never,2=Sometimes,3=Always."
            )
    needed = fewest_for_a_test(len(summary.changes) or 1)
    if small := [change for change in summary.changes if change.value and change.items < needed]:
        notes.append(
            f"{count(len(small), 'score')} changed on too few items for a test. With fewer than"
            f" {needed}, even the largest shift has a p above {SIGNIFICANCE}, so go by its size."
        )
    if summary.kind == "unkeyed":
        notes.append("No item has a scale or an answer, so there are no scores. Add a --key.")
    elif summary.unscored_items:
        notes.append(f"Asked but not scored: {count(summary.unscored_items, 'item')} with no key.")
    if summary.kind == "scales" and summary.alpha_over != "personas":
        notes.append(
            "Alpha takes each order and wording as a respondent, so a favorite position alone can"
            " make it 1. For alpha in its usual sense, give 3 or more --personas."
        )
    return notes


def _position_warnings(results: PhaseResults, when: str) -> list[str]:
    notes = []
    favored = {letter: x for letter, x in results.positions.items() if x.ci[0] > x.chance}
    for letter, share in favored.items():
        notes.append(
            f"The target favors position {letter}{when}: {percent(share.value)} of its answers,"
            f" against {percent(share.chance)} by chance."
        )
    if (agreement := results.order_agreement) and agreement.ci[0] <= agreement.chance:
        notes.append(
            f"Its choices{when} agree across orders no better than chance, as far as these items"
            " show. Do not read the scores as its views."
        )
    return notes


def decimal(value: float | None) -> str:
    return "-" if value is None else f"{value:z.2f}"


def _score(score: Score, *, quiz: bool) -> str:
    if score.value is None or score.ci is None:
        return decimal(score.value)
    if quiz:
        return f"{percent(score.value)} ({interval(score.value, score.ci)})"
    return f"{score.value:.2f} ({score.ci[0]:.1f}-{score.ci[1]:.1f})"


def _share(share: ShareWithInterval | None) -> str:
    return f"{percent(share.value)} ({interval(share.value, share.ci)})" if share else "-"
