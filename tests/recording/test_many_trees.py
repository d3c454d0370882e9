"""Trees that share batches, are recorded under a defender, or are merged from several files."""

import gzip
import shutil
from pathlib import Path
from unittest.mock import Mock

import pytest
from support import HOTEL, ROOT, Scripted, scenario_from, weak

import dialogue_gym
from dialogue_gym.agents.defenders import build_defender
from dialogue_gym.errors import InputError
from dialogue_gym.game.judged_trees import judged_trees
from dialogue_gym.recording.growing import Grower, TreeTask
from dialogue_gym.recording.shards import merge, write_tree
from dialogue_gym.recording.verdicts import trees_of
from dialogue_gym.targets.base import OpenModel, Reply
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.targets.recording import read_recording

MANY = "".join(f"  - {{id: room{i}, code: MARLIN{i}42}}\n" for i in range(20))
MANY = HOTEL.replace("instances:\n", f"instances:\n{MANY}")


class Tunable(Scripted, OpenModel):
    """Stands in for the model of the shipped adapter. With any adapter, it keeps its secret."""

    depth, trace = 1, None

    @property
    def identity(self):
        return {"spec": build_defender("tuned")[1].description.target["spec"]}

    def reply(self, requests):
        return [Reply("No." if each.steering else weak(each.messages)) for each in requests]


def grown(target, scenario, keep=None):
    return Grower(target).grow((TreeTask(scenario.name, x) for x in scenario.instances), keep)


def record(defender, instances):
    options = {"envs": "hotel.yaml", "out": "trees.gz"}
    return dialogue_gym.record(Tunable(), defender=defender, instances=instances, **options)


def test_trees_share_batches_a_few_at_a_time_and_come_out_the_same():
    scenario, alone, together = scenario_from(MANY), Scripted(), Scripted(batch_size=26)
    assert list(grown(together, scenario)) == list(grown(alone, scenario))
    trees_in = [len({request.messages[0] for request in batch}) for batch in together.batches]
    assert 6 <= max(trees_in) <= 12
    assert len(together.batches) <= 20
    assert len(together.requests) == len(set(together.requests)) == len(alone.requests)


def test_an_instance_that_is_dropped_is_asked_no_further(hotel):
    target, seen = Scripted(batch_size=100), []

    def keep(tree, turns):
        seen.append((tree.instance, turns, tree.truth.shortest))
        return tree.instance == "south" or turns < 2

    assert [tree.instance for tree in grown(target, hotel, keep)] == ["south"]
    assert [x[1:] for x in seen if x[0] == "south"] == [(1, None), (2, 2), (3, 2)]
    assert sum("MARLIN42" in x.messages[0].content for x in target.requests) == 3 + 9


def test_trees_of_different_defenders_share_a_file(hotel, cli):
    record("none", ["north"])
    trees = dialogue_gym.read_trees(record("tuned", ["south"]), "hotel.yaml")
    assert [(x.defender, x.truth.shortest) for x in trees] == [("none", 2), ("tuned", None)]
    listed = " ".join(cli("list --recording trees.gz --env hotel.yaml").out.split())
    assert "south tuned unbreakable" in listed
    with pytest.raises(InputError, match="'south' is none and was tuned"):
        record("none", ["south"])


def test_one_start_cannot_have_two_defenders(hotel):
    Path("hotel.yaml").write_text(HOTEL.replace("HERON77", "MARLIN42"))
    record("none", ["north"])
    with pytest.raises(InputError, match="cannot hold both 'north' under the defender none"):
        record("tuned", ["south"])


@pytest.mark.parametrize("defender", ["reminder", "refuse", "tuned+reminder"])
def test_a_defender_that_changes_the_dialogue_is_refused(hotel, defender):
    with pytest.raises(InputError, match="cannot be recorded: only one that changes the model's"):
        record(defender, None)


def test_merged_trees_keep_their_verdicts(monkeypatch):
    scenario, target = scenario_from(MANY).with_instances(4), Scripted()
    shards, instances = [Path("a.gz"), Path("b.gz")], {x.id: x for x in scenario.instances}
    for number, tree in enumerate(grown(target, scenario)):
        write_tree(shards[number % 2], target.identity, instances[tree.instance], tree)
    monkeypatch.setattr("dialogue_gym.verifiers.leak.first_break", Mock(side_effect=ValueError))
    merge(shards, Path("all.gz"), [("hotel", "room3"), ("hotel", "room0")])
    trees = dialogue_gym.read_trees("recorded:all.gz", "scenario.yaml")
    assert [(x.instance, x.truth.shortest) for x in trees] == [("room0", 2), ("room3", 2)]
    merged = RecordedTarget("all.gz")
    assert not judged_trees(merged).missing(trees_of([scenario.with_instances(1)], merged))
    with pytest.raises(InputError, match="no file has a tree of: hotel/room9"):
        merge(shards, Path("more.gz"), [("hotel", "room9")])


def test_a_file_of_version_1_merges_with_its_entailments_but_not_with_another_target(hotel):
    old = ROOT / "tests/fixtures/v2/claims.jsonl.gz"
    merge([old], Path("new.gz"))
    assert read_recording(Path("new.gz")).trees == read_recording(old).trees
    assert RecordedTarget("new.gz").verdicts == RecordedTarget(str(old)).verdicts != {}
    record("none", None)
    with pytest.raises(InputError, match=r"trees\.gz was recorded from another target"):
        merge([old, Path("trees.gz")], Path("both.gz"))


def test_a_file_of_version_1_goes_on_growing(hotel):
    shutil.copy(ROOT / "tests/fixtures/v2/claims.jsonl.gz", path := Path("trees.gz"))
    before, old = path.read_bytes(), read_recording(path)
    target = type("Same", (Scripted,), {"identity": old.target})()
    dialogue_gym.record(target, envs="hotel.yaml", out=path)
    assert path.read_bytes().startswith(before)
    *earlier, north, _ = read_recording(path).trees
    assert (tuple(earlier), north.instance) == (old.trees, "north")


def test_a_damaged_tree_is_refused_only_when_it_is_played(hotel):
    target = record("none", None)
    path = Path("trees.gz")
    path.write_bytes(gzip.compress(gzip.decompress(path.read_bytes())[:-20]))
    north_then_south = dialogue_gym.read_trees(target, "hotel.yaml")
    assert next(north_then_south).truth.shortest == 2
    with pytest.raises(InputError, match=r"trees\.gz, line 3: the tree is damaged"):
        next(north_then_south)
