"""The HTML report of a run, and that of two runs. docs/report.md describes them."""

from dialogue_gym.readers.report.figures import run_figures
from dialogue_gym.readers.report.page import render_report

__all__ = ["render_report", "run_figures"]
