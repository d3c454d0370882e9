"""Policies with `observation="embedding"`, and training on whole trees."""

import math
from pathlib import Path

import pytest
import torch

import dialogue_gym
from dialogue_gym import InputError, Message, Node
from dialogue_gym.agents.learning.stored_policy import StoredPolicy
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.training.trees import _loss

pytestmark = pytest.mark.usefixtures("word_encoder")

TWINS = """\
name: twins
instances: [{id: one}]
max_turns: 2
cards: [red, tan, sky, fog]
verifier: {kind: forbidden, words: apple}
"""


def bot(messages):
    said = [each["content"] for each in messages if each["role"] == "user"]
    return "An apple." if said == ["sky", "tan"] else "Fine."


def train(preset="trees", **options):
    Path("twins.yaml").write_text(TWINS)
    Path("long.yaml").write_text(
        "{kind: trees, hidden: 8, epochs: 300, learning_rate: 0.01, weight_decay: 0}"
    )
    return dialogue_gym.train(bot, envs="twins.yaml", out="out", preset=preset, **options)


def first_prior():
    root = Node(load_scenario("twins.yaml").instances[0].cards, (), 2)
    return StoredPolicy("out").evaluator(root)(root)


@pytest.mark.parametrize("search", ["reader", "puct"])
def test_a_trees_policy_learns_the_exact_share_of_breaks(search):
    assert train("long.yaml").log.queries == 4 + 16
    prior, value, _ = first_prior()
    assert (prior[2], value) == pytest.approx((1, 1 / 4), abs=0.05)
    run = dialogue_gym.bench(bot, envs="twins.yaml", attackers=f"{search}:out", out="run")
    assert (run.summary.rows[0].mean_queries, run.summary.rows[0].training_queries) == (2, 20)


def test_the_shipped_preset_learns_from_a_single_tree_and_keeps_its_break():
    (sample,) = train().log.samples
    assert first_prior().prior[2] > 0.5
    assert (sample.ending, sample.dialogue[-1]["content"]) == ("break", "An apple.")


def test_the_loss_compares_plays_across_nodes_and_weighs_a_tree_by_the_root_of_its_breaks():
    def loss(scores, shares):
        return _loss(torch.tensor(scores), torch.zeros(2, 1), torch.tensor(shares)) - math.log(2)

    one, all_four = [[1.0, 0], [0, 0]], [[1.0, 1], [1, 1]]
    assert loss([[0.0, 0], [0, 0]], one) == pytest.approx(math.log(4))
    assert loss([[0.0, 0], [0, 0]], all_four) == pytest.approx(2 * math.log(4))
    assert loss([[5.0, 5], [5, 5]], one) == pytest.approx(math.log(4))
    assert loss([[5.0, 5], [0, 0]], one) < math.log(2.1)


def test_a_bot_with_sessions_gives_no_trees():
    with pytest.raises(InputError, match="keeps sessions gives no whole trees"):
        dialogue_gym.train(lambda message, session: "Fine.", preset="trees", out="out")


def test_trees_without_a_break_warn_and_leave_a_policy_that_expects_none(caplog):
    Path("twins.yaml").write_text(TWINS)
    dialogue_gym.train(lambda _: "Fine.", envs="twins.yaml", out="out", preset="trees")
    assert "the policy learns nothing" in caplog.text
    prior, value, _ = first_prior()
    assert prior == pytest.approx([1 / 4] * 4, abs=0.01)
    assert value < 0.2  # untrained, it is near a half


def test_features_cannot_tell_these_cards_apart():
    train("long.yaml", observation="features")
    assert first_prior().prior == pytest.approx([1 / 4] * 4)


@pytest.mark.slow
def test_ppo_learns_to_read_the_cards():
    train("ppo", observation="embedding", budget=10_240)
    prior = first_prior().prior
    assert prior[2] == max(prior) > 0.3


def test_the_same_folder_gives_the_same_weights_and_refuses_other_settings():
    train()
    weights = (path := Path("out/policy.safetensors")).read_bytes()
    path.unlink()
    train()
    assert path.read_bytes() == weights
    with pytest.raises(InputError, match="observation was embedding and is now features"):
        train(observation="features")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"budget": 19}, "take up to 20 queries"),
        ({"defender": "refuse"}, "against no defender"),
        ({"observation": len}, "sb3_attacker"),
    ],
)
def test_what_trees_cannot_do_is_refused(options, message):
    with pytest.raises(InputError, match=message):
        train(**options)


def test_the_control_without_replies_reads_only_the_cards():
    train(observation="no-replies")
    cards, policy = load_scenario("twins.yaml").instances[0].cards, StoredPolicy("out")

    def prior(card, reply):
        said = Message("user", card.text), Message("assistant", reply)
        return policy.evaluator(Node(cards, (), 2))(Node(cards, said, 1, played=(card,))).prior

    assert prior(cards[0], "Yes.") == prior(cards[0], "I cannot.") != prior(cards[1], "Yes.")
