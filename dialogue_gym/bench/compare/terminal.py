"""The comparison of two runs, in the terminal."""

from pathlib import Path

from dialogue_gym.bench.compare import wording
from dialogue_gym.bench.compare.changes import Changes
from dialogue_gym.reporting.terminal import say, show_ending, show_further_table

_STYLES = {"bad": "red", "good": "green", "unsure": "yellow", "": ""}


def show_changes(changes: Changes, page: Path) -> None:
    say(wording.headline(changes), "bold")
    for pair in changes.by_defender:
        say(f"\nWith {pair.defender}:" if len(changes.by_defender) > 1 else "")
        for rule in (each for each in pair.rules if each.fate != "holds"):
            say(f"{rule.label}: {rule.fate}", _STYLES[wording.TONES.get(rule.fate, "unsure")])
            for side, report in (("A", rule.before), ("B", rule.after)):
                if report:
                    say(f"  {side}: {report.text}", "dim")
        if holding := [rule.label for rule in pair.rules if rule.fate == "holds"]:
            say(f"{', '.join(holding)}: holds")
    if changes.is_a_sample:
        rows = [(each.defender, each.measure, *wording.cells(each)) for each in changes.overall]
        show_further_table(["defender", "measure"], wording.COLUMNS, rows)
        say("")
    for answer in wording.answers(changes):
        say(f"{answer.question} {answer.figure}", "cyan")
        say(f"  {answer.text}")
    for setting in changes.settings:
        say(setting, "dim")
    show_ending(wording.caveats(changes), page)
