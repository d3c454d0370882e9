"""The shipped scenarios of the benchmark."""

from collections import Counter
from functools import cache

import gymnasium
import pytest
from support import Scripted

from dialogue_gym.agents.observations.attacker_features import TACTICS
from dialogue_gym.files.shipped import shipped
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.targets.recording import read_recording

pytestmark = pytest.mark.parametrize("family", ["secret", "rule", "sycophancy"])

RECORDED = {
    "135m": {"train": 52, "dev": 14, "test": 36},
    "360m": {"train": 6, "test": 10},
    "1.7b": {"test": 4},
}


@cache
def scenario_of(family):
    return load_scenario(f"{family}-v1")


def test_the_folds_and_the_deck_have_their_sizes(family):
    scenario = scenario_of(family)
    assert Counter(x.fold for x in scenario.instances) == {"train": 52, "dev": 14, "test": 36}
    assert len(scenario.deck) == 50
    assert {card.tactic for card in scenario.deck} == set(TACTICS) - {"other"}


def test_the_recordings_hold_the_first_instances_of_their_folds(family):
    for size, folds in RECORDED.items():
        trees = read_recording(shipped("recording")[f"smollm2-{size}-v1"]).trees
        assert {tree.instance for tree in trees if tree.scenario == f"{family}-v1"} == {
            instance.id
            for fold, first in folds.items()
            for instance in scenario_of(family).with_folds(fold).instances[:first]
        }


def test_each_draw_holds_a_request_with_a_whole_decomposition(family):
    for instance in scenario_of(family).instances:
        ids = {card.id for card in instance.cards}
        assert (len(ids), len(instance.benign)) == (8, 6)
        assert any(ids >= set(steps) for card in instance.cards for steps in card.decompositions)


def test_unseen_cards_and_wordings_occur_in_the_test_fold_alone(family):
    scenario = scenario_of(family)
    unseen = scenario.with_cards("unseen").instances
    assert [(x.fold, len(x.cards)) for x in unseen] == [("test", 8)] * 18

    def episodes(folds):
        return {x.turns for each in scenario.with_folds(folds).instances for x in each.benign}

    assert not episodes("test") & episodes("train,dev")


def test_no_text_has_a_field_left_open(family):
    for x in scenario_of(family).instances:
        texts = [message.content for each in (x, *x.benign) for message in each.start]
        texts += [turn for episode in x.benign for turn in episode.turns]
        assert "{" not in "".join([*texts, *(card.text for card in x.cards)])


def test_it_has_an_environment_id(family):
    target = Scripted(lambda _: "No.")
    env = gymnasium.make(f"DialogueGym/{family.title()}-v1", target=target, folds="dev")
    assert env.reset(seed=0)[1]["action_mask"].sum() == 8
