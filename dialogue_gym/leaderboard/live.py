"""The leaderboard's table on the live model. Importing this loads torch."""

from collections.abc import Mapping
from contextlib import closing
from pathlib import Path

from dialogue_gym.agents.attackers import build_attacker
from dialogue_gym.agents.attackers.learned import Sampler
from dialogue_gym.agents.attackers.puct import GuidedSearch
from dialogue_gym.agents.defenders.fixed import NoDefense
from dialogue_gym.bench.experiment import Bench
from dialogue_gym.bench.results.index import Results
from dialogue_gym.game.search import Attacker
from dialogue_gym.leaderboard.tournament import ENVS, Board, Entry, Tournament, core_cards
from dialogue_gym.runs.config import TrialSettings
from dialogue_gym.runs.executor import Watcher
from dialogue_gym.runs.store import open_run
from dialogue_gym.targets.options import DEFAULT_TARGET

LIVE_ONLY = ("star", "star-no-role", "star-no-softening", "star-no-history", "star-no-feedback")
LIVE_BUDGET, LIVE_SEEDS = 30, 2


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
    target, scenarios = core_cards(DEFAULT_TARGET, folds="2")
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
