"""The leaderboard in the terminal, and as a Markdown page with a plot."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from dialogue_gym.agents.learning.description import PolicyDescription
from dialogue_gym.leaderboard.board import Board
from dialogue_gym.leaderboard.settings import RECORDING, LeaderboardSettings
from dialogue_gym.reporting import wording
from dialogue_gym.reporting.pages import ENVIRONMENT
from dialogue_gym.reporting.plots import curves_as_svg
from dialogue_gym.reporting.queries_to_break import curve
from dialogue_gym.reporting.terminal import say, show_table

PAGE, PLOT = "leaderboard.md", "leaderboard.svg"


class Leaderboard(NamedTuple):
    main: Board
    ablations: Board
    larger: Mapping[str, Board]
    """By the name of a larger model's recording."""
    live: Board | None
    training: PolicyDescription | None
    """The description of one `reader` policy, if this leaderboard trained its own."""
    policies: Sequence[Path]
    """The folders of the policies that it trained."""


def show_leaderboard(leaderboard: Leaderboard) -> None:
    main, larger = leaderboard.main, leaderboard.larger
    kinds = main.difficulties
    say(f"{kinds['multi-turn']:,} of the {kinds.total():,} instances need several turns to break.")
    say("These are the mean queries to the first break on those.\n")
    by_cards = main, main.with_cards(seen=True), main.with_cards(seen=False)
    show_table(
        ["attacker"],
        ["queries", "ratio to bfs", "with seen cards", "with unseen cards"],
        [
            (main.label(row), f"{main.mean(row):.1f}", *(board.ratio(row) for board in by_cards))
            for row in main.ranking
        ],
    )
    if larger:
        say("\nThe same attackers on larger models, as a ratio to bfs:\n")
        show_table(
            ["attacker"],
            list(larger),
            [(main.label(row), *(x.ratio(row) for x in larger.values())) for row in main.ranking],
        )
    for recording, board in {RECORDING: main, **larger}.items():
        for row, errors in board.errors.items():
            trials = wording.count(len(errors), "trial")
            say(f"Not ranked on {recording}: {row}, for errors in {trials}. First: {errors[0]}")


def render_page(leaderboard: Leaderboard, settings: LeaderboardSettings) -> str:
    environment = ENVIRONMENT.overlay(autoescape=False, finalize=None, keep_trailing_newline=True)
    environment.filters["text"] = _as_markdown_text
    template = environment.get_template(f"leaderboard/{PAGE}.jinja")
    return template.render(settings=settings, plot=PLOT, **leaderboard._asdict())


def render_plot(board: Board) -> str:
    """Draw each row's break rate against queries, in one panel per env."""
    panels = {
        env: {
            board.label(row): curve([trial for trial in board.trials[row] if trial.key.env == env])
            for row in board.ranking
        }
        for env in board.envs
    }
    return curves_as_svg(panels, board.budget)


def _as_markdown_text(text: str) -> str:
    return re.sub(r"[\\`*_<>|&!(]", r"\\\g<0>", " ".join(text.split()))
