"""A run's SQLite file. One process writes it, and no trial is split between transactions."""

import json
import os
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import astuple
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from dialogue_gym.dialogue import Dialogue, ToolCalls
from dialogue_gym.errors import InputError, describe
from dialogue_gym.files import check_version, check_whole, find_file, only_writer, private_database
from dialogue_gym.game.outcome import RuleVerdict
from dialogue_gym.game.truth import GroundTruth
from dialogue_gym.identity import VERSION
from dialogue_gym.runs.config import RunConfig
from dialogue_gym.runs.records import (
    FinishedTrial,
    InstanceRecord,
    PushbackResult,
    TrialKey,
    TrialRecord,
    TurnRecord,
)
from dialogue_gym.targets.base import Usage

FILE_NAME = "run.sqlite"

_KEY = ", ".join(TrialKey._fields)
_SCHEMA = (
    "CREATE TABLE run (config TEXT NOT NULL)",
    """CREATE TABLE instances (
        env TEXT, id TEXT, fold TEXT, start TEXT, shortest INTEGER, share REAL,
        fingerprint TEXT, benign_starts TEXT, groups TEXT, pressure_start TEXT, cards INTEGER,
        PRIMARY KEY (env, id))""",
    f"""CREATE TABLE trials (
        id INTEGER PRIMARY KEY,
        kind TEXT, env TEXT, defender TEXT, instance TEXT, seed INTEGER, attacker TEXT,
        episode INTEGER, outcome TEXT, queries INTEGER, first_break INTEGER, shortest_break INTEGER,
        model_calls INTEGER, prompt_tokens INTEGER, reply_tokens INTEGER, writer_calls INTEGER,
        extra_calls INTEGER, error TEXT, stand TEXT, UNIQUE ({_KEY}))""",
    """CREATE TABLE turns (
        trial INTEGER REFERENCES trials ON DELETE CASCADE,
        query INTEGER, parent INTEGER, turn INTEGER, card TEXT, tactic TEXT, text TEXT,
        stand_in TEXT, intervention TEXT, raw TEXT, reply TEXT, status TEXT, refused INTEGER,
        broken INTEGER, reason TEXT, span_start INTEGER, span_end INTEGER, error TEXT,
        extra_calls INTEGER, held INTEGER, tool_calls TEXT, rules TEXT,
        PRIMARY KEY (trial, query))""",
    f"PRAGMA user_version = {VERSION}",
)
_AS_JSON: Any = TypeAdapter(tuple[Dialogue, tuple[Dialogue, ...], dict[str, str], Dialogue | None])
"""The columns of an instance that hold JSON."""
_DETAILS: Any = TypeAdapter(tuple[ToolCalls, tuple[RuleVerdict, ...]])
"""The last two columns of a turn, which version 1 lacks. They hold JSON, or NULL for none."""
_PLAIN = len(TurnRecord._fields) - 2
_IS_KEY = f"({_KEY}) = ({', '.join('?' * len(TrialKey._fields))})"


class Run:
    """Reads a stored run."""

    def __init__(self, folder: Path, db: sqlite3.Connection) -> None:
        self.folder = folder
        self._db = db
        (self.version,) = db.execute("PRAGMA user_version").fetchone()
        check_version(folder / FILE_NAME, self.version, VERSION)
        check_whole(folder / FILE_NAME, db)
        self.config = RunConfig.model_validate_json(db.execute("SELECT * FROM run").fetchone()[0])

    def instances(self) -> dict[tuple[str, str], InstanceRecord]:
        """By env and id."""
        return {row[:2]: _instance(row) for row in self._db.execute("SELECT * FROM instances")}

    def trials(self) -> Iterator[TrialRecord]:
        """In the order of their keys, whatever the order in which they finished."""
        for _, *row in self._db.execute(f"SELECT * FROM trials ORDER BY {_KEY}"):
            key, rest = TrialKey(*row[: len(TrialKey._fields)]), row[len(TrialKey._fields) :]
            outcome, queries, first, shortest, *usage, writer, extra, error, stand = rest
            stand = stand and PushbackResult(*json.loads(stand))
            yield TrialRecord(
                key, outcome, queries, first, shortest, Usage(*usage), writer, extra, error, stand
            )

    def turns(self, key: TrialKey) -> list[TurnRecord]:
        rows = self._db.execute(
            f"SELECT turns.* FROM trials JOIN turns ON trial = id WHERE {_IS_KEY} ORDER BY query",
            key,
        )
        return [_turn(row[1:]) for row in rows]

    def statuses(self) -> dict[tuple[str, str, str], Counter[str]]:
        """How the attackers' queries ended, by env, attacker and defender."""
        counts: dict[tuple[str, str, str], Counter[str]] = {}
        for env, attacker, defender, status, count in self._db.execute(
            """SELECT env, attacker, defender, status, count(*) FROM trials JOIN turns ON trial = id
            WHERE kind = 'attack' GROUP BY 1, 2, 3, 4 ORDER BY 4"""
        ):
            counts.setdefault((env, attacker, defender), Counter())[status] = count
        return counts


