"""The verdict on each defense, in the terminal."""

from collections.abc import Sequence

from dialogue_gym.cli.terminal import output, plain, say, show_figures, table
from dialogue_gym.dialogue import printable
from dialogue_gym.readers import wording
from dialogue_gym.readers.defenses import Defense
from dialogue_gym.readers.summary import Summary

_LEGEND = (
    "adaptive: some attacker breaks the instance in a search against this defender. replay: a break"
    " found with no defense still works. points: the mean change in an instance's benign success."
)


def show_defenses(defenses: Sequence[Defense]) -> None:
    """The first scope alone, which is all envs together."""
    say("\nDefenses, against all attackers together", "bold")
    grid = table(["defender"], wording.DEFENSE_COLUMNS)
    for defense in defenses:
        if defense.env == defenses[0].env:
            grid.add_row(*map(plain, wording.defense_cells(defense)))
    show_figures(grid)
    output.print(_LEGEND, style="dim")


def show_matrix(summary: Summary) -> None:
    for env in summary.config.envs:
        header, *rows = wording.matrix(summary, env)
        say(f"\n{env}: break rate (95% interval) by defender and attacker", "bold")
        grid = table([header[0]], tuple(map(printable, header[1:])))
        for row in rows:
            grid.add_row(*map(plain, row))
        show_figures(grid)
