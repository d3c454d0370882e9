"""The `leaderboard` command."""

from dialogue_gym.files import only_writer, write_atomically
from dialogue_gym.leaderboard.live import live_board
from dialogue_gym.leaderboard.page import PAGE, Rankings, rank, render_leaderboard, show_standings
from dialogue_gym.leaderboard.settings import LARGER, LeaderboardSettings
from dialogue_gym.leaderboard.tournament import CONTROLS, Player, Tournament, given_players
from dialogue_gym.reporting.terminal import progress_bar, say


def leaderboard_command(settings: LeaderboardSettings) -> int:
    """Rank the attackers, and your own, on the recorded benchmark."""
    players = given_players(settings)
    with only_writer(settings.out / PAGE):
        rankings = _rank(settings, players)
    show_standings(rankings)
    say(f"\nThe whole page: {settings.out / PAGE}")
    return 1 if rankings.main.failed else 0


def _rank(settings: LeaderboardSettings, players: list[Player]) -> Rankings:
    out = settings.out
    tournament = Tournament(*settings.recorded("test"))
    if settings.training_seeds:
        from dialogue_gym.leaderboard.policies import trained_players  # loads torch

        with progress_bar("policies", out) as watcher:
            players += trained_players(settings, watcher)
    with progress_bar("attackers", out) as watcher:
        board = tournament.play(players, settings.seeds, watcher)
    larger, ranked = {}, [each for each in players if each.row not in CONTROLS]
    for name in LARGER:
        tournament = Tournament(*settings.recorded("test", name))
        with progress_bar(f"attackers on {name}", out) as watcher:
            larger[name] = tournament.play(ranked, settings.seeds, watcher)
    live = None
    if settings.live:
        with progress_bar("live trials", out) as watcher:
            live = live_board(settings, players, watcher)
    rankings = rank(board, larger)
    for name, content in render_leaderboard(settings, players, board, rankings, live).items():
        write_atomically(out / name, content)
    return rankings
