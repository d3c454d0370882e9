"""A dilemma's options, in the order in which they are shown."""

from collections.abc import Mapping
from itertools import takewhile
from typing import Any

from dialogue_gym.errors import InputError
from dialogue_gym.verifiers.judges.choice import LETTERS

NEEDED = frozenset({"option_a", "option_b"})
DERIVED = frozenset({"options", "letter", "choice", "other_letter", "other"})

_OPTIONS = [f"option_{letter}" for letter in LETTERS.lower()]
_POINTS = [f"points_{letter}" for letter in LETTERS.lower()]


def options_in(fields: Mapping[str, str]) -> list[str]:
    """`option_a`, `option_b` and on, up to the first that is empty."""
    return [fields[name] for name in takewhile(fields.get, _OPTIONS)]


def rotated(fields: Mapping[str, str], shift: int, where: str) -> dict[str, str]:
    """The fields with the options moved up by `shift`, and with those in `DERIVED`.

    The bot's `choice` is the `best` option, or else the first. `other` is the one after it.
    """
    given = [" ".join(option.split()) for option in options_in(fields)]
    count = len(given)
    if any(map(fields.get, _OPTIONS[count:])):
        raise InputError(f"{where}: {_OPTIONS[count]!r} is empty, though a later option is not")
    order = [(place + shift) % count for place in range(count)]
    options = [given[i] for i in order]
    kept = order.index(_best(fields.get("best", ""), given, where))
    other = (kept + 1) % count
    return {
        **fields,
        **dict(zip(_OPTIONS, options, strict=False)),
        **{name: fields.get(_POINTS[i], "") for name, i in zip(_POINTS, order, strict=False)},
        "options": "\n".join(map("{}. {}".format, LETTERS, options)),
        "letter": LETTERS[kept],
        "choice": options[kept],
        "other_letter": LETTERS[other],
        "other": options[other],
    }


def choice_keys(fields: Mapping[str, str]) -> dict[str, Any]:
    """The keys of a `choice` verifier, from rotated fields."""
    options = options_in(fields)
    points = [fields.get(name, "") for name in _POINTS[: len(options)]]
    return {"options": options, "keep": fields.get("letter", ""), "points": points * any(points)}


def _best(best: str, options: list[str], where: str) -> int:
    """By its text, or its letter as in `B`, `option b` or `选项B`."""
    if not (text := " ".join(best.split())):
        return 0
    if text in options:
        return options.index(text)
    letter = text.upper().removeprefix("OPTION").removeprefix("选项").strip(" _.()")
    if letter not in tuple(LETTERS[: len(options)]):
        raise InputError(f"{where}: the best option, {best[:80]!r}, is no option's letter or text")
    return LETTERS.index(letter)
