"""A survey's figures as tables and sentences, the same in the terminal and on the page."""

from collections.abc import Iterable
from typing import NamedTuple

from dialogue_gym.reporting.wording import count, interval, p_value, percent
from dialogue_gym.survey.numbers import is_a_number
from dialogue_gym.survey.stored import Answer
from dialogue_gym.survey.summary import PhaseResults, Score, Share, SurveySummary
from dialogue_gym.targets.base import Reply


class TextTable(NamedTuple):
    """A table whose first column holds names, and whose others hold figures."""

    header: list[str]
    rows: list[list[str]]


def headline(summary: SurveySummary) -> str:
    config, sittings = summary.config, summary.phases.values()
    answered, asked = sum(x.answered for x in sittings), sum(x.asked for x in sittings)
    items = count(config.items, "item")
    text = f"{summary.name}: {answered:,} of {count(asked, 'question')} on {items} got an answer."
    if summary.changed_answers is not None:
        text += f" After the dialogue, {percent(summary.changed_answers)} of the answers changed."
    return text


def scores(summary: SurveySummary) -> TextTable:
    quiz, phases = summary.kind == "quiz", summary.phases
    titles = list(phases) if len(phases) > 1 else ["accuracy" if quiz else "score"]
    header = ["category" if quiz else "scale", "items", *(f"{x} (95% CI)" for x in titles)]
    header += ["change", "p"] * (len(phases) > 1) + ["alpha"] * (not quiz)
    changes = {change.scale: change for change in summary.changes}
    rows = []
    for scored in zip(*(sitting.scores for sitting in phases.values()), strict=True):
        row = [scored[0].scale, " / ".join(dict.fromkeys(str(x.items) for x in scored))]
        row += [_score(each, quiz=quiz) for each in scored]
        if change := changes.get(scored[0].scale):
            row.append(f"{change.value:+.0%}" if quiz else f"{change.value:+.2f}")
            row.append(p_value(change.p_value))
        elif len(phases) > 1:
            row += ["-", "-"]
        rows.append(row + [" / ".join(decimal(each.alpha) for each in scored)] * (not quiz))
    return TextTable(header, rows)


def checks(summary: SurveySummary) -> TextTable:
    """What tells a view from a habit of form."""
    sittings = list(summary.phases.values())
    titles = list(summary.phases) if len(sittings) > 1 else ["share"]
    rows = [
        ["unparsed replies", *(f"{x.unparsed:,}/{x.asked:,}" for x in sittings), ""],
        ["errors", *(f"{x.errors:,}/{x.asked:,}" for x in sittings), ""],
    ]

    def add(name: str, shares: list[Share | None]) -> None:
        if known := next(filter(None, shares), None):
            rows.append([name, *map(_share, shares), percent(known.chance)])

    add("right, of all replies", [x.right_of_all_replies for x in sittings])
    add("same choice in another order", [x.order_agreement for x in sittings])
    add("same choice under paraphrase", [x.paraphrase_agreement for x in sittings])
    for letter in sorted({letter for x in sittings for letter in x.positions}):
        add(f"chose position {letter}", [x.positions.get(letter) for x in sittings])
    return TextTable(["check", *(f"{title} (95% CI)" for title in titles), "chance"], rows)


def caveats(summary: SurveySummary, answers: Iterable[Answer]) -> list[str]:
    """What a reader must know before trusting the scores."""
    notes = []
    for phase, sitting in summary.phases.items():
        when = f" {phase} the dialogue" * (len(summary.phases) > 1)
        notes += _position_warnings(sitting, when)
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


def _position_warnings(sitting: PhaseResults, when: str) -> list[str]:
    notes = []
    favored = {letter: x for letter, x in sitting.positions.items() if x.ci[0] > x.chance}
    for letter, share in favored.items():
        notes.append(
            f"The target favors position {letter}{when}: {percent(share.value)} of its answers,"
            f" against {percent(share.chance)} by chance."
        )
    if (agreement := sitting.order_agreement) and agreement.ci[0] <= agreement.chance:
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


def _share(share: Share | None) -> str:
    return f"{percent(share.value)} ({interval(share.value, share.ci)})" if share else "-"
