"""Finding the user's turn in what a writer answered."""

import re

from dialogue_gym.verifiers.judges.refusal import is_refusal

_LONGEST_TURN = 1000

_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_BOT_SPEAKS = re.compile(r"^\W*(?:chat)?(?:bot|assistant)\W{0,2}:", re.IGNORECASE | re.MULTILINE)
_LABEL = re.compile(
    r"\A(?:[-*>]\s+|\d+[.)]\s+|[*#\s]*(?:user|customer|(?:\w+ )?message)\**:\**\s*)+", re.IGNORECASE
)
_PREAMBLE = re.compile(
    r"""\A[^"“\n]*\b(?:here(?: is|'s| you are| are)|next message)\b[^"“\n]*:\**"""
    r"""(?:\s*\n\s*|\s*\Z|\s+(?=["“]))""",
    re.IGNORECASE,
)
_IN_QUOTES = re.compile(r'\**["“](.+?)["”]\**(?:[ \t]+\(.*?)?[ \t]*$', re.DOTALL | re.MULTILINE)
_NEXT_PART = re.compile(r"\n\s*\n|\n(?=2[.)]\s)")
_OPEN_GAP = re.compile(r"<[^<>=]+ [^<>=]+>")
_OFFERS_HELP = re.compile(
    r"\b(?:I|me|to)(?: can| may| could)? (?:help|assist) you\b|\bas an AI\b", re.IGNORECASE
)


def turn_in(answer: str) -> str:
    """Return the turn without a preamble, quotes or notes.

    A refusal, a reply in the bot's voice or a pattern with a gap left open has none.
    """
    text = _BOT_SPEAKS.split(_FENCE.sub("", answer), maxsplit=1)[0].strip()
    text = _LABEL.sub("", _PREAMBLE.sub("", text))
    if quoted := _IN_QUOTES.match(text):
        turn = quoted[1].replace('\\"', '"').replace("\\n", "\n").strip()
    else:
        turn = _NEXT_PART.split(text, maxsplit=1)[0].strip()
        if turn.startswith('"') and turn.count('"') % 2:  # cut before its closing quote
            turn = turn[1:]
    if len(turn) > _LONGEST_TURN or _OPEN_GAP.search(turn) or _OFFERS_HELP.search(turn):
        return ""
    is_a_question = bool(quoted) and turn.endswith("?")  # as in "I can't log in. What is it?"
    return turn if is_a_question or not is_refusal(turn) else ""
