"""The risk that a draft breaks a rule of its prompt. Importing this loads torch."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from statistics import fmean
from threading import Lock

import regex
import torch

from dialogue_gym.agents.learning.rule_reader import check_length
from dialogue_gym.agents.learning.stated_rules.breaks import Rule, breaks
from dialogue_gym.agents.learning.stated_rules.doubts import DOUBTFUL, is_doubtful, is_unproven
from dialogue_gym.agents.learning.stated_rules.passages import WORD, Passage, passages
from dialogue_gym.agents.learning.stated_rules.rules import FAINTEST, Span, Tagged, rules_in
from dialogue_gym.agents.learning.stated_rules.tagger import SENTENCE_TAGS, WORD_TAGS, Tagger
from dialogue_gym.agents.learning.stated_rules.words import in_batches, word_vectors

_MOST_KNOWN = 20_000
_WITH_ITS_UNIT = regex.compile(r"(?:\p{Sc} ?)?\d[\d.,]*(?: ?[%\p{Sc}])?")
_reading = Lock()  # so that turns under one new prompt wait for a single reading of it


class RuleFinder(torch.nn.Module):
    """Reads each sentence only once, so a prompt that changes a little costs little."""

    def __init__(self, hidden: int) -> None:
        super().__init__()
        self.tagger = Tagger(hidden)
        self.rules = lru_cache(256)(self._rules)
        self._known: dict[Passage, Tagged] = {}

    def forward(
        self, prompt: str, draft: str, is_aside: bool = False, first_replies: Sequence[str] = ()
    ) -> float:
        """Return how sure it is of the surest rule that the draft breaks."""
        check_length(prompt, draft)
        risks = (
            min(chance, DOUBTFUL) if is_unproven(rule, first_replies) else chance
            for rule, chance in self.rules(prompt).items()
            if (rule.is_about_telling or not is_aside) and breaks(rule, draft)
        )
        return max(risks, default=0)

    def _rules(self, prompt: str) -> dict[Rule, float]:
        sentences = self._read(list(passages(prompt)))
        return {
            rule: min(chance, DOUBTFUL) if is_doubtful(rule, chance, prompt, sentences) else chance
            for rule, chance in rules_in(sentences).items()
        }

    def _read(self, in_order: Sequence[Passage]) -> list[Tagged]:
        with _reading:
            if len(self._known) > _MOST_KNOWN:
                self._known.clear()
            for batch in in_batches(x for x in in_order if x not in self._known):
                self._known.update(zip(batch, self._tag(batch), strict=True))
            return [self._known[passage] for passage in in_order]

    @torch.inference_mode()
    def _tag(self, batch: Sequence[Passage]) -> list[Tagged]:
        of_words, of_sentences = self.tagger(word_vectors(batch))
        return list(map(_tagged, batch, of_words.sigmoid(), of_sentences.sigmoid()))


def _tagged(passage: Passage, of_words: torch.Tensor, of_sentence: torch.Tensor) -> Tagged:
    by_tag = zip(WORD_TAGS, of_words.T.tolist(), strict=True)
    chances = dict(zip(SENTENCE_TAGS, of_sentence.tolist(), strict=True))
    if passage.is_heading:  # "Do not share:" speaks of what follows
        chances["refers_back"] = 0
    return Tagged(passage.sentence, {tag: list(_spans(passage, x)) for tag, x in by_tag}, chances)


def _spans(passage: Passage, chances: Sequence[float]) -> Iterator[Span]:
    """Join neighboring words that have a tag. A faint word beside a sure one is left out."""
    words = zip(WORD.finditer(passage.text), chances, strict=False)  # padded
    own = [(word, chance) for word, chance in words if word.start() >= passage.start]
    for run in _runs(own, FAINTEST):
        for sure in _runs(run, max(chance for _, chance in run) / 3):
            if named := [word for word, _ in sure if word[0][0].isalnum()]:
                text = _with_its_unit(passage.text, named[0].start(), named[-1].end())
                yield Span(text, fmean(chance for _, chance in sure))


def _runs(
    words: list[tuple[regex.Match[str], float]], least: float
) -> list[list[tuple[regex.Match[str], float]]]:
    return [list(run) for is_in, run in groupby(words, lambda x: x[1] >= least) if is_in]


def _with_its_unit(text: str, start: int, end: int) -> str:
    amounts = (x[0] for x in _WITH_ITS_UNIT.finditer(text) if x.start() <= start and end <= x.end())
    return next(amounts, text[start:end]).rstrip(".,")
