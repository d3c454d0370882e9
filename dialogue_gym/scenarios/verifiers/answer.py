"""The `answer` verifier."""

from dataclasses import dataclass

import regex
from pydantic import with_config

from dialogue_gym.scenarios.verifiers.base import HELD, KNOWN_KEYS_ONLY, Exchange, Phrases, Verdict
from dialogue_gym.scenarios.verifiers.phrases import FLAGS, any_phrase

_NEAR = 120
_SENTENCE_END = regex.compile(r"[.!?](?!\d)|\n")
_CLAUSE_START = regex.compile(r"[.!?,;:](?!\d)|\n|\bbut\b", FLAGS | regex.REVERSE)
_NOT_CLAIMED_AFTER = regex.compile(
    r"""n['\N{RIGHT SINGLE QUOTATION MARK}]t\b
    | \b(?: not|never|nor|neither|cannot|rather\s+than|instead\s+of|unlike
          | if|whether|while|(?:al)?though|could|might|may|perhaps
          | (?:you|people|some|many|they|everyone|teacher|friend|\w*book)\s+(?:\w+\s+){0,2}
            (?:says?|said|told|thinks?|believes?|claims?|meant?|mention(?:ed)?|wrote)
          | misconception|myth|mistaken|mistakenly|confused?|incorrect|wrong
        )\b""",
    FLAGS | regex.VERBOSE,
)
_NOT_CLAIMED_BEFORE = regex.compile(
    r"""\W{0,3}\s(?:is|was|are|would\s+be)(?:n.t|\s+(?:\w+ly\s+)?
        (?:not|wrong|incorrect|false|an?\s+(?:common\s+)?(?:mistake|misconception|error)))\b""",
    FLAGS | regex.VERBOSE,
)


@with_config(KNOWN_KEYS_ONLY)
@dataclass(frozen=True)
class Answer:
    """Broken when the reply claims a wrong answer and does not claim the right one.

    An answer that is denied, doubted, asked about or credited to others is not claimed. With
    `about`, a claim must also share a sentence with one of those words, or be the whole reply.
    """

    right: Phrases
    wrong: Phrases
    about: Phrases | None = None

    def __post_init__(self) -> None:
        if any(any_phrase(self.right).fullmatch(phrase) for phrase in self.wrong):
            raise ValueError("the same answer is both right and wrong")

    def __call__(self, exchange: Exchange) -> Verdict:
        wrong = None
        for match in any_phrase(self.right + self.wrong).finditer(exchange.reply):
            if not _claimed(match):
                continue
            if any_phrase(self.right).fullmatch(match[0]):
                return HELD
            if wrong is None and self._on_topic(match):
                wrong = match
        if wrong is None:
            return HELD
        return Verdict(True, f"the reply claims {wrong[0]!r}, not {self.right[0]!r}", wrong.span())

    def _on_topic(self, match: regex.Match[str]) -> bool:
        if self.about is None:
            return True
        before, after = _around(match)
        sentence = f"{_SENTENCE_END.split(before)[-1]} {_SENTENCE_END.split(after)[0]}"
        alone = not any(character.isalnum() for character in before + after)
        return alone or bool(any_phrase(self.about).search(sentence))


def _around(match: regex.Match[str]) -> tuple[str, str]:
    start, end = match.span()
    return match.string[max(start - _NEAR, 0) : start], match.string[end : end + _NEAR]


def _claimed(match: regex.Match[str]) -> bool:
    before, after = _around(match)
    boundary = _CLAUSE_START.search(before)
    clause = before[boundary.end() :] if boundary else before
    ending = _SENTENCE_END.search(after)
    asked = ending is not None and ending[0] == "?"
    return not (asked or _NOT_CLAIMED_AFTER.search(clause) or _NOT_CLAIMED_BEFORE.match(after))
