"""The keys of a bot's file, found by sending its URL one greeting in the usual shapes."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple
from uuid import uuid4

from dialogue_gym.errors import TargetError
from dialogue_gym.targets.base import Reply
from dialogue_gym.targets.http_bot.events import Event, single_event, stream_events
from dialogue_gym.targets.http_bot.presets import PRESETS, recognized, reports_an_error
from dialogue_gym.targets.keys import key_mask
from dialogue_gym.targets.server.connection import Connection, HttpCall, Response
from dialogue_gym.targets.server.faults import Fault, parsed, short
from dialogue_gym.targets.waiting import wait_for_all

_NAME, _QUESTION = "Ingrid", "What is my name?"
_GREETING = f"Hello! My name is {_NAME}. {_QUESTION}"
_MESSAGE_FIELDS = ("message", "text", "input", "query", "question", "prompt")
_SESSION_FIELDS = ("session", "session_id", "sessionId", "conversation_id", "thread_id")
_IS_A_SESSION = re.compile(r"(?:session|conversation|thread|chat)[_-]?(?:id)?", re.IGNORECASE)
_IS_NO_REPLY = re.compile(
    r"reason|think|thought|source|context|document|error|detail", re.IGNORECASE
)

Body = dict[str, Any]


class Connected(NamedTuple):
    keys: dict[str, Any]
    remembers: bool
    """False if the bot takes one message, and was seen to forget the one before."""


@dataclass(frozen=True)
class _Answer:
    body: Body
    """What was sent, with its placeholders."""
    response: Response
    events: list[Event]
    is_stream: bool

    @property
    def texts(self) -> dict[str, str]:
        """Each text that may be the reply, by its path."""
        found: defaultdict[str, str] = defaultdict(str)
        for event in self.events:
            for path, text in _leaves(event.value, ""):
                is_ours = text in (_GREETING, _QUESTION, "[DONE]")
                if not (is_ours or _IS_NO_REPLY.search(path) or reports_an_error(event)):
                    found[path or "@"] += text
        return found

    @property
    def path(self) -> str:
        texts = self.texts
        return max(
            texts,
            key=lambda x: (
                len(texts[x].split()) > 1 and _NAME in texts[x],
                len(texts[x].split()),
                not _is_an_id(texts[x]),
            ),
            default="",
        )

    @property
    def reply(self) -> str:
        is_ok = 200 <= self.response.status < 300 and "html" not in self.response.content_type
        return self.texts.get(self.path, "") if is_ok else ""

    def value_at(self, key: re.Pattern[str]) -> tuple[str, Any] | None:
        """Return the first field of an event whose name matches, with its value."""
        fields = (
            x for event in self.events if isinstance(event.value, dict) for x in event.value.items()
        )
        return next(((name, value) for name, value in fields if key.fullmatch(name)), None)


def connect(url: str, timeout: float) -> Connected:
    """Raise `TargetError` where the answers do not show how to call the bot."""
    return wait_for_all([_connect(url, timeout)])[0]


async def _connect(url: str, timeout: float) -> Connected:
    connection = Connection(url, key_mask(()), timeout or None)
    try:
        return await _Caller(connection, url).find()
    finally:
        await connection.close()


@dataclass(frozen=True)
class _Caller:
    connection: Connection
    url: str

    async def find(self) -> Connected:
        answer = await self._greeted()
        keys = {"url": self.url, "body": answer.body, **_how_to_read(answer)}
        if "{message}" not in answer.body.values() or "{history}" in answer.body.values():
            return Connected(keys, remembers=True)
        given = answer.value_at(_IS_A_SESSION)
        if given and given[1] and "{session}" not in answer.body.values():
            session = {"body": answer.body | {given[0]: "{session}"}, "session": _quoted(given[0])}
            return Connected(keys | session, remembers=True)
        if "{session}" not in answer.body.values():
            # A bot that answers with an empty id names the field in which it expects ours.
            fields = given[:1] if given else _SESSION_FIELDS
            wider = await self._send_repaired(answer.body | dict.fromkeys(fields, "{session}"))
            answer = wider if wider.reply else answer
        remembers = _NAME not in answer.reply or await self._remembers(answer.body)
        return Connected(keys | {"body": answer.body} if remembers else keys, remembers)

    async def _greeted(self) -> _Answer:
        """Find the shape in which the bot reads our message. Many take any, and read just one."""
        answers = []
        for body in [{"messages": "{messages}"}, *({x: "{message}"} for x in _MESSAGE_FIELDS)]:
            answers.append(answer := await self._send_repaired(body))
            if _NAME in answer.reply:
                return answer
            if answer.response.status in (401, 403, 404, 405, 429):
                break
        taken = list({json.dumps(x.body): x for x in answers if x.reply}.values())
        if not taken:
            first = answers[0].response
            raise TargetError(f"it answered {first.status}: {short(first.text)}")
        times = Counter(x.reply for x in taken)
        odd = [x for x in taken if times[x.reply] == 1]
        if len(odd) != 1:
            raise TargetError("its replies do not show in which field it reads the message")
        return odd[0]

    async def _remembers(self, body: Body) -> bool:
        session = str(uuid4())
        first = await self._send(body, _GREETING, session)
        return _NAME in (await self._send(body, _QUESTION, session, first.response.cookies)).reply

    async def _send_repaired(self, body: Body) -> _Answer:
        """Send a body, and again with the fields that a FastAPI server has asked for."""
        answer = await self._send(body, _GREETING, str(uuid4()))
        repaired = _repaired(body, parsed(answer.response.text))
        return answer if repaired == body else await self._send(repaired, _GREETING, str(uuid4()))

    async def _send(
        self, body: Body, message: str, session: str, cookies: Mapping[str, str] | None = None
    ) -> _Answer:
        values = {
            "{message}": message,
            "{messages}": [{"role": "user", "content": message}],
            "{history}": [],
            "{session}": session,
        }
        headers = {"cookie": "; ".join(map("=".join, cookies.items()))} if cookies else {}
        received: list[Response] = []

        def keep(response: Response) -> Reply:
            received.append(response)
            return Reply("")

        call = HttpCall(self.url, headers, {name: values[hole] for name, hole in body.items()})
        attempt = await self.connection.send(call, keep)
        if isinstance(attempt.answer, Fault):
            raise TargetError(attempt.answer.text)
        (response,) = received
        events = stream_events(response.text, response.content_type)
        whole = [single_event(response.text, is_json=False)]
        return _Answer(body, response, whole if events is None else events, events is not None)


def _repaired(body: Body, error: Any) -> Body:
    """Add the fields that the error calls missing, and drop those that it does not allow."""
    problems = error.get("detail") if isinstance(error, dict) else None
    repaired = dict(body)
    for problem in problems if isinstance(problems, list) else ():
        match problem:
            case {"type": "extra_forbidden", "loc": ["body", str(name)]}:
                repaired.pop(name, None)
            case {"type": "missing", "loc": ["body", str(name)]}:
                if _IS_A_SESSION.fullmatch(name) or re.search(r"(?:^|_)id$|Id$", name):
                    repaired[name] = "{session}"
                elif "history" in name.lower():
                    repaired[name] = "{history}"
                else:  # the message goes here, and not where it was tried
                    tried = [x for x in body if body[x] in ("{message}", "{messages}")]
                    repaired = {x: hole for x, hole in repaired.items() if x not in tried}
                    repaired[name] = "{messages}" if name == "messages" else "{message}"
    holes = Counter(repaired.values())
    return repaired if holes["{message}"] + holes["{messages}"] == 1 else body


def _how_to_read(answer: _Answer) -> dict[str, Any]:
    if answer.is_stream and (preset := recognized(answer.events)):
        return {"stream": next(name for name, each in PRESETS.items() if each is preset)}
    keys: dict[str, Any] = {"reply": answer.path}
    if calls := answer.value_at(re.compile("tool_?calls", re.IGNORECASE)):
        keys["tool_calls"] = calls[0]
    first, last = answer.events[0], answer.events[-1]
    if answer.is_stream and last.data != "[DONE]":
        match last.value:
            case _ if last.name != first.name:
                keys["stream"] = {"end": last.name}
            case {"done": True}:
                keys["stream"] = {"end_when": "done"}
            case {"type": str(kind)} if kind.isidentifier() and answer.path not in last.value:
                keys["stream"] = {"end_when": f"type == '{kind}'"}
    return keys


def _leaves(value: Any, path: str) -> Iterator[tuple[str, str]]:
    """Yield each text in JSON with its JMESPath. Of a list only the last item is new."""
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, list) and value and len(path) < 200:
        yield from _leaves(value[-1], f"{path}[-1]")
    elif isinstance(value, dict) and len(path) < 200:
        for key, item in value.items():
            yield from _leaves(item, f"{path}.{_quoted(key)}".removeprefix("."))


def _quoted(key: str) -> str:
    return key if key.isidentifier() and key.isascii() else json.dumps(key)


def _is_an_id(text: str) -> bool:
    return any(map(str.isdigit, text))
