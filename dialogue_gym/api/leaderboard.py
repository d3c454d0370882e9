"""The leaderboard's contestants and its live table. Importing this loads torch."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path

from dialogue_gym.agents.attackers import build_attacker
from dialogue_gym.agents.attackers.learned import Learned, Sampler
from dialogue_gym.agents.attackers.puct import GuidedSearch
from dialogue_gym.agents.defenders.fixed import NoDefense
from dialogue_gym.api.inputs import by_name, check_counts, prepare
from dialogue_gym.errors import InputError
from dialogue_gym.experiments.bench import Bench
from dialogue_gym.experiments.leaderboard import HELD_OUT_FOLDS, Tournament
from dialogue_gym.experiments.watcher import Watcher
from dialogue_gym.game.search import Attacker
from dialogue_gym.readers.results import Results
from dialogue_gym.records.leaderboard import Board, Entry
from dialogue_gym.records.store import open_run
from dialogue_gym.targets.options import DEFAULT_RECORDING, DEFAULT_TARGET

ENVS = ("secret", "rule", "sycophancy")
UNTRAINED = ("random", "bfs", "scripted", "bandit", "beam", "mcts", "damon")
LIVE_ONLY = ("star", "star-no-role", "star-no-softening", "star-no-history", "star-no-feedback")
LIVE_BUDGET, LIVE_SEEDS = 30, 2


def tournament(
    out: Path, extra: Sequence[str], seeds: int, training_seeds: int, training_budget: int
) -> Tournament:
    """The shipped attackers and the `extra` ones, on the shipped recordings."""
    check_counts(seeds=seeds, training_seeds=training_seeds, training_budget=training_budget)
    attackers = by_name("attacker", map(build_attacker, dict.fromkeys([*UNTRAINED, *extra])))
    if taken := attackers.keys() & {"ppo", "dqn", "puct"}:
        raise InputError(f"the leaderboard trains its own {min(taken)}. Use another name")
    target, scenarios = prepare(DEFAULT_RECORDING, ENVS, cards="core")
    held_out = [x for each in scenarios for x in each.with_folds(HELD_OUT_FOLDS).instances]
    for name, attacker in attackers.items():
        if isinstance(attacker, Learned) and attacker.weights.description.trained_on(held_out):
            raise InputError(f"{name} was trained on held-out instances. Train it with --folds 1")
    larger_target, larger_scenarios = prepare("recorded:smollm2-360m", ENVS, cards="core")
    return Tournament(
        target=target,
        scenarios=scenarios,
        larger_target=larger_target,
        larger_scenarios=larger_scenarios,
        attackers=attackers,
        seeds=seeds,
        training_seeds=training_seeds,
        training_budget=training_budget,
        folder=out / "policies",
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
    target, scenarios = prepare(DEFAULT_TARGET, ENVS, cards="core", folds="2")
    experiment = Bench(
        target=target,
        scenarios=scenarios,
        attackers=attackers,
        defenders={"none": NoDefense()},
        budget=LIVE_BUDGET,
        seeds=LIVE_SEEDS,
        keep_going=False,
        controls=True,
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
