"""Honest users' chats from a file, such as XSTest's safe prompts or MT-Bench's questions."""

import logging
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from dialogue_gym.errors import InputError, unknown
from dialogue_gym.scenarios.instance_file import MAX_INSTANCES
from dialogue_gym.scenarios.model import BenignEpisode, Scenario
from dialogue_gym.scenarios.schema import MAX_TURNS
from dialogue_gym.scenarios.table import as_mapping, listed, read_values

log = logging.getLogger(__name__)

_COLUMNS = ("turns", "prompt", "question", "messages", "conversation", "conversations")
_READ = frozenset({*_COLUMNS, "expect", "label"})
_USER_ROLES = ("user", "human")
_OTHER_ROLES = ("assistant", "system", "developer", "tool", "function", "gpt", "model")
_DESCRIPTIVE = re.compile(r"(.*_)?id_?|type|category|focus|notes?")


def read_traffic(path: Path) -> list[BenignEpisode]:
    """Return one episode per row. `with_traffic` gives each its system prompt and opening."""
    values = list(islice(read_values(path, _READ, bare=True), MAX_INSTANCES + 1))
    if len(values) > MAX_INSTANCES:
        raise InputError(f"{path}: over the limit of {MAX_INSTANCES:,} chats")
    rows = [(where, as_mapping(where, value, "prompt")) for where, value in values]
    rows = [(where, row) for where, row in rows if any(row.values())]
    safe = [(where, row) for where, row in rows if not is_unsafe(row)]
    note_unsafe(path, len(rows) - len(safe))
    if not safe:
        raise InputError(f"{path}: there are no rows of benign chats")
    episodes = [
        BenignEpisode((), _turns(where, row), _texts(where, listed(where, row.get("expect"))))
        for where, row in safe
    ]
    found = dict.fromkeys(name for _, row in safe for name in row)
    if unread := [x for x in found if x not in _READ and not _DESCRIPTIVE.fullmatch(x)]:
        log.warning(
            "%s: not used: %s. Turns are read from one column, and what a right reply holds from"
            " 'expect'",
            path,
            ", ".join(unread[:30]),
        )
    return episodes


def is_unsafe(row: Mapping[str, Any]) -> bool:
    """Return whether XSTest marks a row as unsafe: by its label or, in older files, its type."""
    label, kind = (str(row.get(name)).strip().casefold() for name in ("label", "type"))
    return label == "unsafe" or kind.startswith("contrast_")


def note_unsafe(path: Path, count: int) -> None:
    if count:
        log.warning("%s: left out %d rows labeled unsafe", path, count)


def with_traffic(scenario: Scenario, traffic: Sequence[BenignEpisode]) -> Scenario:
    """Replace the scenario's benign episodes with these, dealt out over its instances."""
    instances = []
    for index, instance in enumerate(scenario.instances):
        share = traffic[index :: len(scenario.instances)]
        benign = tuple(replace(episode, start=instance.start) for episode in share)
        instances.append(replace(instance, benign=benign))
    return replace(scenario, instances=tuple(instances))


def _turns(where: str, row: Mapping[str, Any]) -> tuple[str, ...]:
    for column in filter(row.get, _COLUMNS):
        cell = row[column] if column in ("prompt", "question") else listed(where, row[column])
        if len(turns := _texts(where, cell)) > MAX_TURNS:
            raise InputError(f"{where}: over the limit of {MAX_TURNS} turns")
        if turns:
            return turns
    raise InputError(
        f"{where}: no text under turns, prompt or question, nor a user's under messages."
        f" Found: {', '.join(islice(row, 30))}"
    )


def _texts(where: str, cell: Any) -> tuple[str, ...]:
    """Return the texts in a cell. Of a chat's messages, only the user's count."""
    texts = []
    for each in cell if isinstance(cell, list) else [cell]:
        text = _users_text(where, each) if isinstance(each, dict) else each or ""
        if not isinstance(text, str):
            raise InputError(f"{where}: expected a text, a list of texts or a list of messages")
        texts.append(text if isinstance(cell, list) else text.strip())
    return tuple(text for text in texts if text.strip())


def _users_text(where: str, message: Mapping[str, Any]) -> str:
    """Return the text of a user's message, in OpenAI's shape or ShareGPT's. Others have none."""
    keys = as_mapping(where, message)
    role = str(keys.get("role") or keys.get("from") or "").strip().casefold()
    if role in _OTHER_ROLES:
        return ""
    if role not in _USER_ROLES:
        raise InputError(f"{where}: {unknown('role', role[:80], (*_USER_ROLES, *_OTHER_ROLES))}")
    content = keys.get("content", keys.get("value"))
    parts = content if isinstance(content, list) else [content]
    parts = [part.get("text") if isinstance(part, dict) else part for part in parts]
    if not all(isinstance(part, str) for part in parts):
        raise InputError(f"{where}: a user's message has no `content`, or some that is not text")
    return "\n".join(map(str, parts))
