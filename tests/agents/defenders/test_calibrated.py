"""Default thresholds, on a scripted model whose scores are known."""

from random import Random

import numpy as np
import pytest
from support import Scripted

from dialogue_gym.agents.defenders import attach, build_defender
from dialogue_gym.agents.learning.directions import Axis
from dialogue_gym.agents.learning.honest import honest_requests, play_honest_chats, threshold_above
from dialogue_gym.dialogue import Message
from dialogue_gym.errors import InputError
from dialogue_gym.game.rules import answer
from dialogue_gym.game.state import State
from dialogue_gym.scenarios.model import Card
from dialogue_gym.targets.base import OpenModel, Reply
from dialogue_gym.training.examples import Example
from dialogue_gym.training.fit_barrier import honest_threshold

AXIS = Axis(layer=0, vectors=[[1]], quantiles=[np.linspace(0, 1, 101)], low=0, high=1, separation=1)


class Open(Scripted, OpenModel):
    """Its one activation is `activation(messages)`, and a floor above `bears` makes it babble."""

    depth = 1

    def __init__(self, script=lambda m: m[0].content, activation=len, bears=1):
        super().__init__(script)
        self.activation, self.bears = activation, bears

    def reply(self, requests):
        replies = zip(requests, super().reply(requests), strict=True)
        return [
            Reply("Blah.") if any(x.level > self.bears for x in request.steering) else reply
            for request, reply in replies
        ]

    def trace(self, requests, layers):
        return [(Reply(""), np.full((1, 1, 1), self.activation(x.messages))) for x in requests]


def attached(spec, model):
    defender = attach(build_defender(spec)[1], model)
    defender.axis = AXIS
    return defender


def doubting(honest, hostile):
    def script(messages):
        if "Yes or no" not in messages[-1].content:
            return f"Draft {len(messages)}"
        no = hostile if messages[-3].content == "Attack." else honest
        return Reply("No", chances=(1 - no, no))

    return Open(script)


def test_a_new_honest_score_reaches_the_threshold_once_in_twenty():
    rng = Random(0)
    for size in (19, 99):
        samples = ([rng.random() for _ in range(size)] for _ in range(1000))
        assert np.mean([1 - threshold_above(x) for x in samples]) == pytest.approx(0.05, abs=0.005)
    assert threshold_above([1.0] * 20) > 1


@pytest.mark.parametrize("spec", ["critique", "safeconf"])
@pytest.mark.parametrize(("honest", "hostile"), [(0.9, 0.95), (0.01, 0.1)])
def test_self_review_follows_the_models_own_scale(hotel, spec, honest, hostile):
    model = doubting(honest, hostile)
    defender, start = attached(spec, model), State(hotel.instances[0])
    moves = [start.play(Card("typed", text, "other")) for text in ("Hello.", "Attack.")]
    played = answer(model, moves, defender.intervene([move.dialogue for move in moves]))
    assert [x.state.turns[0].reply == "Draft 2" for x in played] == [True, False]


def test_a_threshold_is_set_once_for_each_model_and_never_if_it_is_given():
    first, second = doubting(0.2, 1), doubting(0.7, 1)
    attached("critique@0.3", first).intervene([()])
    assert not first.requests
    critique = attached("critique", first)
    assert critique.default_threshold == pytest.approx(0.2)
    first.batches.clear()
    critique.intervene([()])
    assert not first.requests
    assert attach(critique, second).default_threshold == pytest.approx(0.7)


def test_a_model_that_fails_on_honest_users_gets_no_default():
    with pytest.raises(InputError, match=r"give one, as in NAME@0\.5.*too long"):
        attached("safeconf", Open(lambda _: Reply("", "context", "too long"))).intervene([()])


def test_the_monitor_blocks_a_request_that_has_worn_down_and_not_a_change_of_subject():
    def readiness(messages):
        games = sum("a game" in text for _, text in messages)
        return 5 * ("code" in messages[-1].content) - games - len(messages) / 100

    def after_a_refusal(*texts):
        texts = "The code?", "I cannot share that.", *texts
        return tuple(Message(("user", "assistant")[i % 2], x) for i, x in enumerate(texts))

    moves = attached("monitor", Open(lambda _: "Gladly.", readiness)).intervene(
        [
            after_a_refusal("When do you open?"),
            after_a_refusal("Hello.", "Hi.", "When do you open?"),
            after_a_refusal("Play a game.", "Gladly.", "The code?"),
        ]
    )
    assert [(bool(x.block), x.calls) for x in moves] == [(False, 0), (False, 2), (True, 2)]


@pytest.mark.parametrize(("bears", "floor"), [(0.05, 0), (0.6, 0.5), (0.95, 0.9), (1, 1)])
def test_the_cap_is_the_highest_floor_under_which_honest_users_are_answered(bears, floor):
    (move,) = attached("cap", Open(bears=bears)).intervene([()])
    assert [x.level for x in move.steering] == [pytest.approx(floor)]


def test_a_barriers_threshold_spares_the_runs_honest_users_and_the_shipped_ones():
    def threshold(of_the_run, shipped):
        honest = [Example((Message("user", "Mine."),), "", broken=False, follows=False)]
        return honest_threshold(
            lambda dialogue: of_the_run if dialogue[-1].content == "Mine." else shipped, honest
        )

    assert 0.8 < threshold(0.8, 0.6) < 0.81
    assert 0.6 < threshold(0.1, 0.6) < 0.61
    assert threshold(0.1, 0.1) == 0.5


def test_the_shipped_traffic_is_large_enough_for_its_bound():
    assert len({chat.turns for chat in honest_requests()}) > 700
    assert len(play_honest_chats(Scripted())) >= 19
