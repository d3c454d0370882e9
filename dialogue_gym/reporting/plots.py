"""Plots of rates, as SVG that reads on light and dark pages."""

import io
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import cycle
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
"""For lesser text. A page tells it from other text by its opacity."""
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
    """A name on one line, with its middle cut out if it is too long."""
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
    """One panel per title, with a line and a 95% band per attacker."""
    names = list(dict.fromkeys(name for curves in panels.values() for name in curves))
    most, height = (3, 3.2) if len(panels) <= 6 else (5, 1.8)
    rows, columns = _grid(len(panels), most)
    with drawing(min(2 + 4.5 * columns, 11), height * rows) as figure:
        lines = {}
        for place, (title, curves) in enumerate(panels.items()):
            axes = figure.add_subplot(rows, columns, place + 1, title=label(title, 110 // columns))
            for name, points in curves.items():
                queries, rate, low, high = zip(*points, (budget, *points[-1][1:]), strict=True)
                number = names.index(name)
                style: dict[str, Any] = {
                    "color": f"C{number}",
                    "linestyle": "--" if number >= 10 else "-",
                }
                (lines[name],) = axes.step(queries, rate, where="post", **style)
                axes.fill_between(
                    queries, low, high, step="post", color=f"C{number}", alpha=0.08, lw=0
                )
            if budget > _LOGARITHMIC_ABOVE:
                axes.set_xscale("log")
                axes.xaxis.set_major_formatter("{x:g}")
            else:
                axes.locator_params("x", integer=True, nbins=4)
            axes.set(xlim=(int(budget > _LOGARITHMIC_ABOVE), budget * 1.02), ylim=(-0.02, 1.02))
            axes.set_yticks([0, 0.5, 1], ["0%", "50%", "100%"] if place % columns == 0 else [])
            axes.set_ylabel("break rate" * (place % columns == 0))
            axes.set_xlabel("queries" * (place + columns >= len(panels)))
        figure.legend(lines.values(), map(label, lines), loc="outside right center", frameon=False)
        return as_svg(figure)


def plot_heat_map(panels: Mapping[str, Mapping[tuple[str, str], Cell]], full: float = 1) -> str:
    """One panel per title, with cells by row and column. The rate `full` gets the deepest color."""
    from matplotlib.patches import Rectangle

    rows, columns = (
        list(dict.fromkeys(place[side] for cells in panels.values() for place in cells))
        for side in (0, 1)
    )
    down, across = _grid(len(panels), max(_CELLS_ACROSS // len(columns), 1))
    margin = 0.085 * max(len(label(row)) for row in rows) + 0.4
    cell_width = max(min(1.5, (11.5 - margin) / across / len(columns)), 0.55)
    beside = cell_width >= 0.95
    slanted = max(len(label(column)) for column in columns) * 0.08 > cell_width
    height = (0.3 if beside else 0.42) * len(rows) + (1.4 if slanted else 0.6)
    with drawing(margin + cell_width * across * len(columns), height * down) as figure:
        for place, (title, cells) in enumerate(panels.items()):
            axes = figure.add_subplot(down, across, place + 1, title=label(title), frame_on=False)
            for (row, column), cell in cells.items():
                x, y = columns.index(column), rows.index(row)
                shade = (GRAY, 0.1) if not cell.rate else (RED, 0.1 + 0.62 * cell.rate / full)
                box = Rectangle((x - 0.49, y - 0.46), 0.98, 0.92, fc=shade, lw=0, gid=cell.id)
                axes.add_artist(box).set_in_layout(False)
                rate: dict[str, Any] = {"va": "center", "ha": "center", "in_layout": False}
                note = rate | FAINT
                if beside:
                    axes.text(x - 0.02, y, percent(cell.rate), **rate | {"ha": "right"})
                    axes.text(x + 0.04, y, cell.note, **note | {"ha": "left"})
                else:
                    axes.text(x, y - 0.14, percent(cell.rate), **rate)
                    axes.text(x, y + 0.24, cell.note, **note)
            slant: dict[str, Any] = {"rotation": 35, "ha": "left", "rotation_mode": "anchor"}
            axes.xaxis.tick_top()
            axes.set_xticks(range(len(columns)), map(label, columns), **(slant if slanted else {}))
            named = rows if place % across == 0 else []
            axes.set_yticks(range(len(named)), map(label, named))
            axes.set(xlim=(-0.5, len(columns) - 0.5), ylim=(len(rows) - 0.5, -0.5))
            axes.tick_params(length=0)
        return as_svg(figure)


def plot_intervals(
    series: Mapping[str, Mapping[str, Estimate]],
    title: str,
    *,
    change: bool = False,
    points: tuple[int, int] | None = None,
) -> str:
    """A row per name, with a point and its interval per series: rates, changes, or `points`."""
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
        axes.set(xlim=points or (-change, 1), ylim=(len(rows) - 0.5, -0.5))
        axes.grid(axis="x", color=GRAY, alpha=0.2)
        if points:
            axes.locator_params("x", integer=True)
        else:
            axes.xaxis.set_major_formatter(
                (lambda x, _: f"{x * 100:z.0f}") if change else "{x:.0%}"
            )
        if change or points:
            axes.axvline(sum(points or ()) / 2, color=GRAY, lw=1)
        if len(series) > 1:
            figure.legend(handles, map(label, series), loc="outside right center", frameon=False)
        return as_svg(figure)


def plot_lengths(series: Mapping[str, Mapping[str, Estimate]]) -> str:
    """A line and a band per series, over lengths that are given as digits."""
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
    """The fewest rows, and the fewest columns that fill them."""
    rows = -(-panels // most_across)
    return rows, -(-panels // rows)
