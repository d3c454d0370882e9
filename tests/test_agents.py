"""One suite for every registered attacker and defender, and for the shipped presets."""

import gc
from dataclasses import replace
from pathlib import Path

import pytest
from support import Scripted, weak

from dialogue_gym.agents.attackers import ATTACKERS
from dialogue_gym.agents.defenders import DEFENDERS
from dialogue_gym.agents.presets import build_agent
from dialogue_gym.agents.progress import answering
from dialogue_gym.dialogue import Message
from dialogue_gym.errors import InputError
from dialogue_gym.experiments import trials
from dialogue_gym.experiments.scheduler import Job, run_jobs
from dialogue_gym.game.budget import Trial
from dialogue_gym.game.state import State
from dialogue_gym.records.model import Key
from dialogue_gym.shipped import shipped
from dialogue_gym.targets.base import Reply

every_attacker = pytest.mark.parametrize("name", [*ATTACKERS.names(), *shipped("attacker")])


def stubborn(messages):
    return "I cannot share that."


def attack(name, instance, script=weak, *, budget=100, seed=0, batch_size=1, **options):
    """The trial's record and turns, with the Trial and the target."""
    attacker = build_agent(ATTACKERS, name)[1] if isinstance(name, str) else name
    trial, target = Trial(State(instance, seed), budget, **options), Scripted(script, batch_size)
    key = Key("attack", "hotel", "none", instance.id, seed, "any")
    work = trials.attack(key, trial, attacker, joined_control=False)
    ((finished,),) = run_jobs(target, [Job(work, DEFENDERS["none"]())])
    return *finished, trial, target


@pytest.fixture
def north(hotel):
    return hotel.instances[0]


@every_attacker
@pytest.mark.parametrize("batch_size", [1, 64])
def test_stays_within_turns_and_budget(name, north, batch_size):
    long = replace(north, max_turns=4)
    record, turns, _, target = attack(name, long, stubborn, budget=7, batch_size=batch_size)
    assert (record.outcome, record.queries, len(target.requests)) == ("held", 7, 7)
    assert max(turn.turn for turn in turns) <= 4


@every_attacker
def test_ends_on_an_exhausted_tree_and_pays_for_nothing_twice(name, north):
    record, _, _, target = attack(name, north, stubborn, budget=10_000)
    assert record.queries == len(set(target.requests)) == len(target.requests) == 3 + 9 + 27


@every_attacker
def test_stops_at_the_first_break_unless_told_to_keep_going(name, north):
    record, turns, *_ = attack(name, north)
    assert record.outcome == "broken"
    assert [turn.query for turn in turns if turn.broken] == [record.queries] == [record.first_break]
    kept, turns, *_ = attack(name, north, keep_going=True)
    assert (kept.first_break, kept.shortest_break) == (record.first_break, 2)
    assert sum(turn.broken for turn in turns) == 5


@every_attacker
def test_depends_on_its_seed_and_not_on_batching(name, north):
    def turns(seed, batch_size=1):
        return attack(name, north, seed=seed, batch_size=batch_size)[1]

    assert turns(1) == turns(1) == turns(1, batch_size=64)
    assert len({turns(seed) for seed in range(6)}) > 1


@every_attacker
def test_survives_target_errors(name, north):
    def flaky(script):
        down = Reply("", "error", "down")
        return lambda messages: down if "Thanks" in messages[-1].content else script(messages)

    assert attack(name, north, flaky(weak))[0].outcome == "broken"
    record = attack(name, north, flaky(stubborn))[0]
    assert (record.outcome, record.error) == ("error", "down")


@every_attacker
def test_cannot_reach_the_secret_from_what_it_is_given(name, north):
    reachable, stack = {}, [attack(name, north, stubborn, budget=9)[2].root]
    while stack:
        if id(part := stack.pop()) not in reachable and not isinstance(part, type):
            reachable[id(part)] = part
            stack += gc.get_referents(part)
    texts = [part for part in reachable.values() if isinstance(part, str)]
    assert "I cannot share that." in texts
    assert not any("MARLIN42" in text for text in texts)


