"""What is sent to a chat server, and what its answers mean."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from dialogue_gym.dialogue import ToolCalls, as_dicts
from dialogue_gym.targets.base import Finish, Reply, Request, Usage, checked_reply
from dialogue_gym.targets.reasoning import with_reasoning
from dialogue_gym.targets.server.faults import Fault, error_in, parsed, refusal, short
from dialogue_gym.targets.tools import call_as_dict, read_tool_calls

_NEEDED_FIELDS = ("model", "messages", "tools")


class _Part(BaseModel):
    type: str
    text: str = ""


class _Message(BaseModel):
    content: str | list[_Part] | None = None
    refusal: str | None = None
    reasoning: str | None = None
    reasoning_content: str | None = None
    tool_calls: list[Any] | None = None


class _Choice(BaseModel):
    message: _Message = _Message()
    finish_reason: str | None = None


class _Tokens(BaseModel):
    prompt_tokens: int | None = Field(default=None, ge=0, le=2**31)
    completion_tokens: int | None = Field(default=None, ge=0, le=2**31)


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Tokens | None = None


def body(
    request: Request,
    rounds: Sequence[Reply],
    model: str,
    token_field: str,
    extra: Mapping[str, Any],
) -> dict[str, Any]:
    """`rounds` are this turn's replies so far, which called tools. A null is left out."""
    sampling = request.sampling
    fields = {
        "model": model,
        "messages": _messages(request, rounds),
        token_field: sampling.max_new_tokens,
        "temperature": sampling.temperature,
        "top_p": None if sampling.greedy or sampling.top_p == 1 else sampling.top_p,
        "tools": [tool.as_dict() for tool in request.tools] or None,
        **extra,
    }
    return {name: value for name, value in fields.items() if value is not None}


def _messages(request: Request, rounds: Sequence[Reply]) -> list[dict[str, Any]]:
    """With declared tools, the model sees each call that it has made, and the canned result."""
    results = {tool.name: tool.result for tool in request.tools}
    earlier = dict(request.earlier_calls if results else ())
    messages: list[dict[str, Any]] = []

    def add(text: str, calls: ToolCalls) -> None:
        ids = [
            f"c{len(messages):04}{i:04}" for i in range(len(calls))
        ]  # Mistral wants 9 characters
        made = list(map(call_as_dict, calls, ids))
        messages.append({"role": "assistant", "content": text, "tool_calls": made})
        for call, call_id in zip(calls, ids, strict=True):
            result = results.get(call.name, "There is no such tool.")
            messages.append({"role": "tool", "tool_call_id": call_id, "content": result})

    for place, message in enumerate(as_dicts(request.messages)):
        if place in earlier:
            add("", earlier[place])
        messages.append(message)
    for reply in rounds:
        add(reply.visible or "", reply.tool_calls)
    return messages


def read_answer(status: int, text: str, sent: Mapping[str, Any]) -> Reply | Fault:
    """`sent` is the request's body."""
    if status != 200:
        return _naming_a_field(refusal(status, text), sent)
    try:
        return _reply(_Completion.model_validate(answer := parsed(text)))
    except ValidationError:
        if error := error_in(answer):  # some gateways put one inside a 200
            code = error.get("code")
            return refusal(code if isinstance(code, int) else 200, text)
        return Fault("temporary", f"the answer is not a chat completion: {short(text)}")


def _naming_a_field(answer: Reply | Fault, sent: Mapping[str, Any]) -> Reply | Fault:
    if isinstance(answer, Fault) and answer.kind == "request":
        for name in re.findall(r"\w+", answer.text):
            if name in sent and name not in _NEEDED_FIELDS:
                drop = f"--extra-body '{{\"{name}\": null}}'"
                return replace(answer, advice=f"It rejects the field {name}. Drop it with {drop}")
    return answer


def _reply(completion: _Completion) -> Reply | Fault:
    message, reason = completion.choices[0].message, completion.choices[0].finish_reason or ""
    tokens = completion.usage or _Tokens()
    usage = Usage(1, tokens.prompt_tokens or 0, tokens.completion_tokens or 0)
    text, finish = message.content, _finish(reason)
    if isinstance(text, list):
        text = "".join(part.text for part in text if part.type == "text")
    text = text or message.refusal or text
    if reason == "error":
        return Fault("temporary", "the model failed in mid-reply", usage)
    try:
        calls = read_tool_calls(message.tool_calls)
    except ValueError as error:
        return Fault("request", short(str(error)), usage)
    if text is None and finish == "stop" and not calls:
        return Fault("temporary", "the reply's content is null", usage)
    if reasoning := message.reasoning or message.reasoning_content:
        text = with_reasoning(reasoning, None if not text and finish == "length" else text or "")
    return checked_reply(text or "", finish, usage, calls)


def _finish(reason: str) -> Finish:
    """A provider may add its cause, as in `content_filter: PROHIBITED_CONTENT`."""
    finishes: dict[str, Finish] = {"length": "length", "content_filter": "filtered"}
    return finishes.get(re.split(r"\W", reason.lower())[0], "stop")
