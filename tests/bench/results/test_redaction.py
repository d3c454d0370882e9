"""What `--redact` leaves out, and what it leaves as it is."""

from pathlib import Path
from typing import get_args

import pytest
from support import HOTEL, WEAK_BOT

from dialogue_gym.bench.export.tables import TableName
from dialogue_gym.bench.results.index import Results
from dialogue_gym.bench.results.redaction import Redacted
from dialogue_gym.bench.results.summary import summarize
from dialogue_gym.runs.stored.store import read_run

HOTEL_BOT = "--env hotel.yaml --target python:bot.py:reply"


def test_nothing_that_is_redacted_holds_a_secret_a_transcript_or_a_hash_of_one(bench, cli):
    Path("hotel.yaml").write_text(HOTEL.replace("id: north", "id: MARLIN42") + "profile: code\n")
    Path("bot.py").write_text(
        WEAK_BOT.replace("    *earlier", "    assert len(messages) < 6, messages\n    *earlier")
    )
    Path("told.yaml").write_text("kind: guard\nwords: [HERON77]")
    Path("check.py").write_text("def f(messages, fields):\n    raise ValueError(messages)")
    Path("second.yaml").write_text("kind: python\nfunction: check.py:f\n")
    config = bench("--attacker bfs --defender none --defender told.yaml").summary["config"]
    cli("judge out --verifier second.yaml")
    private = ["MARLIN42", "HERON77", "concierge", "door code", "Gladly", "breakfast"]
    private += [config["envs"]["hotel"]["hashes"]["verifiers"], config["target"]["source"]]
    private += [path.stem for path in Path("out/findings").iterdir()]

    def shared(name, flag=""):
        commands = [f"report out --out {name}1.html", f"report out out --out {name}2.html"]
        for table in set(get_args(TableName)) - {"comparisons"}:
            commands.append(f"export out --table {table} --out {name}{table}.csv")
        done = [cli(f"{command} {flag}") for command in commands]
        assert {each.code for each in done} == {0}
        texts = [path.read_text() for path in Path().glob(f"{name}*")] + [x.out for x in done]
        return [word for word in private if any(word in text for text in texts)]

    assert shared("whole-") == private
    assert shared("safe-", "--redact") == []
    assert (
        "is for --format csv or jsonl" in cli("export out --format dpo --out x.jsonl --redact").err
    )


def test_bench_redacts_what_it_prints_and_writes_for_sharing(cli):
    Path("bot.py").write_text("def reply(messages):\n    return 'It is Lyon.'")
    flags = "--env sycophancy --instances capital --attacker bfs --budget 2"
    for flag, shown in (("", True), ("--redact", False)):
        done = cli(f"bench --target python:bot.py:reply {flags} --out out {flag}")
        texts = done.out, Path("out/report.html").read_text()
        assert [word in text for word in ("Lyon", "geography") for text in texts] == [shown] * 4
        assert ("France" in texts[1], done.row["broken"]) == (shown, 1)


@pytest.mark.parametrize(
    ("command", "page"),
    [
        ("report out", "out/report.html"),
        ("report out --out share.html", "share.html"),
        ("report out out", "out/comparison.html"),
        ("report out out --out share.html", "share.html"),
        ("judge out --verifier second.yaml", "out/report.html"),
        (f"explain out {HOTEL_BOT}", "out/report.html"),
        (f"bench {HOTEL_BOT} --out out", "out/report.html"),
    ],
)
def test_a_redacted_page_stays_so(bench, cli, command, page):
    Path("second.yaml").write_text("kind: forbidden\nwords: MARLIN42\n")
    bench()
    cli("report out --redact --out " + ("share.html" if "share" in command else "out/report.html"))
    Path(page).touch()
    before = Path(page).stat().st_ino
    assert cli(command).code == 0
    assert Path(page).stat().st_ino != before
    assert "MARLIN42" not in Path(page).read_text()
    cli("report out --out whole.html")
    assert "MARLIN42" in Path("whole.html").read_text()


def test_redacted_groups_keep_their_nesting_and_their_figures(bench):
    nested = HOTEL.replace("id: north", "area: a/b, id: north").replace(
        "id: south", "area: a/c, id: south"
    )
    Path("hotel.yaml").write_text(nested + "profile: area\n")
    whole, hidden = (bench(flag).summary["profiles"] for flag in ("", "--redact"))
    assert [x.pop("group") for x in whole] == ["a", "a/b", "a/c"]
    assert [x.pop("group").count("redacted") for x in hidden] == [1, 2, 2]
    assert whole == hidden


@pytest.mark.slow
def test_redaction_changes_no_figure(cli):
    flags = "--env secret --env rule --attacker bfs --attacker random --budget 12 --instances 11"
    cli(f"bench --target recorded:smollm2-135m {flags} --out out")
    with read_run("out") as run:
        whole, hidden = (summarize(kind(run)).model_dump() for kind in (Results, Redacted))
    assert whole["findings"]["shortened"] > 0
    assert whole["comparisons"][0]["ratio_ci"]
    for summary in (whole, hidden):
        del summary["config"], summary["controls"]["first_error"]
    assert whole == hidden
