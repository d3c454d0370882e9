"""Figures as SVG that reads on light and dark pages."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from dialogue_gym.dialogue import printable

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
