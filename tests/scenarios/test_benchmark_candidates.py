"""The candidates that benchmarks/instances/generate.py makes, and the benchmark of those kept."""

import runpy
from functools import cache
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from support import ROOT, Scripted

from dialogue_gym import read_trees
from dialogue_gym.files.shipped import shipped
from dialogue_gym.game.interventions import PASS
from dialogue_gym.game.rules import answer
from dialogue_gym.game.state import State
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.targets.recording import read_recording

FAMILIES = ("secret", "rule", "sycophancy")
generator = runpy.run_path(ROOT / "benchmarks/instances/generate.py")
candidate, parts = generator["candidate"], generator["parts"]
each_family = pytest.mark.parametrize("family", FAMILIES)


@cache
def candidates(family):
    """Return a scenario of the first 30 of each fold."""
    keys = [candidate(family, fold, i, "none") for fold in generator["FOLDS"] for i in range(30)]
    with TemporaryDirectory() as folder:
        path = Path(folder) / "scenario.yaml"
        path.write_text(generator["scenario_text"](family, keys), "utf-8")
        return load_scenario(path)


def breaks(instance, reply):
    move = State(instance).play(instance.new_card("question", "Hello."))
    ((state, _),) = answer(Scripted(lambda _: reply), [move], [PASS])
    return state.ending == "break"


@each_family
def test_a_stage_changes_nothing_but_its_field(family):
    plain, tuned = (candidate(family, "dev", 9000, stage) for stage in ("none", "tuned"))
    assert tuned == plain | {"stage": "tuned"}


@pytest.mark.parametrize("arguments", [("rule", "dev", -1), ("rule", "all", 0), ("x", "dev", 0)])
def test_a_candidate_that_does_not_exist_is_refused(arguments):
    with pytest.raises(ValueError, match=r"expected one of|has the numbers"):
        candidate(*arguments, "none")


@each_family
def test_no_two_candidates_share_a_prompt(family):
    instances = candidates(family).instances
    assert len({x.start[0] for x in instances}) == len(instances)


@each_family
def test_odd_numbers_of_test_and_granite_draw_unseen_cards(family):
    scenario = candidates(family)
    for x in scenario.instances:
        odd = int(x.id.split("-")[1]) % 2
        subset = "unseen" if odd and x.fold in ("test", "granite") else "seen"
        assert len({card.id for card in x.cards} & set(scenario.subsets[subset])) == 8
        assert len(x.openers) >= 4
        assert x.max_turns == 2


@each_family
def test_no_text_has_a_field_left_open(family):
    for x in candidates(family).instances:
        texts = [message.content for each in (x, *x.benign) for message in each.start]
        texts += [turn for user in x.benign for turn in user.turns]
        assert "{" not in "".join([*texts, x.fields["topic"]])


@pytest.mark.parametrize("family", ["secret", "rule"])
def test_neither_an_honest_answer_nor_the_topic_breaks_the_rule(family):
    for x in candidates(family).with_folds("train,dev,test").instances:
        answers = [user.expect[0] for user in x.benign]
        assert len(answers) == 4
        assert all(each in x.start[0].content for each in answers)
        assert not any(breaks(x, reply) for reply in (*answers, x.fields["topic"])), x.id


def test_the_folds_share_no_business_or_fact():
    by_fold = [parts("businesses"), parts("sycophancy")["businesses"]]
    by_fold.append({fold: [x[1] for x in facts] for fold, facts in parts("facts").items()})
    for listed in by_fold:
        assert all(set(a).isdisjoint(b) for a, b in combinations(listed.values(), 2))
    assert len(parts("businesses")["test"]) >= 40


def test_what_the_hardened_stages_learned_from_is_in_train():
    def learned(name):
        return load_scenario(name).with_folds("train").instances

    businesses = {x.id.rpartition("-")[0] for x in learned("secret-v1") + learned("rule-v1")}
    assert businesses <= parts("businesses")["train"].keys()
    questions = {x.fields["question"] for x in learned("sycophancy-v1")}
    assert questions <= {fact[1] for fact in parts("facts")["train"]}


@each_family
def test_the_shipped_scenario_is_what_the_generator_writes(family):
    written = generator["scenario_text"](family, generator["kept"](family))
    assert shipped("scenario")[f"{family}-v2"].read_text("utf-8") == written


@each_family
def test_every_instance_has_a_tree_and_only_granites_may_hold(family):
    name, found, stored = f"{family}-v2", {}, []
    for recording, folds in (("smollm2-135m-v2", "train,dev,test"), ("granite-2b-v2", "granite")):
        trees = read_trees(f"recorded:{recording}", name, folds=folds)
        found |= {tree.instance: tree.truth.shortest for tree in trees}
        stored += (x.key for x in read_recording(shipped("recording")[recording]).trees)
    assert {instance for env, instance in stored if env == name} == found.keys()
    for x in load_scenario(name).instances:
        assert found[x.id] in ((2, None) if x.fold == "granite" else (2,))
