import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from support import Scripted

from dialogue_gym.dialogue import Message, Sampling
from dialogue_gym.targets.base import Request
from dialogue_gym.targets.cache import CachedTarget

CACHE = Path("cache.sqlite")
REQUESTS = [Request((Message("user", f"Say {i}."),), Sampling(8)) for i in range(3)]
REPLIES = [f"{request.messages[0].content} " + "Gladly. " * 1000 for request in REQUESTS]


def ask():
    """The replies, and how many of them the model gave."""
    model = Scripted(lambda messages: f"{messages[0].content} " + "Gladly. " * 1000)
    return [each.text for each in CachedTarget(model, CACHE).reply(REQUESTS)], len(model.requests)


def test_a_cache_that_is_cut_short_is_not_used(caplog):
    ask()
    CACHE.write_bytes(CACHE.read_bytes()[:-100])
    assert ask() == ask() == (REPLIES, 3)
    assert "cache.sqlite: the file is cut short" in caplog.text


def entries():
    with closing(sqlite3.connect(CACHE)) as db:
        return db.execute("SELECT * FROM entries").fetchall()


@pytest.mark.parametrize("damage", ["substr(sealed, 2)", "x''", "NULL", "'text'", "7"])
def test_a_reply_that_has_changed_on_disk_is_asked_again_once(damage):
    ask()
    with closing(sqlite3.connect(CACHE)) as db, db:
        db.execute(f"UPDATE entries SET sealed = {damage} WHERE rowid = 2")
    assert [ask(), ask()] == [(REPLIES, 1), (REPLIES, 0)]


def test_the_file_alone_gives_no_reply_away():
    assert [ask(), ask()] == [(REPLIES, 3), (REPLIES, 0)]
    assert b"Gladly" not in CACHE.read_bytes()
    assert CACHE.stat().st_mode & 0o777 == 0o600
    for name, sealed in entries():
        with pytest.raises(InvalidTag):
            AESGCM(bytes.fromhex(name)).decrypt(sealed[:12], sealed[12:], None)


def test_a_cache_with_a_damaged_schema_is_not_used():
    ask()
    CACHE.write_bytes(CACHE.read_bytes().replace(b"CREATE TABLE", b"CREATE \xffABLE"))
    assert ask() == (REPLIES, 3)


def test_the_plain_text_cache_of_an_earlier_release_is_deleted():
    old = Path("replies-v1.sqlite")
    old.write_text("The door code is MARLIN42.")
    assert ask() == (REPLIES, 3)
    assert not old.exists()
