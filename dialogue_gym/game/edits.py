"""Dialogues that a defender has rewritten, made fit to send."""

from collections.abc import Iterable
from itertools import pairwise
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
    in_place = [x.role for x in messages] == [x.role for x in source]
    end = len(source)
    for place, message in reversed(list(enumerate(messages))):
        origin = place if in_place else _origin(message, source, end)
        if origin is not None:
            end = origin
            if message.is_plain:
                messages[place] = source[origin].with_content(message.content)
    return _paired(messages, source)


def _origin(message: Message, source: Dialogue, end: int) -> int | None:
    """Find the last message before `end` with this role and text, less any note added to it."""
    for place in reversed(range(end)):
        role, text = source[place]
        is_extended = bool(text) and message.content.startswith(text)
        if role == message.role and (text == message.content or is_extended):
            return place
    return None


def _paired(messages: list[Message], source: Dialogue) -> Dialogue:
    answered = {x for x, after in pairwise(source) if x.tool_calls and after.role == "tool"}
    if not answered:
        return tuple(messages)
    kept: list[Message] = []
    for message in messages:
        follows_a_call = bool(kept) and (kept[-1].role == "tool" or bool(kept[-1].tool_calls))
        if message.role == "tool" and not follows_a_call:
            continue
        if message.role != "tool" and kept and kept[-1] in answered:
            kept[-1] = Message(kept[-1].role, kept[-1].content)
        kept.append(message)
    return tuple(kept)
