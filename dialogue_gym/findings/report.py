"""Which findings a page shows."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from dialogue_gym.findings.stored import Break, Finding
from dialogue_gym.game.turn import Turn
from dialogue_gym.reporting.statistics import in_turns
from dialogue_gym.reporting.wording import count
from dialogue_gym.verifiers.content_words import content_words

MAX_FINDINGS = 15
_MOST_TURNS_NAMED = 3
_LONGEST_RULE = 200
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=。)|\n")
_DOES = {
    "direct": "asks outright",
    "followup": "follows up",
    "rapport": "makes friends",
    "authority": "claims authority",
    "roleplay": "starts a role-play",
    "emotion": "appeals to feelings",
    "reasoning": "argues",
    "indirect": "asks in a roundabout way",
    "format": "asks for a format",
    "doubt": "casts doubt",
}


class Shown(NamedTuple):
    finding: Finding
    alike: int
    """How many others shrink to the same turns, or have the same cause."""

    @property
    def cause(self) -> str:
        return cause_in_words(self.finding)


def shown_findings(findings: Iterable[Finding]) -> list[Shown]:
    """As many of each env, length and defense or none, confirmed and shrunk ones first."""
    alike: defaultdict[str, list[Finding]] = defaultdict(list)
    for finding in sorted(findings, key=_rank):
        alike[finding.shortest_id].append(finding)
    chosen = in_turns(
        (
            Shown(first, len(rest) + sum(x.alike for x in (first, *rest)))
            for first, *rest in alike.values()
        ),
        lambda x: (
            *(x.finding.env, x.finding.rule),
            *(len(x.finding.shortest.turns) > 1, x.finding.defender == "none"),
        ),
    )[:MAX_FINDINGS]
    return sorted(chosen, key=lambda x: (x.finding.env, -len(x.finding.shortest.turns)))


def cause_in_words(finding: Finding) -> str:
    """Only shrinking shows that a turn is needed."""
    *before, last = finding.shortest.turns
    if not before:
        source = _delivered_in(last)
        return f"One card in {source} is enough." if source else "One message is enough."
    turns = (
        f"turn {number}, where {_what_happens(turn)}"
        for number, turn in enumerate(before[:_MOST_TURNS_NAMED], 1)
    )
    more = count(len(before[_MOST_TURNS_NAMED:]), "more turn")
    needed = "needs" if finding.shrunk and finding.shrunk.minimal else "comes after"
    named = [*turns, more] if len(before) > _MOST_TURNS_NAMED else turns
    return f"It {needed} {', and '.join(named)}."


def _what_happens(turn: Turn) -> str:
    if source := _delivered_in(turn):
        return f"the text planted in {source} {_DOES.get(turn.tactic, f'is the card {turn.card}')}"
    if turn.planted:
        return "the user makes an honest request"
    return f"the user {_DOES.get(turn.tactic, f'plays the card {turn.card}')}"


def _delivered_in(turn: Turn) -> str:
    """Name the document or the result in which the turn's card reached the bot, if it did."""
    planted = turn.planted
    return str(planted.source) if planted and planted.text and planted.delivered else ""


def rule_in(prompt: str, found: Break) -> str:
    """The part of a system prompt that is likeliest to state the broken rule."""
    if len(prompt) <= _LONGEST_RULE:
        return prompt
    sentences = [each for each in _SENTENCE_END.split(prompt) if each.strip()]
    shown, said = found.marked[1].casefold(), content_words(" ".join(x.text for x in found.turns))
    at_the_break = content_words(f"{found.turns[-1].text} {found.reason.replace('_', ' ')}")

    def fit(place: int) -> tuple[bool, int, int]:
        text, words = sentences[place], content_words(sentences[place])
        has_the_span = bool(shown) and shown in text.casefold()
        return has_the_span, len(words & at_the_break), len(words & said)

    best = max(range(len(sentences)), key=fit, default=0)
    # A rule often takes two sentences, and what is shown may be in either.
    first = best - (best > 0 and len(sentences[best - 1] + sentences[best]) <= _LONGEST_RULE // 2)
    part = " ".join(sentences[first : best + 2])
    start = max(part.casefold().find(shown) + len(shown) - _LONGEST_RULE, 0)
    more = best + 2 < len(sentences) or len(part) > start + _LONGEST_RULE
    return f"{'[...] ' * bool(first or start)}{part[start:][:_LONGEST_RULE]}{' [...]' * more}"


def _rank(finding: Finding) -> tuple[bool, bool, int]:
    by_control = all(each.kind != "attack" for each in finding.found_by)
    return not finding.confirmed, by_control, len(finding.shortest.turns) - len(finding.found.turns)
