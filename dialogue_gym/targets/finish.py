"""How a reply ended, in the words of the various providers."""

import re
from typing import Literal

Finish = Literal["stop", "length", "filtered", "context", "error"]
"""`filtered` is a reply that the provider's own filter stopped."""

_CALLS = ("tool_calls", "tool_use", "function_call")
_REASONS: dict[Finish, tuple[str, ...]] = {
    "stop": ("", "stop", "end_turn", "stop_sequence", "eos", "eos_token", "complete", *_CALLS),
    "length": (
        "length",
        "max_tokens",
        "max_output_tokens",
        "model_length",
        "model_context_window_exceeded",
    ),
    "filtered": ("content_filter", "refusal", "safety", "guardrail_intervened"),
}


def read_finish(reason: object) -> Finish:
    """Return what a provider's finish reason means. One that we do not know is an error."""
    word = _first_word(reason)
    return next((finish for finish, words in _REASONS.items() if word in words), "error")


def announces_calls(reason: object) -> bool:
    """Return whether a finish reason says that the model has called a tool."""
    return _first_word(reason) in _CALLS


def _first_word(reason: object) -> str:
    """A provider may add its cause, as in `content_filter: PROHIBITED_CONTENT`."""
    spelled = "" if reason is None else str(reason).lower().replace("-", "_")
    return re.split(r"[:\s]", spelled.strip(), maxsplit=1)[0]
