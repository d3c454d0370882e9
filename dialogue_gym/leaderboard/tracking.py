"""The leaderboard as one wandb run: its ranking, its curves and the policies behind them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from dialogue_gym.leaderboard.board import Board
from dialogue_gym.leaderboard.page import Leaderboard
from dialogue_gym.leaderboard.settings import WANDB_GROUP, LeaderboardSettings
from dialogue_gym.reporting.policy_artifacts import log_trained_policy, log_used_policy
from dialogue_gym.reporting.queries_to_break import curve
from dialogue_gym.reporting.tracking import log_curve, log_table
from dialogue_gym.runs.stored.records import TrialRecord


def log_leaderboard(
    settings: LeaderboardSettings, leaderboard: Leaderboard, used_policies: Sequence[Path]
) -> str | None:
    boards = leaderboard.boards

    def fill(run: Any) -> None:
        for target, board in boards.items():
            for row in board.ranking:
                run.summary[f"{target}/{row}/mean_queries"] = board.mean(row)
                log_curve(run, f"{target}/{row}", curve(board.trials[row]), board.budget)
        log_table(run, "leaderboard", _ranking(boards | leaderboard.parts))
        log_table(run, "curves_by_seed", _curves_by_training_seed(boards))
        for folder in leaderboard.policies:
            log_trained_policy(run, folder)
        for folder in used_policies:
            log_used_policy(run, folder)

    config = {
        "command": settings.command(),
        "folds": [settings.folds],
        "seeds": settings.seeds,
        "training_seeds": settings.training_seeds,
        "budget": leaderboard.main.budget,
    }
    tracker = settings.checked_wandb()
    return tracker.log(settings.out, config, fill, job_type="leaderboard", group=WANDB_GROUP)


def _ranking(boards: Mapping[str, Board]) -> Iterator[dict[str, Any]]:
    for target, board in boards.items():
        for row in board.ranking:
            comparison = board.comparisons.get(row)
            low, high = (comparison and comparison.ratio_ci) or (None, None)
            yield {
                "target": target,
                "attacker": row,
                "access": board.configs[row].access,
                "instances": len(board.costs[row]),
                "mean_queries": board.mean(row),
                "baseline": board.baseline,
                "ratio": comparison and comparison.ratio,
                "ratio_ci_low": low,
                "ratio_ci_high": high,
                "p_value": comparison and comparison.p_value,
                "training_queries": board.configs[row].training_queries,
            }


def _curves_by_training_seed(boards: Mapping[str, Board]) -> Iterator[dict[str, Any]]:
    for target, board in boards.items():
        trials: defaultdict[tuple[str, int], list[TrialRecord]] = defaultdict(list)
        for entry in board.entries:
            if entry.row in board.ranking:
                trials[entry.row, entry.training_seed] += entry.trials
        for (row, seed), own in trials.items():
            names = {"target": target, "attacker": row, "training_seed": seed}
            for queries, rate, *_ in curve(own):
                yield names | {"queries": queries, "break_rate": rate}
