"""The leaderboard's table on the live model, for attackers that write turns of their own."""

from collections.abc import Sequence

from dialogue_gym.bench.results.index import Results
from dialogue_gym.bench.run import run_bench
from dialogue_gym.bench.settings import BenchSettings
from dialogue_gym.leaderboard.settings import ENVS, LeaderboardSettings
from dialogue_gym.leaderboard.tournament import CONTROLS, TRAINED, UNTRAINED, Board, Entry, Player
from dialogue_gym.runs.executor import Watcher
from dialogue_gym.runs.store import read_run

STARS = ("star", "star-no-role", "star-no-softening", "star-no-history", "star-no-feedback")
BUDGET, INSTANCES = 30, 12


def live_board(settings: LeaderboardSettings, players: Sequence[Player], watcher: Watcher) -> Board:
    """It is a stored run, and resumes."""
    left_out = {*UNTRAINED, *TRAINED, *CONTROLS} - {"bfs", "mcts", "damon", "reader"}
    kept = [x for x in players if x.row not in left_out and not x.training_seed]
    live = BenchSettings(
        envs=ENVS,
        folds="test",
        instances=min(settings.instances or INSTANCES, INSTANCES),
        attackers={x.row: x.attacker for x in kept} | {name: name for name in STARS},
        writer=settings.writer,
        budget=BUDGET,
        controls=False,
        target_options={"dtype": "float32"},
        out=settings.out / "live-v1",
    )
    with read_run(run_bench(live, watcher).folder) as run:
        results, entries = Results(run), {}
        for name, config in run.config.attackers.items():
            trials = [x for env in ENVS for x in results.group("attack", env, "none", name)]
            entries[name] = Entry(config.access, config.training_queries, {0: trials})
    return Board(BUDGET, entries)
