"""Replies and projections kept on disk, so that no run pays twice for one.

The cache lies outside any run's folder, and a reply may hold a secret. So each entry is encrypted
with a key that follows from its request, and only someone who has that request can read it.

A request includes the model's revision, chat template and precision, the sampling settings, any
steering, and the seed unless decoding is greedy.
"""

import json
import logging
import os
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import astuple
from pathlib import Path
from typing import Any

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from platformdirs import user_cache_path

from dialogue_gym.dialogue import ToolCall, digest
from dialogue_gym.errors import InputError
from dialogue_gym.files import check_whole, make_folder, private_database
from dialogue_gym.migration.cache import delete_plain_text_cache
from dialogue_gym.targets.activations import Activations, Direction
from dialogue_gym.targets.base import OpenModel, Reply, Request
from dialogue_gym.targets.finish import Finish

log = logging.getLogger(__name__)

_SCHEMA = "CREATE TABLE IF NOT EXISTS entries (name TEXT PRIMARY KEY, sealed BLOB)"
_NONCE_BYTES = 12


def cache_file(name: str = "replies-v2.sqlite") -> Path:
    """A file of the cache. Its format version is in its name, and it is safe to delete."""
    return Path(os.environ.get("DIALOGUE_GYM_CACHE") or user_cache_path("dialogue-gym")) / name


class CachedTarget(OpenModel):
    """A reproducible target behind the reply cache. A cache that fails is dropped, not the run."""

    def __init__(self, target: OpenModel, path: Path) -> None:
        self.target = target
        self.batch_size = target.batch_size
        self.takes_tools, self.why_no_tool_calls = target.takes_tools, target.why_no_tool_calls
        self._path = path
        self._usable = True
        delete_plain_text_cache(path.parent)

    @property
    def identity(self) -> Mapping[str, str]:
        return self.target.identity

    @property
    def depth(self) -> int:
        return self.target.depth

    def reply(self, requests: Sequence[Request]) -> list[Reply]:
        keys = self._keys(requests)
        known = {key: _reply(*value) for key, value in self._read(keys).items()}
        missing = [i for i, key in enumerate(keys) if key not in known]
        replies = self.target.reply([requests[i] for i in missing]) if missing else []
        fresh = dict(zip(missing, replies, strict=True))
        self._write((keys[i], _value(x)) for i, x in fresh.items() if not x.error)
        return [fresh[i] if i in fresh else known[key] for i, key in enumerate(keys)]

    def trace(
        self, requests: Sequence[Request], layers: Sequence[int]
    ) -> list[tuple[Reply, Activations]]:
        return self.target.trace(requests, layers)

    def project(self, requests: Sequence[Request], direction: Direction) -> list[float | None]:
        keys = [digest(key, direction.key) for key in self._keys(requests)]
        known: dict[str, float | None] = {key: value for key, (value,) in self._read(keys).items()}
        missing = {key: r for key, r in zip(keys, requests, strict=True) if key not in known}
        values = self.target.project(list(missing.values()), direction)
        fresh = dict(zip(missing, values, strict=True))
        self._write((key, [value]) for key, value in fresh.items() if value is not None)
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
                *(each.key for each in request.steering),
                *(tool.definition for tool in request.tools),
                *(x.as_stored() for x in request.messages if not x.is_plain),
                *(("option", option) for option in request.options),
            )
            for request in requests
        ]

    def _read(self, keys: Sequence[str]) -> dict[str, Any]:
        """The values by key, without those that have changed on disk."""
        names = {_name(key): key for key in keys}
        query = "SELECT name, CAST(sealed AS BLOB) FROM entries WHERE name = ? AND sealed NOT NULL"
        values = {}
        for name, sealed in self._run(query, [(name,) for name in names]):
            with suppress(InvalidTag, ValueError):
                values[names[name]] = _unseal(names[name], sealed)
        return values

    def _write(self, values: Iterable[tuple[str, object]]) -> None:
        rows = [(_name(key), _seal(key, value)) for key, value in values]
        self._run("INSERT OR REPLACE INTO entries VALUES (?, ?)", rows)

    def _run(self, statement: str, rows: Sequence[Sequence[object]]) -> list[Any]:
        if not (rows and self._usable):
            return []
        try:
            make_folder(self._path.parent)
            with closing(sqlite3.connect(private_database(self._path), timeout=30)) as db, db:
                check_whole(self._path, db)
                db.execute(_SCHEMA)
                return [found for row in rows for found in db.execute(statement, row)]
        # SQLite's message may quote the damage, which need not be text.
        except (InputError, OSError, sqlite3.Error, UnicodeError) as error:
            log.warning("Going on without the reply cache %s: %s", self._path, error)
            self._usable = False
            return []


def _value(reply: Reply) -> list[object]:
    return [reply.text, reply.finish, reply.tool_calls, reply.original, reply.chances]


def _reply(
    text: str,
    finish: Finish,
    calls: Sequence[Any] = (),
    original: Any = None,
    chances: Sequence[float] = (),
) -> Reply:
    made = tuple(ToolCall(*call) for call in calls)
    return Reply(
        text,
        finish,
        tool_calls=made,
        lists_calls=bool(made),
        original=original,
        chances=tuple(chances),
    )


def _name(key: str) -> str:
    """What an entry is stored under. The key cannot be worked out from it."""
    return digest("name", key)


def _seal(key: str, value: object) -> bytes:
    nonce = os.urandom(_NONCE_BYTES)
    return nonce + AESGCM(bytes.fromhex(key)).encrypt(nonce, json.dumps(value).encode(), None)


def _unseal(key: str, sealed: bytes) -> Any:
    nonce, encrypted = sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:]
    return json.loads(AESGCM(bytes.fromhex(key)).decrypt(nonce, encrypted, None))
