"""What `--dry-run` shows."""

from collections.abc import Mapping
from dataclasses import astuple, fields
from typing import Any

from dialogue_gym.api.recipes import BenchRecipe, replays
from dialogue_gym.cli.terminal import say, show_figures, table
from dialogue_gym.experiments.ceiling import Ceiling, bench_ceiling


def show_bench_ceiling(arguments: Mapping[str, Any]) -> None:
    """For the arguments of `dialogue_gym.bench`."""
    recipe = BenchRecipe(**{each.name: arguments[each.name] for each in fields(BenchRecipe)})
    show_ceiling(bench_ceiling(recipe.build(), replays(arguments["confirm"], recipe.controls)))


def show_ceiling(ceilings: Mapping[str, Ceiling]) -> None:
    say("The most that this can ask of the target. Nothing was asked or written.\n", "bold")
    rows = {purpose: astuple(ceiling) for purpose, ceiling in ceilings.items()}
    rows["all"] = tuple(map(sum, zip(*rows.values(), strict=True)))
    grid = table(["for"], ("requests", "prompt tokens, roughly", "reply tokens"))
    for purpose, figures in rows.items():
        grid.add_row(purpose, *(f"{figure:,}" for figure in figures))
    show_figures(grid)
    say(
        "\nNot counted: retries, a writer, a rubric's judge, the checks of your own defender,"
        " and a reply length that --extra-body sets."
    )
