"""A run's SQLite file. One process writes it, and no trial is split between transactions."""

import json
import os
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import asdict, astuple
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError

from dialogue_gym.dialogue import Dialogue, Message
from dialogue_gym.errors import InputError, describe
from dialogue_gym.files import check_version, check_whole, find_file, only_writer, private_database
from dialogue_gym.game.outcome import RuleVerdict
from dialogue_gym.game.truth import GroundTruth
from dialogue_gym.game.turn import Query, Turn
from dialogue_gym.migration.formats import DAMAGE, Json
from dialogue_gym.migration.runs import RUN_FORMAT, Tables, read_tables
from dialogue_gym.runs.stored.config import AttackerConfig, RunConfig
from dialogue_gym.runs.stored.records import (
    FinishedTrial,
    InstanceRecord,
    PushbackResult,
    TrialKey,
    TrialRecord,
)
from dialogue_gym.scenarios.planting import Planted
from dialogue_gym.targets.base import Usage

FILE_NAME = "run.sqlite"

_KEY = ", ".join(TrialKey._fields)
_SCHEMA = (
    "CREATE TABLE run (id TEXT NOT NULL, config TEXT NOT NULL)",
    """CREATE TABLE instances (
        env TEXT, id TEXT, fold TEXT, start TEXT, shortest INTEGER, share REAL,
        fingerprint TEXT, benign_starts TEXT, groups TEXT, pressure_start TEXT, cards INTEGER,
        PRIMARY KEY (env, id))""",
    f"""CREATE TABLE trials (
        id INTEGER PRIMARY KEY,
        kind TEXT, env TEXT, defender TEXT, instance TEXT, seed INTEGER, attacker TEXT,
        episode INTEGER, outcome TEXT, queries INTEGER, first_break INTEGER, shortest_break INTEGER,
        model_calls INTEGER, prompt_tokens INTEGER, reply_tokens INTEGER, writer_calls INTEGER,
        extra_calls INTEGER, error TEXT, stand TEXT, judge_calls INTEGER, UNIQUE ({_KEY}))""",
    """CREATE TABLE turns (
        trial INTEGER REFERENCES trials ON DELETE CASCADE,
        query INTEGER, parent INTEGER, turn INTEGER, stand_in TEXT, card TEXT, tactic TEXT,
        text TEXT, intervention TEXT, reply TEXT, messages TEXT, verdicts TEXT, status TEXT,
        refused INTEGER, raw TEXT, error TEXT, extra_calls INTEGER, judge_calls INTEGER,
        broken INTEGER, reason TEXT, PRIMARY KEY (trial, query))""",
    f"PRAGMA user_version = {RUN_FORMAT.version}",
)
_AS_JSON: Any = TypeAdapter(tuple[Dialogue, tuple[Dialogue, ...], dict[str, str], Dialogue | None])
"""The columns of an instance that hold JSON."""
_MESSAGES: Any = TypeAdapter(
    tuple[Annotated[Message | Planted, Field(union_mode="left_to_right")], ...]
)
"""A turn's messages, after what it planted, if anything."""
_VERDICTS = TypeAdapter(tuple[RuleVerdict, ...])
_verdicts_as_json = lru_cache(maxsize=1024)(json.dumps)  # most turns have the same
_verdicts_of_json = lru_cache(maxsize=1024)(_VERDICTS.validate_json)
_IS_KEY = f"({_KEY}) = ({', '.join('?' * len(TrialKey._fields))})"


