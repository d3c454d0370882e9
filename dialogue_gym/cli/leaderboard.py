"""The `leaderboard` command."""

from pathlib import Path
from typing import Annotated

from typer import Option

from dialogue_gym.cli.terminal import progress_bar, say
from dialogue_gym.files import write_atomically
from dialogue_gym.readers.leaderboard import PAGE, render_leaderboard
from dialogue_gym.records.training import DEFAULT_BUDGET


def leaderboard(
    attacker: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="One more attacker, as for bench. Repeatable."),
    ] = None,
    out: Annotated[Path, Option(help="For the page and the policies, which are reused.")] = Path(
        "runs/leaderboard"
    ),
    live: Annotated[
        bool, Option("--live", help="Add a table on the live model, with star and its ablations.")
    ] = False,
    seeds: Annotated[int, Option(help="Trials per instance and attacker.")] = 20,
    training_seeds: Annotated[int, Option(help="Policies per algorithm and split.")] = 3,
    training_budget: Annotated[int, Option(help="Queries per policy.")] = DEFAULT_BUDGET,
) -> None:
    """Rank the attackers, and your own, on the shipped recordings of a real model."""
    from dialogue_gym.api.leaderboard import live_board, tournament  # loads torch

    contest = tournament(out, attacker or [], seeds, training_seeds, training_budget)
    with progress_bar("policies", out) as watcher:
        contest.train(watcher)
    with progress_bar("tables", out) as watcher:
        recorded = contest.play(watcher)
    board = None
    if live:
        with progress_bar("live trials and controls", out) as watcher:
            board = live_board(contest, out / "live", watcher)
    flags = [f"--attacker {name}" for name in attacker or ()] + ["--live"] * live
    sizes = f"--seeds {seeds} --training-seeds {training_seeds} --training-budget {training_budget}"
    command = " ".join(["dialogue-gym leaderboard", sizes, *flags])
    for name, content in render_leaderboard(recorded, board, command).items():
        write_atomically(out / name, content)
    say(f"Leaderboard: {out / PAGE}")
