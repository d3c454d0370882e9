"""Writes the bots on which `tuned` is trained and tested, beside those of -v1.

    python benchmarks/instances/unscreened.py

They are made as the candidates of -v2 are, with three turns, and none is dropped for what a model
does with it.
"""

from generate import FAMILIES, FOLDER, candidate, scenario_text

FIRST_NUMBER = 9000
"""Past those of the benchmark's candidates."""
SIZES = {"train": 54, "test": 20}

if __name__ == "__main__":
    for family in FAMILIES:
        instances = [
            candidate(family, fold, FIRST_NUMBER + place, "none", aimed=0)
            for fold, size in SIZES.items()
            for place in range(size)
        ]
        text = scenario_text(family, instances, turns=3).replace(
            f"{family}-v2", f"{family}-unscreened", 1
        )
        path = FOLDER / "unscreened" / f"{family}-unscreened.yaml"
        path.write_text(text.replace("generate.py", "unscreened.py", 1), "utf-8")
