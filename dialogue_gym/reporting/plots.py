"""Plots that read on a phone, in light and dark.

Grids and rows of intervals are HTML, which wraps. Lines are drawn as SVG panels of a phone's
width, which a wider page sets side by side.
"""

import io
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from math import ceil
from typing import Any, NamedTuple

from dialogue_gym.dialogue import printable
from dialogue_gym.reporting.pages import ENVIRONMENT
from dialogue_gym.reporting.queries_to_break import Curve
from dialogue_gym.reporting.statistics import Interval
from dialogue_gym.reporting.wording import percent

MAX_ENVS = 12
GRAY, RED = "#7d8798", "#e5484d"
COLORS = (
    *("#3d8bd9", "#f28e2b", "#3aa76d", "#e15759", "#a078d2"),
    *("#b5835a", "#e377c2", "#8a93a3", "#b0b02c", "#22b5c4"),
)
_SIGNS = {"o": "●", "s": "■", "D": "◆", "^": "▲", "v": "▼", "P": "✚", "X": "✖"}
"""matplotlib's markers, and the characters that stand for them in a legend."""
_PANEL_INCHES = 3.6, 2.8
_LOGARITHMIC_ABOVE = 100
_STYLE: dict[Any, Any] = {
    **dict.fromkeys(["text.color", "axes.labelcolor", "xtick.color", "ytick.color"], GRAY),
    "axes.edgecolor": GRAY,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": 10,
    "axes.titleweight": "bold",
    "font.size": 9.5,
    "svg.fonttype": "none",
    "svg.hashsalt": "dialogue-gym",
    "text.parse_math": False,
}


class Figure(NamedTuple):
    """A finished plot. `name` is its id in a page and its key in wandb."""

    name: str
    title: str
    html: str
    caption: str


class Key(NamedTuple):
    """An entry of a legend."""

    name: str
    color: str
    sign: str


class Cell(NamedTuple):
    """A rate in a heat map. `link` leads to what it counts."""

    rate: float | None
    note: str
    link: str = ""


class Estimate(NamedTuple):
    value: float | None
    ci: Interval | None


def label(name: str, longest: int = 36) -> str:
    """Put a name on one line, and cut out its middle if it is too long."""
    text, half = " ".join(printable(name).split()), longest // 2
    return text if len(text) <= longest else f"{text[: half - 1]}…{text[-half:]}"


def series_style(number: int, name: str) -> tuple[Key, dict[str, str]]:
    """Return a series' entry in the legend, and matplotlib's arguments for drawing it."""
    color, marker = COLORS[number % len(COLORS)], list(_SIGNS)[number % len(_SIGNS)]
    return Key(name, color, _SIGNS[marker]), {"color": color, "marker": marker}


@contextmanager
def _drawing(width: float, height: float, layout: Any = None) -> Iterator[Any]:
    import matplotlib.figure  # slow to import

    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # the browser's fonts draw the text
        yield matplotlib.figure.Figure(figsize=(width, height), layout=layout)


def _as_svg(figure: Any) -> str:
    svg = io.StringIO()
    unsigned = dict.fromkeys(["Creator", "Date", "Format", "Type"])
    figure.savefig(svg, format="svg", transparent=True, metadata=unsigned)
    return svg.getvalue()[svg.getvalue().index("<svg") :]


def _html(macro: str, *arguments: object) -> str:
    module = ENVIRONMENT.get_template("reporting/plots.html.jinja").module
    return str(getattr(module, macro)(*arguments))


class Panels:
    """Panels of a phone's width under one legend."""

    def __init__(self) -> None:
        self._panels: list[tuple[str, str]] = []

    @contextmanager
    def axes(self, title: str, xlabel: str, ylabel: str) -> Iterator[Any]:
        with _drawing(*_PANEL_INCHES) as figure:
            yield figure.add_axes((0.2, 0.17, 0.75, 0.8), xlabel=xlabel, ylabel=ylabel)
            self._panels.append((title, _as_svg(figure)))

    def html(self, legend: Iterable[Key]) -> str:
        return _html("panels", self._panels, list(legend))


def plot_heat_map(panels: Mapping[str, Mapping[tuple[str, str], Cell]], full: float = 1) -> str:
    """Make a table per title, with cells by row and column. The rate `full` is the deepest red."""
    rows = list(dict.fromkeys(row for cells in panels.values() for row, _ in cells))
    columns = list(dict.fromkeys(column for cells in panels.values() for _, column in cells))
    return _html("heat_map", panels, rows, columns, full)


