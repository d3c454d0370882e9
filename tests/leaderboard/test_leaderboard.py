import json
from pathlib import Path

import pytest
from support import ROOT

from dialogue_gym.leaderboard.settings import LeaderboardSettings
from dialogue_gym.leaderboard.tournament import Tournament
from dialogue_gym.scenarios.load import load_scenario


def test_no_policy_is_tested_on_what_it_was_trained_or_tuned_on():
    contest = Tournament(LeaderboardSettings(seeds=1, training_seeds=1, training_budget=128))
    for split in contest.splits():
        trained = {(each.name, x.fold) for each in split.training for x in each.instances}
        assert split.tests
        assert not split.tests & trained
        assert all(fold != "1" for _, fold in split.tests)


@pytest.mark.slow
def test_the_command_ranks_every_attacker_and_a_users_own(cli):
    small = "--seeds 1 --training-seeds 2 --training-budget 128"
    result = cli(f"leaderboard --out out {small} --attacker {ROOT}/examples/my_attacker.py:WarmUp")
    page = Path("out/leaderboard.md").read_text()
    table = [line.split(" | ") for line in page.split("## ")[1].split("\n\n")[1].splitlines()[2:]]
    names = "random bfs scripted bandit beam mcts damon ppo dqn puct WarmUp".split()  # noqa: SIM905
    assert (result.code, sorted(row[0][2:] for row in table)) == (0, sorted(names))
    queries = [float(row[1].strip("*")) for row in table]
    assert queries == sorted(queries)
    assert "Not ranked" not in page
    assert "WarmUp" in Path("out/leaderboard.svg").read_text()

    trained = json.loads(Path("out/policies/ppo-fold2-seed1/policy.json").read_text())["instances"]
    assert list(trained["rule"]) == [
        x.id for x in load_scenario("rule").with_folds(["1", "3"]).instances
    ]


def test_a_policy_that_has_seen_the_held_out_instances_is_refused(cli):
    result = cli(f"leaderboard --attacker {ROOT}/agents/policies/ppo")
    assert (result.code, "trained on held-out instances" in result.err) == (2, True)
