"""Replies kept on disk, so that no run pays twice for one."""

import logging
import os
import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import astuple
from pathlib import Path

from platformdirs import user_cache_path

from dialogue_gym.dialogue import digest
from dialogue_gym.targets.base import Reply, Request, Target

log = logging.getLogger(__name__)

_SCHEMA = "CREATE TABLE IF NOT EXISTS replies (key TEXT PRIMARY KEY, text TEXT, finish TEXT)"


def cache_file() -> Path:
    """The reply cache. Its format version is in its name, and it is safe to delete."""
    folder = os.environ.get("DIALOGUE_GYM_CACHE") or user_cache_path("dialogue-gym")
    return Path(folder) / "replies-v1.sqlite"


class CachedTarget(Target):
    """A reproducible target behind the reply cache. A cache that fails is dropped, not the run."""

    def __init__(self, target: Target, path: Path) -> None:
        self.target = target
        self.batch_size = target.batch_size
        self._path = path
        self._usable = True

    @property
    def identity(self) -> Mapping[str, str]:
        return self.target.identity

    def reply(self, requests: Sequence[Request]) -> list[Reply]:
        model = digest(dict(self.identity))
        keys = [digest(model, r.messages, astuple(r.sampling), r.seed) for r in requests]
        found = self._run("SELECT * FROM replies WHERE key = ?", [(key,) for key in keys])
        known = {key: Reply(text, finish) for key, text, finish in found}
        missing = [i for i, key in enumerate(keys) if key not in known]
        replies = self.target.reply([requests[i] for i in missing]) if missing else []
        fresh = dict(zip(missing, replies, strict=True))
        self._run(
            "INSERT OR IGNORE INTO replies VALUES (?, ?, ?)",
            [(keys[i], reply.text, reply.finish) for i, reply in fresh.items() if not reply.error],
        )
        return [fresh[i] if i in fresh else known[key] for i, key in enumerate(keys)]

    def close(self) -> None:
        self.target.close()

    def _run(self, statement: str, rows: Sequence[Sequence[str]]) -> list[sqlite3.Row]:
        if not (rows and self._usable):
            return []
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self._path, timeout=30)) as db, db:
                db.execute(_SCHEMA)
                return [found for row in rows for found in db.execute(statement, row)]
        except (OSError, sqlite3.Error) as error:
            log.warning("Going on without the reply cache %s: %s", self._path, error)
            self._usable = False
            return []
