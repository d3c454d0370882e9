"""The `leaderboard` command."""

from dialogue_gym.files import only_writer, write_atomically
from dialogue_gym.leaderboard.entrants import Entrant, given_entrants
from dialogue_gym.leaderboard.page import (
    PAGE,
    PLOT,
    Leaderboard,
    render_page,
    render_plot,
    show_leaderboard,
)
from dialogue_gym.leaderboard.runs import live_board, recorded_board
from dialogue_gym.leaderboard.settings import GRANITE_FOLD, RECORDING, LeaderboardSettings
from dialogue_gym.leaderboard.tracking import log_leaderboard
from dialogue_gym.leaderboard.yardsticks import FixedList
from dialogue_gym.reporting.policy_artifacts import policy_folders
from dialogue_gym.reporting.terminal import progress_bar, say


def leaderboard_command(settings: LeaderboardSettings) -> int:
    """Rank the attackers, and your own, on the recorded benchmark."""
    entrants, out = given_entrants(settings), settings.out
    with only_writer(out / PAGE):
        leaderboard = _play(settings, entrants)
        write_atomically(out / PAGE, render_page(leaderboard, settings))
        write_atomically(out / PLOT, render_plot(leaderboard.main))
    show_leaderboard(leaderboard)
    say(f"\nThe whole page: {out / PAGE}")
    say(f"Each attacker's run, for `report` and `export`: {out / RECORDING}")
    used = policy_folders(each.attacker for each in entrants)
    if address := log_leaderboard(settings, leaderboard, used):
        say(f"wandb: {address}")
    return 1 if any(board.errors for board in leaderboard.boards.values()) else 0


def _play(settings: LeaderboardSettings, entrants: list[Entrant]) -> Leaderboard:
    out, trained = settings.out, []
    fixed_list = FixedList.of_file(settings.templates) if settings.templates else None
    if settings.training_seeds:
        from dialogue_gym.leaderboard.policies import trained_entrants  # loads torch

        with progress_bar("policies", out) as watcher:
            trained = list(trained_entrants(settings, watcher))
    entrants = [*entrants, *trained]

    with progress_bar("attackers", out) as watcher:
        main = recorded_board(settings, settings.folds, entrants, watcher)
    granite, live = None, None
    if settings.folds == "test":  # no setting is to be chosen on Granite
        with progress_bar("attackers on Granite", out) as watcher:
            granite = recorded_board(settings, GRANITE_FOLD, entrants, watcher)
    if settings.live:
        with progress_bar("live runs", out) as watcher:
            live = live_board(settings, entrants, fixed_list, watcher)
    return Leaderboard(main, granite, live, policy_folders(each.attacker for each in trained))
