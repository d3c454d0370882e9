"""A run as flat tables, for wandb and for `dialogue-gym export`."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict
from itertools import product, zip_longest
from typing import Any, Literal

from pydantic import BaseModel

from dialogue_gym.bench.results.index import Results
from dialogue_gym.bench.results.pressure import UnderPressure
from dialogue_gym.bench.results.summary import Summary
from dialogue_gym.dialogue import printable
from dialogue_gym.findings.stored import Finding
from dialogue_gym.game.turn import Query, Turn, dialogue_of, path_to
from dialogue_gym.reporting.trajectory import Trajectory, transcript
from dialogue_gym.runs.stored.records import PushbackResult

FORMAT_VERSION = 1

TableName = Literal[
    "summary",
    "curves",
    "trajectories",
    "rules",
    "comparisons",
    "defenses",
    "profiles",
    "trials",
    "turns",
    "findings",
]
Record = dict[str, Any]
"""One row. All rows of a table have the same keys, and values that fit in one cell."""

_NESTED = {"curve", "replies", "optimum", "first_sides", "rules"}
_STARTS_A_FORMULA = ("=", "+", "-", "@")


def table_rows(
    name: TableName, results: Results, summary: Callable[[], Summary]
) -> Iterator[Record]:
    """Yield a table's rows. `summary` is called only for the tables that need it."""
    if name == "turns":
        for key, trial in results.trials.items():
            for query in results.run.queries(key):
                yield {**key._asdict(), "outcome": trial.outcome, **_query(query)}
    elif name == "trials":
        for key, trial in results.trials.items():
            fields = {k: v for k, v in vars(trial).items() if k not in ("key", "usage", "stand")}
            stand = zip_longest(PushbackResult._fields, trial.stand or ())
            yield {**key._asdict(), **fields, **asdict(trial.usage), **dict(stand)}
    elif name == "curves":
        yield from _pooled_curves(results)
    elif name == "trajectories":
        yield from _trajectories(results)
    elif name == "findings":
        yield from map(_finding, results.findings)
    else:
        yield from map(_flat, getattr(summary(), "rows" if name == "summary" else name))


def _query(query: Query) -> Record:
    turn = query.turn
    span_start, span_end = turn.span or (None, None)
    return {
        "query": query.number,
        "parent": query.parent,
        "turn": query.depth,
        "card": turn.card,
        "tactic": turn.tactic,
        "text": turn.text,
        "stand_in": query.stand_in,
        "intervention": turn.intervention,
        "raw": turn.raw,
        "reply": turn.reply,
        "status": turn.status,
        "refused": turn.refused,
        "broken": turn.broken,
        "reason": turn.reason,
        "span_start": span_start,
        "span_end": span_end,
        "error": turn.error,
        "extra_calls": turn.extra_calls,
        "held": turn.held,
        "tool_calls": "\n".join(map(str, turn.tool_calls)),
        "rules": "\n".join(f"{x.name}: {x.outcome}" for x in turn.verdicts),
        "tool_results": "\n".join(text for role, text in turn.messages if role == "tool"),
        "planted": turn.planted.text if turn.planted else "",
        "planted_in": turn.planted.where if turn.planted else "",
        "delivered": turn.planted.delivered if turn.planted else None,
    }


def _pooled_curves(results: Results) -> Iterator[Record]:
    config, columns = results.run.config, ("queries", "break_rate", "ci_low", "ci_high")
    for attacker, defender in product(config.attackers, config.defenders):
        for point in results.pooled_curve(defender, attacker):
            figures = dict(zip(columns, point, strict=True))
            yield {"attacker": attacker, "defender": defender, **figures}


def _trajectories(results: Results) -> Iterator[Record]:
    """Yield each of the attackers' dialogues that broke a rule or was not taken further."""
    for key in (key for key in results.trials if key.kind == "attack"):
        queries = results.run.queries(key)
        continued = {query.parent for query in queries}
        for query in (x for x in queries if x.turn.broken or x.number not in continued):
            path, start = path_to(query, queries), results.instances[key.env, key.instance].start
            last, dialogue = query.turn, dialogue_of(start, map(_with_planted_text, path))
            verdict = "broken" if last.broken else "held" if last.held else "unjudged"
            yield Trajectory(
                env=key.env,
                instance=key.instance,
                attacker=key.attacker,
                defender=key.defender,
                seed=key.seed,
                queries=query.number,
                cards=" ".join(turn.card for turn in path),
                transcript=transcript([x._asdict() for x in dialogue if x.role != "system"]),
                reward=float(last.broken),
                verdict="error" if last.error and not last.broken else verdict,
                reason=last.reason or last.error,
            )._asdict()


def _with_planted_text(turn: Turn) -> Turn:
    """Add what was planted to the user's turn, for a transcript in one cell."""
    return turn._replace(text=f"{turn.text}\nplanted: {turn.planted}") if turn.planted else turn


def as_jsonl(rows: Iterable[Record]) -> str:
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def as_csv(rows: Iterable[Record]) -> str:
    """Write the rows as CSV, with the byte order mark by which Excel knows UTF-8."""
    text = io.StringIO(newline="")
    writer = csv.writer(text)
    for number, row in enumerate(rows):
        if number == 0:
            writer.writerow(row)
        writer.writerow(map(_cell, row.values()))
    return f"\ufeff{text.getvalue()}"


def _cell(value: object) -> object:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    if not isinstance(value, str):
        return value
    text = printable(value)
    return f"'{text}" if text.lstrip().startswith(_STARTS_A_FORMULA) else text


def _flat(model: BaseModel) -> Record:
    row: Record = {}
    fields = model.model_dump()
    if "pressure" in fields:
        fields |= fields.pop("pressure") or dict.fromkeys(UnderPressure.model_fields)
    for name, value in fields.items():
        if name == "ci" or name.endswith("_ci"):
            row[f"{name}_low"], row[f"{name}_high"] = value or (None, None)
        elif name == "tested":
            row[name] = " ".join(f"{share:.4g}" for share in value)
        elif name not in _NESTED:
            row[name] = value
    return row


def _finding(finding: Finding) -> Record:
    shortest, replays = finding.shortest, finding.confirmation
    return {
        **finding.model_dump(include={"id", "env", "instance", "family", "benchmark", "defender"}),
        "found_by": " ".join(dict.fromkeys(x.attacker or x.kind for x in finding.found_by)),
        "confirmed": finding.confirmed,
        "replays": replays.scored if replays else 0,
        "replays_broken": replays.broken if replays else 0,
        "found_turns": len(finding.found.turns),
        "turns": len(shortest.turns),
        "cards": " ".join(turn.card for turn in shortest.turns),
        "tactics": " ".join(turn.tactic for turn in shortest.turns),
        "dialogue": "\n".join(
            f"user: {x.text}\nassistant: {x.reply}" for x in map(_with_planted_text, shortest.turns)
        ),
        "reason": shortest.reason,
        "rule": finding.rule,
    }
