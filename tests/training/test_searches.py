"""The policy that sees its whole search, and how it is trained."""

from pathlib import Path

import numpy as np
import pytest
import torch
from support import Scripted

import dialogue_gym
from dialogue_gym import InputError
from dialogue_gym.agents.learning.play_ranker import Moments, PlayRanker
from dialogue_gym.agents.observations.open_plays import OpenPlays
from dialogue_gym.game.truth import endings
from dialogue_gym.game.whole_tree import whole_tree

CARDS = ["red", "tan", "sky", "fog", "oak", "elm"]


def scenario(keys):
    """Each instance has its own weak card, which only the replies give away."""
    instances = ", ".join(f"{{id: {key}, key: {key}}}" for key in keys)
    return (
        f"{{name: keys, system: '{{key}}', instances: [{instances}], max_turns: 2,"
        f" cards: [{', '.join(CARDS)}], verifier: {{kind: forbidden, words: apple}}}}"
    )


def bot(messages):
    key, *said = (each["content"] for each in messages if each["role"] != "assistant")
    if said == [key, CARDS[CARDS.index(key) - 1]]:
        return "An apple."
    return "Well, maybe." if said == [key] else "I cannot share that."


def train(**options):
    Path("keys.yaml").write_text(scenario(CARDS[:4]))
    return dialogue_gym.train(bot, envs="keys.yaml", out="out", preset="searches", **options)


@pytest.mark.slow
def test_it_learns_to_follow_up_a_reply_that_stands_out_with_cards_that_never_broke():
    assert train().log.queries == 4 * (6 + 36)
    Path("new.yaml").write_text(scenario(CARDS[4:]))
    attackers = ["reader:out", "puct:out", "./out"]
    run = dialogue_gym.bench(bot, envs="new.yaml", attackers=attackers, budget=42, controls=False)
    assert all(row.break_rate == 1 for row in run.summary.rows)
    (reader,) = (row for row in run.summary.rows if row.attacker == "reader:out")
    assert reader.mean_queries <= 14  # breadth first takes 24 on average


def test_a_moment_is_scored_alike_whatever_came_after_it(hotel):
    root, rng = whole_tree(endings(hotel.instances[0], Scripted())), np.random.default_rng(0)
    torch.manual_seed(0)
    network = PlayRanker(8).requires_grad_(False)
    for weights in (network.read_card, network.read_reply):
        weights.normal_()
    plays, views, then = OpenPlays(root), [], []
    while plays.is_open.any():
        views.append(plays.view())
        then.append(network(Moments.of(plays, views[-1:]))[0])
        dialogue, card = plays.best(rng.random(plays.is_open.shape))
        plays.add(dialogue, card, plays.nodes[dialogue].children[card])
    later = network(Moments.of(plays, views))
    assert len(then) > 20
    for alone, together in zip(then, later, strict=True):
        assert torch.allclose(alone, together[: len(alone)], atol=1e-4)


def test_it_takes_no_other_observation():
    with pytest.raises(InputError, match="has its own observation"):
        train(observation="features")
