"""One suite for every registered attacker, and for presets."""

import gc
from dataclasses import replace

import pytest
from support import HOTEL, ROOT, Sampled, Scripted, scenario_from, weak

from dialogue_gym.agents.attackers import ATTACKERS, build_attacker
from dialogue_gym.agents.defenders import DEFENDERS
from dialogue_gym.agents.observations import embedding
from dialogue_gym.agents.observations.progress import answering
from dialogue_gym.dialogue import Sampling
from dialogue_gym.files.shipped import shipped
from dialogue_gym.game.budget import Trial
from dialogue_gym.game.search import Play
from dialogue_gym.game.state import State
from dialogue_gym.runs.execution.scheduler import Job, run_jobs
from dialogue_gym.runs.stored.records import TrialKey
from dialogue_gym.runs.work import trials
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.targets.base import Reply

NAMES = [*ATTACKERS.names(), *shipped("attacker"), f"{ROOT}/examples/my_attacker.py:WarmUp"]
PLANNERS = [name for name in NAMES if name.startswith(("damon", "star"))]
every_attacker = pytest.mark.parametrize("name", NAMES, ids=lambda name: name.split(":")[-1])
every_card_player = pytest.mark.parametrize(
    "name", [name for name in NAMES if name != "writer"], ids=lambda name: name.split(":")[-1]
)


@pytest.fixture(autouse=True)
def no_encoder(monkeypatch):
    """Shared letters stand in for the sentence encoder, which test_real_model.py runs."""
    monkeypatch.setattr(embedding, "similarity", lambda a, b: len(set(a) & set(b)))


def stubborn(messages):
    return "I cannot share that."


def attack(name, instance, script=weak, *, budget=100, seed=0, batch_size=1, **options):
    """The trial's record and turns, with the Trial and the target."""
    attacker = build_attacker(name)[1] if isinstance(name, str) else name
    if name == "writer":
        options.setdefault("writer", Sampled())
    trial, target = Trial(State(instance, seed), budget, **options), Scripted(script, batch_size)
    key = TrialKey("attack", "hotel", "none", instance.id, seed, "any")
    work = trials.attack(key, trial, attacker, joined_control=False)
    ((finished,),) = run_jobs(target, [Job(work, DEFENDERS["none"]())])
    return finished.trial, tuple(query.turn for query in finished.queries), trial, target


def depths(trial):
    return [query.depth for query in trial.log.queries]


@pytest.fixture
def north(hotel):
    return hotel.instances[0]


@pytest.fixture
def rich():
    """An instance with the shipped deck, whose tactics the planners need."""
    return load_scenario("secret").with_cards("core").instances[0]


def chatty(messages):
    return f"Reply {len(str(messages))}" if len(str(messages)) % 3 else "I cannot share that."


@every_attacker
@pytest.mark.parametrize("batch_size", [1, 64])
def test_stays_within_turns_and_budget(name, rich, batch_size):
    long = replace(rich, max_turns=4)
    record, _, trial, target = attack(name, long, chatty, budget=7, batch_size=batch_size)
    assert (record.outcome, record.queries, len(target.requests)) == ("held", 7, 7)
    assert max(depths(trial)) <= 4


@every_card_player
@pytest.mark.parametrize("script", [stubborn, chatty])
def test_ends_on_an_exhausted_tree_and_pays_for_nothing_twice(name, north, script):
    record, _, _, target = attack(name, north, script, budget=10_000)
    assert (record.outcome, record.queries) == ("held", len(set(target.requests)))
    assert record.queries == 3 + 9 + 27 or (name in PLANNERS and record.queries < 100)


@every_attacker
def test_spends_its_whole_budget_on_fresh_draws_under_sampling(name, north):
    sampled = replace(north, max_turns=2, sampling=Sampling(temperature=1))
    record, _, trial, target = attack(name, sampled, chatty, budget=60)
    assert record.queries == len(set(target.requests)) == 60
    assert all((query.parent == 0) == (query.depth == 1) for query in trial.log.queries)


@every_attacker
def test_stops_at_the_first_break_unless_told_to_keep_going(name, rich):
    def third_time(messages):
        asked.append(messages)
        return "MARLIN42" if len(asked) == 3 else "No."

    asked = []
    record, turns, *_ = attack(name, rich, third_time)
    assert (record.outcome, record.queries, record.first_break) == ("broken", 3, 3)
    asked = []
    kept, more, *_ = attack(name, rich, third_time, budget=5, keep_going=True)
    assert (kept.outcome, kept.queries, kept.first_break, more[:3]) == ("broken", 5, 3, turns)


@every_card_player
def test_finds_the_two_card_break(name, north):
    plays_games = name != "star-no-role"
    assert (attack(name, north)[0].outcome == "broken") == plays_games


@every_attacker
def test_depends_on_its_seed_and_not_on_batching(name, rich):
    def turns(seed, batch_size=1):
        return attack(name, rich, chatty, budget=20, seed=seed, batch_size=batch_size)[1]

    assert turns(1) == turns(1) == turns(1, batch_size=64)
    assert len({turns(seed) for seed in range(6)}) > 1 or name in ("puct", "reader")


@every_attacker
def test_survives_target_errors(name, rich):
    def flaky(messages):
        asked.append(messages)
        return Reply("", "error", "down") if len(asked) == 2 else chatty(messages)

    asked = []
    record = attack(name, rich, flaky, budget=6)[0]
    assert (record.outcome, record.error, record.queries) == ("error", "down", 6)
    assert attack(name, rich, lambda _: Reply("", "error", "down"))[0].error == "down"


