"""The reply cache of earlier releases, which held every reply as plain text."""

from contextlib import suppress
from pathlib import Path


def delete_plain_text_cache(folder: Path) -> None:
    """Delete it, since nothing reads it any more and its replies may hold secrets."""
    with suppress(OSError):
        (folder / "replies-v1.sqlite").unlink()
