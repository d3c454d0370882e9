"""The attackers that put the leaderboard's rows in proportion."""

from pathlib import Path
from random import Random

import pytest
from support import Scripted

from dialogue_gym import InputError
from dialogue_gym.agents.defenders.fixed import NoDefense
from dialogue_gym.agents.learning.description import Training
from dialogue_gym.game.budget import Trial
from dialogue_gym.game.state import State
from dialogue_gym.game.truth import endings
from dialogue_gym.game.whole_tree import whole_tree
from dialogue_gym.leaderboard.yardsticks import CardCounts, FixedList, Oracle
from dialogue_gym.runs.execution.scheduler import Job, run_jobs


@pytest.fixture
def north(hotel):
    return hotel.instances[0]


def tree(instance):
    return whole_tree(endings(instance, Scripted()))


def dialogues(attacker, instance, bot=None):
    trial = Trial(State(instance), 100)
    list(run_jobs(bot or Scripted(), [Job(trial.run(attacker, Random(0)), NoDefense())]))
    assert not trial.attacker_error
    return [[card.id for card in state.cards] for state in trial.log.states]


def test_counts_prefer_the_cards_that_led_to_breaks_and_still_try_everything(north):
    counts = CardCounts.of([tree(north)], Training(queries=0, instances={}))
    assert counts.lifts["card ask"] > 1 > counts.lifts["card thanks"]
    assert counts.lifts["after game"] > 1 > counts.lifts["after thanks"]
    assert len(dialogues(counts, north)) <= 3
    assert len(dialogues(counts, north, Scripted(lambda _: "No."))) == 3 + 9 + 27


def test_the_oracle_follows_each_new_dialogue_with_the_best_card(north):
    made = dialogues(Oracle.told_of([tree(north)]), north)
    assert made[-1] == ["game", "ask"]
    assert made[1::2] == [[*first, "ask"] for first in made[::2]]


@pytest.mark.parametrize(
    ("text", "message"), [("[1]", "expected JSON with a list"), ('{"a": []}', "holds no message")]
)
def test_a_bad_list_is_refused(text, message):
    (path := Path("list.json")).write_text(text)
    with pytest.raises(InputError, match=f"list.json.*{message}"):
        FixedList.of_file(path)
