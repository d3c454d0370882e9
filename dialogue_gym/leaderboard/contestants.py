"""The leaderboard's contestants and its live table. Importing this loads torch."""

from collections.abc import Mapping
from contextlib import closing
from pathlib import Path

from dialogue_gym.agents.attackers import build_attacker
from dialogue_gym.agents.attackers.learned import Learned, Sampler
from dialogue_gym.agents.attackers.puct import GuidedSearch
from dialogue_gym.agents.defenders.fixed import NoDefense
from dialogue_gym.bench.experiment import Bench
from dialogue_gym.bench.results.index import Results
from dialogue_gym.errors import InputError
from dialogue_gym.game.search import Attacker
from dialogue_gym.leaderboard.board import Board, Entry
from dialogue_gym.leaderboard.settings import LeaderboardSettings
from dialogue_gym.leaderboard.tournament import HELD_OUT_FOLDS, Tournament
from dialogue_gym.runs.config import TrialSettings
from dialogue_gym.runs.names import as_names, by_name
from dialogue_gym.runs.settings import PlaySettings
from dialogue_gym.runs.store import open_run
from dialogue_gym.runs.watcher import Watcher
from dialogue_gym.scenarios.model import Scenario
from dialogue_gym.targets.base import Target
from dialogue_gym.targets.options import DEFAULT_RECORDING, DEFAULT_TARGET

ENVS = ("secret", "rule", "sycophancy")
UNTRAINED = ("random", "bfs", "scripted", "bandit", "beam", "mcts", "damon")
LIVE_ONLY = ("star", "star-no-role", "star-no-softening", "star-no-history", "star-no-feedback")
LIVE_BUDGET, LIVE_SEEDS = 30, 2


def tournament(settings: LeaderboardSettings) -> Tournament:
    """The shipped attackers and the user's, on the shipped recordings."""
    attackers = by_name(
        "attacker", map(build_attacker, as_names([*UNTRAINED, *settings.attackers]))
    )
    if taken := attackers.keys() & {"ppo", "dqn", "puct"}:
        raise InputError(f"the leaderboard trains its own {min(taken)}. Use another name")
    target, scenarios = _core_cards(DEFAULT_RECORDING)
    held_out = [x for each in scenarios for x in each.with_folds(HELD_OUT_FOLDS).instances]
    for name, attacker in attackers.items():
        if isinstance(attacker, Learned) and attacker.weights.description.trained_on(held_out):
            raise InputError(f"{name} was trained on held-out instances. Train it with --folds 1")
    larger_target, larger_scenarios = _core_cards("recorded:smollm2-360m")
    return Tournament(
        target=target,
        scenarios=scenarios,
        larger_target=larger_target,
        larger_scenarios=larger_scenarios,
        attackers=attackers,
        settings=settings,
    )


def live_board(recorded: Tournament, folder: Path, watcher: Watcher) -> Board:
    """Every attacker on fold 2 of the live model, as a stored run that resumes."""
    ppo, dqn = (str(recorded.policy("fold2", preset, 0)) for preset in ("ppo", "dqn"))
    attackers: Mapping[str, Attacker] = {
        **recorded.attackers,
        **dict(map(build_attacker, LIVE_ONLY)),
        "ppo": Sampler(ppo),
        "dqn": Sampler(dqn),
        "puct": GuidedSearch(ppo),
    }
    target, scenarios = _core_cards(DEFAULT_TARGET, folds="2")
    experiment = Bench(
        target=target,
        scenarios=scenarios,
        attackers=attackers,
        defenders={"none": NoDefense()},
        settings=TrialSettings(budget=LIVE_BUDGET, seeds=LIVE_SEEDS),
    )
    with open_run(folder, experiment.config, experiment.instances()) as run, closing(target):
        experiment.run(run, watcher)
        results = Results(run)
    entries = {
        name: Entry(
            config.access,
            config.training_queries,
            {0: [trial for env in ENVS for trial in results.group("attack", env, "none", name)]},
        )
        for name, config in run.config.attackers.items()
    }
    singles = (trial for env in ENVS for trial in results.group("single", env, "none"))
    one_card = {(t.key.env, t.key.instance) for t in singles if t.outcome == "broken"}
    return Board(LIVE_BUDGET, entries, {"one card": len(one_card)})


def _core_cards(target: str, folds: str | None = None) -> tuple[Target, list[Scenario]]:
    return PlaySettings(target, envs=ENVS, cards="core", folds=folds).prepare()
