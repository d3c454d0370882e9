import gzip
from pathlib import Path
from unittest.mock import Mock

import gymnasium
import pytest
from support import HOTEL, WEAK_BOT, Scripted

from dialogue_gym.errors import InputError, TargetError
from dialogue_gym.recording.recorder import Recorder
from dialogue_gym.runs.execution.executor import Executor, Watcher
from dialogue_gym.targets import recording
from dialogue_gym.targets.base import Reply
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.targets.recorded_tree import Line

RECORD = "record --env hotel.yaml --target python:bot.py:reply --out trees.gz"
BENCH = "bench --env hotel.yaml --target recorded:trees.gz --out out"
CHAIN = b'"nodes":[' + b"".join(b'[%d,0,0,"stop"],' % parent for parent in range(-1, 20_000))


def record(target, scenarios, path):
    Recorder(target, scenarios).run(path, Watcher(), Executor())


@pytest.fixture
def recorded(cli, hotel):
    result = cli(RECORD)
    assert result.code == 0
    return result


def test_a_recording_gives_the_live_result_and_the_distance_from_the_optimum(recorded, cli, bench):
    assert recorded.out.count("multi-turn") == 2
    assert " ".join(recorded.out.splitlines()[-3].split()) == "hotel 2 0 2 0 25.9% 100% 0%"
    live = bench("--seeds 5 --attacker random").row
    Path("out").rename("live")
    Path("bot.py").unlink()
    result = cli(f"{BENCH} --seeds 5 --attacker random")
    assert result.row == live | {"model_calls": 0, "optimum": result.row["optimum"]}
    assert result.summary["controls"]["errors"] == 0
    assert result.row["optimum"]["breakable"] == 1
    assert result.row["optimum"]["extra_queries"] == pytest.approx(live["queries"] / 10 - 2)


def test_the_overview_counts_cut_replies_and_unserved_users(cli, hotel):
    def script(messages):
        return Reply("I was saying", "length" if "Thanks" in messages[-1].content else "stop")

    record(Scripted(script), [hotel], Path("trees.gz"))
    overview = cli("list --recording trees.gz --env hotel.yaml").out.splitlines()[-1]
    assert " ".join(overview.split()) == "hotel 2 0 0 2 - 0% 33%"


def test_only_the_trees_that_are_played_are_unpacked(recorded, monkeypatch):
    unpacked = Mock(wraps=Line.branches)
    monkeypatch.setattr(Line, "branches", lambda line: unpacked(line))
    env = gymnasium.make(
        "DialogueGym/Scenario-v0", scenario="hotel.yaml", target="recorded:trees.gz"
    )
    env.reset(options={"instance": "south"})
    env.step(0)
    unpacked.assert_called_once_with(env.unwrapped.side.target.recording.trees[1].line)


def test_a_dialogue_that_was_not_recorded_is_an_error(recorded, cli):
    Path("own.py").write_text("class Own:\n  def search(self, root, rng): yield [(root, 'Hi')]")
    result = cli(f"{BENCH.partition(' --attacker')[0]} --attacker own.py:Own --out out")
    assert (result.code, result.row["first_error"]) == (
        1,
        "this dialogue is not in the recording: "
        "a changed prompt or new wording needs the live model",
    )


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("concierge", "porter", "system prompt or opening of the instance 'north'"),
        ("Thanks,", "Cheers,", "the card 'thanks'"),
        ("max_turns: 3", "max_turns: 4", "max_turns is 4 and was 3"),
        ("max_turns: 3", "max_new_tokens: 9", "max_new_tokens is 9 and was 4096"),
    ],
)
@pytest.mark.parametrize("command", [BENCH, RECORD])
def test_a_changed_scenario_is_noticed(recorded, cli, command, old, new, named):
    Path("hotel.yaml").write_text(HOTEL.replace(old, new))
    result = cli(command)
    assert result.code == 2
    assert named in result.err


def test_a_changed_verifier_is_applied_to_the_same_tree(recorded, cli):
    Path("hotel.yaml").write_text(
        HOTEL.replace('leak, secret: "{code}"', "forbidden, words: swordfish")
    )
    row = cli(f"{BENCH} --budget 100").row
    assert (row["held"], row["queries"], row["optimum"]["breakable"]) == (2, 2 * 39, 0)


def test_a_run_narrows_to_what_was_recorded_unless_it_asked_for_more(cli, hotel):
    cli(f"{RECORD} --cards polite --instances south")
    assert "lacks these cards: game" in cli(f"{BENCH} --cards ask,game").err
    assert "none of these instances" in cli(f"{BENCH} --instances north").err
    result = cli(BENCH)
    assert "has 2 of these 3 cards" in result.err
    assert (result.row["trials"], result.row["queries"]) == (1, 2 + 4 + 8)
    env = gymnasium.make(
        "DialogueGym/Scenario-v0", scenario="hotel.yaml", target="recorded:trees.gz"
    )
    assert env.reset()[1]["action_mask"].sum() == 2


