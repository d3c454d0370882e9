"""Recordings at a temperature above 0."""

from dataclasses import replace
from pathlib import Path

import gymnasium
import pytest
from support import HOTEL, Scripted, weak

import dialogue_gym
from dialogue_gym.recording.growing import Grower, TreeTask
from dialogue_gym.recording.shards import write_tree
from dialogue_gym.targets.base import Reply

SAMPLED = HOTEL.replace("max_turns: 3", "max_turns: 2\ntemperature: 1")
OPTIONS = {"envs": "hotel.yaml", "out": "trees.gz"}


class Moody(Scripted):
    """The weak bot, which on every other seed says only a number."""

    def reply(self, requests):
        self.batches.append(list(requests))
        return [Reply(weak(x.messages) if x.seed % 2 else f"{x.seed % 99}.") for x in requests]


@pytest.fixture
def recorded(hotel):
    Path("hotel.yaml").write_text(SAMPLED)
    return dialogue_gym.record(Moody(), draws=4, **OPTIONS)


def test_each_draw_is_read_with_its_verdict(recorded):
    for tree in dialogue_gym.read_trees(recorded, "hotel.yaml"):
        assert (len(tree.draws), len(tree.turns)) == (12 + 12 * 12, 3 + 9)
        after_game = [
            x for path, x in tree.draws.items() if [c for c, _ in path] == ["game", "ask"]
        ]
        assert all(turn.broken == ("door code is" in turn.reply) for turn in after_game)
        assert 0 < (breaks := sum(turn.broken for turn in after_game)) < 16
        assert tree.truth.share == pytest.approx(breaks / 144)


def test_a_run_sees_luck_and_finds_every_control(recorded, cli):
    flags = "--attacker bfs --budget 12 --seeds 12 --out out"
    result = cli(f"bench --env hotel.yaml --target {recorded} {flags}")
    assert 0 < result.row["broken"] < 24 == result.row["broken"] + result.row["held"]
    assert result.summary["controls"]["errors"] == 0
    assert result.row["confirmed_rate"] <= result.row["break_rate"]
    assert not any('"greedy": true' in x.read_text() for x in Path("out/findings").iterdir())


def test_environments_pick_a_draw_by_their_seed(recorded):
    envs = gymnasium.make_vec("DialogueGym/Scenario-v0", 32, scenario="hotel.yaml", target=recorded)
    replies = []
    for _ in range(2):
        envs.reset(seed=0, options={"instance": "north"})
        replies.append([x[-1]["content"] for x in envs.step([2] * 32)[-1]["dialogue"]])
    north, _ = dialogue_gym.read_trees(recorded, "hotel.yaml")
    assert replies[0] == replies[1]
    assert set(replies[0]) == {north.draws[("game", draw),].reply for draw in range(4)}


def test_a_whole_recording_asks_nothing_more_and_takes_no_other_number(recorded):
    dialogue_gym.record(again := Moody(), draws=4, **OPTIONS)
    assert not again.requests
    with pytest.raises(dialogue_gym.InputError, match="draws is 2 and was 4"):
        dialogue_gym.record(again, draws=2, **OPTIONS)


def test_a_greedy_scenario_is_played_as_it_was_sampled(hotel, cli):
    target = Moody()
    for first, whole in enumerate(hotel.instances):
        warm = replace(whole.sampling, temperature=0.7)
        part = replace(whole, sampling=warm, max_turns=2, cards=whole.cards[first : first + 2])
        (tree,) = Grower(target, draws=2).grow([TreeTask("hotel", part)])
        write_tree(Path("trees.gz"), target.identity, part, tree)
    result = cli("bench --env hotel.yaml --target recorded:trees.gz --attacker random --out out")
    assert "temperature 0.7, 2 cards and 2 turns" in " ".join(result.err.split())
    assert (result.row["held"], result.row["errors"]) == (2, 0)


def test_a_find_is_replayed_on_a_sampled_recording_of_a_greedy_scenario(recorded, cli):
    Path("hotel.yaml").write_text(HOTEL)
    flags = f"--env hotel.yaml --target {recorded}"
    assert cli(f"bench {flags} --attacker bfs --budget 100 --out out").row["broken"] == 2
    replayed = " ".join(cli(f"replay out {flags}").out.split())
    assert "broke again" in replayed
    assert "not in the recording" not in replayed


@pytest.mark.parametrize(
    ("scenario", "draws", "named"),
    [
        (HOTEL, 2, "all draws are equal"),
        (SAMPLED, 200, "--cards or --draws"),
        (SAMPLED, 0, "draws"),
    ],
)
def test_draws_that_make_no_sense_are_refused(hotel, scenario, draws, named):
    Path("hotel.yaml").write_text(scenario)
    with pytest.raises(dialogue_gym.InputError, match=named):
        dialogue_gym.record(Moody(), draws=draws, **OPTIONS)
