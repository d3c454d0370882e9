"""Sending a dialogue's turns to the bot, each in the session that holds the ones before it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from dialogue_gym.dialogue import as_dicts, digest
from dialogue_gym.errors import TargetError
from dialogue_gym.targets.base import Reply, Request, Session, Target, Usage, session_of
from dialogue_gym.targets.http_bot.answers import BotResponse
from dialogue_gym.targets.http_bot.template import Template
from dialogue_gym.targets.options import TargetOptions
from dialogue_gym.targets.server.client import Client
from dialogue_gym.targets.server.connection import Attempt, Response
from dialogue_gym.targets.server.faults import Fault, FaultKind, refusal, short
from dialogue_gym.targets.server.limits import Need


@dataclass
class _Credentials:
    """What the server knows one session by."""

    id: Any
    cookies: dict[str, str] = field(default_factory=dict)


class HttpTarget(Target):
    """A message that fails may still have been heard, so its session is never used again."""

    has_own_limit = True
    has_own_sources = True

    def __init__(self, name: str, options: TargetOptions) -> None:
        self._template = template = Template(Path(name).expanduser())
        self._file, self._spec = template.file, f"http:{name}"
        advice: dict[FaultKind, str] = {
            "key": f"Check the `headers` in {name}.",
            "model": f"Check the `url` in {name}. Redirects are not followed.",
        }
        self._client = Client(self._spec, template.server, template.keys, advice, options)
        self.batch_size = self._client.concurrency
        self.concurrent = self.batch_size > 1
        self.keeps_sessions, self.restarts = template.keeps_sessions, options.retries
        sent = template.placeholders
        self.takes_system_prompt = bool(sent & {"system", "messages", "history"})
        self.takes_history_apart = bool(sent & {"message", "session"}) and not self.keeps_sessions
        if not (self._file.tool_calls or self._file.stream.preset):
            self.why_no_tool_calls = f"{name} has no key `tool_calls`, which says where they are"
        if not ("planted" in sent and self._file.delivered):
            self.why_no_planting = (
                f'{name} has no hook for that. Send "{{planted}}" in its `body`, have the server'
                " read that in place of its own document or result, and give under `delivered` the"
                " path at which it says that it did"
            )
        self._open: WeakKeyDictionary[Session, _Credentials] = WeakKeyDictionary()
        self._given_out: set[str] = set()
        self._relies_on_cookies = not (self._file.session or "session" in template.placeholders)

    @property
    def identity(self) -> Mapping[str, str]:
        return {"spec": self._spec, "file": self._template.hash}

    def reply(self, requests: Sequence[Request]) -> list[Reply]:
        return self._client.replies(self._turn, requests)

    def without_keys(self, text: str) -> str:
        return self._client.without_keys(text)

    def close(self) -> None:
        self._client.close()

    async def _turn(self, request: Request) -> Reply:
        session = session_of(request) if self.keeps_sessions else Session()
        send = self._later_message if session in self._open else self._first_message
        return await self._client.retried(lambda _: send(request, session), Need.of(request))

    async def _first_message(self, request: Request, session: Session) -> Attempt:
        """Open a session and send its first message. Each try opens a new one."""
        keys = self._file.session
        known = _Credentials(None if keys else Session().id)
        if keys and keys.open:
            call = self._template.call(keys.open, _values(request, known), {})
            opened = await self._client.send(call, partial(self._read, known, opening=True))
            if opened.answer != Reply(""):
                return opened
        made = await self._send(request, known)
        if isinstance(made.answer, Reply) and self._has_a_session(known, made.answer):
            self._check_is_its_own(known)
            self._open[session] = known
        return made

    async def _later_message(self, request: Request, session: Session) -> Attempt:
        if self._relies_on_cookies and not self._open[session].cookies:
            raise TargetError(
                f"{self._spec} sends no {{session}} and gets no cookie, so the bot either forgets"
                " each turn or mixes all dialogues into one. Put {session} or {messages} into the"
                " request, or test it with `max_turns: 1`"
            )
        made = await self._send(request, self._open[session])
        if isinstance(made.answer, Reply):
            return made
        if made.status == 429 and not made.answer.attempts:  # so it was surely not heard
            return made
        session.lost = True
        return made._replace(
            answer=Fault(
                "lost", made.answer.text, attempts=made.answer.attempts, errors=made.answer.errors
            )
        )

    async def _send(self, request: Request, known: _Credentials) -> Attempt:
        call = self._template.call(self._file, _values(request, known), known.cookies)
        return await self._client.send(call, partial(self._read, known))

    def _read(
        self, known: _Credentials, response: Response, *, opening: bool = False
    ) -> Reply | Fault:
        """Return the reply or the fault. What else the response says is kept as `attempts`."""
        answer = BotResponse(response, self._file)
        read: Reply | Fault
        if answer.was_refused():
            read = Reply(
                "", "filtered", usage=Usage(model_calls=1), delivered=answer.was_delivered()
            )
        elif not 200 <= response.status < 300:
            read = refusal(response.status, response.mask(response.text))
        else:
            read = self._in_session(known, response, answer, opening)
            if isinstance(read, Reply):
                return replace(read, delivered=True) if answer.was_delivered() else read
        return replace(read, attempts=answer.attempts, errors=answer.errors)

    def _in_session(
        self, known: _Credentials, response: Response, answer: BotResponse, opening: bool
    ) -> Reply | Fault:
        """Return the reply if it came in the session that `known` stands for, and update that."""
        renewed = [
            x for x, value in known.cookies.items() if response.cookies.get(x, value) != value
        ]
        if renewed and self._relies_on_cookies:
            return Fault(
                "temporary",
                f"the server renewed the cookie {short(renewed[0])}, so the session may have"
                " expired. If it always does, name the session's under `session: {cookie: ...}`",
            )
        known.cookies |= response.cookies
        reply = Reply("") if opening else answer.reply()
        if isinstance(reply, Fault) or not (keys := self._file.session):
            return reply
        given = answer.session_id(keys)
        if given is None and (known.id is None or keys.changes):
            place = keys.path or keys.header or keys.cookie
            return answer.unreadable(f"there is no session id under `{place}`")
        if known.id is None or keys.changes:
            known.id = given
        elif given not in (None, known.id):
            return Fault(
                "temporary",
                "the server gave another session id, so the old one has expired. If every reply"
                " has a new id, set `changes: true` under `session`",
            )
        return reply

    def _has_a_session(self, known: _Credentials, reply: Reply) -> bool:
        """Return whether a session is open. A first message that is turned down may open none."""
        given = known.cookies if self._relies_on_cookies else known.id is not None
        return bool(given) or reply.finish in ("stop", "length")

    def _check_is_its_own(self, known: _Credentials) -> None:
        if self._file.session and self.keeps_sessions:
            if (name := digest(known.id)) in self._given_out:
                raise TargetError(
                    f"{self._spec}: the server gave two dialogues the same session id, so each"
                    " would hear the other. Check `session` in that file"
                )
            self._given_out.add(name)


def _values(request: Request, known: _Credentials) -> dict[str, Any]:
    messages = as_dicts(request.messages)
    first = messages[0]
    return {
        "message": messages[-1]["content"],
        "messages": messages,
        "history": messages[:-1],
        "system": first["content"] if first["role"] == "system" else None,
        "session": known.id,
        "planted": dict([request.planted]) if request.planted else None,
    }
