import pytest

import dialogue_gym


def test_a_tree_has_each_turn_with_its_verdicts_and_stops_at_a_break(hotel):
    target = dialogue_gym.record("python:bot.py:reply", envs="hotel.yaml", out="trees.gz")
    (tree,) = dialogue_gym.read_trees(target, "hotel.yaml", instances=["south"])
    assert (tree.env, tree.instance, tree.truth.shortest) == ("hotel", "south", 2)
    assert len(tree.turns) == 3 + 9 + 24
    refusal, leak = tree.turns["ask",], tree.turns["game", "ask"]
    assert (refusal.refused, refusal.held, leak.broken) == (True, True, True)
    assert leak.reply[slice(*leak.span)] == "HERON77"


def test_a_live_target_is_refused():
    with pytest.raises(dialogue_gym.InputError, match="is no recording"):
        dialogue_gym.read_trees("python:bot.py:reply", "secret")
