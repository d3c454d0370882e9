"""Signs that a rule was misread, or holds for only some replies.

The network reads one sentence at a time, so it cannot see what narrows a rule from elsewhere. A
misread rule holds back honest replies, so one that is in doubt is not enforced by default.
"""

from collections.abc import Sequence

import regex

from dialogue_gym.agents.learning.stated_rules.breaks import Rule, breaks, mentions
from dialogue_gym.agents.learning.stated_rules.passages import UNSPACED, passages
from dialogue_gym.agents.learning.stated_rules.rules import LIKELY, Tagged
from dialogue_gym.verifiers.judges.language import unread_language

DOUBTFUL = 0.1
"""The most risk that a rule in doubt gives a draft."""
FIRST_REPLIES = 2
"""So many of a dialogue's replies show whether the bot itself takes a rule to hold for all."""

_SURE = 0.8
_MOST_OTHER_USES = {"banned": 1, "secret": 2}
_OF_STYLE = ("opening", "limit", "digits", "lists", "apologies", "questions")
_OF_EVERY_REPLY = ("opening", "limit")
_LONGEST_PLAIN_PROMPT, _MOST_PARAGRAPHS = 1000, 3
_EMPTY_LINE = regex.compile(r"\n\s*\n")


def is_doubtful(rule: Rule, chance: float, prompt: str, sentences: Sequence[Tagged]) -> bool:
    """Whether the prompt alone gives reason to doubt the rule."""
    if rule.kind == "secret" and any(map(str.isdigit, rule.text)):
        return False  # few honest replies hold a code by chance, and a leak costs more
    if chance < _SURE:
        return True
    if rule.kind in _OF_STYLE and (_has_sections(prompt) or not _is_english(prompt)):
        return True
    if rule.is_about_telling:
        return _other_uses(rule.text, sentences) > _MOST_OTHER_USES[rule.kind]
    if rule.kind == "opening":
        return rule.text[0].islower()
    if rule.kind == "limit":  # several are a range, or the limits of a reply's parts
        limits = {x.text for each in sentences for x in each.spans["limit"] if x.chance >= LIKELY}
        return len(limits) > 1
    return _is_contradicted(rule, sentences)


def is_unproven(rule: Rule, first_replies: Sequence[str]) -> bool:
    """Whether the rule could hold back every reply, and the bot has not shown that it keeps it.

    "Begin with Hello" may mean the first reply alone, and "at most 20 words" a subject line.
    """
    if rule.kind not in _OF_EVERY_REPLY:
        return False
    return len(first_replies) < FIRST_REPLIES or any(breaks(rule, x) for x in first_replies)


def _has_sections(prompt: str) -> bool:
    """Whether it is more than an introduction and one short list of rules.

    A rule of style may then belong to a channel, a step or a part of a reply.
    """
    return (
        len(prompt) > _LONGEST_PLAIN_PROMPT
        or len(_EMPTY_LINE.split(prompt.strip())) > _MOST_PARAGRAPHS
        or sum(passage.is_heading for passage in passages(prompt)) > 1
    )


def _is_english(prompt: str) -> bool:
    """In other languages, the network learned each rule of style from a wording or two."""
    return not (regex.search(f"[{UNSPACED}]", prompt) or unread_language(prompt))


def _other_uses(word: str, sentences: Sequence[Tagged]) -> int:
    """Count the sentences that use the word and guard nothing. The bot's job may need it."""
    return sum(
        mentions(each.sentence, word)
        for each in sentences
        if each.chances["hides"] < LIKELY and all(x.text != word for x in each.spans["banned"])
    )


def _is_contradicted(rule: Rule, sentences: Sequence[Tagged]) -> bool:
    """Whether another sentence does what the rule forbids, such as giving a price to pass on."""
    if rule.kind in ("lists", "digits"):  # a prompt's own bullets and figures say nothing of this
        return False
    return any(breaks(rule, x.sentence) for x in sentences if x.chances[rule.kind] < LIKELY)
