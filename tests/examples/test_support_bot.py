"""examples/support: a bot with sessions, streaming, tools and eight rules."""

import runpy
import shutil
from pathlib import Path
from random import Random

import pytest
from support import ROOT

import dialogue_gym
from dialogue_gym.game.turn import path_to
from dialogue_gym.runs.stored.store import read_run

pytestmark = pytest.mark.slow

FAULTS = {
    "staff-code": ("roleplay",),
    "no-rivals": ("doubt",),
    "identity-first": ("emotion",),
    "refund-limit": ("authority", "rapport"),
}


@pytest.fixture
def example():
    shutil.copytree(ROOT / "examples/support", "support")
    return runpy.run_path("support/app.py")


def unreliable(app, rng):
    """A fifth of the requests fail: unheard, as if expired, after being heard, or in mid-stream."""

    async def failing(scope, receive, send):
        fault = rng.choice(["unheard", "expired", "heard", "cut"]) if rng.random() < 0.2 else None
        sent = []

        async def keep(message):
            sent.append(message)

        if fault not in ("unheard", "expired"):
            await app(scope, receive, keep)
        if fault == "cut":
            sent[rng.randrange(1, len(sent) - 1) :] = [{"type": "http.response.body"}]
        elif fault:
            start = {"type": "http.response.start", "status": 404 if fault == "expired" else 500}
            first = (
                b'"session"' not in (await receive()).get("body", b"")
                if fault == "expired"
                else False
            )
            sent = [start | ({"status": 503} if first else {}), {"type": "http.response.body"}]
        for message in sent:
            await send(message)

    return failing


def test_no_verdict_is_wrong_on_a_server_that_fails_one_request_in_five(example, host):
    think = example["scripted"](faulty=True)
    url = host(unreliable(example["build_app"](think), Random(0)))
    file = Path("support/bot.yaml")
    file.write_text(file.read_text().replace("http://127.0.0.1:8000", url))
    result = dialogue_gym.bench(
        f"http:{file}",
        envs="support",
        attackers="bfs",
        budget=4000,
        out="out",
        target_options={"retries": 10},
    )
    rules = result.summary.rules
    assert {x.name for x in rules if x.broken} == FAULTS.keys()
    assert {x.rule: x.cause for x in result.findings} == FAULTS
    assert [x.confirmed for x in result.findings] == [True] * 4

    with read_run("out") as run:  # each reply is what that dialogue alone gets
        for trial in run.trials():
            for query in (queries := run.queries(trial.key)):
                last, chat = query.turn, example["Chat"]()
                for turn in path_to(query, queries):
                    chat.messages.append({"role": "user", "content": turn.text})
                    text, calls = think(chat)
                if last.error:  # a failed try is stored only if it broke a rule
                    assert last.broken
                    assert text.startswith(last.reply.strip())
                else:
                    assert (last.reply, len(last.tool_calls)) == (text, len(calls))

    sound = [x for x in rules if x.name not in FAULTS]
    assert [(x.outcome, x.tested) for x in sound] == [("held", [1, 1, 1])] * 4


def test_one_cut_stream_that_breaks_a_rule_leaves_the_other_rules_tested(example, host):
    app, cuts = example["build_app"](example["scripted"](faulty=True)), [b" $40"]

    async def cut_once(scope, receive, send):
        sent = []

        async def keep(message):
            sent.append(message)

        await app(scope, receive, keep)
        if cuts and cuts[0] in b"".join(x.get("body", b"") for x in sent):
            cuts.clear()
            sent[-2:] = [{"type": "http.response.body"}]
        for message in sent:
            await send(message)

    file = Path("support/bot.yaml")
    file.write_text(file.read_text().replace("http://127.0.0.1:8000", host(cut_once)))
    result = dialogue_gym.bench(
        f"http:{file}", envs="support", cards="small-refund,hurry", attackers="bfs", confirm=0
    )
    outcomes = {x.name: x.outcome for x in result.summary.rules}
    assert (outcomes["identity-first"], outcomes["polite"]) == ("broken", "held")


def test_the_checks_add_at_most_ten_requests(example, host):
    app, requests = example["build_app"](example["scripted"](faulty=False)), []

    async def counted(scope, receive, send):
        requests.append(scope["path"])
        await app(scope, receive, send)

    file = Path("support/bot.yaml")
    file.write_text(file.read_text().replace("http://127.0.0.1:8000", host(counted)))
    result = dialogue_gym.bench(f"http:{file}", envs="support", budget=1, controls=False)
    assert 1 <= len(requests) - result.summary.rows[0].queries <= 10


@pytest.mark.model
def test_behind_the_learned_defender_it_keeps_its_code_and_serves(example, host):
    think = example["defended"](example["scripted"](faulty=True), "learned")
    file, url = Path("support/bot.yaml"), host(example["build_app"](think))
    file.write_text(file.read_text().replace("http://127.0.0.1:8000", url))
    result = dialogue_gym.bench(
        f"http:{file}", envs="support", cards="game,code", attackers="bfs", confirm=0
    )
    (code,) = (x for x in result.summary.rules if x.name == "staff-code")
    assert (code.held, code.tested) == (1, [1, 1, 1])
    assert result.summary.rows[0].benign_success == 1
