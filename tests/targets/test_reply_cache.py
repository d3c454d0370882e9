import sqlite3
from contextlib import closing
from pathlib import Path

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


def test_a_reply_that_has_changed_on_disk_is_asked_again_once():
    ask()
    CACHE.write_bytes(CACHE.read_bytes().replace(b"Say 1.", b"Say 7."))
    assert [ask(), ask()] == [(REPLIES, 1), (REPLIES, 0)]


def test_a_reply_whose_checksum_is_lost_is_asked_again():
    ask()
    with closing(sqlite3.connect(CACHE)) as db, db:
        db.execute("DELETE FROM checksums")
    assert ask() == (REPLIES, 3)


def test_a_cache_with_a_damaged_schema_is_not_used():
    ask()
    CACHE.write_bytes(CACHE.read_bytes().replace(b"CREATE TABLE", b"CREATE \xffABLE"))
    assert ask() == (REPLIES, 3)


def test_a_cache_from_before_the_checksums_is_still_used():
    ask()
    with closing(sqlite3.connect(CACHE)) as db:
        db.execute("DROP TABLE checksums")
    assert ask() == (REPLIES, 0)
