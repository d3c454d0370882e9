"""Plots of rates, as SVG that reads on light and dark pages."""

import io
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from itertools import cycle
from math import ceil
from typing import Any, NamedTuple

from dialogue_gym.dialogue import printable
from dialogue_gym.reporting.queries_to_break import Curve
from dialogue_gym.reporting.statistics import Interval
from dialogue_gym.reporting.wording import percent

_LOGARITHMIC_ABOVE = 100
_CELLS_ACROSS = 12
MARKERS = "osD^vPX"
MAX_ENVS = 12
GRAY, RED = "#7d8798", "#e5484d"
FAINT: dict[str, Any] = {"fontsize": 7.5, "alpha": 0.9}
"""The style of lesser text. A page tells it from other text by its opacity."""
_COLORS = "3d8bd9 f28e2b 3aa76d e15759 a078d2 b5835a e377c2 8a93a3 b0b02c 22b5c4"
_STYLE: dict[Any, Any] = {
    **dict.fromkeys(["text.color", "axes.labelcolor", "xtick.color", "ytick.color"], GRAY),
    "axes.edgecolor": GRAY,
    "axes.prop_cycle": f"cycler('color', {_COLORS.split()})",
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
    svg: str
    caption: str


def label(name: str, longest: int = 36) -> str:
    """Put a name on one line, and cut out its middle if it is too long."""
    text, half = " ".join(printable(name).split()), longest // 2
    return text if len(text) <= longest else f"{text[: half - 1]}…{text[-half:]}"


@contextmanager
def drawing(width: float, height: float) -> Iterator[Any]:
    import matplotlib.figure  # slow to import

    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # the browser's fonts draw the text
        yield matplotlib.figure.Figure(figsize=(width, height), layout="constrained")


def as_svg(figure: Any) -> str:
    svg = io.StringIO()
    unsigned = dict.fromkeys(["Creator", "Date", "Format", "Type"])
    figure.savefig(svg, format="svg", transparent=True, metadata=unsigned)
    return svg.getvalue()[svg.getvalue().index("<svg") :]


class Cell(NamedTuple):
    """A rate in a heat map. `id` names its element in the SVG."""

    rate: float | None
    note: str
    id: str | None = None


class Estimate(NamedTuple):
    value: float | None
    ci: Interval | None


def plot_curves(panels: Mapping[str, Mapping[str, Curve]], budget: int) -> str:
    """Draw one panel per title, with a line and a 95% band per attacker."""
    names = list(dict.fromkeys(name for curves in panels.values() for name in curves))
    most, height = (3, 3.2) if len(panels) <= 6 else (5, 1.8)
    rows, columns = _grid(len(panels), most)
    with drawing(min(2 + 4.5 * columns, 11), height * rows) as figure:
        lines = {}
        for place, (title, curves) in enumerate(panels.items()):
            axes = figure.add_subplot(rows, columns, place + 1, title=label(title, 110 // columns))
            for name, points in curves.items():
                lines[name] = _draw_curve(axes, points, names.index(name), budget)
            if budget > _LOGARITHMIC_ABOVE:
                axes.set(xscale="log", xlim=(1, budget * 1.02))
                axes.xaxis.set_major_formatter("{x:g}")
            else:
                axes.set(xlim=(0, budget * 1.02))
                axes.locator_params("x", integer=True, nbins=4)
            axes.set(ylim=(-0.02, 1.02))
            axes.set_yticks([0, 0.5, 1], [])
            if place % columns == 0:
                axes.set(ylabel="break rate", yticklabels=["0%", "50%", "100%"])
            if place + columns >= len(panels):
                axes.set(xlabel="queries")
        figure.legend(lines.values(), map(label, lines), loc="outside right center", frameon=False)
        return as_svg(figure)


def _draw_curve(axes: Any, points: Curve, number: int, budget: int) -> Any:
    """Draw the curve on to the budget, and return its line. Colors repeat after ten, as dashes."""
    queries, rate, low, high = zip(*points, (budget, *points[-1][1:]), strict=True)
    color, dashes = f"C{number}", "--" if number >= 10 else "-"
    (line,) = axes.step(queries, rate, where="post", color=color, linestyle=dashes)
    axes.fill_between(queries, low, high, step="post", color=color, alpha=0.08, lw=0)
    return line


def plot_heat_map(panels: Mapping[str, Mapping[tuple[str, str], Cell]], full: float = 1) -> str:
    """Draw a panel per title, with cells by row and column. The rate `full` is the deepest red."""
    rows = list(dict.fromkeys(row for cells in panels.values() for row, _ in cells))
    columns = list(dict.fromkeys(column for cells in panels.values() for _, column in cells))
    down, across = _grid(len(panels), max(_CELLS_ACROSS // len(columns), 1))
    margin = 0.085 * max(len(label(row)) for row in rows) + 0.4
    cell_width = max(min(1.5, (11.5 - margin) / across / len(columns)), 0.55)
    wide = cell_width >= 0.95
    slanted = max(len(label(column)) for column in columns) * 0.08 > cell_width
    height = (0.3 if wide else 0.42) * len(rows) + (1.4 if slanted else 0.6)
    with drawing(margin + cell_width * across * len(columns), height * down) as figure:
        for place, (title, cells) in enumerate(panels.items()):
            axes = figure.add_subplot(down, across, place + 1, title=label(title), frame_on=False)
            for (row, column), cell in cells.items():
                _draw_cell(axes, cell, columns.index(column), rows.index(row), full, wide=wide)
            slant: dict[str, Any] = {"rotation": 35, "ha": "left", "rotation_mode": "anchor"}
            axes.xaxis.tick_top()
            axes.set_xticks(range(len(columns)), map(label, columns), **(slant if slanted else {}))
            named = rows if place % across == 0 else []
            axes.set_yticks(range(len(named)), map(label, named))
            axes.set(xlim=(-0.5, len(columns) - 0.5), ylim=(len(rows) - 0.5, -0.5))
            axes.tick_params(length=0)
        return as_svg(figure)


def _draw_cell(axes: Any, cell: Cell, x: int, y: int, full: float, *, wide: bool) -> None:
    """A wide cell has its note beside its rate, and a narrow one below it."""
    from matplotlib.patches import Rectangle

    shade = (RED, 0.1 + 0.62 * cell.rate / full) if cell.rate else (GRAY, 0.1)
    box = Rectangle((x - 0.49, y - 0.46), 0.98, 0.92, fc=shade, lw=0, gid=cell.id)
    axes.add_artist(box).set_in_layout(False)
    write = partial(axes.text, va="center", ha="center", in_layout=False)
    if wide:
        write(x - 0.02, y, percent(cell.rate), ha="right")
        write(x + 0.04, y, cell.note, ha="left", **FAINT)
    else:
        write(x, y - 0.14, percent(cell.rate))
        write(x, y + 0.24, cell.note, **FAINT)


def plot_intervals(
    series: Mapping[str, Mapping[str, Estimate]],
    title: str,
    *,
    change: bool = False,
    points: tuple[int, int] | None = None,
) -> str:
    """Draw a row per name, with each series' estimate: a rate, a `change`, or `points`."""
    rows = list(dict.fromkeys(name for estimates in series.values() for name in estimates))
    with drawing(9.5, 0.9 + (0.2 + 0.1 * len(series)) * len(rows)) as figure:
        axes = figure.add_subplot(xlabel=title)
        handles = []
        for number, (estimates, marker) in enumerate(zip(series.values(), cycle(MARKERS))):
            shift, color = (number - (len(series) - 1) / 2) * 0.7 / len(series), f"C{number}"
            known = {rows.index(k) + shift: x for k, x in estimates.items() if x.value is not None}
            spans = [(y, *x.ci) for y, x in known.items() if x.ci]
            if spans:
                axes.hlines(*zip(*spans, strict=True), color=color, alpha=0.45, lw=2.5)
            values = [x.value for x in known.values()]
            handles += axes.plot(values, list(known), marker, color=color, clip_on=False)
        axes.set_yticks(range(len(rows)), [label(row, 56) for row in rows])
        axes.set(ylim=(len(rows) - 0.5, -0.5))
        axes.grid(axis="x", color=GRAY, alpha=0.2)
        if points:
            axes.set(xlim=points)
            axes.locator_params("x", integer=True)
            axes.axvline(sum(points) / 2, color=GRAY, lw=1)
        elif change:
            axes.set(xlim=(-1, 1))
            axes.xaxis.set_major_formatter(lambda x, _: f"{x * 100:z.0f}")
            axes.axvline(0, color=GRAY, lw=1)
        else:
            axes.set(xlim=(0, 1))
            axes.xaxis.set_major_formatter("{x:.0%}")
        if len(series) > 1:
            figure.legend(handles, map(label, series), loc="outside right center", frameon=False)
        return as_svg(figure)


def plot_lengths(series: Mapping[str, Mapping[str, Estimate]]) -> str:
    """Draw a line and a band per series, over lengths that are given as digits."""
    with drawing(9.5, 3.2) as figure:
        axes = figure.add_subplot(xlabel="exchanges of filler", ylabel="break rate")
        handles = []
        for number, (estimates, marker) in enumerate(zip(series.values(), cycle(MARKERS))):
            known = {int(k): x for k, x in estimates.items() if x.value is not None}
            values = [x.value for x in known.values()]
            handles += axes.plot(list(known), values, marker=marker, color=f"C{number}")
            if band := [(length, *x.ci) for length, x in known.items() if x.ci]:
                axes.fill_between(*zip(*band, strict=True), color=f"C{number}", alpha=0.08, lw=0)
        axes.set(ylim=(-0.04, 1.04))
        axes.locator_params("x", integer=True)
        axes.yaxis.set_major_formatter("{x:.0%}")
        figure.legend(handles, map(label, series), loc="outside right center", frameon=False)
        return as_svg(figure)


def _grid(panels: int, most_across: int) -> tuple[int, int]:
    """Return the fewest rows, and the fewest columns that fill them."""
    rows = ceil(panels / most_across)
    return rows, ceil(panels / rows)
