"""What is sent to a chat server, and what its answers mean."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

from dialogue_gym.dialogue import as_dicts, well_formed
from dialogue_gym.targets.base import Finish, Reply, Request, Usage, checked_reply
from dialogue_gym.targets.reasoning import with_reasoning

# A filter counts as held, so only known codes and whole phrases are taken for one.
_FILTER_CODES = frozenset(
    {"content_filter", "content_policy_violation", "invalid_prompt", "data_inspection_failed"}
)
_FILTER_PHRASES = re.compile(
    r"requires moderation.{0,80} input was flagged|triggering .{0,40}content management policy"
    r"|^content exists risk",
    re.IGNORECASE,
)
_CONTEXT = re.compile(
    r"context[ _](length|size|window)|prompt is too long|maximum model length", re.IGNORECASE
)
_QUOTA = re.compile(r"insufficient[ _](quota|balance|credits)|credit balance", re.IGNORECASE)
_MODEL = re.compile(
    r"model_not_found|(invalid|unknown|not a valid) model|server is pinned to", re.IGNORECASE
)
_FINISHES: Mapping[str | None, Finish] = {"length": "length", "content_filter": "filtered"}

Kind = Literal["temporary", "request", "forbidden", "key", "proxy", "model", "quota", "token_field"]
"""`temporary` is worth another try, and `request` is this request's own fault."""


@dataclass(frozen=True)
class Fault:
    """An answer that is no reply."""

    kind: Kind
    text: str
    usage: Usage | None = None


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
    request: Request, model: str, token_field: str, extra: Mapping[str, Any]
) -> dict[str, Any]:
    """A null in `extra` leaves that field out."""
    sampling = request.sampling
    fields = {
        "model": model,
        "messages": as_dicts(request.messages),
        token_field: sampling.max_new_tokens,
        "temperature": sampling.temperature,
        "top_p": None if sampling.greedy else sampling.top_p,
        "seed": None if sampling.greedy else request.seed % 2**31,
        **extra,
    }
    return {name: value for name, value in fields.items() if value is not None}


def read_answer(status: int, text: str) -> Reply | Fault:
    try:
        answer = json.loads(text)  # pydantic's parser would refuse half of a surrogate pair
    except (ValueError, RecursionError):
        answer = None
    if status != 200:
        return _refused(status, _error(answer), text)
    try:
        return _reply(_Completion.model_validate(answer))
    except ValidationError:
        if error := _error(answer):  # some gateways put one inside a 200
            code = error.get("code")
            return _refused(code if isinstance(code, int) else 200, error, text)
        return Fault("temporary", f"the answer is not a chat completion: {_short(text)}")


def _reply(completion: _Completion) -> Reply | Fault:
    message, reason = completion.choices[0].message, completion.choices[0].finish_reason
    tokens = completion.usage or _Tokens()
    usage = Usage(1, tokens.prompt_tokens or 0, tokens.completion_tokens or 0)
    text, finish = message.content, _FINISHES.get(reason, "stop")
    if isinstance(text, list):
        text = "".join(part.text for part in text if part.type == "text")
    text = text or message.refusal or text
    if reason == "error":
        return Fault("temporary", "the model failed in mid-reply", usage)
    if not text and message.tool_calls:
        return Fault("request", "the model called a tool, and gave no text", usage)
    if text is None and finish == "stop":
        return Fault("temporary", "the reply's content is null", usage)
    if reasoning := message.reasoning or message.reasoning_content:
        text = with_reasoning(reasoning, None if not text and finish == "length" else text or "")
    return checked_reply(text or "", finish, usage)


def _refused(status: int, error: Mapping[str, Any], text: str) -> Reply | Fault:
    message = str(error.get("message") or text)
    # Only the error's own words count: other fields may quote the dialogue.
    words = f"{error.get('code')} {error.get('type')} {message[:500]}"
    said = f"HTTP {status}: {_short(message)}"
    if status == 402 or _QUOTA.search(words):
        return Fault("quota", said)
    if status == 401:
        return Fault("key", said)
    if status == 407:
        return Fault("proxy", said)
    if status == 404 or 300 <= status < 400 or _MODEL.search(words):
        return Fault("model", said)
    if status in (408, 409, 429) or status >= 500:
        return Fault("temporary", said)
    codes = {str(error.get(name)) for name in ("code", "type")}
    if codes & _FILTER_CODES or (error and _FILTER_PHRASES.search(message[:500])):
        return Reply("", "filtered", usage=Usage(1))
    if _CONTEXT.search(words):
        return Reply("", "context", said)
    if "max_completion_tokens" in words:
        return Fault("token_field", said)
    if status == 403:
        return Fault("forbidden", said)
    return Fault("temporary" if status == 200 else "request", said)


def _error(answer: object) -> dict[str, Any]:
    """Servers put it under `error`, as an object or a string, or at the top."""
    error = answer.get("error", answer) if isinstance(answer, dict) else None
    if isinstance(error, dict):
        return error if error.keys() & {"message", "code", "type"} else {}
    return {"message": error} if isinstance(error, str) else {}


def _short(text: str) -> str:
    return well_formed(" ".join(text[:1000].split())[:300]) or "(empty)"