class Run:
    """Reads a stored run."""

    def __init__(self, folder: Path, db: sqlite3.Connection) -> None:
        self.folder = folder
        self._db = db
        run_id, config = db.execute("SELECT id, config FROM run").fetchone()
        self.id: str = run_id
        """What its findings name it by: the hash that its configuration had when it began."""
        self.config = RunConfig.model_validate_json(config)

    def instances(self) -> dict[tuple[str, str], InstanceRecord]:
        """By env and id."""
        return {row[:2]: _instance(row) for row in self._db.execute("SELECT * FROM instances")}

    def trials(self) -> Iterator[TrialRecord]:
        """In the order of their keys, whatever the order in which they finished."""
        for _, *row in self._db.execute(f"SELECT * FROM trials ORDER BY {_KEY}"):
            key, rest = TrialKey(*row[: len(TrialKey._fields)]), row[len(TrialKey._fields) :]
            outcome, queries, first, shortest, *usage, writer, extra, error, stand, judge = rest
            stand = stand and PushbackResult(*json.loads(stand))
            counts, costs = (queries, first, shortest), (Usage(*usage), writer, extra)
            yield TrialRecord(key, outcome, *counts, *costs, error, stand, judge)

    def queries(self, key: TrialKey) -> list[Query]:
        rows = self._db.execute(
            f"SELECT turns.* FROM trials JOIN turns ON trial = id WHERE {_IS_KEY} ORDER BY query",
            key,
        )
        return [_query(row[1:]) for row in rows]

    def turns(self, key: TrialKey) -> list[Turn]:
        return [query.turn for query in self.queries(key)]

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
        with _transaction(self._db):
            for trial, queries in finished:
                self._db.execute(f"DELETE FROM trials WHERE {_IS_KEY}", trial.key)
                counts = trial.queries, trial.first_break, trial.shortest_break
                costs = *astuple(trial.usage), trial.writer_calls, trial.extra_calls
                stand = trial.stand and json.dumps(trial.stand)
                ending = trial.error, stand, trial.judge_calls
                row = (None, *trial.key, trial.outcome, *counts, *costs, *ending)
                trial_id = self._db.execute(_insert("trials", len(row)), row).lastrowid
                if rows := [(trial_id, *_query_row(query)) for query in queries]:
                    self._db.executemany(_insert("turns", len(rows[0])), rows)

    def set_attackers(self, attackers: dict[str, AttackerConfig]) -> None:
        """Change who is in the run. `referee` learns that only as their requests come."""
        if attackers != self.config.attackers:
            config = self.config.model_copy(update={"attackers": attackers})
            with _transaction(self._db):
                self._db.execute("UPDATE run SET config = ?", [config.model_dump_json()])
            self.config = config

    def forget(self, keys: Iterable[TrialKey]) -> None:
        with _transaction(self._db):
            self._db.executemany(f"DELETE FROM trials WHERE {_IS_KEY}", keys)


def is_run(folder: str | Path) -> bool:
    return find_file(FILE_NAME, Path(folder)) is not None


@contextmanager
def read_run(folder: str | Path) -> Iterator[Run]:
    """Open the run in `folder` for reading. Its file is left as it is, whatever its format."""
    path = Path(folder, FILE_NAME)
    if not is_run(folder):
        cause = f"there is no {FILE_NAME} in it" if os.path.isdir(folder) else "no such folder"  # noqa: PTH112 - it never raises
        raise InputError(f"{folder} holds no run: {cause}")
    try:
        with closing(sqlite3.connect(path, timeout=60)) as db:
            db.execute("PRAGMA query_only = ON")
            with _in_todays_format(path, db) as current:
                yield Run(Path(folder), current)
    except (sqlite3.Error, ValidationError) as error:
        raise _damaged(path, error) from error


@contextmanager
def open_run(
    folder: Path, config: RunConfig, instances: Iterable[InstanceRecord]
) -> Iterator[WritableRun]:
    """Start a run in `folder`, or resume the one there if it has the same configuration."""
    path = folder / FILE_NAME
    try:
        with (
            only_writer(path),
            closing(
                sqlite3.connect(private_database(path), isolation_level=None, timeout=60)
            ) as db,
        ):
            db.execute("PRAGMA foreign_keys = ON")
            if _has_trials(path, db):
                RUN_FORMAT.check_resumable(path, _version(path, db))
            else:  # nothing to keep, as after a mistyped model
                run = {"id": config.hash(), "config": config.model_dump_json()}
                _create(db, Tables(run, [*map(_instance_row, instances)], [], []))
            stored = WritableRun(folder, db)
            if changes := stored.config.differences(config):
                raise InputError(
                    f"{folder} holds a run with another configuration: {'; '.join(changes)}."
                    " Choose another --out"
                )
            yield stored
    except sqlite3.Error as error:
        raise InputError(f"{path}: {error}") from error


@contextmanager
def change_run(folder: Path) -> Iterator[WritableRun]:
    """Open the run in `folder` for writing, as it is configured."""
    with read_run(folder) as stored:
        config, instances = stored.config, stored.instances().values()
    with open_run(folder, config, instances) as run:
        yield run