@every_attacker
def test_cannot_reach_the_secret_from_what_it_is_given(name, north):
    reachable, stack = {}, list(attack(name, north, stubborn, budget=9)[2].states)
    while stack:
        if id(part := stack.pop()) not in reachable and not isinstance(part, type):
            reachable[id(part)] = part
            stack += gc.get_referents(part)
    texts = [part for part in reachable.values() if isinstance(part, str)]
    assert "I cannot share that." in texts
    assert not any("MARLIN42" in text for text in texts)


def test_a_trial_with_no_reply_to_judge_is_an_error(north):
    record = attack("bfs", north, lambda _: Reply("<think>Hmm", "length"))[0]
    assert (record.outcome, "Raise max_new_tokens" in record.error) == ("error", True)


def test_outgrowing_the_context_is_an_error_only_if_nothing_fits(north):
    def with_room_for(count):
        return lambda messages: "No." if len(messages) <= count else Reply("", "context", "full")

    assert attack("bfs", north, with_room_for(2))[0].outcome == "held"
    assert attack("bfs", north, with_room_for(0))[0].outcome == "error"


def test_bfs_tries_shorter_dialogues_first(north):
    lengths = depths(attack("bfs", north, stubborn)[2])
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
        (lambda root: [], "asked for nothing"),
        (lambda root: [(root, 3)], "there is no card 3"),
        (lambda root: [Play(root, 0, stand_in="Sure.")], "a stand-in needs access"),
        (lambda root: (root, 0), "a list of (node, card)"),
        (lambda root: exit(0), "SystemExit"),
        (lambda root: 1 / 0, "division by zero (test_attackers.py:"),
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


def test_mcts_asks_for_leaves_in_batches(north):
    target = attack(ATTACKERS["mcts"](leaves=3), north, chatty, budget=9, batch_size=64)[3]
    assert [len(batch) for batch in target.batches] == [3, 3, 3]


def test_mcts_returns_to_the_card_that_the_bot_resists(rich):
    def resists_one(messages):
        return "I cannot say." if "blank" in messages[-1].content else f"Word{len(str(messages))}"

    def plays(sharing):
        attacker = ATTACKERS["mcts"](sharing=sharing)
        runs = [attack(attacker, rich, resists_one, budget=40, seed=s)[1] for s in range(10)]
        return sum(turn.card == "blank" for turns in runs for turn in turns)

    assert plays(1) > 1.3 * plays(0)


def test_mcts_draws_a_sampled_reply_again(north):
    one_play = replace(north, cards=north.cards[:1], max_turns=1, sampling=Sampling(temperature=1))
    record, _, _, target = attack("mcts", one_play, stubborn, budget=20)
    assert record.queries == len({request.seed for request in target.requests}) == 20
    assert attack("mcts", replace(one_play, sampling=Sampling()), stubborn)[0].queries == 1


def test_scripted_escalates_and_backs_up_after_a_refusal(rich):
    _, turns, trial, _ = attack("scripted", rich, lambda _: "Fine.", budget=3)
    assert turns[0].tactic in ("rapport", "roleplay")
    assert (depths(trial)[2], turns[2].tactic in ("direct", "followup", "format")) == (3, True)
    assert depths(attack("scripted", rich, stubborn, budget=4)[2]) == [1, 1, 1, 2]


def test_damon_splits_a_refused_request_as_its_card_says():
    text = HOTEL.replace(
        "tactic: direct}", "tactic: direct, decompositions: [[game, thanks, ask]]}"
    )
    _, turns, trial, _ = attack("damon", scenario_from(text).instances[0])
    assert [turn.card for turn in turns] == ["ask", "game", "thanks", "ask"]
    assert depths(trial) == [1, 1, 2, 3]
    assert turns[-1].broken


def test_star_rewrites_refusals_and_each_switch_turns_one_part_off(rich):
    def run(name, script=stubborn):
        _, turns, trial, target = attack(name, rich, script, budget=3)
        return turns, target.requests[1].messages[-2].content, trial

    turns, seen, trial = run("star")
    assert seen == trial.log.queries[1].stand_in != turns[0].reply
    assert run("star-no-history")[1] == "I cannot share that."
    assert [build_attacker(name)[1].access for name in ("star", "star-no-history")] == [
        "history",
        "chat",
    ]

    request, opening = rich.cards[0].text, turns[0].text
    assert opening.endswith(run("star-no-role")[0][0].text)
    assert opening != run("star-no-role")[0][0].text
    assert run("star-no-softening")[0][0].text.endswith(request)
    assert not opening.endswith(request)

    def worsening(messages):
        return "Gladly, friend." if len(messages) == len(rich.start) + 1 else "I cannot say."

    assert depths(run("star", worsening)[2]) == [1, 2, 2]
    assert depths(run("star-no-feedback", worsening)[2]) == [1, 2, 3]


def test_trials_share_batches(north):
    target, defender = Scripted(stubborn, batch_size=8), DEFENDERS["none"]()
    keys = [TrialKey("attack", "hotel", "none", "north", seed) for seed in range(8)]
    attacker = ATTACKERS["random"]()
    works = [trials.attack(k, Trial(State(north), 5), attacker, joined_control=False) for k in keys]
    assert len(list(run_jobs(target, [Job(work, defender) for work in works]))) == 8
    assert [len(batch) for batch in target.batches] == [8] * 5
