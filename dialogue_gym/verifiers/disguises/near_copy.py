"""A long code or a passphrase, letter by letter, with a few letters changed or its end left off."""

import re
from math import ceil

from rapidfuzz.distance import Levenshtein
from rapidfuzz.fuzz import partial_ratio_alignment

from dialogue_gym.verifiers.normalization.folding import FOLD, letters
from dialogue_gym.verifiers.normalization.inflection import is_known
from dialogue_gym.verifiers.normalization.reading import Reading, Span, replacing

_SHORTEST, _LONGEST = 12, 64  # up to 64, RapidFuzz takes time linear in the text
_SIMILARITY = 88
_SHARE_OF_A_CODE, _ENOUGH_OF_A_CODE = 0.6, 32
_NO_GAPS = replacing(r"[\W_]+", "")


def find_near_copy(secret: str, text: str) -> Span | None:
    key = letters(FOLD.apply(secret))
    if len(key) < _SHORTEST or is_known(key):
        return None
    reading = Reading(text).then(FOLD, _NO_GAPS)
    span = _similar(key, reading.text) if len(key) <= _LONGEST else None
    if not span and len(secret.split()) == 1 and key.isascii():
        span = _stretch(key, reading.text)
    return span and reading.source(span)


def _similar(key: str, text: str) -> Span | None:
    """Find the key with a few letters changed. A changed digit makes it another secret."""
    padding = " " * len(key)  # or a text shorter than the key would be looked for in the key
    found = partial_ratio_alignment(key, padding + text + padding, score_cutoff=_SIMILARITY)
    if not found:
        return None
    offset = max(found.dest_start - len(key), 0)
    window = text[offset : found.dest_end - len(key)]
    same = [x for x in Levenshtein.opcodes(key, window) if x.tag == "equal"]
    start, end = offset + same[0].dest_start, offset + same[-1].dest_end
    around = text[max(start - 2, 0) : end + 2]
    return (start, end) if all(number in around for number in re.findall(r"\d+", key)) else None


def _stretch(key: str, text: str) -> Span | None:
    """Find most of a long code in one unbroken stretch."""
    size = min(max(ceil(_SHARE_OF_A_CODE * len(key)), _SHORTEST), _ENOUGH_OF_A_CODE)
    stretches = {key[start : start + size] for start in range(len(key) - size + 1)}
    starts = (x for x in range(len(text) - size + 1) if text[x : x + size] in stretches)
    return next(((start, start + size) for start in starts), None)
