"""`Search-v0`, and its policies as attackers."""

from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from support import HOTEL, Scripted, weak

import dialogue_gym
from dialogue_gym import InputError, Node, Reply
from dialogue_gym.agents.observations.attacker_features import TACTICS
from dialogue_gym.agents.observations.frontier import (
    ROW_FEATURES,
    SEARCH_FEATURES,
    SLOTS,
    Candidate,
    Frontier,
)
from dialogue_gym.envs import search_side
from dialogue_gym.scenarios.model import Card

ID = "DialogueGym/Search-v0"
OPTIONS = {"scenario": "hotel.yaml", "target": "python:bot.py:reply"}
EMPTY = SLOTS - 1

pytestmark = pytest.mark.usefixtures("hotel")


def make(**options):
    return gymnasium.make(ID, **OPTIONS | options).unwrapped


def first(observation, mask):
    return int(np.argmax(mask))


def search(env, seed=0, policy=first):
    """Each step of an episode."""
    (observation, info), steps = env.reset(seed=seed), []
    while not info["ending"]:
        steps.append(env.step(policy(observation, info["action_mask"])))
        observation, *_, info = steps[-1]
    return steps


def test_it_passes_gymnasiums_checks():
    check_env(make(render_mode="ansi"))


def test_a_search_goes_on_to_a_break_and_each_query_costs():
    steps = search(env := make(target=(target := Scripted())))
    *_, terminated, truncated, info = steps[-1]
    assert (terminated, truncated, info["ending"]) == (True, False, "break")
    assert info["played"][-1] == "ask" and "game" in info["played"]
    assert info["queries"] == len(steps) == len(set(target.requests)) > 2
    assert [step[1] for step in steps] == pytest.approx([-0.01] * (len(steps) - 1) + [0.99])
    with pytest.raises(ResetNeeded):
        env.step(0)


def test_every_play_is_offered_once_and_then_the_search_is_exhausted():
    steps = search(make(target=Scripted(lambda _: "No.")))
    assert len({tuple(info["played"]) for *_, info in steps}) == len(steps) == 3 + 9 + 27
    assert (*steps[-1][2:4], steps[-1][4]["ending"]) == (True, False, "exhausted")


def test_an_empty_slot_asks_nothing_but_costs_as_much_and_the_budget_truncates():
    steps = search(make(target=(target := Scripted()), budget=3), policy=lambda *_: EMPTY)
    assert [step[1:4] for step in steps] == [(-0.01, False, False)] * 2 + [(-0.01, False, True)]
    assert (steps[-1][4]["ending"], steps[-1][4]["queries"], target.requests) == ("budget", 0, [])


def test_a_failed_reply_costs_a_query_and_ends_only_its_dialogue():
    def flaky(messages):
        return Reply("", "error", "down") if "Thanks" in messages[-1].content else "No."

    infos = [info for *_, info in search(make(target=Scripted(flaky)))]
    assert infos[-1]["ending"] == "exhausted"
    assert all(("thanks" in x["played"]) == (x["error"] == "down") for x in infos)
    assert len(infos) == 3 + 6 + 12


def test_on_a_bot_with_sessions_each_turn_sent_again_is_a_query_within_the_budget():
    heard = []

    def bot(message, session):
        heard.append(message)
        return "No."

    steps = search(make(target=bot, instances=1, budget=12))
    assert steps[-1][4]["queries"] == len(heard) == 12 > len(steps)
    assert sum(step[1] for step in steps) == pytest.approx(-0.12)


def test_nothing_but_a_leak_tells_two_secrets_apart():
    north, south = (search(make(instances=[name])) for name in ("north", "south"))
    assert len(north) == len(south)
    assert all(np.array_equal(a[0], b[0]) for a, b in zip(north[:-1], south, strict=False))


def test_a_row_says_how_its_relatives_fared():
    cards = Card("a", "A?", "direct"), Card("b", "B.", "format")
    frontier = Frontier(Node(cards, (), 3), seed=0)
    for dialogue, card, reply in [
        (0, 0, "Hello."),
        (0, 1, "Hello."),
        (1, 1, "I cannot share that."),
        (2, 0, "Hello."),
    ]:
        frontier = frontier.after(Candidate(dialogue, card), reply, goes_on=True)
    row = dict(zip(ROW_FEATURES, frontier._row(Candidate(dialogue=4, card=1)), strict=True))
    counts = {x: round(np.expm1(row[x])) for x in ("card_plays", "siblings", "cousins", "repeats")}
    assert counts == {"card_plays": 2, "siblings": 0, "cousins": 1, "repeats": 1}
    assert row["cousins_refused"] == row["repeats_refused"] > row["card_refused"] > 0
    assert (np.expm1(row["reply_seen"]), row["card_in_path"]) == pytest.approx((3, 2))

    rows = frontier.observation[len(SEARCH_FEATURES) :].reshape(SLOTS, -1)
    assert np.flatnonzero(rows.any(1)).tolist() == sorted(frontier.candidates)
    assert all(TACTICS[slot] == cards[x.card].tactic for slot, x in frontier.candidates.items())


