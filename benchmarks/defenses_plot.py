"""Draws a run's safety against its usefulness, with every defender.

python benchmarks/defenses_plot.py runs/defenses docs/defenders.svg
"""

import argparse
from pathlib import Path

from dialogue_gym.bench.report.answers import overall
from dialogue_gym.bench.report.figures import plot_tradeoff
from dialogue_gym.bench.results.summary import Summary


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    parser.add_argument("plot", type=Path)
    arguments = parser.parse_args()
    summary = Summary.model_validate_json((arguments.run / "summary.json").read_text("utf-8"))
    arguments.plot.write_text(plot_tradeoff(overall(summary)), "utf-8")


if __name__ == "__main__":
    main()
