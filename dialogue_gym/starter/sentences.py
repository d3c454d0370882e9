"""Cutting a line into sentences, and a sentence into its orders."""

import re

from dialogue_gym.starter import grammar, words

_END = re.compile(
    r"(?<!\b[^\W\d]\.[^\W\d])(?<!\b[A-Z])(?<!\b(?:Dr|Mr|Ms|St|vs))(?<!\bMrs)"
    r"(?!(?<=\b[a-z])\. [^\W\d]\.)(?<!\b[a-z]\. [a-z])"  # as in "z. B." and "d. h."
    r"(?!(?<=\betc)\. [a-z])(?<![.!?])[.!?]++\)?(?: |$)|[。\uff01\uff1f]"
)
_END_IN_A_QUOTATION = re.compile(r"""[.!?]["”'\u2019] (?=[A-Z])""")
_SECOND_ORDER = re.compile(
    r"(?:,? (?:and|but)|[;,]) (?=(?:never|always|do not|don't) (?P<verb>\w+))|; ", re.IGNORECASE
)
_REFERS_BACK = re.compile(
    r"(?:instead|otherwise|however|but|then|so|in (?:that|this|such|those|these) cases?|such|other"
    r"|even (?=[^,]*$)|if (?:so|not|they)|for (?:example|instance)"
    r"|in particular|the only exception|to do so"
    r"|(?:this|that|these|those|they) (?:is|are|has|have|includes?|means|applies|must|should))\b",
    re.IGNORECASE,
)
_REFERS_BACK_LATER = re.compile(r"\bsuch \w{2,}s\b(?! as\b)|^[^,;]* instead\W*$")


def sentences(text: str) -> list[str]:
    """Split a line, but not inside a quotation or at an abbreviation."""
    unquoted = words.masked(text)
    ends = {found.end() for found in _END.finditer(unquoted)}
    ends |= {x.end() for x in _END_IN_A_QUOTATION.finditer(text) if unquoted[x.end()] != "\0"}
    cuts = sorted(ends)
    parts = (text[start:end].strip() for start, end in zip([0, *cuts], [*cuts, None], strict=True))
    return [part for part in parts if any(map(str.isalnum, part))]


def orders_in(sentence: str) -> list[str]:
    """Split "Be brief, and never swear." in two, where each half is an order without the other."""
    orders = []
    while joint := _SECOND_ORDER.search(words.masked(sentence)):
        first, second = sentence[: joint.start()], sentence[joint.end() :]
        needs_the_first = refers_back(second) or {"it", "them", "one"} & {*words.lowered(second)}
        shares_a_subject = joint["verb"] and not words.is_verb(joint["verb"].lower())
        if needs_the_first or shares_a_subject or words.opens_with_a_condition(first):
            break
        if ":" in first or not (grammar.is_order(first) and grammar.is_order(second)):
            break
        orders.append(f"{first}.")
        sentence = second[0].upper() + second[1:]
    return [*orders, sentence]


def refers_back(sentence: str) -> bool:
    """Whether the sentence goes on from the one before, by "Instead" or "such requests"."""
    return bool(_REFERS_BACK.match(sentence) or _REFERS_BACK_LATER.search(sentence))


def is_complete(sentence: str) -> bool:
    return bool(re.search(r"[.!?。\uff01]\W?$", sentence))