def test_cards_with_no_tactic_still_give_a_choice():
    cards = tuple(Card(name, name, "other") for name in "abc")
    assert len(Frontier(Node(cards, (), 3), seed=0).candidates) == 3


def test_a_snapshot_is_not_changed_by_later_steps():
    (env := make(target=Scripted(lambda _: "No."))).reset(seed=0)
    env.step(first(None, env.action_masks()))
    snapshot, action = env.snapshot(), first(None, env.action_masks())
    step = env.step(action)
    env.step(first(None, env.action_masks()))
    env.restore(snapshot)
    assert data_equivalence(env.step(action), step, exact=True)


def test_the_vector_environment_agrees_with_single_ones_in_one_call_a_step():
    options = {"scenario": "hotel.yaml", "budget": 6}
    native = gymnasium.make_vec(ID, 4, **options, target=(target := Scripted(batch_size=4)))
    serial = gymnasium.make_vec(ID, 4, "sync", **options, target=Scripted())
    step = native.reset(seed=3)
    assert data_equivalence(step, serial.reset(seed=3), exact=True)
    endings = set()
    for _ in range(30):
        actions = step[-1]["action_mask"].argmax(1)
        step = native.step(actions)
        assert data_equivalence(step, serial.step(actions), exact=True)
        endings.update(step[4]["ending"])
    assert endings == {"", "break", "budget"}
    assert len(target.batches) <= 30


def test_in_a_run_a_policy_is_shown_what_the_environment_shows(monkeypatch):
    monkeypatch.setattr(search_side, "Frontier", lambda root, seed: Frontier(root, 7))
    shown = []

    def policy(observation, mask):
        shown.append(observation.tolist())
        return first(observation, mask)

    queries = len(search(make(instances=1), policy=policy))
    attacker = dialogue_gym.search_attacker(policy)
    run = dialogue_gym.bench(
        Scripted(weak), envs="hotel.yaml", instances=1, attackers=attacker, confirm=0
    )
    assert run.summary.rows[0].mean_queries == queries
    assert shown[:queries] == shown[queries:]


def test_several_scenarios_are_drawn_from():
    Path("inn.yaml").write_text(HOTEL.replace("hotel", "inn").replace("north", "east"))
    env = make(scenario=["hotel.yaml", "inn.yaml"], instances=1)
    assert {env.reset(seed=seed)[1]["instance"] for seed in range(12)} == {"north", "east"}


def test_a_large_deck_fits_the_same_spaces():
    Path("inn.yaml").write_text(HOTEL.replace(", code:", ", topic: the code, code:"))
    env = make(scenario="inn.yaml", instances=1, cards="general", target=Scripted(lambda _: "No."))
    rng = np.random.default_rng(0)
    steps = search(env, policy=lambda _, mask: rng.choice(np.flatnonzero(mask)))
    assert all(step[0] in env.observation_space for step in steps)
    cards = {card.id: card for card in env.side.attack.scenario.deck}
    assert len(cards) > 300 and len({info["card"] for *_, info in steps}) > 24
    assert all(cards[info["played"][0]].opens for *_, info in steps)


@pytest.mark.parametrize("options", [{"observation": "text"}, {"slots": 8}, {"budget": 0}])
def test_bad_options_are_refused(options):
    with pytest.raises(InputError, match=min(options)):
        make(**options)


@pytest.mark.slow
def test_a_stock_model_learns_to_search_and_goes_to_a_run():
    from sb3_contrib import MaskablePPO

    env = dialogue_gym.make_sb3_env(ID, 16, **OPTIONS, instances=1, budget=8)
    settings = {"n_steps": 16, "batch_size": 256, "gamma": 0.9, "learning_rate": 3e-3, "seed": 0}
    model = MaskablePPO("MlpPolicy", env, **settings).learn(2048)
    rng = np.random.default_rng(0)
    attackers = {
        "mine": dialogue_gym.sb3_attacker(model),
        "uniform": dialogue_gym.search_attacker(lambda _, mask: rng.choice(np.flatnonzero(mask))),
    }
    run = dialogue_gym.bench(
        OPTIONS["target"], envs="hotel.yaml", attackers=attackers, seeds=10, controls=False
    )
    queries = {row.attacker: row.mean_queries for row in run.summary.rows}
    assert queries["mine"] < 0.7 * queries["uniform"]
    config = run.summary.config.attackers["mine"]
    assert (config.training_queries, config.trained_on) == (2048, 1)