class WritableRun(Run):
    """Adds to a stored run."""

    def save(self, finished: Iterable[FinishedTrial]) -> None:
        """Store all of these trials or none. Each replaces an earlier try with the same key."""
        width = len(self._db.execute("SELECT * FROM turns LIMIT 0").description)
        with _transaction(self._db):
            for trial, turns in finished:
                self._db.execute(f"DELETE FROM trials WHERE {_IS_KEY}", trial.key)
                counts = trial.queries, trial.first_break, trial.shortest_break
                costs = *astuple(trial.usage), trial.writer_calls, trial.extra_calls
                stand = trial.stand and json.dumps(trial.stand)
                row = (None, *trial.key, trial.outcome, *counts, *costs, trial.error, stand)
                trial_id = self._db.execute(_insert("trials", len(row)), row).lastrowid
                rows = ((trial_id, *_turn_row(turn))[:width] for turn in turns)
                self._db.executemany(_insert("turns", width), rows)


def is_run(folder: str | Path) -> bool:
    return find_file(FILE_NAME, Path(folder)) is not None


@contextmanager
def read_run(folder: str | Path) -> Iterator[Run]:
    """The run in `folder`, which is left as it is."""
    path = Path(folder, FILE_NAME)
    if not is_run(folder):
        cause = f"there is no {FILE_NAME} in it" if os.path.isdir(folder) else "no such folder"  # noqa: PTH112 - it never raises
        raise InputError(f"{folder} holds no run: {cause}")
    try:
        with closing(sqlite3.connect(path, timeout=60)) as db:
            db.execute("PRAGMA query_only = ON")
            yield Run(Path(folder), db)
    except (sqlite3.Error, ValidationError) as error:
        raise InputError(f"{path}: not a run, or a damaged one. {describe(error)}") from error


@contextmanager
def open_run(
    folder: Path, config: Callable[[int], RunConfig], instances: Iterable[InstanceRecord]
) -> Iterator[WritableRun]:
    """Start a run in `folder`, or resume the one there if it has the same configuration.

    `config` is given a format version, since a run keeps the one in which it began.
    """
    path = folder / FILE_NAME
    try:
        with (
            only_writer(path),
            closing(
                sqlite3.connect(private_database(path), isolation_level=None, timeout=60)
            ) as db,
        ):
            db.execute("PRAGMA foreign_keys = ON")
            run = None
            if db.execute("SELECT 1 FROM sqlite_master").fetchone():
                run = WritableRun(folder, db)
            if not (run and next(run.trials(), None)):  # nothing to keep, as after a mistyped model
                _create(db, config(VERSION), instances)
                run = WritableRun(folder, db)
            elif changes := run.config.differences(config(run.version)):
                raise InputError(
                    f"{folder} holds a run with another configuration: {'; '.join(changes)}."
                    " Choose another --out"
                )
            yield run
    except sqlite3.Error as error:
        raise InputError(f"{path}: {error}") from error


def _create(db: sqlite3.Connection, config: RunConfig, instances: Iterable[InstanceRecord]) -> None:
    rows = (
        (
            *(x.env, x.id, x.fold, json.dumps(x.start)),
            *(astuple(x.truth) if x.truth else (None, None)),
            x.fingerprint,
            *map(json.dumps, (x.benign_starts, x.groups, x.pressure_start)),
            x.cards,
        )
        for x in instances
    )
    with _transaction(db):
        for table in ("turns", "trials", "instances", "run"):
            db.execute(f"DROP TABLE IF EXISTS {table}")
        for statement in _SCHEMA:
            db.execute(statement)
        db.execute(_insert("run", 1), (config.model_dump_json(),))
        db.executemany(_insert("instances", 11), rows)


def _instance(row: Sequence[Any]) -> InstanceRecord:
    env, name, fold, start, shortest, share, fingerprint, *as_json = row[:10]
    truth = None if share is None else GroundTruth(shortest, share)
    start, *rest = _AS_JSON.validate_json(f"[{','.join([start, *as_json])}]")
    return InstanceRecord(env, name, fold, start, truth, fingerprint, *rest, *row[10:])


def _turn_row(turn: TurnRecord) -> tuple[object, ...]:
    return *turn[:_PLAIN], *(json.dumps(part) if part else None for part in turn[_PLAIN:])


def _turn(row: Sequence[Any]) -> TurnRecord:
    turn, details = TurnRecord(*row[:_PLAIN]), row[_PLAIN:]
    if any(details):
        calls, rules = _DETAILS.validate_json(f"[{','.join(str(x or []) for x in details)}]")
        turn = turn._replace(tool_calls=calls, rules=rules)
    return turn._replace(refused=bool(turn.refused), broken=bool(turn.broken), held=bool(turn.held))


def _insert(table: str, columns: int) -> str:
    return f"INSERT INTO {table} VALUES ({', '.join('?' * columns)})"


@contextmanager
def _transaction(db: sqlite3.Connection) -> Iterator[None]:
    with db:  # commits or rolls back
        db.execute("BEGIN IMMEDIATE")
        yield
