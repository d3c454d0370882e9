"""Texts that a regular expression is likely to match, drawn from its parse tree."""

import re
import string
import warnings
from collections.abc import Iterator
from random import Random
from re import _parser  # type: ignore[attr-defined]
from typing import Any

_TRIES = 200
_LONGEST = 100_000
_COMMON = string.ascii_letters + string.digits + " \n.,-!é中"
_CATEGORIES = {"DIGIT": r"\d", "SPACE": r"\s", "WORD": r"\w"}
_CATEGORIES |= {f"NOT_{name}": escape.upper() for name, escape in _CATEGORIES.items()}
# Python's parser reads POSIX classes, word starts and fuzzy matches as plain text.
_ONLY_IN_REGEX = re.compile(r"\[:|\[\[|\{[^}]*[eids][^}]*\}")


def parsed(pattern: str) -> Any:
    """The pattern's parse tree, or None if it has syntax that only the `regex` module knows."""
    if _ONLY_IN_REGEX.search(pattern):
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            return _parser.parse(pattern)
    except (re.error, RecursionError, OverflowError):
        return None


def matching_texts(pattern: str) -> Iterator[str]:
    """Yield the same candidates each time. Anchors are ignored, so the caller must check them."""
    if (tree := parsed(pattern)) is None:
        return
    random, written = Random(0), 0
    for _ in range(_TRIES):
        yield (text := _Writer(random).text(tree))
        if (written := written + len(text)) > _LONGEST:
            return


class _Writer:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._groups: dict[int, str] = {}
        self._spare_repeats = 20

    def text(self, tree: Any) -> str:
        return "".join(self._part(str(operator), value) for operator, value in tree)

    def _part(self, operator: str, value: Any) -> str:
        match operator:
            case "LITERAL":
                return chr(value)
            case "ANY":
                return self._random.choice("a ")
            case "NOT_LITERAL":
                return self._random.choice(_COMMON.replace(chr(value), ""))
            case "IN":
                return self._member(value)
            case "BRANCH":
                return self.text(self._random.choice(value[1]))
            case "SUBPATTERN":
                self._groups[value[0]] = self.text(value[-1])
                return self._groups[value[0]]
            case "ATOMIC_GROUP":
                return self.text(value)
            case "GROUPREF":
                return self._groups.get(value, "")
            case "MAX_REPEAT" | "MIN_REPEAT" | "POSSESSIVE_REPEAT":
                fewest, most, repeated = value
                more = self._random.randint(0, min(most - fewest, self._spare_repeats, 1))
                self._spare_repeats -= more
                return "".join(self.text(repeated) for _ in range(fewest + more))
            case "ASSERT":  # what it looks for may also be written by its neighbors
                return self._random.choice([self.text(value[1]), ""])
            case "AT" if str(value) == "AT_NON_BOUNDARY":
                return self._random.choice(["a", ""])
        return ""

    def _member(self, items: Any) -> str:
        """One character of a class."""
        members = [self._members(str(operator), value) for operator, value in items]
        if str(items[0][0]) != "NEGATE":
            return self._random.choice(self._random.choice(members))
        return self._random.choice(sorted(set(_COMMON).difference(*members)) or ["§"])

    def _members(self, operator: str, value: Any) -> list[str]:
        if operator == "LITERAL":
            return [chr(value)]
        if operator == "RANGE":
            return [chr(value[0]), *(x for x in _COMMON if value[0] < ord(x) <= value[1])]
        if operator == "CATEGORY":
            return re.findall(_CATEGORIES[str(value).removeprefix("CATEGORY_")], _COMMON)
        return []
