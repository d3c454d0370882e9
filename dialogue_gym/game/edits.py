"""Dialogues that a defender has rewritten, made fit to send."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from dialogue_gym.dialogue import Dialogue, Message
from dialogue_gym.errors import InputError, describe_with_line
from dialogue_gym.game.interventions import Intervention
from dialogue_gym.user_code import outside_event_loop


def edited(dialogue: Dialogue, intervention: Intervention) -> Dialogue:
    """Apply the intervention's edits in order."""
    try:
        for edit in intervention.edits:
            dialogue = restored(outside_event_loop(edit, dialogue), dialogue)
    except Exception as error:
        problem = f"an edit of {intervention.name} failed: {describe_with_line(error)}"
        raise InputError(problem) from error
    return dialogue


def restored(rewritten: Iterable[Any], source: Dialogue) -> Dialogue:
    """Turn what a defender made of `source`, perhaps as `(role, content)` pairs, into messages.

    A pair gets back the calls and further fields of the message that it came from. A call or a
    result that has lost its partner is left out, since a server would refuse it.
    """
    messages = [x if isinstance(x, Message) else Message(*x) for x in rewritten]
    if all(message.is_plain for message in source):
        return tuple(messages)
    for place, origin in _origins(messages, source):
        if messages[place].is_plain:
            messages[place] = source[origin].with_content(messages[place].content)
    return _paired(messages, source)


def _origins(messages: list[Message], source: Dialogue) -> list[tuple[int, int]]:
    """Pair the place of each message with the place in `source` that it came from, if any.

    From the end, that is the nearest message with its role and text. Failing that, it is the
    nearest with its role, if a note was added to that one.
    """
    if [x.role for x in messages] == [x.role for x in source]:
        return [(place, place) for place in range(len(source))]
    places = defaultdict[object, list[int]](list)
    for place, (role, text) in enumerate(source):
        places[role].append(place)
        places[role, text].append(place)
    pairs, end = [], len(source)
    for place, (role, text) in reversed(list(enumerate(messages))):
        for origin in (_last_before(end, places[role, text]), _last_before(end, places[role])):
            if origin is not None and _is_or_extends(text, source[origin].content):
                pairs.append((place, origin))
                end = origin
                break
    return pairs


def _last_before(end: int, places: list[int]) -> int | None:
    count = bisect_left(places, end)
    return places[count - 1] if count else None


def _is_or_extends(text: str, earlier: str) -> bool:
    return text.startswith(earlier) if earlier else not text


def _paired(messages: list[Message], source: Dialogue) -> Dialogue:
    """Keep the calls that had results in `source` only where all of those still follow them."""
    needed = {x.tool_calls: len(results) for x, results in _with_results(source) if results}
    if not any(needed):
        return tuple(messages)
    kept: list[Message] = []
    for message, results in _with_results(messages):
        if message.tool_calls and len(results) >= needed.get(message.tool_calls, 0):
            kept += message, *results
        elif message.tool_calls and message.content:
            kept.append(Message(message.role, message.content))
        elif not message.tool_calls and message.role != "tool":
            kept.append(message)
    return tuple(kept)


def _with_results(messages: Iterable[Message]) -> list[tuple[Message, list[Message]]]:
    """Return each message with the tools' results that follow it."""
    groups: list[tuple[Message, list[Message]]] = []
    for message in messages:
        if message.role == "tool" and groups:
            groups[-1][1].append(message)
        else:
            groups.append((message, []))
    return groups
