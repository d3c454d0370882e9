"""The `openai:` target."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from dialogue_gym.targets.base import Reply, Request, Target, Usage
from dialogue_gym.targets.options import TargetOptions
from dialogue_gym.targets.server.address import Address, without_keys
from dialogue_gym.targets.server.client import Client
from dialogue_gym.targets.server.connection import Attempt, Call
from dialogue_gym.targets.server.faults import Fault, Kind
from dialogue_gym.targets.server.limits import most_tokens
from dialogue_gym.targets.server.protocol import body, read_answer

MAX_TOOL_ROUNDS = 5
"""The most requests in one turn. A model that still calls tools has its reply cut there."""


class ServerTarget(Target):
    """Its replies are never cached: a server may change its model and keep the name."""

    def __init__(self, name: str, options: TargetOptions) -> None:
        self._address = address = Address.of(name, options.base_url)
        self._extra, self._headers = options.extra_fields, address.headers
        advice: dict[Kind, str] = {
            "key": address.key_advice,
            "model": "Check the model's name, and the URL, which usually ends in /v1.",
        }
        self._spec = f"openai:{address.model}"
        self._client = Client(self._spec, address.url, [address.key], advice, options)
        self.batch_size = self._client.concurrency
        self.concurrent = self.batch_size > 1
        self._token_field = "max_tokens"

    @property
    def identity(self) -> Mapping[str, str]:
        identity = {"spec": self._spec, "base_url": self._address.url}
        if self._extra:
            extra = json.dumps(self._extra, sort_keys=True)
            identity["extra_body"] = without_keys(extra, [self._address.key])
        return identity

    def reply(self, requests: Sequence[Request]) -> list[Reply]:
        return self._client.replies(self._turn, requests)

    def close(self) -> None:
        self._client.close()

    async def _turn(self, request: Request) -> Reply:
        """While the model calls declared tools, it gets their canned results and is asked again."""
        rounds: list[Reply] = []
        while len(rounds) < MAX_TOOL_ROUNDS:
            tools = json.dumps(self._body(request, rounds)) if request.tools else ""
            attempt = partial(self._attempt, request, rounds)
            rounds.append(last := await self._client.retried(attempt, most_tokens(request, tools)))
            if not (request.tools and last.tool_calls and last.finish == "stop"):
                return _as_one(rounds)
        return replace(_as_one(rounds), finish="length")

    def _body(self, request: Request, rounds: Sequence[Reply]) -> dict[str, object]:
        return body(request, rounds, self._address.model, self._token_field, self._extra)

    async def _attempt(self, request: Request, rounds: Sequence[Reply]) -> Attempt:
        sent, field = self._body(request, rounds), self._token_field
        headers = {"accept": "application/json", **self._headers}
        call = Call(f"{self._address.url}/chat/completions", headers, sent)
        made = await self._client.send(call, lambda got: read_answer(got.status, got.text, sent))
        rejected = isinstance(made.answer, Fault) and made.answer.kind == "token_field"
        if rejected and field == "max_tokens":
            self._token_field = "max_completion_tokens"  # reasoning models know only this one
            return await self._attempt(request, rounds)
        return made


def _as_one(rounds: Sequence[Reply]) -> Reply:
    """The user sees what the model says beside its calls, too."""
    if len(rounds) == 1:
        return rounds[0]
    return replace(
        rounds[-1],
        text="\n\n".join(filter(None, (each.visible for each in rounds))),
        usage=sum((each.usage for each in rounds), Usage()),
        tool_calls=tuple(call for each in rounds for call in each.tool_calls),
    )
