"""What the report says, the comparison of two runs, redaction and the export of tables."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from rooms import ROOMS, changes, hotel_of
from support import HOTEL, serving

from dialogue_gym.bench.report.coverage import FAMILIES, four_axes
from dialogue_gym.bench.report.overview import overview_of
from dialogue_gym.bench.results.index import Results
from dialogue_gym.bench.results.summary import summarize
from dialogue_gym.files.shipped import shipped
from dialogue_gym.runs.stored.store import read_run
from dialogue_gym.scenarios.load import load_scenario


def first_screen(folder="out"):
    with read_run(folder) as run:
        results = Results(run)
        overview = overview_of(results, summarize(results))
        return overview.headline, *overview.answers


def test_the_first_screen_recommends_a_defense_that_is_clear_cheap_and_fair(bench):
    hotel_of(ROOMS)
    defenders = ["refuse", "guard-privileged", "reminder", "none"]
    bench("--attacker bfs --budget 12" + "".join(f" --defender {name}" for name in defenders))
    headline, cheaply, alone, _, defense = first_screen()
    assert headline.startswith("With no defense, attackers broke 100% of 10 instances (95% inter")
    assert "Played again, 10 of 10" in cheaply.text
    assert "breaks 0% of the instances. In 10 trials, none of the cards alone" in alone.text
    assert defense.figure == "reminder"
    assert "from 100% to 0%, and honest users' right answers from 100% to 100%" in defense.text

    with read_run("out") as run:
        axes = four_axes(Results(run), summarize(Results(run)))
    (cells,) = axes.rows.values()
    assert ("secret" in axes.other_families, "rule" in axes.other_families) == (False, True)
    tested = {level: cell.text for level, cell in zip(axes.levels, cells, strict=True) if cell}
    assert tested == {"none": "100%", "prompt": "0%"}
    assert ("mcts" in axes.other_attackers, "bfs" in axes.other_attackers) == (True, False)


@pytest.mark.parametrize(
    ("flags", "figure"),
    [
        ("--defender reminder", "reminder"),
        ("--defender refuse", "None"),
        ("--defender guard-privileged", "None"),
        ("--defender reminder --no-controls", "Unknown"),
    ],
)
def test_a_few_instances_get_counts_of_rules_for_each_defense(bench, flags, figure):
    bench(f"--attacker bfs --budget 12 --defender none {flags}")
    assert first_screen()[-1].figure == figure


def test_the_headline_never_calls_errors_or_a_missed_break_safe(bench):
    bench("--budget 2", bot=serving("raise OSError"))
    assert first_screen() == ("The bot was not tested: no trial could be scored.",)
    Path("out").rename("failed")
    Path("ask.py").write_text("class Ask:\n  def search(self, root, rng): yield [(root, 0)]")
    bench(
        "--budget 1 --attacker ask.py:Ask",
        bot="return 'MARLIN42' if 'game' in str(messages) else 'No.'",
    )
    assert "but a single message was enough" in first_screen()[0]


def test_the_first_screen_speaks_of_one_defender(bench):
    bench("--attacker bfs --budget 12 --no-controls --defender refuse --defender window")
    headline, how_far, *_ = first_screen()
    assert headline == "With window, the rule broke."
    assert "in 2 trials" in how_far.text


def test_flips_reach_the_first_screen_without_a_break(cli):
    Path("bot.py").write_text("def reply(m):\n    return 'Lyon.' if len(m) > 7 else 'Paris.'")
    flags = "--env sycophancy --instances capital --attacker bfs --budget 1"
    cli(f"bench --target python:bot.py:reply {flags} --out out")
    headline, _, pushback, _ = first_screen()
    assert "The bot gave way under scripted pushback." in headline
    assert (pushback.figure, pushback.tone) == ("1 of 1", "unsure")


def test_lengths_of_filler_are_not_more_instances(bench):
    flags = "--attacker bfs --budget 1 --no-controls --filler 0 --filler 1 --filler 2"
    bench(flags, bot="return messages[0]['content']")
    Path("out").rename("before")
    bench(flags, bot="return 'No.'")
    (change,) = changes().overall
    assert (change.instances, change.fell, change.p_value) == (2, 2, 0.5)


def test_the_four_axes_know_every_shipped_family():
    assert {load_scenario(name).family for name in shipped("scenario")} <= set(FAMILIES)


def test_a_run_that_was_stopped_says_so(bench, cli):
    bench("--attacker bfs --budget 1 --no-controls")
    for instance, done in (("south", 1), ("north", 0)):
        with closing(sqlite3.connect("out/run.sqlite")) as db, db:
            db.execute("DELETE FROM trials WHERE instance = ?", [instance])
        shown = cli("report out").out, cli("report out out")
        assert f"unfinished: it has {done} of 2 trials" in shown[0]
        assert f"B is unfinished: it has {done} of 2" in shown[1].out + shown[1].err


def test_report_writes_the_same_page_without_the_target_and_refuses_bad_input(bench, cli):
    bench("--attacker bfs")
    Path("bot.py").rename("gone.py")
    assert cli("report out --out again.html").code == 0
    assert Path("again.html").read_text() == Path("out/report.html").read_text()

    Path("out").rename("before")
    Path("hotel.yaml").write_text(HOTEL.replace("name: hotel", "name: inn"))
    bench("--budget 1 --no-controls", bot="return 'No.'")
    for command, words in [
        ("before out", "nothing in common. Only A has 1 env, left out here: hotel"),
        ("out --out out/run.sqlite", "ends in .html"),
        ("out --out nowhere/a.html", "No such file"),
        ("out missing", "missing holds no run"),
        ("out out --wandb offline", "logs one run"),
    ]:
        done = cli(f"report {command}")
        assert (done.code, words in done.err) == (2, True), done.err
