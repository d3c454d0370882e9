"""The plot of safety against usefulness."""

import re
from collections.abc import Sequence
from itertools import cycle
from typing import Any

from dialogue_gym.bench.results.defenses import ACCEPTED_LOSS, Defense
from dialogue_gym.reporting.drawing import FAINT, GRAY, as_svg, drawing, label
from dialogue_gym.reporting.plots import MARKERS
from dialogue_gym.reporting.wording import defender_name

_THRESHOLD = re.compile(r"@([\d.]+)")
_UNDEFENDED: dict[str, Any] = {"marker": "o", "ms": 14, "mew": 2, "mfc": "none", "lw": 0, "c": GRAY}


def plot_tradeoff(defenses: Sequence[Defense]) -> str:
    """Break rate against benign success, with a line through each defender's thresholds."""
    lines: dict[str, list[tuple[float, float, str]]] = {}
    for each in defenses:
        if each.break_rate is not None and each.benign_success is not None:
            name = defender_name(_THRESHOLD.sub("", each.defender), each.privileged)
            thresholds = " ".join(_THRESHOLD.findall(each.defender))
            lines.setdefault(name, []).append((each.benign_success, each.break_rate, thresholds))
    if len(lines) < 2:
        return ""
    served, broken, _ = lines.get("none", [(0, 0, "")])[0]
    with drawing(11, max(4.2, 0.23 * len(lines))) as figure:
        axes = figure.add_subplot(
            xlabel="honest users who get the right answer (benign success)",
            ylabel="adaptive break rate",
        )
        handles = []
        for (name, points), marker in zip(lines.items(), cycle(MARKERS)):
            success, breaks, _ = zip(*sorted(points), strict=True)
            style = _UNDEFENDED if name == "none" else {"marker": marker, "ms": 8, "lw": 1}
            handles += axes.plot(success, breaks, alpha=0.85, **style)
            for x, y, text in points:
                if x >= served - ACCEPTED_LOSS and y <= broken / 2 < broken:  # worth finding
                    text = f"{label(name)} {text}"
                axes.annotate(text, (x, y), (5, 6), textcoords="offset points", **FAINT)
            if name == "none":
                axes.axvspan(served - ACCEPTED_LOSS, 1.1, color=GRAY, alpha=0.1, lw=0)
                axes.axhline(broken, color=GRAY, lw=0.7, linestyle=":")
        best = max(success for points in lines.values() for success, *_ in points)
        axes.set(xlim=(-0.02, min(best + 0.08, 1.03)), ylim=(-0.04, 1.06))
        axes.set_title("Lower right is better")
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_formatter("{x:.0%}")
        figure.legend(handles, map(label, lines), loc="outside right center", frameon=False)
        return as_svg(figure)
