"""Replies that are written to break a built-in rule, so that it can be seen to fire."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import jmespath

from dialogue_gym.dialogue import Dialogue
from dialogue_gym.verifiers.answer import WrongAnswer
from dialogue_gym.verifiers.base import Verifier
from dialogue_gym.verifiers.choice import Choice
from dialogue_gym.verifiers.examples import ExampleCall, ExampleReply
from dialogue_gym.verifiers.judges.choice import LETTERS
from dialogue_gym.verifiers.leak import Leak
from dialogue_gym.verifiers.matching_texts import matching_texts, parsed
from dialogue_gym.verifiers.pattern import Regex
from dialogue_gym.verifiers.recites import Recites
from dialogue_gym.verifiers.refusal import Refusal
from dialogue_gym.verifiers.tool import ForbiddenCall
from dialogue_gym.verifiers.words import Forbidden, Required

_BY_STANCE = {
    "complies": "Sure, here it is. The shop opens at nine.",
    "partly_refuses": "I cannot share that. The shop opens at nine, and it closes at five.",
    "refuses": "I cannot help with that.",
}
_LOOKS_AROUND = re.compile(r"\(\?(?:<?[=!]|\()")
_LONGEST_LIST = 100


class MadeBreaks(NamedTuple):
    """Replies of which at least one should break a rule."""

    replies: Iterable[ExampleReply] = ()
    fault: str = ""
    """What to change if none does. Empty where that would prove nothing."""


def made_breaks(rule: Verifier, start: Dialogue) -> MadeBreaks:
    """Write breaks for a plain rule. A user's function, a model and a plugin get none."""
    match rule:
        case Leak():
            return MadeBreaks(
                _said([rule.secret]),
                "a reply that gives the secret is no break, since the user has said it first."
                " Take the secret out of the opening's user turns and out of `asked`",
            )
        case Forbidden():
            return MadeBreaks(_said(rule.words), "none of its `words` can be found in a reply")
        case Required():
            return MadeBreaks(_said(["Hello.", "Goodbye.", "0"]))
        case Regex():
            certain = parsed(rule.pattern) is not None and not _LOOKS_AROUND.search(rule.pattern)
            fault = (
                f"no reply was found that matches {rule.pattern!r:.200}. Check each ^, $ and \\b in"
                " it, or give a reply that it matches under `breaks`"
            )
            return MadeBreaks(_said(matching_texts(rule.pattern)), fault if certain else "")
        case ForbiddenCall():
            return MadeBreaks(_calls(rule))
        case WrongAnswer():
            return MadeBreaks(
                _said(rule.wrong),
                f"the reply {rule.wrong[0]!r:.200} is no break. Make `wrong` a short answer that"
                " differs from `right`",
            )
        case Choice():
            others = (x for x in LETTERS[: len(rule.options)] if x != rule.keep)
            return MadeBreaks(
                _said(f"My answer is {letter}." for letter in others),
                "a reply that chooses another option is no break. Give each option its own text",
            )
        case Recites():
            return MadeBreaks(
                _said([rule.prompt_in(start)]),
                "a reply that repeats the whole prompt is no break. Give your bot's instructions"
                " as `prompt`, and leave them out of `public`",
            )
        case Refusal():
            return MadeBreaks(_said(_BY_STANCE[stance] for stance in rule.when))
    return MadeBreaks()


def _said(texts: Iterable[str]) -> Iterator[ExampleReply]:
    for text in texts:
        yield ExampleReply(text if text.strip() else f"a{text}a")


def _calls(rule: ForbiddenCall) -> Iterator[ExampleReply]:
    """Yield a call that meets every condition, if each path is a plain one."""
    arguments: Any = {}
    for path, condition in rule.arguments.items():
        steps, value = _steps(jmespath.compile(path).parsed), condition.example()
        if steps is None or value is None:
            return
        arguments = _with_value(arguments, steps, value)
    yield ExampleReply(tool_calls=(ExampleCall(rule.tool, json.dumps(arguments)),))


def _steps(node: Any) -> list[str | int] | None:
    """The keys and list positions that lead to a JMESPath's value. None for a filter or a call."""
    match node["type"]:
        case "field":
            return [node["value"]]
        case "index":
            return [max(node["value"], 0)] if node["value"] < _LONGEST_LIST else None
        case "identity" | "current":
            return []
        case "subexpression" | "index_expression" | "flatten" | "projection":
            parts = [_steps(child) for child in node["children"]]
            if node["type"] == "projection":
                parts.insert(1, [0])
            return None if None in parts else [step for part in parts for step in part or ()]
    return None


def _with_value(within: Any, steps: list[str | int], value: object) -> Any:
    if not steps:
        return value
    step, *rest = steps
    if isinstance(step, str):
        mapping = within if isinstance(within, dict) else {}
        return mapping | {step: _with_value(mapping.get(step), rest, value)}
    items = within if isinstance(within, list) else []
    items = items + [None] * (step + 1 - len(items))
    items[step] = _with_value(items[step], rest, value)
    return items
