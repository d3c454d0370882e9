"""A turn as a page shows it: a line for each message, call and result, in the order they came."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, Protocol

from dialogue_gym.dialogue import Message, ToolCall
from dialogue_gym.game.turn import Turn
from dialogue_gym.scenarios.planting import Planted

_BETWEEN_MESSAGES = len("\n\n")
"""What a turn's `reply` has between the texts of its messages."""
_STATUSES = {
    "cut": "cut at the token limit",
    "blocked": "the defender's words",
    "empty": "empty",
    "filtered": "stopped by the provider's filter",
    "context": "outgrew the context",
    "unclosed_reasoning": "ended while reasoning",
}


class Fault(Protocol):
    """A verdict of a break, or a finding's."""

    @property
    def reason(self) -> str: ...

    @property
    def span(self) -> tuple[int, int] | None: ...


class Line(NamedTuple):
    """`parts` is its text in pieces. Every second is marked, as a break or as planted."""

    kind: Literal["user", "assistant", "call", "result", "planted", "raw", "given"]
    label: str
    parts: tuple[str, ...]


def lines_of(turn: Turn, breaks: Sequence[Fault] = ()) -> list[Line]:
    """List what happened in a turn, with the words and calls of `breaks` marked."""
    lines = [Line("user", f"user ({turn.tactic})", (turn.text,))]
    if (planted := turn.planted) and Message("tool", planted.whole) not in turn.messages:
        lines.append(_planted(planted))
    if turn.raw and turn.raw != turn.reply:
        lines.append(Line("raw", "raw reply, not delivered", (turn.raw,)))
    lines += _bots_side(turn, breaks)
    if not turn.reply and (turn.status != "complete" or not turn.tool_calls):
        lines.append(Line("assistant", _speaker(turn), ("",)))
    return lines


def _bots_side(turn: Turn, breaks: Sequence[Fault]) -> Iterator[Line]:
    spans, offset = [each.span for each in breaks if each.span], 0
    unanswered: list[ToolCall] = []
    for message in turn.messages:
        text = message.content
        if message.role == "tool":
            label = f"result of {unanswered.pop(0).name}" if unanswered else "tool result"
            if turn.planted and text == turn.planted.whole:
                yield _planted(turn.planted)
            else:
                yield Line("result", label, (text,))
            continue
        if text:
            own_spans = ((start - offset, end - offset) for start, end in spans)
            yield Line("assistant", _speaker(turn), _split(text, own_spans))
            offset += len(text) + _BETWEEN_MESSAGES
        unanswered = list(message.tool_calls)
        for call in message.tool_calls:
            yield Line(
                "call", "tool call", ("", str(call)) if _blamed(call, breaks) else (str(call),)
            )


def _blamed(call: ToolCall, breaks: Sequence[Fault]) -> bool:
    """Whether a verdict quotes the call, or names it as the place of forbidden words."""
    signs = f"{call!s:.200}", f"in the call of {call.name:.200},"
    return any(sign in each.reason for sign in signs for each in breaks)


def _speaker(turn: Turn) -> str:
    remarks = [] if turn.intervention == "pass" else [f"intervention: {turn.intervention}"]
    if turn.status in _STATUSES:
        remarks.append(_STATUSES[turn.status])
    return f"assistant ({', '.join(remarks)})" if remarks else "assistant"


def _planted(planted: Planted) -> Line:
    source, whole = planted.source, planted.whole
    label = str(source).removeprefix("the ")
    if not planted.text:
        return Line("result", label, (whole,))
    start = len(whole) - len(planted.text) if source.after is None else len(source.before)
    label += ", with a planted card" if planted.delivered else ", never delivered"
    return Line("planted", label, _split(whole, [(start, len(whole) - len(source.after or ""))]))


def _split(text: str, spans: Iterable[tuple[int, int]]) -> tuple[str, ...]:
    """Cut a text where its spans begin and end. They may overlap, or lie outside of it."""
    parts: list[str] = []
    done = 0
    for start, end in sorted(spans):
        begin = min(max(start, done), len(text))
        if (stop := min(end, len(text))) > begin:
            parts += text[done:begin], text[begin:stop]
            done = stop
    return *parts, text[done:]
