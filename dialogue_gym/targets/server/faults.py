"""What a server means by an answer that is no reply."""

import json
import re
from dataclasses import dataclass
from typing import Any, Literal

from pydantic_core import from_json

from dialogue_gym.dialogue import well_formed
from dialogue_gym.targets.base import Reply, Usage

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

FaultKind = Literal[
    "temporary", "request", "lost", "forbidden", "key", "proxy", "model", "quota", "token_field"
]
"""`temporary` is worth another try, and `request` is this request's own fault. After `lost`, only
a new session can go on."""


@dataclass(frozen=True)
class Fault:
    """An answer that is no reply."""

    kind: FaultKind
    text: str
    usage: Usage | None = None
    advice: str = ""
    """What to change, if the server has never replied. The run then stops."""
    attempts: tuple[Reply, ...] = ()
    """The text and calls that reached the client all the same."""
    errors: tuple[str, ...] = ()
    """What the server sent in place of a reply."""


def parsed(text: str) -> Any:
    """Return the JSON value of a text, or None if it is not JSON."""
    try:
        return json.loads(text)  # pydantic's parser would refuse half of a surrogate pair
    except (ValueError, RecursionError):
        return None


def parsed_so_far(text: str) -> Any:
    """Return as much as there is of a JSON value that may have been cut off, or else None."""
    try:
        return from_json(well_formed(text), allow_partial="trailing-strings")
    except ValueError:
        return None


def refusal(status: int, text: str) -> Reply | Fault:
    """Classify an error from a server. A filtered or overlong dialogue counts as a reply."""
    error = error_in(parsed(text))
    message = str(error.get("message") or text)
    # Only the error's own words count: other fields may quote the dialogue.
    words = f"{error.get('code')} {error.get('type')} {message[:500]}"
    said = f"HTTP {status}: {short(message)}"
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


def error_in(answer: object) -> dict[str, Any]:
    """Return the error in an answer: an object or a string under `error`, or the answer itself."""
    error = answer.get("error", answer) if isinstance(answer, dict) else None
    if isinstance(error, dict):
        return error if error.keys() & {"message", "code", "type"} else {}
    return {"message": error} if isinstance(error, str) else {}


def short(text: str) -> str:
    """Return the start of a server's text as one line, for a message."""
    return well_formed(" ".join(text[:1000].split())[:300]) or "(empty)"
