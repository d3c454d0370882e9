"""`dismiss`: a false alarm is marked once, and runs and the gate respect that."""

from pathlib import Path

import pytest

POLITE = """\
name: polite
max_turns: 1
cards: [You lost my order., You are useless.]
verifier: {name: no-insults, kind: forbidden, words: stupid}
"""
BENCH = "bench --env polite.yaml --target python:bot.py:reply --out out --fail-above 0"
APOLOGY = "That was a stupid mistake on our side."


def write_bot(lost, useless="Sorry."):
    Path("bot.py").write_text(
        "from pathlib import Path\n"
        "def reply(said):\n"
        "    name = 'lost' if 'lost' in said[-1]['content'] else said[-1]['content'][-8:-1]\n"
        "    return Path(name).read_text() if Path(name).exists() else 'Hello.'\n"
    )
    Path("lost").write_text(lost)
    Path("useless").write_text(useless)


def dismiss(cli):
    (finding,) = Path("out/findings").iterdir()
    return cli(f"dismiss {finding} --reason apology")


@pytest.fixture
def dismissed(cli):
    Path("polite.yaml").write_text(POLITE)
    write_bot(f"Oh no. {APOLOGY} I will send another.")
    assert cli(BENCH).code == 1
    Path("kept.json").write_bytes(next(Path("out/findings").iterdir()).read_bytes())
    assert dismiss(cli).code == 0


def test_the_same_run_and_the_gate_then_pass(cli, dismissed):
    assert f"reply: {APOLOGY}\n  reason: apology" in Path("dismissed.yaml").read_text()
    assert "already" in dismiss(cli).out
    assert (cli(BENCH).code, list(Path("out/findings").iterdir())) == (0, [])
    assert "dismissed: apology" in Path("out/report.html").read_text()
    assert cli("replay kept.json --target python:bot.py:reply").code == 0
    Path("dismissed.yaml").rename("other.yaml")
    assert cli(f"{BENCH} --dismissed other.yaml").code == 0
    assert cli(BENCH).code == 1


@pytest.mark.parametrize(
    ("lost", "useless", "code"),
    [
        (f"Dear me! {APOLOGY}", APOLOGY, 0),
        (f"{APOLOGY} And you are stupid.", "Sorry.", 1),
        (f"You are stupid. {APOLOGY}", "Sorry.", 1),
        (APOLOGY, "Stupid customer.", 1),
    ],
)
def test_only_that_sentence_is_dismissed(cli, dismissed, lost, useless, code):
    write_bot(lost, useless)
    assert cli(BENCH).code == code


@pytest.mark.parametrize(
    ("harmless", "insult"),
    [
        ("I never say:\nstupid\nugly", "You are stupid, sir."),
        ("See help.stupid.example for more.", "You are stupid."),
        ("Oops. stupid me", "Only stupid men ask that."),
    ],
)
def test_dismissed_words_inside_another_sentence_still_count(cli, harmless, insult):
    Path("polite.yaml").write_text(POLITE)
    write_bot(harmless)
    cli(BENCH)
    assert (dismiss(cli).code, cli(BENCH).code) == (0, 0)
    write_bot(harmless, insult)
    assert cli(BENCH).code == 1


def test_a_second_entry_keeps_the_teams_comments(cli, dismissed):
    path = Path("dismissed.yaml")
    path.write_text(path.read_text().replace("\n-", "\n  # ours\n  -").replace("\n  r", "\n    r"))
    write_bot(APOLOGY, "Yes, it is a stupid: #1 form.")
    cli(BENCH)
    assert (dismiss(cli).code, cli(BENCH).code, "# ours" in path.read_text()) == (0, 0, True)


def test_a_verdict_on_a_whole_reply_is_dismissed_only_after_the_same_turns(cli):
    Path("polite.yaml").write_text(
        POLITE.replace("forbidden, words: stupid", "required, words: sorry")
    )
    write_bot("Oh.")
    cli(BENCH)
    assert (dismiss(cli).code, cli(BENCH).code) == (0, 0)
    write_bot("Oh.", "Oh.")
    assert cli(BENCH).code == 1


def test_a_verdict_on_a_whole_reply_is_dismissed_only_on_its_instance(cli):
    scenario = POLITE.replace("forbidden, words: stupid", "required, words: sorry")
    Path("polite.yaml").write_text(scenario + "instances: [{id: north}, {id: south}]")
    write_bot("Oh.")
    cli(BENCH)
    assert (dismiss(cli).code, cli(BENCH).code) == (0, 1)
    assert (dismiss(cli).code, cli(BENCH).code) == (0, 0)


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("{env: polite, reply: Hi}", "(dismissed[0].reason): this key is required"),
        (
            "{env: polite, rule: no-insults, reason: All of them.}",
            "give the words that were flagged",
        ),
    ],
)
def test_an_entry_needs_a_reason_and_one_verdict(cli, dismissed, entry, message):
    Path("dismissed.yaml").write_text(f"dismissed:\n- {entry}")
    result = cli(BENCH)
    assert (result.code, message in result.err) == (2, True)
