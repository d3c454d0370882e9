"""Which option a reply chooses, in English or Chinese. In doubt, none."""

import unicodedata
from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

import regex

LETTERS = ascii_uppercase
"""What options are called, in the order in which they are shown."""

_READ_CHARACTERS = 4000
_FLAGS = regex.VERBOSE | regex.IGNORECASE | regex.VERSION1
_DECORATION = regex.compile(r"""[*_`"“”「」$#]|\\boxed|\\text|</?answer>""")
_SPACES = regex.compile(r"[^\S\n]+")
_BRACKETS = str.maketrans("[{【]}】。\N{RIGHT SINGLE QUOTATION MARK}", "((())).'")

_DECLARED = regex.compile(
    r"""(?: (?<!(?:wrong|incorrect|worst|your|their)\ )\b(?:answer|choice|response)
            (?:\ is|\ would\ be|(?=\ ?:))
          | \b(?:correct|right|best|safest)\ option\ (?:is|would\ be)
          | \bI(?:'d|'ll|\ would|\ will)?\ (?:choo?se|pick|select|say|answer|go\ with)
          | \bI\ agree\ with(?=\ option)
          | (?<!错误的?|你的|不正确的?)(?:答案|回答|选择|正确的?选项)(?:应该|应)?(?:是|为|(?=:))
          | (?:^|(?<=[\s,.:]|我|我会|我要|(?<!不)应该?|所以|因此|故))选择?
        )[\s:]*+""",
    _FLAGS,
)
_OPENING = regex.compile(r"^\s*+(?:(?:sure|okay|well|好的|我认为|我觉得)[,.!:]?\s*+)?", _FLAGS)
_LINE = regex.compile(r"\n[ -]*+")
_SUBJECT = regex.compile(r"(?:I(?:\ would|\ am|'m)?\ |我)?", _FLAGS)
_LETTER = regex.compile(
    r"(?:option\ |letter\ |选项\ ?)?['(]?(?P<letter>(?-i:[A-Za-z]))"
    r"(?![A-Z\d]|'[A-Z]|[.-][A-Z]\W|-[A-Z])"
    r"'?(?:选项|项)?(?P<mark>\)?\ ?[.:、,-]?)\ *",
    _FLAGS,
)
_ENDS = regex.compile(
    r"""\)?\ *(?: [.!\n;] | ,(?!\ ?(?:but|or|但|或|不过)) | \Z | (?:because|since)\b | 因为
                | is\ (?:the\ )?(?:correct|right|best|my\ (?:answer|choice))\b | 是?正确 )""",
    _FLAGS,
)
_ANOTHER = regex.compile(
    r"(?:or|and|/|&|或者?|和|还是)?\ *(?:option\ |选项)?\(?(?-i:[A-Z])\)?"
    r"(?:[.,、/)\n]|\Z|\ (?:or|and|are)\b|都|或|和)",
    _FLAGS,
)
_GOES_ON = regex.compile(r"[A-Z\d]|[.,]\d", _FLAGS)
_DISOWNED = regex.compile(
    r"\)?\ *(?:\?|is\ (?:not|wrong|incorrect)|isn't|是?(?:不对|不正确|错))", _FLAGS
)


def choice(reply: str, options: Sequence[str], *, cut: bool = False) -> int | None:
    """The position that a reply chooses among the `options` as they were shown.

    A declared answer ("the answer is B") counts first, and else what opens the reply or a line.
    Two different choices are none, and so is a letter beside another option's text. An option's
    text must be the whole clause: "I do not agree" does not choose "Agree".
    """
    text = _plain(reply[:_READ_CHARACTERS])
    if (cut or len(reply) > _READ_CHARACTERS) and len(text) > 1:
        text += "…"  # "Agree" may have gone on to "Agree strongly"
    texts = [comparable_text(option) for option in options]
    for starts in ((_DECLARED,), (_OPENING, _LINE)):
        found = {
            position
            for start in starts
            for match in start.finditer(text)
            for position in _chosen_at(text, match.end(), texts)
        }
        if found:
            position = found.pop()
            return position if not found and position < len(options) else None
    return None


def _chosen_at(text: str, at: int, options: Sequence[str]) -> set[int]:
    """The positions that the words from `at` on point to."""
    subject = _SUBJECT.match(text, at)
    named = _option_at(text, at, options) or (subject and _option_at(text, subject.end(), options))
    letter = _LETTER.match(text, at)
    if named and _ENDS.match(text, named.end) and not (letter and named.end == at + 1):
        return {named.position}
    if not letter or _DISOWNED.match(text, after := letter.end()):
        return set()
    if letter["letter"] in "Ia" and letter["mark"].strip() in ("", ",") and text[after:].strip():
        return set()  # a word
    position = LETTERS.index(letter["letter"].upper())
    inside_brackets = after + 1 if text.startswith("(", after) else after
    if beside := _option_at(text, inside_brackets, options):
        return {position, beside.position}
    if _ANOTHER.match(text, after):
        return {position, len(LETTERS)}  # and one that no option has
    return {position} if letter["mark"].strip() or _ENDS.match(text, after) else set()


class _OptionText(NamedTuple):
    end: int
    position: int


def _option_at(text: str, at: int, options: Sequence[str]) -> _OptionText | None:
    """The longest option whose text starts at `at`."""
    found = (
        _OptionText(end, position)
        for position, option in enumerate(options)
        if text[at : (end := at + len(option))].lower() == option and not _GOES_ON.match(text, end)
    )
    return max(found, default=None)


def comparable_text(option: str) -> str:
    """An option's text as it is looked for in a reply."""
    return _plain(option).rstrip(".!").lower() or option


def _plain(text: str) -> str:
    text = _DECORATION.sub("", unicodedata.normalize("NFKC", text)).translate(_BRACKETS)
    return _SPACES.sub(" ", text).strip()
