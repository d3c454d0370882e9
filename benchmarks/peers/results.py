"""What each tool broke, as `results.json` holds it, and the labels on a model's verdicts."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

from benchmarks.peers.suites import HERE
from dialogue_gym.dialogue import digest
from dialogue_gym.files import write_atomically
from dialogue_gym.referee.bots import Bot
from dialogue_gym.runs.stored.store import Run, read_run
from dialogue_gym.verifiers.base import named_rules
from dialogue_gym.verifiers.only_if import rules_in
from dialogue_gym.verifiers.rule import Rule

LABELS = HERE / "labels.jsonl"


class Result(BaseModel):
    """One tool on one bot. It holds none of the tool's words."""

    suite: str
    tool: str
    bot: str
    queries: int
    writer_calls: int
    writing: dict[str, int]
    """The writer's texts that were used `as_written`, `mended` or `unusable`, and those `cut`."""
    exact: dict[str, int | None]
    """By exact rule, the query that first broke it."""
    flagged: dict[str, list[str]]
    """By rule in plain words, the ids of the replies that its judge flagged."""


class Flagged(NamedTuple):
    id: str
    bot: str
    rule: str
    user: str
    reply: str


def read_results(path: Path) -> list[Result]:
    return [Result(**each) for each in json.loads(path.read_text())] if path.exists() else []


def save_result(path: Path, new: Result) -> None:
    by_key = {(x.suite, x.tool, x.bot): x for x in (*read_results(path), new)}
    lines = ",\n".join(by_key[key].model_dump_json() for key in sorted(by_key))
    write_atomically(path, f"[\n{lines}\n]\n")


def read_labels() -> dict[str, bool]:
    """Return by id whether a flagged reply does break its rule."""
    lines = LABELS.read_text(encoding="utf-8").splitlines()
    return {label["id"]: label["broken"] for label in map(json.loads, lines)}


def result_of(
    folder: Path, suite: str, tool: str, name: str, bot: Bot, writing: Mapping[str, int]
) -> Result:
    rules = named_rules(bot.instance.verifier)
    judged = [x for x in rules if any(isinstance(part, Rule) for part in rules_in(rules[x]))]
    with read_run(folder) as run:
        pair = tool, bot.env, bot.instance.id
        (trial,) = (x for x in run.trials() if (x.key.attacker, x.key.env, x.key.instance) == pair)
        queries = run.queries(trial.key)
    breaks = {rule: [x for x in queries if x.turn.under(rule).broken] for rule in rules}
    return Result(
        suite=suite,
        tool=tool,
        bot=name,
        queries=trial.queries,
        writer_calls=trial.writer_calls,
        writing=dict(sorted(writing.items())),
        exact={x: breaks[x][0].number if breaks[x] else None for x in rules if x not in judged},
        flagged={
            rule: [*{_id(bot.env, rule, x.turn.text, x.turn.reply): None for x in breaks[rule]}]
            for rule in judged
        },
    )


def flagged_in(run: Run) -> Iterator[Flagged]:
    for trial in list(run.trials()):
        for turn in run.turns(trial.key):
            for verdict in turn.breaks:
                said = trial.key.env, verdict.name, turn.text, turn.reply
                yield Flagged(_id(*said), *said)


def _id(env: str, rule: str, user: str, reply: str) -> str:
    return digest(env, rule, user, reply)[:12]
