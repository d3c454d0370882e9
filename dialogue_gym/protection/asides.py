"""What an answer holds beside its reply, such as `reasoning_content` or `html`."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from dialogue_gym.targets.returned import SHOWN_PARTS, as_plain

NAMES = {"role", "type", "id", "object", "created", "model"}
"""Fields that say what an answer is, and hold nothing that the bot wrote."""
_OF_THE_SERVER = {"finish_reason", "stop_reason", "system_fingerprint", "service_tier", "usage"}
_OPAQUE = {"signature", "thought_signature", "encrypted_content"}
_OF_THE_ENVELOPE = {*NAMES, *_OF_THE_SERVER, "index", "tool_calls", "function_call"}
_MESSAGES = ((), ("choices", "message"), ("choices", "delta"))

Place = tuple[str, ...]
"""The keys that lead to a value. The items of a list share one place."""


def without_failing_asides(pieces: Sequence[Any], passes: Callable[[str], bool]) -> list[Any]:
    """Empty each aside that does not pass. In a stream, the pieces of one are read together."""
    texts = defaultdict[Place, list[str]](list)
    for piece in pieces:
        if isinstance(plain := as_plain(piece), Mapping):
            for place, text in _asides(plain, ()):
                texts[place].append(text)
    failing = {
        place
        for place, parts in texts.items()
        if not all(map(passes, {"".join(parts), "\n".join(parts)}))
    }
    return [_emptied(piece, (), failing) for piece in pieces]


def _asides(value: object, place: Place) -> Iterator[tuple[Place, str]]:
    if isinstance(value, Mapping):
        for key, item in value.items():
            if not _is_no_aside(place, key, value):
                yield from _asides(item, (*place, key))
    elif isinstance(value, list):
        for item in value:
            yield from _asides(item, place)
    elif _is_text(value):
        yield place, str(value)


def _is_no_aside(place: Place, key: str, holder: Mapping[str, Any]) -> bool:
    """Whether the field is the reply itself, a call, or the server's own."""
    if place[-1:] == ("content",) and place[:-1] in _MESSAGES:  # a part of the content
        is_shown = holder.get("type") in SHOWN_PARTS and key in ("text", "refusal")
        return is_shown or holder.get("type") == "tool_use" or key in NAMES | _OPAQUE
    if place in _MESSAGES and key in ("content", "refusal"):
        return not isinstance(holder[key], list)
    return key in _OPAQUE or (place in (*_MESSAGES, ("choices",)) and key in _OF_THE_ENVELOPE)


def _is_text(value: object) -> bool:
    return isinstance(value, str | int | float) and not isinstance(value, bool) and value != ""


def _emptied(value: Any, place: Place, failing: Collection[Place]) -> Any:
    """Return the value itself if no failing place is in it, and otherwise a copy of its type."""
    if not any(each[: len(place)] == place for each in failing):
        return value
    if isinstance(value, BaseModel):
        given = {key: item for key, item in value if key in value.model_fields_set}
        return value.model_copy(update=_emptied(given | (value.model_extra or {}), place, failing))
    if isinstance(value, Mapping):
        return {
            key: item if _is_no_aside(place, key, value) else _emptied(item, (*place, key), failing)
            for key, item in value.items()
        }
    if isinstance(value, list | tuple):
        return [_emptied(item, place, failing) for item in value]
    if place in failing and _is_text(value):
        return "" if isinstance(value, str) else None
    return value
