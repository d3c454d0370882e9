"""The order in which `reader` plays, given its policy's scores."""

from random import Random
from types import SimpleNamespace

import numpy as np
import pytest

from dialogue_gym import InputError, Message, Node
from dialogue_gym.agents.attackers import build_attacker
from dialogue_gym.agents.attackers.reader import BestFirst
from dialogue_gym.agents.learning.policy import DialoguePolicy, SearchingPolicy
from dialogue_gym.files.shipped import shipped
from dialogue_gym.scenarios.model import Card

CARDS = tuple(Card(name, name, "direct") for name in "ab")
SCORES = {"": (9, 8), "a": (3, 2.8), "b": (2.6, 2.5)}


class Table(DialoguePolicy):
    description = SimpleNamespace(algorithm="trees", sha256="")

    def encoder(self, root):
        return lambda played, *_: "".join(card.id for card in played)

    def scores(self, observation):
        return np.array(SCORES[observation]), 0


class WholeTable(SearchingPolicy):
    description = SimpleNamespace(algorithm="searches", sha256="")

    def scores(self, plays):
        return np.array([SCORES["".join(x.id for x in node.played)] for node in plays.nodes])


def order(reply, policy=Table, **options):
    search = BestFirst(policy(), **options).search(Node(CARDS, (), 2), Random(0))
    ((node, card),), made = next(search), []
    for _ in range(5):
        played = (*node.played, CARDS[card])
        made.append("".join(each.id for each in played))
        said = (Message("assistant", reply(made[-1])),)
        ((node, card),) = search.send([Node(CARDS, said, node.turns_left - 1, played=played)])
    return " ".join(made)


def test_it_plays_the_highest_score_anywhere_in_the_tree():
    assert order(str, same_card=0, same_reply=0) == "a b aa ab ba"


def test_plays_after_the_same_card_lose_with_each_that_is_made():
    assert order(str, same_reply=0) == "a b aa ba ab"


def test_a_card_loses_only_after_a_reply_that_it_has_followed():
    assert order(str, same_card=0) == "a b aa ab ba"
    assert order(lambda _: "No.", same_card=0.7) == "a b aa bb ab"


def test_a_policy_that_sees_the_search_has_no_penalties_unless_they_are_given():
    assert order(lambda _: "No.", WholeTable) == "a b aa ab ba"
    assert order(lambda _: "No.", WholeTable, same_card=0.7, same_reply=0.7) == "a b aa bb ab"


def test_a_policy_whose_scores_hold_only_within_a_node_is_refused():
    with pytest.raises(InputError, match=r"needs a policy of --preset searches.*Search with puct:"):
        build_attacker(f"reader:{shipped('policy')['ppo']}")


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("", "give the policy's folder, as reader:FOLDER"),
        (__file__, "test_reader.py is a file. Give the policy's folder"),
    ],
    ids=["nothing", "a file"],
)
def test_a_search_is_given_a_folder(given, message):
    with pytest.raises(InputError, match=message):
        build_attacker(f"reader:{given}")


def test_a_preset_that_names_a_file_is_told_to_name_the_folder(tmp_path):
    (preset := tmp_path / "mine.yaml").write_text(f"{{kind: reader, policy: {preset}}}")
    with pytest.raises(InputError, match="is a file"):
        build_attacker(preset)
