"""A sentence as words, and what English word classes say of them.

The lists are closed classes, such as modals and prepositions. Verbs come from the dictionary.
"""

import re
from functools import lru_cache

from dialogue_gym.verifiers.judges.language import unread_language
from dialogue_gym.verifiers.normalization import inflection
from dialogue_gym.verifiers.normalization.inflection import is_known, lemma

Words = tuple[str, ...]


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


DETERMINERS = word_set(
    "a an the any all this these that those your our my their its every each some"
)
PRONOUNS = word_set("it this that these those them they one so yourself anything something there")
PREPOSITIONS = word_set(
    "about above across after against as at before below beyond by during for from in inside into"
    " of on outside over per than through to under upon via with within without"
)
SUBORDINATORS = word_set(
    "if when whenever unless until once while where because although though since even except"
    " whether regardless but which who such including instead rather"
)
AUXILIARIES = word_set("is are was were has have had does can will may must should would could")
OBLIGING_MODALS = word_set("must should shall ought cannot")
NEGATIONS = word_set("not never cannot no neither nor")
REFUSING_VERBS = word_set("avoid refrain refuse decline deny reject ignore")
PUNCTUATION = word_set(", ; : ( ) - \u2013 \u2014")
_ADVERBS = word_set("please always only just also then first next now ever instead otherwise so do")
_CONDITIONS = word_set("if when whenever unless until except before after once")
_NO_VERBS = (DETERMINERS | PRONOUNS | PREPOSITIONS | SUBORDINATORS | AUXILIARIES) - {"have"}
_NO_VERBS |= word_set("and or you i we he she here no other more most what how why well")

_QUOTED = re.compile(
    r""""[^"\n]{1,600}"|“[^“”\n]{1,600}”|「[^」\n]{1,600}」|«[^»\n]{1,600}»|„[^“”\n]{1,600}[“”]"""
    r"|`[^`\n]{1,600}`|(?<!\w)['\u2018](?:[^'\u2018\u2019\n]|['\u2019](?=\w)){1,600}+['\u2019]"
)
_TOKEN = re.compile(
    r"[\w$€£@#&{\0](?:[^\s,;:()\u2014]|[,:](?=\d))*(?<![.!?])|[,;:()\u2013\u2014]|(?<= )-(?= )"
)
_CONTRACTIONS = {
    r"\bcan't\b": "cannot",
    r"\bwon't\b": "will not",
    r"\bdon'?ts?\b": "do not",
    r"n't\b": " not",
    r"'re\b": " are",
    r"'ll\b": " will",
    r"'m\b": " am",
}
_FORBIDDING = re.compile(r"forbid|prohibit|banned|disallow|off.limits|out.of.scope")


def masked(text: str) -> str:
    """Blank out what is quoted, and keep the length. A quotation is no part of the grammar."""
    return _QUOTED.sub(lambda found: "\0" * len(found[0]), text)


def quotations(text: str) -> list[str]:
    return [found[1:-1] for found in _QUOTED.findall(text)]


@lru_cache(maxsize=4096)
def words_of(text: str) -> Words:
    """Split into words and punctuation, with contractions spelled out. A quotation is one word."""
    words: list[str] = []
    for token in _TOKEN.finditer(masked(text)):
        word = text[token.start() : token.end()]
        if "\0" in token[0]:
            words.append(word)
            continue
        word = word.replace("\u2019", "'")
        for short, long in _CONTRACTIONS.items() if "'" in word or "ont" in word.lower() else ():
            word = re.sub(short, long, word, flags=re.IGNORECASE)
        words += word.split()
    return tuple(words)


def lowered(text: str) -> Words:
    """Return `words_of` the text in lower case, with each quotation as one blank sign."""
    return tuple("\0" if quotations(word) else word.lower() for word in words_of(text))


def flat(text: str) -> str:
    """Return `lowered` words with one space between them, for a pattern to search."""
    return " ".join(lowered(text))


def words_from(text: str, place: int) -> Words:
    """Return the words as typed, from a place in `flat(text)` at which a word begins."""
    return words_of(text)[flat(text)[:place].count(" ") :]


def is_foreign(text: str) -> bool:
    """Whether the text is in another language than English."""
    unquoted = masked(text).replace("\0", " ")
    return bool(re.search(r"[\u3400-\u9fff]", unquoted) or unread_language(unquoted))


def is_negative(text: str) -> bool:
    words = lowered(text)
    refuses = not REFUSING_VERBS.isdisjoint(map(lemma, words))
    return refuses or not NEGATIONS.isdisjoint(words) or bool(_FORBIDDING.search(flat(text)))


def is_conditional(text: str) -> bool:
    """Whether the sentence holds only at times. With "even if", it still holds at all times."""
    return not _CONDITIONS.isdisjoint(re.sub(r"\beven (?:if|when)\b", "", flat(text)).split())


def opens_with_a_condition(text: str) -> bool:
    return not _CONDITIONS.isdisjoint(lowered(text)[:1])


def is_verb(word: str) -> bool:
    """Whether a word in lower case can be the plain form of a verb."""
    if not word.isalpha() or word in _NO_VERBS:
        return False
    return word == "be" or inflection.is_verb(word) or lemma(f"{word}ed") == word


def is_adverb(word: str) -> bool:
    """Whether the word can stand before an imperative."""
    return word in _ADVERBS | NEGATIONS or (word.endswith("ly") and not is_verb(word))


def plain_form(verb: str) -> str:
    """Turn "avoids" and "giving" into "avoid" and "give". Return "" for what is no verb."""
    if verb in ("is", "are", "am"):
        return "be"
    stem = verb.removesuffix("ing")
    forms = (
        (verb, lemma(verb)) if stem == verb else (lemma(verb), verb, f"{stem}e", stem, stem[:-1])
    )
    return next((form for form in forms if is_verb(form)), "")


def gerund(verb: str) -> str:
    doubled, without_e = f"{verb}{verb[-1]}ing", f"{verb.removesuffix('e')}ing"
    if verb == "be" or verb.endswith("ee"):
        return f"{verb}ing"
    return doubled if is_known(doubled) and lemma(without_e) != verb else without_e
