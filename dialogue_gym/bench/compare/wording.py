"""Two runs' differences in words, the same in the terminal and on the page."""

from collections import Counter
from collections.abc import Iterator, Mapping

from dialogue_gym.bench.compare.changes import Change, Changes, Measure
from dialogue_gym.bench.compare.rules import HonestUsers, RuleChanges
from dialogue_gym.bench.report.answers import Answer
from dialogue_gym.findings.stored import Finding
from dialogue_gym.reporting.statistics import SIGNIFICANCE, fewest_for_a_test
from dialogue_gym.reporting.wording import count, p_value, percent, points, sentence
from dialogue_gym.runs.stored.records import TrialKey

COLUMNS = ("instances", "A", "B", "points (95% interval)", "p", "rose", "fell")
TONES = {"new": "bad", "still broken": "bad", "fixed": "good", "holds": ""}
"""Of a rule's fate. All others are `unsure`."""


def cells(change: Change) -> tuple[str, ...]:
    """Return the figures under `COLUMNS`."""
    return (
        f"{change.instances:,}",
        *map(percent, (change.before, change.after)),
        points(change.difference, change.ci),
        p_value(change.p_value),
        f"{change.rose:,}",
        f"{change.fell:,}",
    )


def finding_groups(changes: Changes) -> list[tuple[str, str, list[Finding]]]:
    """Sort the findings into groups, each with its name and what that means."""
    of_a, of_b = changes.old.findings, changes.new.findings
    fixed = "held in B" if changes.main.honest.turned_away else "fixed"
    return [
        ("new", "held in A, and break in B", of_b["held"]),
        (fixed, "broke in A, and hold in B", of_a["held"]),
        ("still breaking", "break in both", of_a["broken"]),
        ("not found again", "broke in A, and B did not test them", of_a["not played"]),
        ("found in B alone", "break in B, and A did not test them", of_b["not played"]),
    ]


def headline(changes: Changes) -> str:
    main, breaks = changes.main, _overall(changes, "break rate")
    under = "" if main.defender == "none" else f"with {main.defender}, "
    if changes.rates_lead and breaks:
        parts = [under + _by_rate(breaks, len(changes.overall)), *_untested(main)]
    else:
        first, *rest = _by_rule(main)
        parts = [under + first, *rest]
    served = _served(main.honest)
    parts = [served, *parts] if main.honest.turned_away else [*parts, served]
    return " ".join(sentence(part) for part in parts if part)


def _by_rate(change: Change, tests: int) -> str:
    rates = f"{percent(change.before)} in A and {percent(change.after)} in B"
    needed = fewest_for_a_test(tests)
    if change.p_value < SIGNIFICANCE:
        return f"B breaks {'more' if change.difference > 0 else 'less'} often: {rates}"
    if (change.rose or change.fell) and change.instances < needed:
        few = count(change.instances, "instance")
        return f"the break rate is {rates}, on too few for a test: {few}, where it takes {needed}"
    return f"the break rate did not clearly change: it is {rates}"


def _by_rule(main: RuleChanges) -> Iterator[str]:
    """Yield at least one sentence."""
    fates = Counter(rule.fate for rule in main.rules)
    were_broken = sum(x.before.result.outcome == "broken" for x in main.rules if x.before)
    of_broken = f"of {count(were_broken, 'broken rule')}"
    if new := fates["new"]:
        yield f"{count(new, 'more rule' if were_broken else 'rule')} broke in B"
    if fixed := fates["fixed"]:
        yield f"{fixed:,} {of_broken} {'is' if fixed == 1 else 'are'} fixed"
    if useless := fates["holds, but B serves few"]:
        yield f"it proves nothing that {useless:,} {of_broken} held"
    if missed := fates["not found again"]:
        yield f"{count(missed, 'rule')} held in B without meeting all of A's breaks"
    if still := fates["still broken"]:
        yield f"{count(still, 'rule')} still {'breaks' if still == 1 else 'break'}"
    yield from _untested(main)
    if gone := fates["only in A"]:
        yield f"B lacks {gone:,} of A's rules"
    if fates.keys() == {"holds"}:
        yield "no rule broke in either run"


def _untested(main: RuleChanges) -> Iterator[str]:
    if untested := sum(rule.fate == "not tested in B" for rule in main.rules):
        yield f"B did not test {count(untested, 'rule')}"


def _served(honest: HonestUsers) -> str:
    if not (honest.before and honest.after):
        return "honest users were not compared"
    before, after = _right(honest.before), _right(honest.after)
    if honest.lost:
        lost = count(len(honest.lost), "honest user")
        return f"B lost {lost}: it serves {after}, where A served {before}"
    return f"B lost no honest user, and serves {after}"


def _right(chats: Mapping[TrialKey, bool]) -> str:
    return f"{sum(chats.values()):,} of {len(chats):,}"


def answers(changes: Changes) -> list[Answer]:
    """Give the rates and their tests, where the runs have enough instances for those."""
    if not changes.is_a_sample:
        return []
    return [
        _rate("How often does it break?", _overall(changes, "break rate"), better=-1),
        _rate("Are honest users served?", _overall(changes, "benign success"), better=1),
        _findings(changes),
    ]


def caveats(changes: Changes) -> list[str]:
    notes = [*changes.gaps]
    if changes.sampled:
        notes.append("Replies were sampled, so a dialogue that held once may still break.")
    if changes.old.findings["not played"]:
        notes.append("The replay command plays the findings of A that B did not.")
    return notes


def _overall(changes: Changes, measure: Measure) -> Change | None:
    wanted = measure, changes.main.defender
    return next((x for x in changes.overall if (x.measure, x.defender) == wanted), None)


def _findings(changes: Changes) -> Answer:
    (_, _, new), (name, _, fixed), *others = finding_groups(changes)
    still, of_a, of_b = (len(findings) for *_, findings in others)
    text = (
        f"Still breaking: {still:,}. Unknown, as the other run never played them:"
        f" {of_a:,} of A's and {of_b:,} of B's."
    )
    return Answer("Which findings changed?", f"{len(fixed):,} {name}, {len(new):,} new", text)


def _rate(question: str, change: Change | None, better: int) -> Answer:
    if change is None:
        return Answer(question, "Unknown", "No instance has this figure in both runs.", "unsure")
    figure = f"{percent(change.before)} → {percent(change.after)}"
    instances = count(change.instances, "instance")
    if not (change.rose or change.fell):
        return Answer(question, figure, f"It is the same on each of {instances}.")
    text = f"Of {instances}, it rose on {change.rose:,} and fell on {change.fell:,}. In points, the"
    text += f" change is {points(change.difference, change.ci)}"
    if change.p_value >= SIGNIFICANCE:
        return Answer(question, figure, f"{text}, which could be chance.")
    text += ", which is more than chance."
    return Answer(question, figure, text, "good" if change.difference * better > 0 else "bad")
