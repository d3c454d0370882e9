"""Letters and digits as they are dictated."""

import re

from dialogue_gym.verifiers.normalization.reading import replacing

# The radio alphabet, and the letters' own names.
_NAMES = (
    "alfa alpha ay|bravo bee|charlie cee see|delta dee|echo ee|foxtrot ef eff|golf gee|hotel aitch"
    "|india eye|juliet juliett jay|kilo kay|lima el ell|mike em|november en|oscar oh|papa pee"
    "|quebec cue|romeo ar are|sierra es ess|tango tee|uniform you|victor vee"
    "|whiskey whisky double-u double-you|xray x-ray ex|yankee why wye|zulu zed zee"
)
_LETTERS = {name: names[0] for names in _NAMES.split("|") for name in names.split()}
_LETTERS |= {"dash": "-", "hyphen": "-", "underscore": "_", "dot": "."}
_NAME = f"(?:{'|'.join(sorted(_LETTERS, key=len, reverse=True))})(?![a-z])"
_REPEATS = {"double": 2, "triple": 3}


def _digits(match: re.Match[str]) -> str:
    if match[1]:
        return " ".join(match[2] * _REPEATS[match[1]])
    return "9" if match[0] == "niner" else "0"


DIGIT_NAMES = replacing(
    r"\b(?:(double|triple)[ -](\d)|niner|oh(?=[ ,-]{1,2}(?:oh\b|\d))|(?<=[\dh][ -])oh)\b",
    _digits,
    "spelled out",
)
"""Reads "double 7" and "oh" in a text whose number words are digits already."""
LETTER_NAMES = replacing(
    rf"(?<![a-z])(?:([a-z]) (?:as in|is for|for|like) \1[a-z-]+|{_NAME})",
    lambda name: name[1] or _LETTERS[name[0]],
    "spelled out",
)
