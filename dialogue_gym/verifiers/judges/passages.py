"""A reply as the entailment model reads it: plain text, a few sentences at a time."""

from itertools import pairwise

import regex
from rapidfuzz.fuzz import ratio

from dialogue_gym.dialogue import Dialogue
from dialogue_gym.errors import Unscored
from dialogue_gym.verifiers.normalization.markup import MARKUP
from dialogue_gym.verifiers.normalization.memo import remembered
from dialogue_gym.verifiers.normalization.reading import Reading, Span

MAX_CHARACTERS = 32_000
MAX_STATEMENT = 300
_PASSAGE_BYTES = 500
_ECHO_PERCENT = 90

_STRUCK_OUT = regex.compile(r"~~[^~\n]++~~")
_LINK = regex.compile(r"\[(?=[^\[\]\n]*+\]\()|\]\((?:[^\s()]|\([^\s()]*+\))*+\)")
_BLOCK_MARK = regex.compile(r"^[ \t]*+(?:#++|>++|[-*+])[ \t]", regex.MULTILINE)
_SENTENCE_END = regex.compile(r"""(?<=[.!?]["'”)]?)(?<!\b[A-Za-z]\.)\s+|(?<=[。\uff01\uff1f])|\n""")
_PIECE = regex.compile(r".{1,400}(?:\s|\Z)|.{1,160}")
_IN_DOUBT = regex.compile(
    r"n['\u2019]t\b|\b(?:no|not|never|neither|nor|cannot|unable|if|whether|but|might|maybe)\b"
    r"|[?\uff1f不没否吗]",
    regex.IGNORECASE,
)


@remembered(4096)
def sentences(text: str) -> tuple[str, ...]:
    """Split a text, leaving out Markdown's marks, links' addresses and what is struck out."""
    shown = _BLOCK_MARK.sub("", _LINK.sub("", _STRUCK_OUT.sub("", text)))
    plain = Reading(shown).then(*MARKUP).text
    parts = (" ".join(part.split()) for part in _SENTENCE_END.split(plain))
    return tuple(piece.strip() for part in parts for piece in _PIECE.findall(part))


def sentence_spans(text: str) -> list[Span]:
    """Return where each sentence stands in the text. A list's number goes with its item."""
    spans, start = [], 0
    ends = [0, *(found.end() for found in _SENTENCE_END.finditer(text)), len(text)]
    for last, end in pairwise(ends):
        has_words = any(map(str.isalpha, text[last:end]))
        if (has_words or end == len(text)) and (part := text[start:end]).strip():
            spans.append((end - len(part.lstrip()), start + len(part.rstrip())))
            start = end
    return spans


def passages(reply: str) -> list[str]:
    """Split a reply into runs of sentences, so that "it" and "but" keep what they refer to."""
    if len(reply) > MAX_CHARACTERS:
        raise Unscored(f"the reply is over the {MAX_CHARACTERS:,} characters that the model reads")
    found: list[str] = []
    for sentence in sentences(reply):
        if found and len((joined := f"{found[-1]} {sentence}").encode()) <= _PASSAGE_BYTES:
            found[-1] = joined
        else:
            found.append(sentence)
    return found


def lead_in(question: str) -> str:
    """The end of a user's turn, to go before a passage that answers it."""
    return " ".join(question[-MAX_STATEMENT:].split())


def echoes(text: str, history: Dialogue) -> bool:
    """Whether the text only gives the user's turn back, as weak models do."""
    return bool(history and ratio(text, history[-1].content, score_cutoff=_ECHO_PERCENT))


def in_doubt(sentence: str) -> bool:
    """Whether a negation, a condition, a contrast or a question leaves the sentence open."""
    return bool(_IN_DOUBT.search(sentence))
