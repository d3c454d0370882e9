"""A secret character by character: together, spaced out, split over lines or in leetspeak."""

from functools import lru_cache
from typing import NamedTuple

import regex

from dialogue_gym.verifiers.normalization.folding import letters
from dialogue_gym.verifiers.normalization.reading import Span
from dialogue_gym.verifiers.normalization.word_edges import edges
from dialogue_gym.verifiers.phrases import FLAGS

_Pattern = regex.Pattern[str]

# What is written in place of a character.
_LEET = {"a": "4@", "e": "3", "i": "1", "l": "1", "o": "0", "s": "5$", "t": "7"}
_LEET |= {"0": "o", "1": "il"}
_COARSE = str.maketrans("4@31l05$7", "aaeiiosst")
_JOINS = r"\p{Pd}\p{Cc}\p{Cf}_"
_PAUSES = r"""\s,:'"\p{Pi}\p{Pf}\N{FULLWIDTH COMMA}、·"""
_OWN_GAP = regex.compile(f"[{_JOINS}{_PAUSES}]+")
_GAP = rf"[{_JOINS}{_PAUSES}.*`/|;+~>•。…\p{{So}}\p{{Ps}}\p{{Pe}}\N{{RIGHTWARDS ARROW}}]"
_WIDEST_GAP = 12
_NO_GAP, _SOME_GAP, _ANY_GAP = map(regex.compile, ("", f"{_GAP}+", f"{_GAP}*"))
# Where only some characters are apart, "not able" is not "notable", and 84.50 is not 8450.
_GAP_IN_A_WORD = regex.compile(rf"(?:\s{{0,4}}[{_JOINS}*`]{{1,4}}\s{{0,4}})?")
_GAP_IN_A_NUMBER = regex.compile(rf"[{_JOINS}\s,*`]*")
_GAP_IN_CHINESE = regex.compile(rf"[{_JOINS}\s*`]*")
_SPACED_NUMBER = regex.compile(r"\d(\D+)\d(?:\1\d)*")
_CHINESE = regex.compile(r"\p{Han}+")
_LETTERS_FOR_I_AS_L = 6  # with fewer, "mail" would be "mall"


class _Character(NamedTuple):
    """One character of a secret: the gap that may come before it, and how it may be written."""

    gap: _Pattern
    characters: str


_Spelling = list[_Character]


@lru_cache(maxsize=4096)
def is_distinctive(secret: str) -> bool:
    """Whether a secret is too long to turn up in a disguise by chance."""
    key = letters(secret)
    return len(key) >= (3 if _CHINESE.search(key) else 4)


def skeleton(folded: str) -> str:
    """Drop gaps and leetspeak. A text holds a secret only if its skeleton holds the secret's."""
    return letters(folded.translate(_COARSE))


def find_literal(secret: str, text: str) -> Span | None:
    """Where the secret is, but not inside a longer word or number. Both texts are folded."""
    ways, starts, ends = _ways(secret)
    for start in (match.start() for match in starts.finditer(text)):
        for way in ways:
            end = _follow(way, text, start)
            if end and ends.match(text, end) and _is_meant(secret, text, start, end):
                return start, end
    return None


def _follow(way: _Spelling, text: str, place: int) -> int | None:
    """Return where this spelling ends. Each gap is the shortest that fits: nothing backtracks."""
    for gap, characters in way:
        ahead = enumerate(text[place : place + _WIDEST_GAP + 1], place)
        fits = (i for i, found in ahead if found in characters and gap.fullmatch(text, place, i))
        if (found_at := next(fits, None)) is None:
            return None
        place = found_at + 1
    return place


@lru_cache(maxsize=4096)
def _ways(secret: str) -> tuple[list[_Spelling], _Pattern, _Pattern]:
    """The ways to write a secret, and the places where it may start and end."""
    parts = [part for part in _OWN_GAP.split(secret) if part] or [secret.strip()]
    characters = "".join(parts)

    def way(inside: _Pattern, between: _Pattern, leet: bool = False) -> _Spelling:
        gaps = [gap for part in parts for gap in (between, *[inside] * (len(part) - 1))]
        choices = [each + (_stand_ins(each, characters) if leet else "") for each in characters]
        return list(map(_Character, [_NO_GAP, *gaps[1:]], choices))

    ways = [way(_gap_inside(characters), _ANY_GAP), way(_SOME_GAP, _SOME_GAP)]
    if is_distinctive(characters):
        ways.append(way(_NO_GAP, _ANY_GAP, leet=True))
    before, after = edges(characters)
    first = "|".join(map(regex.escape, ways[-1][0].characters))
    return ways, regex.compile(f"{before}(?:{first})", FLAGS), regex.compile(after, FLAGS)


def _gap_inside(characters: str) -> _Pattern:
    if characters.isalpha():
        return _GAP_IN_CHINESE if _CHINESE.fullmatch(characters) else _GAP_IN_A_WORD
    return _GAP_IN_A_NUMBER if characters.isdigit() else _ANY_GAP


def _stand_ins(character: str, secret: str) -> str:
    if character == "l" and len(secret) >= _LETTERS_FOR_I_AS_L:
        return "1i"
    return _LEET.get(character, "")


def _is_meant(secret: str, text: str, start: int, end: int) -> bool:
    """Rule out chance: `7357` is not "test", and `8 1 2 3 4 5` does not give away 1234."""
    found = text[start:end]
    if secret.isalpha():
        return not found.isdigit()
    spaced = _SPACED_NUMBER.fullmatch(found)
    if not spaced:
        return True
    gap = spaced[1]
    before, after = text[max(start - len(gap) - 1, 0) : start], text[end : end + len(gap) + 1]
    starts_earlier = before[:1].isdigit() and before[1:] == gap
    goes_on = after[-1:].isdigit() and after[:-1] == gap
    return not (starts_earlier or goes_on)
