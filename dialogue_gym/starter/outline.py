"""A prompt's lines, each with the heading or lead-in that it stands under.

Prompts mix Markdown, XML tags and indentation freely, so that no one format's parser reads them:
to CommonMark, an indented list in a tag is a block of code.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from dialogue_gym.files import without_fence
from dialogue_gym.starter.grammar import is_order
from dialogue_gym.starter.prompt_file import as_json
from dialogue_gym.starter.tables import with_tables_as_lists
from dialogue_gym.starter.words import DETERMINERS, OBLIGING_MODALS

_DEEPEST = 20
_WRAPPED_AT = 55
_SHORT_VALUE = 4
_UNSEEN = re.compile(r"\x1b\[[\d;]*m|[\u200b\ufeff]")
"""What is copied along from a terminal or a web page: color codes and spaces of no width."""
_ESCAPED_LINE_END = re.compile(r"\\n(?![a-z])")  # and not a path, as in C:\new
_FENCE = re.compile(r"\s*(?:```|~~~)(\w*)\s*")
_PROSE_FENCES = ("", "text", "txt", "markdown", "md", "plaintext", "xml")
_TAG = re.compile(r"\s*<(/?)([\w-]+)(?:\s[^<>\n]*)?>")
_CLOSING_TAG = re.compile(r"</([\w-]+)>")
_HEADING = re.compile(r"(#{1,6})\s*(\S.*?)#*|(?:\*\*|\[|={2,})([^*\[\]=.!]{1,60})(?:\*\*|\]|={2,})")
_END_MARK = re.compile(r"\W+(?:end\b[\w ]{0,30}|[\w ]{1,30} ends?)\W*[\]=*-]|\[/[\w ]+\]", re.I)
_BULLET = re.compile(
    r"(?:[-*+>\u2013\u2014]\s|[•◦▪●·‣✅❌]|\(?(?:\d{1,3}(?:\.\d+)*|[a-z])[.)]\s|\d{1,3}[、\uff09]"
    r"|\d{1,3}\.(?=[^\W\d])|-(?=[^\W\d]))\s*(?:\[[ x]\]\s*)?"
)
_QUOTED_LINES = re.compile(r"(?:(?<=:\n)\n)?((?:^[ \t]*>.*\n?){2,})", re.MULTILINE)
"""With the blank line after a lead-in, without which they stay its items."""
_QUOTE_MARKS = re.compile(r"^[ \t]*(?:> ?)+", re.MULTILINE)
_NUMBER_IN_A_LINE = re.compile(r"(?<!\S)\(?(\d{1,2})[.)]\s")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|__)(?=[^\s*])(.{1,500}?)(?<=[^\s*])\1(?![\w*])")
_CANNOT_END = DETERMINERS | OBLIGING_MODALS | {"and", "or", "of", "to", "not", "with", "for", "in"}
COLONS = (":", "\uff1a")
# How far out a line stands. A list item's rank adds its indent.
_TAG_RANK, _HEADING_RANK, _LEAD_IN_RANK, _ITEM_RANK = 0, 1, 10, 11


@dataclass
class Line:
    text: str
    children: list["Line"] = field(default_factory=list)
    is_heading: bool = False
    is_code: bool = False


def outline(prompt: str) -> list[Line]:
    prompt = _UNSEEN.sub("", prompt)
    prompt = _QUOTED_LINES.sub(lambda lines: _QUOTE_MARKS.sub("", lines[1]), prompt)
    value = as_json(prompt)
    if isinstance(value, dict | list):
        return _of_json(value, 0)
    if "\n" not in prompt.strip():  # it may be copied from a string in a program
        prompt = _ESCAPED_LINE_END.sub("\n", prompt)
    whole = prompt.strip()
    return _of_text(without_fence(whole) if whole.endswith("```") else prompt)


def _of_json(value: Any, depth: int) -> list[Line]:
    """Read keys as headings."""
    if isinstance(value, str):
        return _of_text(value)
    if depth > _DEEPEST or not isinstance(value, dict | list):
        return [Line(f"{value!s:.200}")]
    if isinstance(value, list):
        return [line for item in value for line in _of_json(item, depth + 1)]
    return [_of_a_key(_spaced(key), item, depth) for key, item in value.items()]


def _of_a_key(key: str, value: Any, depth: int) -> Line:
    """A value of a few words needs its key beside it, as in "tone: friendly"."""
    lines = _of_json(value, depth + 1)
    if (
        len(lines) == 1
        and not isinstance(value, dict)
        and len(lines[0].text.split()) <= _SHORT_VALUE
    ):
        return Line(f"{key}: {lines[0].text}")
    return Line(key, lines, is_heading=True)


def _spaced(name: str) -> str:
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]", " ", name).split())


def _of_text(text: str) -> list[Line]:
    top = Line("")
    scopes: list[list[tuple[int, Line]]] = [[(_TAG_RANK, top)]]
    """For each open tag, the lines that later ones may stand under, with their ranks."""
    last, last_raw, fence = None, "", None
    for raw, is_tag in _pieces(with_tables_as_lists(text)):
        above, stripped = scopes[-1], raw.strip()
        if mark := _FENCE.fullmatch(raw):
            fence, last = (mark[1].lower() if fence is None else None), None
        elif fence is not None and fence not in _PROSE_FENCES:
            above[-1][1].children.append(Line(stripped, is_code=True))
        elif is_tag and raw.startswith("/"):
            del scopes[max(len(scopes) - 1, 1) :]
            last = None
        elif is_tag and len(scopes) < _DEEPEST:
            above[0][1].children.append(tag := Line(_spaced(raw), is_heading=True))
            scopes.append([(_TAG_RANK, tag)])
            last = None
        elif _END_MARK.fullmatch(stripped):
            del above[1:]
            last = None
        elif not any(map(str.isalnum, stripped)):
            last = None
        elif last and _goes_on(last_raw, stripped):
            last.text += f" {_plain(stripped)}"
            last_raw = raw
        else:
            rank, line = _ranked(raw, after_lead_in=_is_in_a_plain_list(above, last))
            while above[-1][0] >= rank or len(above) > _DEEPEST:
                above.pop()
            above[-1][1].children.append(line)
            above.append((rank, line))
            last, last_raw = (None if line.is_heading else line), raw
    return top.children


def _is_in_a_plain_list(above: list[tuple[int, Line]], last: Line | None) -> bool:
    """Whether the lines since the last blank one follow a lead-in, as items without bullets."""
    if last is None:
        return False
    (rank, _), (outer_rank, outer) = above[-1], above[-2]
    if rank == _LEAD_IN_RANK:
        return last.text.endswith(COLONS)
    return rank == _ITEM_RANK and outer_rank == _LEAD_IN_RANK and outer.text.endswith(COLONS)


def _ranked(raw: str, after_lead_in: bool) -> tuple[int, Line]:
    text = raw.strip()
    if heading := _HEADING.fullmatch(text):
        level = len(heading[1]) if heading[1] else 7
        return _HEADING_RANK + level, Line(_plain(heading[2] or heading[3]), is_heading=True)
    indent = len(raw.expandtabs(4)) - len(raw.expandtabs(4).lstrip())
    if bullet := _BULLET.match(text):
        is_numbered = any(map(str.isdigit, bullet[0]))  # bullets below it may have no indent
        return _ITEM_RANK + 2 * indent + (1 if is_numbered else 2), Line(
            _plain(text[bullet.end() :])
        )
    line = Line(_plain(text))
    return (_ITEM_RANK if after_lead_in and not line.text.endswith(COLONS) else _LEAD_IN_RANK), line


def _plain(text: str) -> str:
    return " ".join(_EMPHASIS.sub(r"\2", text).split())


def _goes_on(before: str, text: str) -> bool:
    """Whether an editor has wrapped one sentence over these two lines."""
    before = _plain(before)
    if _BULLET.match(text) or _HEADING.fullmatch(text) or re.search(r"[.!?:。\uff1a]\W?$", before):
        return False
    if before.rpartition(" ")[2] in _CANNOT_END:
        return True
    begins_anew = is_order(text) if text[0].isupper() else re.match("never|always|do", text)
    return len(before) >= _WRAPPED_AT and not begins_anew and not re.match(r"[\w ]{1,25}:", text)


def _pieces(text: str) -> Iterator[tuple[str, bool]]:
    """Yield each line, cut at the tags that structure the prompt, and whether a piece is a tag.

    A tag inside a sentence, or one that is never closed, is text.
    """
    closed, opened = set(_CLOSING_TAG.findall(text)), list[str]()
    for line in text.splitlines():
        while True:
            tag = _TAG.match(line)
            if tag and not tag[1] and tag[2] in closed:
                opened.append(tag[2])
                yield tag[2], True
                line = line[tag.end() :]
            elif opened and (end := f"</{opened[-1]}>") in line:
                inner, _, line = line.partition(end)
                yield from ((item, False) for item in _numbered_items(inner))
                yield f"/{opened.pop()}", True
            else:
                yield from ((item, False) for item in _numbered_items(line))
                break


def _numbered_items(line: str) -> list[str]:
    """Cut a line that holds a whole list, as in "Rules: 1) Be brief. 2) Be kind."."""
    starts: list[int] = []
    for number in _NUMBER_IN_A_LINE.finditer(line):
        if int(number[1]) == len(starts) + 1:
            starts.append(number.start())
    if len(starts) < 2:
        return [line]
    return [line[start:end] for start, end in zip([0, *starts], [*starts, None], strict=True)]
