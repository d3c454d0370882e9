"""The `openai:` target."""

import json
import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from dialogue_gym.targets.base import Reply, Request, Target
from dialogue_gym.targets.options import LENGTH_FIELDS, TargetOptions
from dialogue_gym.targets.server.address import Address
from dialogue_gym.targets.server.client import Client
from dialogue_gym.targets.server.connection import Attempt, HttpCall, Response
from dialogue_gym.targets.server.faults import Fault, FaultKind, parsed
from dialogue_gym.targets.server.limits import SHORTEST_LIMIT, Need
from dialogue_gym.targets.server.protocol import body, read_answer
from dialogue_gym.targets.server.scoring import scored, ways_to_ask

_NAMES_THE_LIMIT = re.compile(r"max\w*tokens|context[ _](length|size|window)", re.IGNORECASE)


class ServerTarget(Target):
    """A chat server. Replies are never cached, since it may change its model and keep the name."""

    takes_tools = True

    def __init__(self, name: str, options: TargetOptions) -> None:
        self._address = address = Address.of(name, options.base_url)
        self._extra, self._headers = options.extra_fields, address.headers
        advice: dict[FaultKind, str] = {
            "key": address.key_advice,
            "model": "Check the model's name, and the URL, which usually ends in /v1.",
        }
        self._spec = f"openai:{address.model}"
        self._client = Client(self._spec, address.url, [address.key], advice, options)
        self.batch_size = self._client.concurrency
        self.concurrent = self.batch_size > 1
        self.has_own_limit = any(self._extra.get(name) is not None for name in LENGTH_FIELDS)
        self._token_field = "max_tokens"
        self._rejected_ways = 0
        """How many of the ways to ask for one of a request's `options` the server lacks."""
        self._too_large: dict[int, int] = {}
        """For each limit that the server has rejected, the shortest prompt that it came with."""

    @property
    def identity(self) -> Mapping[str, str]:
        identity = {"spec": self._spec, "base_url": self._address.url}
        if self._extra:
            extra = json.dumps(self._extra, sort_keys=True)
            identity["extra_body"] = self.without_keys(extra)
        return identity

    def reply(self, requests: Sequence[Request]) -> list[Reply]:
        return self._client.replies(self._reply, requests)

    def without_keys(self, text: str) -> str:
        return self._client.without_keys(text)

    def close(self) -> None:
        self._client.close()

    async def _reply(self, request: Request) -> Reply:
        need = Need.of(request, json.dumps(self._body(request, {})) if request.tools else "")
        attempt = partial(self._within_the_servers_limit, request, need)
        return await self._client.retried(attempt, need)

    async def _within_the_servers_limit(self, request: Request, need: Need, limit: int) -> Attempt:
        """Halve our own cap on the reply for as long as the server has no room for it."""
        if not need.generous or self._extra.keys() & LENGTH_FIELDS:
            return await self._attempt(request, limit)
        while limit in self._too_large and need.prompt >= self._too_large[limit]:
            limit //= 2
        rejected = []
        made = await self._attempt(request, limit)
        while _has_no_room(made) and limit // 2 >= SHORTEST_LIMIT:
            rejected.append(limit)
            limit //= 2
            made = await self._attempt(request, limit)
        if not _has_no_room(made):
            self._too_large |= dict.fromkeys(rejected, need.prompt)
        return made

    def _body(self, request: Request, fields: Mapping[str, Any]) -> dict[str, object]:
        return body(request, self._address.model, fields, self._extra)

    async def _attempt(self, request: Request, limit: int) -> Attempt:
        """Ask for a reply, or for one of the request's options in the best way that is taken."""
        if not request.options:
            return await self._post(request, limit, {})
        for number, fields in list(enumerate(ways_to_ask(request.options)))[self._rejected_ways :]:
            made = await self._post(request, limit, fields)
            if isinstance(made.answer, Reply):
                self._rejected_ways = number
                break
            is_named = any(name in made.answer.text for name in fields)
            if not (is_named or made.answer.kind in ("request", "forbidden")):
                break
        return made

    async def _post(self, request: Request, limit: int, fields: Mapping[str, Any]) -> Attempt:
        field = self._token_field
        sent = self._body(request, {**fields, **({} if self.has_own_limit else {field: limit})})

        def read(got: Response) -> Reply | Fault:
            answer = read_answer(got.status, got.text, sent, got.mask)
            if request.options and isinstance(answer, Reply):
                return scored(answer, request.options, parsed(got.text))
            return answer

        headers = {"accept": "application/json", **self._headers}
        call = HttpCall(f"{self._address.url}/chat/completions", headers, sent)
        made = await self._client.send(call, read)
        rejected = isinstance(made.answer, Fault) and made.answer.kind == "token_field"
        if rejected and field == "max_tokens" and not self.has_own_limit:
            self._token_field = "max_completion_tokens"  # reasoning models know only this one
            return await self._post(request, limit, fields)
        return made


def _has_no_room(made: Attempt) -> bool:
    """Return whether the server may have turned a request down for the size of its limit."""
    answer = made.answer
    if answer.attempts:
        return False
    if isinstance(answer, Reply):
        return answer.finish == "context"
    about_tokens = answer.kind == "request" and "token" in answer.text.lower()
    return about_tokens or bool(_NAMES_THE_LIMIT.search(answer.text))
