"""The page of a hardening: its rounds as a picture and a table, and any edit of the prompt."""

from collections.abc import Callable
from pathlib import Path

from dialogue_gym.files import read_text, write_atomically
from dialogue_gym.hardening import wording
from dialogue_gym.hardening.diffs import DIFF
from dialogue_gym.hardening.stored import Hardening, Share, Tested
from dialogue_gym.reporting.pages import render
from dialogue_gym.reporting.plots import Estimate, Figure, plot_lines

PAGE = "report.html"
_SERIES: dict[str, Callable[[Tested], Share]] = {
    "rules broken": lambda tested: tested.broken,
    "honest users served": lambda tested: tested.served,
    "ordinary requests refused": lambda tested: tested.refused,
}


def write_page(folder: Path, log: Hardening) -> Figure:
    """Write the page, and return its plot."""
    figure = _figure(log)
    page = render(
        "hardening/page.html.jinja",
        "reporting/theme.js",
        name=folder.absolute().name,
        log=log,
        wording=wording,
        figure=figure,
        diff=diff_in(folder),
    )
    write_atomically(folder / PAGE, page)
    return figure


def diff_in(folder: Path) -> str:
    return read_text(folder / DIFF, 64) if (folder / DIFF).exists() else ""


def _figure(log: Hardening) -> Figure:
    """A few bots are no sample, and get no bands."""
    has_bands = any(each.tested.broken.change_ci for each in log.rounds)
    series = {}
    for name, share_in in _SERIES.items():
        shares = [share_in(each.tested) for each in log.rounds]
        if shares[0].of:
            series[name] = {
                str(n): Estimate(x.value, x.ci if has_bands else None) for n, x in enumerate(shares)
            }
    caption = "Round 0 is the bot as it was."
    if has_bands:
        caption += " Bands are 95% intervals."
    return Figure("rounds", "The rounds", plot_lines(series, "round", "share"), caption)
