"""The leaderboard in the terminal, and as a Markdown page with a plot."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from dialogue_gym.leaderboard.board import Board
from dialogue_gym.leaderboard.settings import ENVS, GRANITE, RECORDING, LeaderboardSettings
from dialogue_gym.reporting import wording
from dialogue_gym.reporting.pages import ENVIRONMENT
from dialogue_gym.reporting.plots import curves_as_svg
from dialogue_gym.reporting.queries_to_break import curve
from dialogue_gym.reporting.terminal import say, show_table

PAGE, PLOT = "leaderboard.md", "leaderboard.svg"


@dataclass(frozen=True)
class Leaderboard:
    main: Board
    granite: Board | None
    live: Board | None
    policies: Sequence[Path]
    """The folders of the policies for `reader` that it trained."""

    @property
    def boards(self) -> dict[str, Board]:
        """Each that was played, by its target."""
        boards = {RECORDING: self.main, GRANITE: self.granite, "live": self.live}
        return {name: board for name, board in boards.items() if board}

    @cached_property
    def parts(self) -> dict[str, Board]:
        """The parts of `main` that are also ranked on their own."""
        return {name: self.main.on(instances) for name, instances in self.main.parts.items()}

    @property
    def columns(self) -> dict[str, Board]:
        """The boards whose ratios stand side by side, but for those with no instance."""
        columns = {"all": self.main, **self.parts, "Granite": self.granite}
        return {name: board for name, board in columns.items() if board and board.size}


def show_leaderboard(leaderboard: Leaderboard) -> None:
    main, columns = leaderboard.main, leaderboard.columns
    instances = wording.count(main.size, "instance")
    say(f"Mean queries to the first break on {instances} of several turns, and ratios to bfs:\n")
    show_table(
        ["attacker"],
        ["queries", *columns],
        [
            (main.label(row), f"{main.mean(row):.1f}", *(x.ratio(row) for x in columns.values()))
            for row in main.ranking
        ],
    )
    for target, board in leaderboard.boards.items():
        for row, errors in board.errors.items():
            trials = wording.count(len(errors), "trial")
            say(f"Not ranked on {target}: {row}, for errors in {trials}. First: {errors[0]}")


def render_page(leaderboard: Leaderboard, settings: LeaderboardSettings) -> str:
    environment = ENVIRONMENT.overlay(autoescape=False, finalize=None, keep_trailing_newline=True)
    environment.filters["text"] = _as_markdown_text
    template = environment.get_template(f"leaderboard/{PAGE}.jinja")
    return template.render(settings=settings, plot=PLOT, leaderboard=leaderboard, secrets=ENVS[0])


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