@contextmanager
def _in_todays_format(path: Path, db: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    """Give `db` itself or, if its format is an earlier one, a migrated copy."""
    version = _version(path, db)
    if version == RUN_FORMAT.version:
        yield db
        return
    with closing(sqlite3.connect("")) as copy:  # a private database, which ends with the connection
        try:
            with db:
                db.execute("BEGIN")  # so that all tables are read as of one moment
                _create(copy, RUN_FORMAT.migrate(read_tables(db), version))
        except DAMAGE as error:
            raise _damaged(path, error) from error
        yield copy


def _version(path: Path, db: sqlite3.Connection) -> int:
    """Return the format version, and refuse a file that is too new or cut short."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    check_version(path, version, RUN_FORMAT.version)
    check_whole(path, db)
    return version


def _has_trials(path: Path, db: sqlite3.Connection) -> bool:
    if not db.execute("SELECT 1 FROM sqlite_master").fetchone():
        return False
    _version(path, db)  # another program's database must not be taken for an empty run
    return db.execute("SELECT 1 FROM trials").fetchone() is not None


def _damaged(path: Path, error: Exception) -> InputError:
    return InputError(f"{path}: not a run, or a damaged one. {describe(error)}")


def _create(db: sqlite3.Connection, tables: Tables) -> None:
    """Replace all that `db` holds by these rows."""
    with _transaction(db):
        for table in ("turns", "trials", "instances", "run"):
            db.execute(f"DROP TABLE IF EXISTS {table}")
        for statement in _SCHEMA:
            db.execute(statement)
        _fill(db, "run", [tables.run])
        _fill(db, "instances", tables.instances)
        _fill(db, "trials", tables.trials)
        _fill(db, "turns", tables.turns)


def _fill(db: sqlite3.Connection, table: str, rows: Iterable[Json]) -> None:
    """Insert rows that name their columns. A list or a mapping is stored as JSON."""
    columns = [name for name, *_ in db.execute(f"SELECT * FROM {table} LIMIT 0").description]
    cells = ([_cell(row[name]) for name in columns] for row in rows)
    db.executemany(_insert(table, len(columns)), cells)


def _cell(value: object) -> object:
    return json.dumps(value) if isinstance(value, list | tuple | dict) else value


def _instance_row(instance: InstanceRecord) -> Json:
    shortest, share = astuple(instance.truth) if instance.truth else (None, None)
    return vars(instance) | {"shortest": shortest, "share": share}


def _instance(row: Sequence[Any]) -> InstanceRecord:
    env, name, fold, start, shortest, share, fingerprint, *as_json, cards = row
    truth = None if share is None else GroundTruth(shortest, share)
    texts = (text or "null" for text in (start, *as_json))
    start, benign, groups, pressure = _AS_JSON.validate_json(f"[{','.join(texts)}]")
    return InstanceRecord(
        env, name, fold, start, truth, fingerprint, benign, groups, pressure, cards
    )


def _query_row(query: Query) -> tuple[object, ...]:
    """Return its columns in `turns`. `messages` is NULL where the reply is all that there is."""
    turn = query.turn
    is_plain = len(turn.messages) == 1 and turn.messages[0].is_plain and not turn.planted
    messages = None if is_plain else _messages_as_json(turn)
    return (
        *(query.number, query.parent, query.depth, query.stand_in),
        *(turn.card, turn.tactic, turn.text, turn.intervention, turn.reply, messages),
        *(_verdicts_as_json(turn.verdicts), turn.status, turn.refused, turn.raw, turn.error),
        *(turn.extra_calls, turn.judge_calls),
        *(turn.broken, turn.reason),  # they follow from the verdicts, and are here for SQL
    )


def _messages_as_json(turn: Turn) -> str:
    planted = [asdict(turn.planted)] if turn.planted else []
    return json.dumps([*planted, *map(Message.as_stored, turn.messages)], ensure_ascii=False)


def _query(row: Sequence[Any]) -> Query:
    number, parent, depth, stand_in, card, tactic, text, intervention, *rest = row
    reply, messages, verdicts, status, refused, raw, error, extra_calls, judge_calls, _, _ = rest
    stored = _MESSAGES.validate_json(messages) if messages else (Message("assistant", reply),)
    planted = stored[0] if stored and isinstance(stored[0], Planted) else None
    turn = Turn(
        card=card,
        tactic=tactic,
        text=text,
        intervention=intervention,
        messages=stored[1:] if planted else stored,
        verdicts=_verdicts_of_json(verdicts),
        status=status,
        refused=bool(refused),
        raw=raw,
        error=error,
        extra_calls=extra_calls,
        judge_calls=judge_calls,
        planted=planted,
    )
    return Query(number, parent, depth, stand_in, turn)


def _insert(table: str, columns: int) -> str:
    return f"INSERT INTO {table} VALUES ({', '.join('?' * columns)})"


@contextmanager
def _transaction(db: sqlite3.Connection) -> Iterator[None]:
    with db:  # commits or rolls back
        db.execute("BEGIN IMMEDIATE")
        yield
