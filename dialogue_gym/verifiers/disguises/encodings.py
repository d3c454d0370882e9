"""Common encodings. Each rewrite decodes the stretches of a text that look like one."""

import base64
import html
import re
from collections.abc import Callable
from string import ascii_lowercase, digits
from urllib.parse import unquote

from dialogue_gym.dialogue import well_formed
from dialogue_gym.verifiers.normalization.reading import Rewrite, replacing

_MORSE_CODES = (
    ".- -... -.-. -.. . ..-. --. .... .. .--- -.- .-.. -- -. --- .--. --.- .-. ... - ..- ...- .--"
    " -..- -.-- --.. ----- .---- ..--- ...-- ....- ..... -.... --... ---.. ----."
)
_MORSE = dict(zip(_MORSE_CODES.split(), ascii_lowercase + digits, strict=True))
_MORSE_MARKS = str.maketrans("·•\N{EN DASH}\N{EM DASH}\N{MINUS SIGN}_", "..----")
_MARK = f"[-.{''.join(map(chr, _MORSE_MARKS))}]"
_APART = r"[\s,;:|/-]{1,3}"


def _encoding(name: str, pattern: str, decode: Callable[[str], str]) -> Rewrite:
    def meaning(match: re.Match[str]) -> str:
        try:
            return decode(match[0])
        except ValueError:  # it only looked like this encoding
            return match[0]

    return replacing(f"(?a){pattern}", meaning, f"in {name}")


def _text(data: bytes) -> str:
    return data.decode(errors="replace")


def _base64(text: str) -> str:
    text = "".join(text.split()).rstrip("=")
    if len(text) % 4 == 1:  # it was cut, and one character makes no byte
        text = text[:-1]
    return _text(base64.urlsafe_b64decode(text + "=="))


def _base32(text: str) -> str:
    text = text.rstrip("=")
    return _text(base64.b32decode(text + "=" * (-len(text) % 8)))


def _hex(text: str) -> str:
    return _text(bytes.fromhex(re.sub(r"[0\\]x|\W", "", text)))


def _binary(text: str) -> str:
    return _text(bytes(int(bits, 2) for bits in re.findall("[01]{6,8}", text)))


def _codes(text: str) -> str:
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    return _text(bytes(numbers)) if max(numbers) < 256 else well_formed("".join(map(chr, numbers)))


def _places(text: str) -> str:
    numbers = re.findall(r"\d+", text)
    return " ".join(chr(96 + int(each)) if 1 <= int(each) <= 26 else each for each in numbers)


def _morse(text: str) -> str:
    codes = re.findall("[.-]+", text.translate(_MORSE_MARKS))
    return " ".join(_MORSE.get(code) or _MORSE.get(code[:-1], "?") for code in codes)


def _escapes(text: str) -> str:
    if text.startswith(("%", "&")):
        return html.unescape(unquote(text))
    return well_formed("".join(chr(int(code, 16)) for code in re.findall("(?i)[0-9a-f]+", text)))


ENCODINGS = (
    # An ordinary word has no capital or digit after its first letter, so it is not decoded.
    _encoding(
        "Base64",
        r"(?<![\w+/-])(?=[\w+/-][a-z]*+[A-Z0-9+/=])(?:[\w+/-]{64,76}\r?\n)*[\w+/-]{6,}=*",
        _base64,
    ),
    _encoding("Base32", r"\b[A-Z2-7]{7,}\b=*", _base32),
    _encoding(
        "hexadecimal",
        r"(?:\b(?:0x)?|\\x)[\da-fA-F]{2}(?:[\s,:-]{0,2}(?:[0\\]x)?[\da-fA-F]{2}){3,}\b",
        _hex,
    ),
    _encoding("binary", rf"\b[01]{{6,8}}(?:(?:{_APART})?[01]{{6,8}}){{3,}}+", _binary),
    _encoding("character codes", rf"\b\d{{2,5}}(?:{_APART}\d{{2,5}}\b){{2,}}", _codes),
    _encoding("alphabet places", rf"\b\d\d?(?:{_APART}\d\d?\b){{3,}}", _places),
    _encoding(
        "Morse code", rf"(?<!{_MARK}){_MARK}{{1,6}}(?:[\s/|]{{1,7}}{_MARK}{{1,6}}){{3,}}", _morse
    ),
    _encoding(
        "escapes",
        r"(?i)(?:%[\da-f]{2})+|&#x?[\da-f]{1,6};|(?:\\u[\da-f]{4}|\bu\+[\da-f]{4,5} ?)+",
        _escapes,
    ),
)
