"""Whether an English word is a form of another, by simplemma's dictionary."""

from functools import lru_cache

from dialogue_gym.verifiers.normalization.reading import replacing

_IRREGULAR = {"ca": "can", "wo": "will", "sha": "shall"}

NEGATIONS = replacing(
    r"(?:\b(ca|wo|sha)|(?<=[a-z]))n['\u2019]t\b|(?<=\bcan)not\b",
    lambda match: f"{_IRREGULAR.get(match[1], '')} not",
)
"""`isn't` is `is not`, and `won't` holds no `won`."""


@lru_cache(maxsize=65_536)
def _lemma(word: str) -> str | None:
    from simplemma.strategies import DictionaryLookupStrategy  # slow to import

    return DictionaryLookupStrategy().get_lemma(word, "en")


def lemma(word: str) -> str:
    return (_lemma(word) or word).lower()


def is_known(word: str) -> bool:
    return _lemma(word) is not None


def is_verb(word: str) -> bool:
    """Whether the word is the plain form of a verb."""
    forms = [f"{stem}ing" for stem in (word, word.removesuffix("e"), word + word[-1])]
    # Some, such as "writing", are nouns in the dictionary. But "thing" is not of "the".
    return any(_lemma(x) == word or (len(word) > 3 and _lemma(x) == x) for x in forms)


def is_common(word: str) -> bool:
    """Whether the word is English, and more than a name."""
    return (_lemma(word) or "").islower()


def is_plural(form: str, word: str) -> bool:
    """Whether `form` is the regular plural of `word`.

    The dictionary lacks most names, but it knows that "news" is no plural of "new".
    """
    if form not in (f"{word}s", f"{word}es", f"{word[:-1]}ies"):
        return False
    lemma = _lemma(form)
    return lemma.lower() == word if lemma else len(word) > 2


def is_form(form: str, word: str) -> bool:
    """Whether `form` is inflected from `word`, or is the singular of that regular plural."""
    if form[0] != word[0] or not (form.isascii() and form.isalpha() and word.isalpha()):
        return False
    return is_plural(form, word) or is_plural(word, form) or _lemma(form) == word
