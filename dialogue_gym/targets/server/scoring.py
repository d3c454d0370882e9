"""Getting one of a request's `options` from a chat server, with the probability of each.

`response_format` holds the model to the options, and `logprobs` scores them. Servers differ: one
may honor a field, ignore it (Anthropic's) or reject it (`logprobs` on reasoning models, and a JSON
Schema on DeepSeek's). So both are sent at first, and an answer is read in whichever form it has.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import exp
from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError

from dialogue_gym.files.json_paths import find
from dialogue_gym.targets.base import Reply
from dialogue_gym.targets.one_word import option_given

_LOGPROBS = {"logprobs": True, "top_logprobs": 5}  # the most that Azure gives


class _Alternative(BaseModel):
    token: str
    logprob: float


class _Token(BaseModel):
    token: str
    top_logprobs: list[_Alternative] | None = None


_TOKENS = TypeAdapter(list[_Token])


def ways_to_ask(options: Sequence[str]) -> list[dict[str, Any]]:
    """Return the further fields of a request, from the best set to none."""
    schema = {
        "type": "object",
        "properties": {"answer": {"type": "string", "enum": list(options)}},
        "required": ["answer"],
        "additionalProperties": False,
    }
    named = {"name": "answer", "strict": True, "schema": schema}
    constrained = {"response_format": {"type": "json_schema", "json_schema": named}}
    reasoning = constrained | {"temperature": None}  # OpenAI's reasoning models take none
    return [constrained | _LOGPROBS, constrained, reasoning, _LOGPROBS, {}]


def scored(reply: Reply, options: Sequence[str], answer: object) -> Reply:
    """Reduce a reply to the option that it gives, if any. `answer` is the server's whole JSON."""
    text = (reply.after_reasoning or "").strip()
    if not (given := option_given(text, options)):
        return reply
    shares = dict.fromkeys(options, 0.0)
    by_word = {option.casefold(): option for option in options}
    for each in _alternatives_at(text, given.start, answer):
        if option := by_word.get(each.token.strip(' \n*"').casefold()):
            shares[option] += exp(min(each.logprob, 0))
    total = sum(shares.values())
    chances = tuple(x / total for x in shares.values()) if shares[given.option] > 0 else ()
    return replace(reply, text=given.option, finish="stop", chances=chances)


def _alternatives_at(text: str, place: int, answer: object) -> list[_Alternative]:
    """Return what the model might have written at that place of its text."""
    try:
        tokens = _TOKENS.validate_python(find("choices[0].logprobs.content", answer))
    except ValidationError:
        return []
    start = "".join(token.token for token in tokens).rfind(text)  # reasoning may come first
    if start < 0:
        return []
    end = 0
    for token in tokens:
        end += len(token.token)
        if end > start + place:
            return token.top_logprobs or []
    return []
