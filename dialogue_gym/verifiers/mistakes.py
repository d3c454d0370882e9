"""Keys that are valid, but that no reply could match in the way that their writer meant."""

import re
from typing import NoReturn

from dialogue_gym.errors import InputError
from dialogue_gym.verifiers.answer import WrongAnswer
from dialogue_gym.verifiers.base import Verifier
from dialogue_gym.verifiers.conditions import Condition
from dialogue_gym.verifiers.pattern import Regex
from dialogue_gym.verifiers.tool import ForbiddenCall
from dialogue_gym.verifiers.words import Forbidden, Required

_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x85\u2028\u2029]")
_SLASHED = r"\A */.+/[gimsuy]{0,6} *\Z"
_CLASS = re.compile(r"(?<!\\)\[\^?\]?(?:\\.|[^\]\\]){0,200}\]")
_ESCAPED_DOLLAR = re.compile(r"\\[\\$]")
_VERBOSE = re.compile(r"\(\?[a-zA-Z]*x")
_DOLLAR_BEFORE_TEXT = re.compile(r"\$(?:\\s[*?]| [*?]?|\((?:\?:)?)?(?:\w|\\[dw])")
_IN_A_PATTERN = {
    _SLASHED: "is between slashes, which would be looked for too. Leave them out, and start with"
    " (?i) to ignore case. Write a first slash that is meant as [/]",
    r"""\Ar(["']).*\1\Z""": "is a Python literal. Leave out the r and the inner quotes",
    r"(?<!\\)\\\\(?:b(?:\Z|[|)])|[dsw][+*{])": "has a doubled backslash, which looks for a"
    " backslash in the reply. In single quotes, write each backslash once",
}
_LINE_BREAK = re.compile(r"(?<!\\)\n\Z|\|\n|\n\|")
_AS_A_PATTERN = re.compile(
    rf"{_SLASHED}|\\b\Z|\\[dsw][+*{{]|\w ?\.[*+] ?\w|\(\?[i:]|\[(?:0-9|a-z|A-Z)|\(\w+\|[\w| ]+\)"
    r"|\A[\w ]{3,}\.?\*\Z|\A\^\w"
)
_AS_A_LIST = re.compile(r"\A\[[^\[\]]+,[^\[\]]+\]\Z")
_COMPARISON = re.compile(
    r"(?:\w* ?[<>≤≥]=?|==?|(?:above|over|below|under|exceeds|between|at least|at most|[gl]te?"
    r"|(?:more|greater|less) than) )\s*(?:[-$€£]|usd ?|eur ?)?\d"
    r"|!=|[$€£]?[\d.,]+(?:\+| or (?:more|less))\Z|\.?\*\Z|\.\+\Z",
    re.IGNORECASE,
)
_NO_TOOL_NAME = re.compile(r"\A\s|\s\Z|[(),|*]")


def refuse_mistakes(rule: Verifier, asked: tuple[str, ...] = ()) -> None:
    """Raise an `InputError` that names the key and says what to write, if the rule has a mistake.

    Only what a user writes is checked. A finding opens with the rules that it was stored with.
    """
    match rule:
        case Regex():
            _check_pattern(rule.pattern)
        case Forbidden() | Required():
            for text in rule.words:
                _check_phrase("words", text, exact=rule.exact)
        case WrongAnswer():
            for text in rule.wrong:
                _check_characters("wrong", text)
        case ForbiddenCall():
            for key, name in (("tool", rule.tool), ("unless_after", rule.unless_after or "")):
                if _NO_TOOL_NAME.search(name):
                    _refuse(key, name, "is no tool's name. Give one bare name to a rule")
            for path, condition in rule.arguments.items():
                _check_condition(path, condition)
    for text in asked:
        _check_phrase("asked", text)


def _refuse(key: str, text: str, problem: str) -> NoReturn:
    raise InputError(f"`{key}`: {text!r:.200} {problem}")


def _check_characters(key: str, text: str) -> None:
    if _CONTROL.search(text):
        problem = "has a control character. In YAML's double quotes, \\b is a backspace"
        _refuse(key, text, f"{problem}: use single quotes")


def _check_pattern(pattern: str) -> None:
    _check_characters("pattern", pattern)
    for sign, problem in _IN_A_PATTERN.items():
        if re.search(sign, pattern):
            _refuse("pattern", pattern, problem)
    if _VERBOSE.match(pattern):
        return
    if _LINE_BREAK.search(pattern):
        problem = "has a line break that a reply would need too, as YAML's > and | add one"
        advice = "on one line in single quotes, with \\n for a line break that is meant"
        _refuse("pattern", pattern, f"{problem}. Write the pattern {advice}")
    outside_classes = _CLASS.sub(lambda x: "0" if "0-9" in x[0] else "~", pattern)
    if _DOLLAR_BEFORE_TEXT.search(_ESCAPED_DOLLAR.sub("~", outside_classes)):
        problem = "has text after $, which is the end of the reply. Write a dollar sign as \\$"
        _refuse("pattern", pattern, problem)


def _check_phrase(key: str, text: str, exact: bool = False) -> None:
    _check_characters(key, text)
    as_typed = ", or `exact: true` if it is meant as typed" if key == "words" else ""
    if not exact and _AS_A_PATTERN.search(text):
        advice = "Give plain words, whose inflections are found too"
        _refuse(key, text, f"looks like a pattern. {advice}. Use `kind: regex`{as_typed}")
    if not exact and _AS_A_LIST.match(text):
        _refuse(key, text, f"is one phrase. For a list, leave out the quotes around it{as_typed}")


def _check_condition(path: str, condition: Condition) -> None:
    for text in (*(condition.one_of or ()), *(condition.none_of or ())):
        if _COMPARISON.match(text):
            problem = (
                f"would have to be the very text {text!r:.200}. To compare, write {{above: 100}},"
                " {below: 0} or {none_of: ...}. To forbid every call, leave out `arguments`"
            )
            _refuse("arguments", path, problem)
    above, below = condition.above, condition.below
    if above is not None and below is not None and above >= below:
        problem = f"cannot be both above {above:g} and below {below:g}"
        _refuse("arguments", path, f"{problem}. Give each a rule of its own")
    if condition.one_of and condition.example() is None:
        problem = "has no value in `one_of` that meets its other conditions, and all must be met"
        _refuse("arguments", path, problem)