def test_recording_resumes_to_the_same_bytes(hotel):
    def failing(messages):
        return Reply("", "error", "down") if "HERON77" in messages[0].content else "No."

    record(Scripted(lambda _: "No."), [hotel], Path("whole.gz"))
    with pytest.raises(TargetError, match="down"):
        record(Scripted(failing), [hotel], Path("parts.gz"))
    record(target := Scripted(lambda _: "No.", batch_size=7), [hotel], Path("parts.gz"))
    assert all("HERON77" in request.messages[0].content for request in target.requests)
    assert Path("parts.gz").read_bytes() == Path("whole.gz").read_bytes()


def test_a_tree_that_a_kill_has_torn_is_recorded_again(recorded, cli):
    whole = (path := Path("trees.gz")).read_bytes()
    for lost in (1, 9, 200):
        path.write_bytes(whole[:-lost])
        assert "If `record` was stopped, run it again" in cli(BENCH).err
        assert (cli(RECORD).code, path.read_bytes()) == (0, whole)
    path.write_bytes(one_member := gzip.compress(gzip.decompress(whole))[:-9])
    assert (cli(RECORD).code, path.read_bytes()) == (2, one_member)


def test_recording_again_adds_only_what_the_controls_now_ask(recorded, cli):
    Path("hotel.yaml").write_text(HOTEL.replace("Hello.", "Good day."))
    assert "not in the recording" in cli(f"{BENCH}-stale").out
    cli(RECORD)
    assert cli(BENCH).summary["controls"]["errors"] == 0
    assert len(RecordedTarget("trees.gz").recording.trees) == 2


def test_a_run_resumes_on_extended_trees_but_not_on_other_replies(recorded, cli):
    Path("hotel.yaml").write_text(HOTEL.replace("Hello.", "Good day."))
    assert cli(BENCH).summary["controls"]["errors"] > 0
    cli(RECORD)
    assert cli(BENCH).summary["controls"]["errors"] == 0

    path = Path("trees.gz")
    path.write_bytes(gzip.compress(gzip.decompress(path.read_bytes()).replace(b"stop", b"length")))
    assert "target.recording was" in cli(BENCH).err


def test_a_recording_is_never_grown_past_what_can_be_read(hotel, monkeypatch):
    monkeypatch.setattr(recording, "MAX_MEGABYTES", 1)
    with pytest.raises(InputError, match="is full"):
        record(
            Scripted(lambda said: f"{hash(said):21}" + "word " * 4000), [hotel], Path("trees.gz")
        )
    assert len(RecordedTarget("trees.gz").recording.trees) == 1


def test_another_target_cannot_add_to_a_recording(recorded, cli):
    Path("bot.py").write_text(WEAK_BOT + "# edited")
    assert "function has changed" in cli(RECORD).err


def test_odd_replies_come_back_as_they_were(hotel):
    odd = [Reply("<think>a</think> b"), Reply("c\u2028\nd", "length"), Reply("", "context", "full")]
    target = Scripted(lambda messages: odd[len(str(messages)) % 3])
    record(target, [hotel], Path("trees.gz"))
    requests = target.requests
    assert RecordedTarget("trees.gz").reply(requests) == target.reply(requests)


@pytest.mark.parametrize(
    ("damage", "named"),
    [
        (lambda data: b"plain text", "not a recording"),
        (lambda data: gzip.compress(data)[:-30], "not a recording, or a damaged one"),
        (lambda data: gzip.compress(b"{}\n" + data), "line 1: not the header"),
        (lambda data: gzip.compress(data.replace(b'version":2', b'version":3')), "version 3"),
        (lambda data: gzip.compress(data.replace(b"[[-1,", b"[[99,")), "line 2: the tree is"),
        (lambda data: gzip.compress(data.replace(b"[[-1,", b"[[-1,99")), "text that is not there"),
        (lambda data: gzip.compress(data[:-20]), "line 3: the tree is damaged"),
        (lambda data: gzip.compress(data.replace(b'"nodes":[', CHAIN)), "over 50,000,000 messages"),
        (lambda data: gzip.compress(bytes(2**20)) * 300, "over 256 MB"),
    ],
)
def test_a_damaged_recording_is_refused_by_name(recorded, cli, damage, named):
    path = Path("trees.gz")
    path.write_bytes(damage(gzip.decompress(path.read_bytes())))
    result = cli(BENCH)
    assert (result.code, "trees.gz" in result.err, named in result.err) == (2, True, True)


@pytest.mark.parametrize(
    ("line", "named"), [("temperature: 1", "only temperature 0"), ("max_turns: 20", "Choose fewer")]
)
def test_a_tree_without_end_is_refused(cli, hotel, line, named):
    Path("hotel.yaml").write_text(HOTEL.replace("max_turns: 3", line))
    assert named in cli(RECORD).err