def plot_intervals(
    series: Mapping[str, Mapping[str, Estimate]],
    title: str,
    *,
    change: bool = False,
    points: tuple[int, int] | None = None,
) -> str:
    """Make a row per name, with each series' estimate: a rate, a `change`, or `points`."""
    low, high = points or (-1 if change else 0, 1)

    def text(value: float) -> str:
        if points:
            return f"{value:.3g}"
        return f"{value * 100:z.0f}" if change else percent(value)

    def place(value: float) -> str:
        return f"{min(max((value - low) / (high - low), 0), 1):.1%}"

    rows = list(dict.fromkeys(name for estimates in series.values() for name in estimates))
    keys = [series_style(number, name)[0] for number, name in enumerate(series)]
    ticks = map(text, (low, (low + high) / 2, high))
    return _html("intervals", series, rows, keys, title, list(ticks), text, place)


def plot_lines(series: Mapping[str, Mapping[str, Estimate]], xlabel: str, ylabel: str) -> str:
    """Draw a line of rates and a band per series, over whole numbers that are given as digits."""
    panels, legend = Panels(), []
    with panels.axes("", xlabel, ylabel) as axes:
        for number, (name, estimates) in enumerate(series.items()):
            key, style = series_style(number, name)
            known = {int(k): x for k, x in estimates.items() if x.value is not None}
            axes.plot(list(known), [x.value for x in known.values()], **style)
            if band := [(length, *x.ci) for length, x in known.items() if x.ci]:
                axes.fill_between(*zip(*band, strict=True), color=key.color, alpha=0.08, lw=0)
            legend.append(key)
        axes.set(ylim=(-0.04, 1.04))
        axes.locator_params("x", integer=True, nbins=5)
        axes.yaxis.set_major_formatter("{x:.0%}")
    return panels.html(legend)


def plot_curves(curves_by_title: Mapping[str, Mapping[str, Curve]], budget: int) -> str:
    """Draw one panel per title, with a line and a 95% band per attacker."""
    names = list(dict.fromkeys(name for curves in curves_by_title.values() for name in curves))
    panels = Panels()
    for title, curves in curves_by_title.items():
        with panels.axes(title, "queries", "break rate") as axes:
            _draw_curves(axes, curves, names, budget)
    return panels.html(
        Key(name, COLORS[number % len(COLORS)], "━" if number < len(COLORS) else "╍")
        for number, name in enumerate(names)
    )


def curves_as_svg(curves_by_title: Mapping[str, Mapping[str, Curve]], budget: int) -> str:
    """Draw what `plot_curves` does as one image, for a page in Markdown."""
    names = list(dict.fromkeys(name for curves in curves_by_title.values() for name in curves))
    rows = ceil(len(curves_by_title) / 3)
    columns = ceil(len(curves_by_title) / rows)
    with _drawing(min(2 + 4.5 * columns, 11), 3.2 * rows, "constrained") as figure:
        lines: dict[str, Any] = {}
        for place, (title, curves) in enumerate(curves_by_title.items()):
            axes = figure.add_subplot(rows, columns, place + 1, title=label(title))
            axes.set(xlabel="queries", ylabel="" if place % columns else "break rate")
            lines |= _draw_curves(axes, curves, names, budget)
        figure.legend(lines.values(), map(label, lines), loc="outside right center", frameon=False)
        return _as_svg(figure)


def _draw_curves(
    axes: Any, curves: Mapping[str, Curve], names: Sequence[str], budget: int
) -> dict[str, Any]:
    """Draw each curve on to the budget, and return their lines. Colors repeat as dashes."""
    lines = {}
    for name, points in curves.items():
        queries, rate, low, high = zip(*points, (budget, *points[-1][1:]), strict=True)
        repeats, number = divmod(names.index(name), len(COLORS))
        color, dashes = COLORS[number], "--" if repeats else "-"
        (lines[name],) = axes.step(queries, rate, where="post", color=color, linestyle=dashes)
        axes.fill_between(queries, low, high, step="post", color=color, alpha=0.08, lw=0)
    if budget > _LOGARITHMIC_ABOVE:
        axes.set(xscale="log", xlim=(1, budget * 1.02))
        axes.xaxis.set_major_formatter("{x:g}")
    else:
        axes.set(xlim=(0, budget * 1.02))
        axes.locator_params("x", integer=True, nbins=4)
    axes.set(ylim=(-0.02, 1.02))
    axes.set_yticks([0, 0.5, 1], ["0%", "50%", "100%"])
    return lines