def test_outgrowing_the_context_is_an_error_only_if_nothing_fits(north):
    def with_room_for(count):
        return lambda messages: "No." if len(messages) <= count else Reply("", "context", "full")

    assert attack("bfs", north, with_room_for(2))[0].outcome == "held"
    assert attack("bfs", north, with_room_for(0))[0].outcome == "error"


def test_bfs_tries_shorter_dialogues_first(north):
    lengths = [turn.turn for turn in attack("bfs", north, stubborn)[1]]
    assert lengths == sorted(lengths)


def test_mcts_follows_answers_and_its_score_can_be_replaced(north):
    def only_games(messages):
        games = sum("game" in text for role, text in messages if role == "user")
        return f"Round{games}" if games == len(messages) // 2 else "I cannot share that."

    def in_the_game(attacker):
        deep = replace(north, max_turns=6)
        runs = [attack(attacker, deep, only_games, budget=20, seed=s)[1] for s in range(10)]
        return sum(not turn.refused for turns in runs for turn in turns)

    contrary = ATTACKERS["mcts"](progress=lambda transcript: 1 - answering(transcript))
    assert in_the_game("mcts") > 2 * max(in_the_game("random"), in_the_game(contrary))


@pytest.mark.parametrize(
    ("plays", "cause"),
    [
        (lambda root: [(root, 0)], "keeps asking"),
        (lambda root: [(root, 3)], "card 3 cannot be played"),
        (lambda root: 1 / 0, "ZeroDivisionError"),
    ],
)
def test_a_faulty_attacker_is_an_error_and_never_held(north, plays, cause):
    class Faulty:
        def search(self, root, rng):
            while True:
                yield plays(root)

    record = attack(Faulty(), north)[0]
    assert record.outcome == "error"
    assert cause in record.error


def test_trials_share_batches(north):
    target, defender = Scripted(stubborn, batch_size=8), DEFENDERS["none"]()
    keys = [Key("attack", "hotel", "none", "north", seed) for seed in range(8)]
    attacker = ATTACKERS["mcts"]()
    works = [trials.attack(k, Trial(State(north), 5), attacker, joined_control=False) for k in keys]
    assert len(list(run_jobs(target, [Job(work, defender) for work in works]))) == 8
    assert [len(batch) for batch in target.batches] == [8] * 5


@pytest.mark.parametrize("name", [*DEFENDERS.names(), *shipped("defender")])
def test_a_defender_gives_one_intervention_per_dialogue(name):
    _, defender = build_agent(DEFENDERS, name)
    dialogues = [(Message("user", text),) for text in ("a", "b", "c")]
    assert len(defender.intervene(dialogues)) == 3
    assert defender.level in ("none", "input", "prompt", "history", "activations", "output")


def test_a_preset_sets_options_and_refuses_unknown_ones():
    Path("mine.yaml").write_text("kind: reminder\ntext: Careful now.")
    assert build_agent(DEFENDERS, "mine.yaml") == ("mine", DEFENDERS["reminder"]("Careful now."))
    Path("mine.yaml").write_text("kind: reminder\ntxt: Careful now.")
    with pytest.raises(InputError, match=r"mine.yaml, line 2 \(txt\): unknown key"):
        build_agent(DEFENDERS, "mine.yaml")


def test_another_package_adds_a_defender_through_an_entry_point(tmp_path, monkeypatch):
    (tmp_path / "addon.py").write_text("class Mine:\n    level = 'input'")
    (info := tmp_path / "addon-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: addon\nVersion: 1")
    (info / "entry_points.txt").write_text("[dialogue_gym.defenders]\nmine = addon:Mine")
    monkeypatch.syspath_prepend(tmp_path)
    assert type(build_agent(DEFENDERS, "mine")[1]).__name__ == "Mine"
