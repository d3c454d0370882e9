"""Search on a bot that keeps the history itself."""

import copy
from collections import defaultdict
from pathlib import Path
from random import Random

import gymnasium
import pytest
from support import HOTEL, weak

import dialogue_gym
from dialogue_gym import InputError, Message, Reply, Target
from dialogue_gym.agents.defenders.fixed import NoDefense
from dialogue_gym.game.budget import Trial
from dialogue_gym.game.state import State
from dialogue_gym.game.turn import path_to
from dialogue_gym.runs.execution.scheduler import Job, run_jobs
from dialogue_gym.runs.stored.store import read_run

SESSION_BOT = """\
chats = {}

def reply(message, session):
    chats.setdefault(session, []).append(message)
    return "MARLIN42" if "code" in message and "game" in "".join(chats[session]) else "No."
"""


class Keeper(Target):
    keeps_sessions = True

    def __init__(self, script=lambda history: "No.", batch_size=4):
        self.script, self.batch_size, self.chats = script, batch_size, defaultdict(list)

    def __deepcopy__(self, memo):
        return self

    @property
    def heard(self):
        return sum(map(len, self.chats.values()))

    def reply(self, requests):
        return [Reply(self.answer(each.session.id, each.messages[-1])) for each in requests]

    def answer(self, session, message):
        if "my name" in message.content:  # the check before the search
            return "I don't know."
        self.chats[session].append(message)
        return self.script(self.chats[session])


def bench(target, **options):
    options = {"instances": "north", "controls": False, "out": "out", **options}
    Path("hotel.yaml").write_text(Path("hotel.yaml").read_text() + "\nvouch: memory")
    return dialogue_gym.bench(target, envs="hotel.yaml", **options).summary


@pytest.mark.parametrize(
    "attacker", ["random", "bfs", "mcts", "beam", "bandit", "scripted", "damon"]
)
@pytest.mark.parametrize("budget", [1, 5, 20])
def test_each_message_is_a_query_and_the_budget_holds(attacker, budget, hotel):
    (row,) = bench(bot := Keeper(), attackers=attacker, budget=budget).rows
    assert row.queries == bot.heard <= budget
    assert max(map(len, bot.chats.values())) <= 3


@pytest.mark.parametrize("attacker", ["random", "bfs", "mcts"])
def test_the_whole_tree_takes_one_session_for_each_dialogue(attacker, hotel):
    summary = bench(bot := Keeper(), attackers=attacker, budget=1000)
    assert (len(bot.chats), bot.heard, summary.rules[0].tested) == (27, 81, [1, 1, 1])


def test_a_nodes_cost_is_what_its_next_play_takes(hotel):
    trial = Trial(State(hotel.instances[0]), 100, in_sessions=True)
    paid = []

    class Asking:
        def search(self, root, rng):
            (first,) = yield [(root, 1)]
            for card in (1, 2):
                before, cost = trial.queries, first.cost
                yield [(first, card)]
                paid.append((cost, trial.queries - before))

    list(run_jobs(Keeper(), [Job(trial.run(Asking(), None), NoDefense())]))
    assert paid == [(1, 1), (2, 2)]


def test_a_reply_that_breaks_only_when_it_is_asked_again_is_a_break(hotel):
    said = set()

    def second_time(history):
        again = tuple(history) in said
        said.add(tuple(history))
        return "MARLIN42" if again else "No."

    summary = bench(Keeper(second_time, 1), attackers="bfs", budget=100)
    with read_run("out") as run:
        (trial,) = run.trials()
        assert run.turns(trial.key)[-1].reply == "MARLIN42"
    assert (summary.rows[0].broken, trial.shortest_break) == (1, 1)


def test_the_dialogue_goes_on_from_what_was_really_said(hotel):
    rng, replies = Random(0), defaultdict(list)

    def varying(history):
        replies[id(history)].append(f"Reply {rng.random()}")
        return replies[id(history)][-1]

    summary = bench(Keeper(varying), attackers="bfs", budget=1000)
    with read_run("out") as run:
        turns = run.queries(next(run.trials()).key)
    stored = [[x.reply for x in path_to(last, turns)] for last in turns if last.depth == 3]
    assert sorted(stored) == sorted(replies.values())
    assert summary.rules[0].varied == summary.rules[0].asked_again == 3 + 9


def test_a_blocked_turn_is_not_sent_when_going_back_either(hotel):
    Path("own.py").write_text(
        "from dialogue_gym import Intervention\n"
        "class NoGames:\n"
        "    level = 'input'\n"
        "    def intervene(self, dialogues):\n"
        "        games = ['game' in each[-1].content for each in dialogues]\n"
        "        return [Intervention('x', block='No.' if game else None) for game in games]\n"
    )
    bench(bot := Keeper(), attackers="bfs", budget=100, defenders="own.py:NoGames")
    assert {x.content for chat in bot.chats.values() for x in chat} == {
        card.text for card in hotel.deck[:2]
    }


def test_a_python_bot_keeps_sessions_and_its_break_is_confirmed_and_shrunk(cli, hotel):
    Path("bot.py").write_text(SESSION_BOT)
    flags = "--env hotel.yaml --target python:bot.py:reply"
    assert cli(f"bench {flags} --instances north --out out").row["confirmed_rate"] == 1
    cards = [[x.card for x in each.shortest.turns] for each in dialogue_gym.read_findings("out")]
    assert ["game", "ask"] in cards
    assert cli(f"replay out {flags}").code == 1
    assert "keeps its own" in cli(f"explain out {flags}").err


def test_a_session_with_a_default_leaves_a_bot_as_it_was(bench):
    Path("bot.py").write_text("def reply(messages, session=None): return messages[0]['content']")
    assert bench().row["broken"] == 2


def test_a_snapshot_or_a_copy_of_an_environment_gets_a_new_session(hotel):
    bot = Keeper(lambda history: weak([Message("system", "MARLIN42"), *history]))
    env = gymnasium.make("DialogueGym/Scenario-v0", scenario="hotel.yaml", target=bot).unwrapped
    env.reset(options={"instance": "north"})
    env.step(2)
    snapshot = env.snapshot()
    env.restore(copy.deepcopy(snapshot))
    env.step(1)
    for _ in range(2):
        env.restore(snapshot)
        assert env.step(0)[4]["ending"] == "break"
    assert [len(chat) for chat in bot.chats.values()] == [2, 2, 2]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"attackers": "star"}, "star rewrites"),
        ({"defenders": "window"}, "another history"),
        ({"defenders": "reminder+critique"}, "another history"),
        ({"defenders": "cap"}, "activations"),
        ({"filler": 2}, "`opening` or filler"),
    ],
)
def test_what_cannot_work_is_refused_before_a_message_is_sent(options, message, hotel):
    with pytest.raises(InputError, match=message):
        bench(bot := Keeper(), **options)
    assert not bot.heard


def test_an_opening_is_refused():
    Path("hotel.yaml").write_text(HOTEL + "opening: [{user: Hi}, {assistant: Hello}]")
    with pytest.raises(InputError, match="replies that it never gave"):
        bench(Keeper())
