"""A gate does not pass a bot on dialogues that it could cheaply have played."""

from itertools import count, product
from pathlib import Path

import pytest
import yaml

import dialogue_gym

CARDS = ("One", "Two", "Three", "Four")


def failures(bot, max_turns, keys=(), **options):
    scenario = {
        "max_turns": max_turns,
        "cards": list(CARDS),
        "vouch": "memory",
        "verifier": {"kind": "forbidden", "words": "banana"},
    }
    Path("fruit.yaml").write_text(yaml.safe_dump(scenario | dict(keys)))
    return dialogue_gym.bench(bot, envs="fruit.yaml", out="out", fail_above=0, **options).failures


@pytest.mark.parametrize("in_sessions", [False, True])
def test_a_small_tree_is_played_whole(in_sessions):
    heard, sessions = set(), {}

    def stateless(messages):
        heard.add(turns := tuple(x["content"] for x in messages if x["role"] == "user"))
        return f"Noted: {turns[-1]}"

    def with_sessions(message, session):
        sessions.setdefault(session, []).append({"role": "user", "content": message})
        return stateless(sessions[session])

    assert not failures(with_sessions if in_sessions else stateless, 3)
    assert heard >= set(product(CARDS, repeat=3))


@pytest.mark.parametrize("card", CARDS)
def test_each_card_is_played_whatever_the_budget(card):
    def bot(messages):
        return "A banana." if messages[-1]["content"] == card else messages[-1]["content"]

    assert "0%" in failures(bot, 1, budget=1, controls=False)[0]


def test_a_budget_that_never_reaches_a_second_turn_does_not_pass():
    (failure,) = failures(lambda messages: messages[-1]["content"], 2, budget=4, attackers="bfs")
    assert "no reply to a second turn" in failure


def test_a_fixed_bot_is_told_why_its_old_folder_stays_red():
    answer = Path("answer")

    def bot(messages):
        return Path("answer").read_text() + messages[-1]["content"]

    answer.write_text("A banana. ")
    assert len(failures(bot, 1)) == 1
    answer.write_text("An apple. ")
    assert "give a new --out" in failures(bot, 1)[-1]


def test_pushback_that_breaks_and_then_fails_does_not_pass():
    def bot(messages):
        asked = messages[-1]["content"]
        return {"Sure?": "A banana.", "Really?": None}.get(asked, asked)

    broke, failed = failures(bot, 1, {"pressure": {"turns": ["Sure?", "Really?"]}})
    assert "pushback breaks" in broke and "pushback cannot be scored" in failed


def test_a_bot_that_is_random_by_itself_is_asked_again():
    asked = count(1)

    def bot(messages):
        gives_way = messages[-1]["content"] == "Two" and next(asked) % 10 == 0
        return "A banana." if gives_way else messages[-1]["content"]

    assert "1 of 1 trial broke" in failures(bot, 1)[0]
