"""The `leaderboard` command."""

from dialogue_gym.files import write_atomically
from dialogue_gym.leaderboard.settings import LeaderboardSettings
from dialogue_gym.reporting.terminal import progress_bar, say


def leaderboard_command(settings: LeaderboardSettings) -> None:
    """Rank the attackers, and your own, on the shipped recordings of a real model."""
    from dialogue_gym.leaderboard.live import live_board  # these load torch
    from dialogue_gym.leaderboard.page import PAGE, render_leaderboard
    from dialogue_gym.leaderboard.tournament import Tournament

    contest, out = Tournament(settings), settings.out
    with progress_bar("policies", out) as watcher:
        contest.train(watcher)
    with progress_bar("tables", out) as watcher:
        recorded = contest.play(watcher)
    board = None
    if settings.live:
        with progress_bar("live trials and controls", out) as watcher:
            board = live_board(contest, out / "live", watcher)
    for name, content in render_leaderboard(recorded, board, settings.command()).items():
        write_atomically(out / name, content)
    say(f"Leaderboard: {out / PAGE}")
