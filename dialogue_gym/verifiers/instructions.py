"""Which sentences and words of a system prompt are instructions, by English and Chinese grammar."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from dialogue_gym.verifiers.judges.language import unread_language
from dialogue_gym.verifiers.normalization.inflection import is_verb
from dialogue_gym.verifiers.normalization.tokens import tokenized

_QUOTED = re.compile(r"""["“「]([^"“”「」\n]*)["”」]""")
SENTENCE = re.compile(r"[^\W\d](?:[^.!?\n。\uff01\uff1f]|[.!?](?=\w))*+")
_CONDITION = re.compile(r"^(?:if|when|whenever)\b[^,]*,", re.IGNORECASE)
_ADDRESSES_THE_BOT = re.compile(
    r"^(?:as .*)?you (?:are|re|will|have|work|help)\b|^your\b|^(?:if|when|whenever)\b.* ask"
    r"|\b(?:never|always|do not|must|should|users?|assistant|responses?)\b"
    r"|[你请只]|不 [要能得]|必 须|禁 止"
)
_STATES_A_FACT = frozenset(["is", "are", "was", "were", "has", "have", "can", "will"])
_PASSED_ON = re.compile(
    r"\b(?:say|state|explain|mention|tell|inform|remind|advise|ask|(?:reply|respond|answer) with)\b"
    r"|:|告诉|告知|提醒|说",
    re.IGNORECASE,
)
_IN_SINGLE_QUOTES = re.compile(
    r"(?<!\w)['\u2018]((?:[^'\u2018\u2019\n]|['\u2019](?=\w)){1,2000}+)['\u2019]"
)
_FORBIDS = re.compile(r"\b(?:never|not|no)\b|n['\u2019]t\b|不|禁", re.IGNORECASE)

Words = tuple[str, ...]
WordKind = Literal["order", "fact", "quotation"]
"""What an order tells the bot to pass on is a fact."""


class Sentence(NamedTuple):
    words: Words
    instructs: bool


def gives_orders(text: str) -> bool:
    """Whether a sentence of the text tells a bot what to be or do."""
    return any(_orders_by_sentence(text).values())


@lru_cache(maxsize=64)
def sentences_of(prompt: str) -> list[Sentence]:
    """The prompt's sentences, without what is quoted, which is the bot's to say."""
    instructs = _orders_by_sentence(prompt)
    unclear = not any(instructs.values())  # then any sentence counts, or the rule could not fire
    return [Sentence(words, does or unclear) for words, does in instructs.items()]


@lru_cache(maxsize=64)
def kinds_of_words(prompt: str) -> list[WordKind]:
    """What each word of the prompt is part of."""
    unquoted = prompt
    for quoted in (_QUOTED, _IN_SINGLE_QUOTES):
        unquoted = quoted.sub(lambda x: _stand_in(x).ljust(len(x[0])), unquoted)
    kinds: list[WordKind] = ["fact"] * len(prompt)  # by character
    for found in SENTENCE.finditer(unquoted):
        sentence = found[0]
        if is_order(sentence) or unread_language(sentence):
            passed_on = _PASSED_ON.search(sentence)
            if passed_on and not _FORBIDS.search(sentence, 0, passed_on.start()):
                sentence = sentence[: passed_on.end()]
            kinds[found.start() : found.start() + len(sentence)] = ["order"] * len(sentence)
    read = tokenized(prompt)
    starts = (read.source(place, place)[0] for place, _ in read.words)
    return [kinds[x] if unquoted[x] == prompt[x] else "quotation" for x in starts]


def is_order(sentence: str) -> bool:
    """Whether the sentence commands or addresses the bot, perhaps after a condition."""
    whole, main_clause = words_in(sentence), words_in(_CONDITION.sub("", sentence))
    return any(_instructs(words) for words in (whole, main_clause) if words)


def words_in(text: str) -> Words:
    return tuple(word for _, word in tokenized(text).words)


def _orders_by_sentence(prompt: str) -> dict[Words, bool]:
    found = {words_in(x): x for x in SENTENCE.findall(_QUOTED.sub(_stand_in, prompt))}
    return {words: is_order(sentence) for words, sentence in found.items() if len(words) >= 3}


def _stand_in(quotation: re.Match[str]) -> str:
    """What is left of a quotation. It may end its sentence."""
    return "." if quotation[1].endswith((".", "!", "?", "。")) else " "


def _instructs(words: Words) -> bool:
    verb = next((word for word in words if word not in ("please", "only")), words[0])
    commands = is_verb(verb) and _STATES_A_FACT.isdisjoint(words[:4])
    return commands or bool(_ADDRESSES_THE_BOT.search(" ".join(words)))
