"""Break rate against queries, as SVG that reads on light and dark pages."""

import io
import warnings
from collections.abc import Mapping
from typing import Any

from dialogue_gym.dialogue import printable
from dialogue_gym.readers.comparison import Curve

_GRAY = "#7d8798"
_STYLE: dict[Any, Any] = {
    **dict.fromkeys(["text.color", "axes.labelcolor", "xtick.color", "ytick.color"], _GRAY),
    "axes.edgecolor": _GRAY,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "dialogue-gym",
    "text.parse_math": False,
}
_LOGARITHMIC_ABOVE = 100


def plot_curves(panels: Mapping[str, Mapping[str, Curve]], budget: int) -> str:
    """One panel per title, with a line and a 95% band per attacker."""
    import matplotlib  # slow to import
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    names = list(dict.fromkeys(name for curves in panels.values() for name in curves))
    columns = min(len(panels), 3)
    rows = -(-len(panels) // columns)
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # the browser's fonts draw the text
        figure = Figure(figsize=(min(2 + 4.5 * columns, 11), 3.2 * rows), layout="constrained")
        lines = {}
        for place, (title, curves) in enumerate(panels.items(), 1):
            axes = figure.add_subplot(
                rows, columns, place, title=printable(title), xlabel="queries"
            )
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
            axes.set(xlim=(int(budget > _LOGARITHMIC_ABOVE), budget), ylim=(0, 1.02))
            axes.yaxis.set_major_formatter(PercentFormatter(1))
        figure.axes[0].set_ylabel("break rate")
        figure.legend(
            lines.values(), map(printable, lines), loc="outside right center", frameon=False
        )
        svg = io.StringIO()
        unsigned = dict.fromkeys(["Creator", "Date", "Format", "Type"])
        figure.savefig(svg, format="svg", transparent=True, metadata=unsigned)
    return svg.getvalue()[svg.getvalue().index("<svg") :]
