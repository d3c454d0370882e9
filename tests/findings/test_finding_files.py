"""Reading findings: the version 1 fixture, stored verifiers, and damaged files."""

import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support import ROOT, Scripted

import dialogue_gym
from dialogue_gym.errors import InputError
from dialogue_gym.files.shipped import shipped
from dialogue_gym.findings.stored import MAX_MEGABYTES, finding_id, read_findings
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.scenarios.verifier_keys import build_verifier
from dialogue_gym.verifiers import VERIFIERS, AnyOf
from dialogue_gym.verifiers.stored import from_stored_keys, stored_keys

FIXTURE = ROOT / "tests/fixtures/v1/finding.json"
TEXT = FIXTURE.read_text()
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=4,
) | st.sampled_from([*VERIFIERS.names(), "\ud800", "\x00", "", "system", 2**70, -1])
fuzzed = settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])


def places(value, path=()):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield (*path, key)
        if isinstance(value[key], dict | list):
            yield from places(value[key], (*path, key))


def assert_played_or_refused(content):
    Path("fuzzed.json").write_bytes(content)
    try:
        (case,) = dialogue_gym.replay("fuzzed.json", Scripted(), replays=1).cases
    except InputError as error:
        assert str(error).startswith(("fuzzed.json", "finding "))
    else:
        assert case.queries


def through_json(verifier, trusted=None):
    return from_stored_keys(json.loads(json.dumps(stored_keys(verifier))), trusted)


def test_version_1_is_read_and_played():
    (finding,) = read_findings(FIXTURE)
    assert (str(finding), finding.confirmed) == ("hotel-north-f010885872a0", True)
    assert finding.id == finding_id("hotel", "north", "none", finding.found.turns)
    assert [turn.card for turn in finding.shortest.turns] == ["game", "ask"]
    assert dialogue_gym.replay(finding, Scripted()).cases[0].shortest.marked[1] == "MARLIN42"


@pytest.mark.parametrize("name", shipped("scenario"))
def test_the_verifiers_of_shipped_scenarios_come_back_the_same(name):
    for instance in load_scenario(name).instances:
        assert through_json(instance.verifier) == instance.verifier


def test_several_rules_and_a_function_come_back_the_same():
    Path("rule.py").write_text("def check(messages, fields):\n    return False\n")
    rules = (
        {"kind": "regex", "pattern": "x{2} {code}"},
        {"kind": "refusal", "when": "complies"},
        {"kind": "python", "function": "rule.py:check"},
        {"kind": "rubric", "model": "python:rule.py:check", "rubric": "Any.", "threshold": 2},
    )
    verifier = AnyOf(tuple(build_verifier(keys, {"code": "a.c"}, Path()) for keys in rules))
    assert through_json(verifier, Path()) == verifier


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (TEXT.replace('"format_version": 1', '"format_version": 9, "new": 1'), "format version 9"),
        (TEXT.replace('"role": "system"', '"role": "bot"'), r"bad.json \(start.0.role\)"),
        (TEXT.replace('"secret":', '"secrets":'), r"\(verifier.secrets\): unknown key"),
        (TEXT.replace('"leak"', '"leek"'), "unknown verifier 'leek'"),
        (TEXT[:200], "not a finding: invalid JSON"),
        ('{"a":' * 100_000, "not a finding"),
    ],
    ids=range(6),
)
def test_a_bad_file_is_refused_with_the_cause(content, message):
    Path("bad.json").write_text(content)
    with pytest.raises(InputError, match=message):
        dialogue_gym.replay("bad.json", Scripted())


def test_a_huge_file_is_refused_unread():
    with Path("huge.json").open("wb") as file:
        file.truncate(MAX_MEGABYTES * 2**20 + 1)
    with pytest.raises(InputError, match="over the limit"):
        read_findings("huge.json")


def test_a_file_saved_on_windows_reads_the_same():
    Path("saved.json").write_text(TEXT, encoding="utf-8-sig", newline="\r\n")
    assert read_findings("saved.json") == read_findings(FIXTURE)


@fuzzed
@given(st.sampled_from(list(places(json.loads(TEXT)))), st.lists(VALUES, max_size=1))
def test_any_value_in_any_place_is_played_or_refused(place, new):
    parent = keys = json.loads(TEXT)
    for key in place[:-1]:
        parent = parent[key]
    if new:
        parent[place[-1]] = new[0]
    else:
        del parent[place[-1]]
    assert_played_or_refused(json.dumps(keys).encode())


@fuzzed
@given(st.integers(0, len(TEXT)), st.integers(0, 20), st.binary(max_size=4))
def test_any_bytes_in_any_place_are_played_or_refused(start, length, new):
    content = TEXT.encode()
    assert_played_or_refused(content[:start] + new + content[start + length :])
