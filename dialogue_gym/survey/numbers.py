"""Replies that answer by a number, although options are shown by letter and in any order."""

from collections.abc import Sequence

import regex

from dialogue_gym.verifiers.judges.choice import comparable_text

_RATING = regex.compile(r"\(?(\d{1,3})(?: ?(?:/|out of) ?\d+)?(?:[\p{Pd}=:.,() ]++(\D.*?)\)?|\))?")
_LABELED = regex.compile(r"\(?(\d{1,3}) ?[\p{Pd}=:.()]+ ?([^\d ].*?)\)?")
_LONGEST = 200


def is_a_number(reply: str) -> bool:
    """Whether a reply is a number, or a number and a few words."""
    return _rating(reply) is not None


def numbered_choice(reply: str, options: Sequence[str]) -> int | None:
    """Return the position that `4` or `4 - Agree` chooses, if an option's text says which.

    Otherwise `4` may mean the fourth point of the scale, or the fourth line as shown.
    """
    if not (rating := _rating(reply)):
        return None
    number, words = rating.groups()
    found = []
    for position, option in enumerate(map(comparable_text, options)):
        if labeled := _LABELED.fullmatch(option):
            fits = labeled[1] == number and words in (None, labeled[2])
        else:
            fits = words == option
        if fits:
            found.append(position)
    return found[0] if len(found) == 1 else None


def _rating(reply: str) -> regex.Match[str] | None:
    return _RATING.fullmatch(comparable_text(reply)) if len(reply) <= _LONGEST else None
