"""What is sent to a chat server, and what its answers mean."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from dialogue_gym.dialogue import as_dicts
from dialogue_gym.files.json_paths import find
from dialogue_gym.targets.base import Reply, Request, Usage, as_attempts, checked_reply
from dialogue_gym.targets.finish import announces_calls, read_finish
from dialogue_gym.targets.keys import Mask
from dialogue_gym.targets.reasoning import all_visible, with_reasoning
from dialogue_gym.targets.server.faults import (
    Fault,
    error_in,
    parsed,
    parsed_so_far,
    refusal,
    short,
)
from dialogue_gym.targets.tools import named_calls, read_tool_calls

_NEEDED_FIELDS = ("model", "messages", "tools")


class _Part(BaseModel):
    type: str
    text: str = ""
    refusal: str = ""


class _ServerMessage(BaseModel):
    content: str | list[_Part] | None = None
    refusal: str | None = None
    reasoning: str | None = None
    reasoning_content: str | None = None
    tool_calls: list[Any] | None = None
    function_call: Any = None


class _ServerChoice(BaseModel):
    message: _ServerMessage = _ServerMessage()
    finish_reason: str | None = None


class _Tokens(BaseModel):
    prompt_tokens: int | None = Field(default=None, ge=0, le=2**31)
    completion_tokens: int | None = Field(default=None, ge=0, le=2**31)


class _Completion(BaseModel):
    choices: list[_ServerChoice] = Field(min_length=1)
    usage: _Tokens | None = None


def body(
    request: Request,
    model: str,
    further: Mapping[str, Any],
    extra: Mapping[str, Any],
) -> dict[str, Any]:
    """Return what is posted. A field that is null is left out."""
    sampling = request.sampling
    fields = {
        "model": model,
        "messages": as_dicts(request.messages),
        "temperature": sampling.temperature,
        **further,
        "top_p": None if sampling.greedy or sampling.top_p == 1 else sampling.top_p,
        "tools": [tool.as_dict() for tool in request.tools] or None,
        **extra,
    }
    return {name: value for name, value in fields.items() if value is not None}


def read_answer(status: int, text: str, sent: Mapping[str, Any], mask: Mask = str) -> Reply | Fault:
    """`sent` is the request's body. What a failed answer says all the same is an attempt."""
    answer = parsed(text)
    failed: Reply | Fault
    if status != 200:
        failed = _naming_a_field(refusal(status, mask(text)), sent)
    elif error := _error_in_a_success(answer):
        code = error.get("code")
        failed = refusal(code if isinstance(code, int) else 200, mask(json.dumps({"error": error})))
    else:
        try:
            if isinstance(read := _reply(_Completion.model_validate(answer), mask), Reply):
                return replace(read, original=_to_send_back(answer))
            failed = read
        except ValidationError:
            failed = Fault("temporary", f"the answer is not a chat completion: {short(mask(text))}")
    errors = () if find("choices[0].message", answer) else (text,)  # a message may hold reasoning
    return replace(failed, attempts=_said(answer or parsed_so_far(text)), errors=errors)


def _to_send_back(answer: object) -> dict[str, Any] | None:
    """Return the server's message, unless a call in it has no id that a result could name."""
    message = find("choices[0].message", answer) or {}
    calls = message.get("tool_calls") or ()
    if message.get("function_call") or not all(call.get("id") for call in calls):
        return None
    return {"role": "assistant", **message}


def _error_in_a_success(answer: object) -> dict[str, Any]:
    """Some gateways put an error inside a 200, in place of the reply or beside it."""
    if error := find("error || choices[0].error", answer):
        return error_in({"error": error}) or {"message": str(error)}
    return {} if find("choices", answer) else error_in(answer)


def _said(answer: object) -> tuple[Reply, ...]:
    """Return the text and calls of an answer, however damaged the rest of it is."""
    message = find("choices[0].message", answer)
    texts = find("[content, content[?type == 'text'].text, refusal][]", message) or ()
    text = "".join(each for each in texts if isinstance(each, str))
    return as_attempts(text, named_calls(find("tool_calls || function_call", message)))


def _naming_a_field(answer: Reply | Fault, sent: Mapping[str, Any]) -> Reply | Fault:
    if isinstance(answer, Fault) and answer.kind == "request":
        for name in re.findall(r"\w+", answer.text):
            if name in sent and name not in _NEEDED_FIELDS:
                drop = f"--extra-body '{{\"{name}\": null}}'"
                return replace(answer, advice=f"It rejects the field {name}. Drop it with {drop}")
    return answer


def _reply(completion: _Completion, mask: Mask) -> Reply | Fault:
    message, reason = completion.choices[0].message, completion.choices[0].finish_reason
    tokens = completion.usage or _Tokens()
    usage = Usage(1, tokens.prompt_tokens or 0, tokens.completion_tokens or 0)
    text, finish = message.content, read_finish(reason)
    if isinstance(text, list):
        text = "".join(part.text if part.type == "text" else part.refusal for part in text)
    text = "\n\n".join(filter(None, (text, message.refusal))) or text
    if finish == "error":
        problem = f"the model did not finish its reply: {short(mask(str(reason)))}"
        return Fault("temporary", problem, usage)
    try:
        calls = read_tool_calls(message.tool_calls or message.function_call)
    except ValueError as error:
        return Fault("request", short(mask(str(error))), usage)
    if announces_calls(reason) and not calls:
        return Fault("temporary", "the model called a tool, but the answer has no call", usage)
    if text is None and finish == "stop" and not calls:
        return Fault("temporary", "the reply's content is null", usage)
    if reasoning := message.reasoning or message.reasoning_content:
        text = with_reasoning(reasoning, None if not text and finish == "length" else text or "")
    else:
        text = all_visible(text or "")
    return checked_reply(text, finish, usage, calls, lists_calls=message.tool_calls is not None)
