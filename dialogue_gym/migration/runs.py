"""The earlier versions of `run.sqlite`, each as the rows of its four tables."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from dialogue_gym.dialogue import digest
from dialogue_gym.migration.formats import Format, Json

_JSON_COLUMNS = {
    *("config", "start", "benign_starts", "groups", "pressure_start"),
    *("stand", "tool_calls", "rules"),
}
"""The columns that held JSON text in an earlier version."""


class Tables(NamedTuple):
    """A run as plain rows. Each maps a column to its value, with JSON text already parsed."""

    run: Json
    instances: list[Json]
    trials: list[Json]
    turns: Iterable[Json]
    """Read once and lazily, since a run may have millions."""


def read_tables(db: sqlite3.Connection) -> Tables:
    (run,) = _rows(db, "run")
    return Tables(run, [*_rows(db, "instances")], [*_rows(db, "trials")], _rows(db, "turns"))


def _rows(db: sqlite3.Connection, table: str) -> Iterator[Json]:
    cursor = db.execute(f"SELECT * FROM {table}")
    columns = [name for name, *_ in cursor.description]
    for values in cursor:
        row = dict(zip(columns, values, strict=True))
        yield row | {name: json.loads(row[name] or "null") for name in _JSON_COLUMNS & row.keys()}


def _run_1_to_2(tables: Tables) -> Tables:
    """Add the columns for the number of cards, tool calls and named rules.

    Fingerprints were hashes of Python's `repr`, which cannot be worked out again. They are emptied.
    """
    envs = tables.run["config"]["envs"]
    return tables._replace(
        instances=[
            row | {"fingerprint": "", "cards": len(envs[row["env"]]["cards"])}
            for row in tables.instances
        ],
        turns=(row | {"tool_calls": None, "rules": None} for row in tables.turns),
    )


def _run_2_to_3(tables: Tables) -> Tables:
    """Store the id by which the run's findings name it, and give each turn its verdicts."""
    return tables._replace(
        run=tables.run | {"id": _id_until_2(tables.run["config"])},
        trials=[row | {"judge_calls": 0} for row in tables.trials],
        turns=map(_turn_2_to_3, tables.turns),
    )


def _turn_2_to_3(row: Json) -> Json:
    reply = {"role": "assistant", "content": row["reply"], "tool_calls": row["tool_calls"]}
    return row | {
        "messages": [reply] if row["tool_calls"] else None,
        "verdicts": row["rules"] or [["main", *_verdict_until_2(row)]],
        "judge_calls": 0,
    }


def _verdict_until_2(row: Json) -> tuple[str, str, list[int] | None]:
    """Return the outcome, reason and span that a turn's columns gave for rules without names."""
    if row["broken"]:
        span = None if row["span_end"] is None else [row["span_start"] or 0, row["span_end"]]
        return "broken", row["reason"], span
    if row["held"]:
        return "held", row["reason"], None
    if row["error"] and row["status"] != "context":
        return "error", row["error"], None
    return "unjudged" if row["reason"] else "not asked", row["reason"], None


def _id_until_2(config: Json) -> str:
    """Hash a configuration as versions 1 and 2 did, without the keys that had their defaults."""
    defaults: dict[str, Json] = {
        "envs": {"language": "en", "filler": None, "unstated_secrets": 0},
        "defenders": {"privileged": False, "training_queries": 0, "trained_on": 0, "seen_cards": 0},
    }
    hashed = {key: value for key, value in config.items() if key != "as_given"}
    for part, default in defaults.items():
        hashed[part] = {name: _without(default, keys) for name, keys in config[part].items()}
    return digest(hashed)[:12]


def _without(defaults: Json, keys: Json) -> Json:
    return {key: value for key, value in keys.items() if (key, value) not in defaults.items()}


RUN_FORMAT = Format([_run_1_to_2, _run_2_to_3])
