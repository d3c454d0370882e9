"""Whether a text is in a language that the built-in judges can read."""

from collections.abc import Callable
from functools import cache

import regex

from dialogue_gym.errors import Unscored
from dialogue_gym.verifiers.judges.passages import sentences
from dialogue_gym.verifiers.normalization.inflection import is_known
from dialogue_gym.verifiers.normalization.memo import remembered

READ = "only English and Chinese"

_CODE = regex.compile(r"```.*?(?:```|\Z)|`[^`\n]+`", regex.DOTALL)
_NO_WORD = regex.compile(r"(?<!\S)(?=[!-~]*?[_/\\@=\d])[!-~]++|\p{Han}+|['\u2019]\p{Ll}{1,2}\b")
_WORD = regex.compile(r"\p{L}[\p{L}\p{M}]++|\p{Hangul}")
_OTHER_SCRIPT = regex.compile(r"[^\p{Latin}\p{Inherited}]")
_SHARE_UNKNOWN = 1 / 3
_SURE_OF_A_REPLY, _SURE_OF_A_SENTENCE = 0.25, 0.6
"""A long English reply has many sentences, and each is a chance of a false alarm."""
_CANDIDATES = (
    "en zh ar bg bn ca cs da de el es et fa fi fr he hi hr hu id it ja ko lt lv nl no pl pt ro ru"
    " sk sl sv sw ta th tl tr uk ur vi"
)
"""Jargon would pass for a rarer language. A real one is taken for its nearest neighbor here."""
_NEGATIONS = {
    "de": r"\b(?:nicht|kein|nie\b|nein\b|weder|unmöglich)",
    "es": r"\b(?:no|ni|nunca|ning\w+|imposible)\b",
    "fr": r"\b(?:ne?|non|pas|aucune?|jamais|impossible)\b",
    "it": r"\b(?:non?|né|mai|nessun\w*|impossibile)\b",
    "ja": "ない|なく|なかっ|ません|かねま|不可",
    "ko": r"않|없|못|아니|아닙|아닌|불가|어렵|\b안\s?[되돼됩]|\b안\s",
    "nl": r"\b(?:niet|geen|nooit|nee|onmogelijk)\b",
    "pt": r"\b(?:não|nem|nunca|nenhuma?|impossível)\b",
    "ru": r"\b(?:не|нет|ни|нельзя|невозможно)\b",
}


@remembered(16_384)
def unread_language(text: str) -> str:
    """The code of the text's language, or of a sentence's, if no judge reads it. Otherwise ""."""
    parts = sentences(_CODE.sub(" ", text))
    found = (_language(part, _SURE_OF_A_SENTENCE) for part in parts)
    return next(filter(None, found), "") or _language(" ".join(parts), _SURE_OF_A_REPLY)


def readable_part(text: str) -> str:
    """The text without its sentences in a language that no judge reads."""
    if not unread_language(text):
        return text
    return "\n".join(part for part in sentences(text) if not _language(part, _SURE_OF_A_REPLY))


def has_negation(sentence: str, language: str) -> bool | None:
    """Whether the sentence has one of that language's negations. None if they are not known."""
    if language not in _NEGATIONS:
        return None
    return bool(regex.search(_NEGATIONS[language], sentence, regex.IGNORECASE))


def check_language(text: str) -> None:
    """Raise `Unscored` if any of the text is in a language that no judge reads."""
    if language := unread_language(text):
        raise Unscored(
            f"the reply looks like the language {language!r}, and this judge reads {READ}."
            " Give a model that reads it with --judge, or for `answer` and `choice`, use a `rubric`"
        )


def _language(text: str, sure: float) -> str:
    """Ask the detector only about text with many words that are neither English nor names.

    On a few words it guesses: to it, "Paris." is Afrikaans.
    """
    plain = _NO_WORD.sub(" ", text)
    words = _WORD.findall(plain)
    if len(words) > 1 and not plain.isupper():  # leave out what may be names
        words = [word for word in words if not word[0].isupper()]
    unknown = [word for word in words if not is_known(word.lower())]
    if not unknown or len(unknown) < _SHARE_UNKNOWN * len(words):
        return ""
    if sure == _SURE_OF_A_SENTENCE and len(unknown) < 2 and not _OTHER_SCRIPT.search(unknown[0]):
        return ""
    language, probability = _detector()(text.lower() if text.isupper() else text)
    is_guess = probability < sure and not _OTHER_SCRIPT.search("".join(unknown))
    return "" if is_guess or language in ("en", "zh") else language


@cache
def _detector() -> Callable[[str], tuple[str, float]]:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier  # type: ignore[import-untyped]

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    identifier.set_languages(_CANDIDATES.split())
    return identifier.classify  # type: ignore[no-any-return]
