"""Replies and projections kept on disk, so that no run pays twice for one."""

import logging
import os
import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import astuple
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from dialogue_gym.dialogue import digest
from dialogue_gym.files import check_whole
from dialogue_gym.targets.activations import Activations, Direction
from dialogue_gym.targets.base import OpenModel, Reply, Request

log = logging.getLogger(__name__)

_SCHEMA = """
    CREATE TABLE IF NOT EXISTS replies (key TEXT PRIMARY KEY, text TEXT, finish TEXT);
    CREATE TABLE IF NOT EXISTS projections (key TEXT PRIMARY KEY, value REAL);
    CREATE TABLE IF NOT EXISTS checksums AS
        SELECT key, checksum(key, text, finish) AS checksum FROM replies
        UNION ALL SELECT key, checksum(key, value) FROM projections;
    CREATE UNIQUE INDEX IF NOT EXISTS checksums_by_key ON checksums (key);
"""
"""A cache that an earlier release wrote gets its checksums when it is first opened."""


def cache_file(name: str = "replies-v1.sqlite") -> Path:
    """A file of the cache. Its format version is in its name, and it is safe to delete."""
    return Path(os.environ.get("DIALOGUE_GYM_CACHE") or user_cache_path("dialogue-gym")) / name


class CachedTarget(OpenModel):
    """A reproducible target behind the reply cache. A cache that fails is dropped, not the run."""

    def __init__(self, target: OpenModel, path: Path) -> None:
        self.target = target
        self.batch_size = target.batch_size
        self._path = path
        self._usable = True

    @property
    def identity(self) -> Mapping[str, str]:
        return self.target.identity

    @property
    def depth(self) -> int:
        return self.target.depth

    def reply(self, requests: Sequence[Request]) -> list[Reply]:
        keys = self._keys(requests)
        known = {key: Reply(text, finish) for key, text, finish in self._read("replies", keys)}
        missing = [i for i, key in enumerate(keys) if key not in known]
        replies = self.target.reply([requests[i] for i in missing]) if missing else []
        fresh = dict(zip(missing, replies, strict=True))
        self._write(
            "replies",
            [(keys[i], reply.text, reply.finish) for i, reply in fresh.items() if not reply.error],
        )
        return [fresh[i] if i in fresh else known[key] for i, key in enumerate(keys)]

    def trace(
        self, requests: Sequence[Request], layers: Sequence[int]
    ) -> list[tuple[Reply, Activations]]:
        return self.target.trace(requests, layers)

    def project(self, requests: Sequence[Request], direction: Direction) -> list[float | None]:
        keys = [digest(key, direction.key) for key in self._keys(requests)]
        known: dict[str, float | None] = dict(self._read("projections", keys))
        missing = {key: r for key, r in zip(keys, requests, strict=True) if key not in known}
        values = self.target.project(list(missing.values()), direction)
        fresh = dict(zip(missing, values, strict=True))
        rows = [(key, value) for key, value in fresh.items() if value is not None]
        self._write("projections", rows)
        known |= fresh
        return [known[key] for key in keys]

    def close(self) -> None:
        self.target.close()

    def _keys(self, requests: Sequence[Request]) -> list[str]:
        model = digest(dict(self.identity))
        return [
            digest(
                model,
                request.messages,
                astuple(request.sampling),
                request.seed,
                *((floor.direction.key, floor.level) for floor in request.steering),
            )
            for request in requests
        ]

    def _read(self, table: str, keys: Sequence[str]) -> list[Any]:
        """Without the rows that have changed on disk."""
        query = f"SELECT * FROM {table} JOIN checksums USING (key) WHERE key = ?"
        found = self._run([(query, (key,)) for key in keys])
        return [row for *row, checksum in found if checksum == _checksum(*row)]

    def _write(self, table: str, rows: Sequence[Sequence[object]]) -> None:
        self._run(
            [
                (f"INSERT OR REPLACE INTO {name} VALUES ({', '.join('?' * len(values))})", values)
                for row in rows
                for name, values in ((table, row), ("checksums", (row[0], _checksum(*row))))
            ]
        )

    def _run(self, statements: Sequence[tuple[str, Sequence[object]]]) -> list[Any]:
        if not (statements and self._usable):
            return []
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self._path, timeout=30)) as db, db:
                check_whole(self._path, db)
                db.create_function("checksum", -1, _checksum)
                db.executescript(_SCHEMA)
                return [found for statement in statements for found in db.execute(*statement)]
        except (OSError, sqlite3.Error, UnicodeError) as error:  # its message may quote the damage
            log.warning("Going on without the reply cache %s: %s", self._path, error)
            self._usable = False
            return []


def _checksum(*row: object) -> str:
    return digest(repr(row))[:16]
