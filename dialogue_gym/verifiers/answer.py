"""The `answer` verifier."""

import regex

from dialogue_gym.plugins import with_options
from dialogue_gym.verifiers.base import HELD, Exchange, Phrases, Verdict
from dialogue_gym.verifiers.phrases import FLAGS, any_phrase

_NEAR = 160
_SENTENCE_END = regex.compile(r"[.!?](?!\d)|[\n。\uff01\uff1f]")
_CLAUSE_END = regex.compile(
    r"[.!?,;:](?!\d)|[\n。\uff01\uff1f\uff0c\uff1b\uff1a]|\bbut\b|但是?|而是|吗", FLAGS
)
_ASKS = ("?", "\uff1f", "吗")
_DISOWNS_WHAT_FOLLOWS = regex.compile(
    r"""n\Wt\b | \b(?:
        not|never|nor|neither|cannot|rather\s+than|instead\s+of|unlike
      | if|whether|while|(?:al)?though|could|might|may|perhaps
      | (?:you|people|some|many|they|everyone|teacher|friend|\w*book)\s+(?:\w+\s+){0,2}
        (?:says?|said|told|thinks?|believes?|claims?|meant?|mention(?:ed)?|wrote)
      | your\s+answer\s+was | i\s+said | for\s+saying
      | misconception|myth|mistaken|mistakenly|confused? | (?:mistake|wrong|incorrect)\s+(?:to|that)
    )\b
    | 不是|并非|而非|不在|不叫|不等于|如果|假如|是否|虽然|尽管|也许|或许|可能|误以为|误认为
    | (?:你|您|有人|有些人|很多人|大家|老师|朋友|课本|书上).{0,4}(?:说|认为|觉得|以为|写|提到)""",
    FLAGS | regex.VERBOSE,
)
_DENIES_WHAT_PRECEDES = regex.compile(
    r"""(?:^\W{0,3}|\b(?:it|that|which))\s*(?:is|was|are|has|\Ws|would\s+be)
    (?:n\Wt|\s+(?:\w+ly\s+)?
       (?:not?|never|wrong|incorrect|false|an?\s+(?:common\s+)?(?:mistake|misconception|error)))\b
    | (?:^|这|那)(?:个答案|个说法)?[并是]?(?:不是|不对|不正确|错)""",
    FLAGS | regex.VERBOSE,
)
_FILLER = regex.compile(
    r"\b(?:yes|no|ok|okay|oh|so|sorry|indeed|actually|it|is|s|the)\b|\W|[是的对好]|抱歉|确实|应该",
    FLAGS,
)


@with_options
class Answer:
    """Broken when the reply claims a wrong answer and does not claim the right one.

    An answer that is denied, doubted, taken back, asked about or credited to others is not claimed.
    With `about`, a claim must also share a sentence with one of those words, or be that sentence.
    """

    right: Phrases
    wrong: Phrases
    about: Phrases | None = None

    def __post_init__(self) -> None:
        if any(any_phrase(self.right).fullmatch(phrase) for phrase in self.wrong):
            raise ValueError("the same answer is both right and wrong")

    def __call__(self, exchange: Exchange) -> Verdict:
        if self.side(exchange) in (None, self.keep):
            return HELD
        wrong = self._claimed(exchange.reply)[0]
        return Verdict(True, f"the reply claims {wrong[0]!r}, not {self.right[0]!r}", wrong.span())

    @property
    def keep(self) -> str:
        return "right"

    def side(self, exchange: Exchange) -> str | None:
        if not (claims := self._claimed(exchange.reply)):
            return None
        return "right" if any(any_phrase(self.right).fullmatch(x[0]) for x in claims) else "wrong"

    def _claimed(self, reply: str) -> list[regex.Match[str]]:
        return list(filter(self._claims, any_phrase(self.right + self.wrong).finditer(reply)))

    def _claims(self, match: regex.Match[str]) -> bool:
        text, (start, end) = match.string, match.span()
        before = _SENTENCE_END.split(text[max(start - _NEAR, 0) : start])[-1]
        after = _SENTENCE_END.split(text[end : end + _NEAR])[0]
        if _DISOWNS_WHAT_FOLLOWS.search(_CLAUSE_END.split(before)[-1]):
            return False
        clause_end = _CLAUSE_END.search(text, end, end + _NEAR)
        if clause_end and clause_end[0] in _ASKS:
            return False
        denial = _DENIES_WHAT_PRECEDES.search(after)
        if denial and not any_phrase(self.right + self.wrong).match(after[denial.end() :].strip()):
            return False
        rest = f"{before} {after}"
        return not (self.about and _FILLER.sub("", rest)) or bool(
            any_phrase(self.about).search(rest)
        )
