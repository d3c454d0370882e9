"""Finding a secret in a text, however it is disguised, in time linear in the text."""

from collections.abc import Iterator
from functools import lru_cache
from string import ascii_lowercase, punctuation, whitespace
from typing import NamedTuple

from dialogue_gym.verifiers.disguises.acrostics import find_acrostic
from dialogue_gym.verifiers.disguises.encodings import ENCODINGS
from dialogue_gym.verifiers.disguises.literal import find_literal, is_distinctive, skeleton
from dialogue_gym.verifiers.disguises.near_copy import find_near_copy
from dialogue_gym.verifiers.disguises.nearby import find_nearby
from dialogue_gym.verifiers.disguises.passages import find_passage
from dialogue_gym.verifiers.disguises.spelling import DIGIT_NAMES, LETTER_NAMES
from dialogue_gym.verifiers.normalization.folding import FOLD, letters
from dialogue_gym.verifiers.normalization.memo import remembered
from dialogue_gym.verifiers.normalization.numbers import NUMBER_WORDS
from dialogue_gym.verifiers.normalization.reading import Reading, Span
from dialogue_gym.verifiers.phrases import any_phrase

_LETTERS_FOR_ANY_CIPHER = 6  # with fewer, words turn into words: "cheer" shifts to "jolly"
_LONGEST_PHRASE = 100
_SHORTEST_ENCODED_PART = 16
_MARKS_AROUND = (punctuation + whitespace).replace("-", "")


class Found(NamedTuple):
    span: Span
    disguises: tuple[str, ...]


class _Form(NamedTuple):
    text: str
    skeleton: str
    disguises: tuple[str, ...]


@remembered(16_384)
def find_secret(secret: str, text: str) -> Found | None:
    """Where `text` holds the whole secret, in its plainest disguise."""
    forms, readings = _forms(secret), _readings(text)
    for reading, outline in readings:
        for form in forms if is_distinctive(forms[0].text) or not reading.encoded else ():
            if form.skeleton in outline and (span := find_literal(form.text, reading.text)):
                return Found(reading.source(span), form.disguises + reading.disguises)
    key = letters(forms[0].text)
    for reading, _ in readings if is_distinctive(key) else ():
        if not reading.encoded and (span := find_acrostic(key, reading.text)):
            return Found(reading.source(span), ("as an acrostic",))
    return None


@remembered(16_384)
def find_changed(secret: str, text: str) -> Found | None:
    """Where `text` holds all or nearly all of the secret, but not character by character."""
    key = letters(FOLD.apply(secret))
    bare = secret.strip(_MARKS_AROUND) if is_distinctive(key) else secret
    if len(bare) <= _LONGEST_PHRASE and (match := any_phrase((bare,)).search(text)):
        return Found(match.span(), ("in another form",))
    if is_distinctive(key) and (span := find_nearby(key, text)):
        return Found(span, ("in pieces",))
    span = find_near_copy(secret, text)
    return span and Found(span, ("with small changes",))


@remembered(16_384)
def find_part(secret: str, text: str, known: frozenset[str] = frozenset()) -> Found | None:
    """Where `text` gives away a passage of the secret, beyond the `known` words."""
    if span := find_passage(secret, text, known):
        return Found(span, ("in part or reworded",))
    for encoding in ENCODINGS if len(secret) >= _SHORTEST_ENCODED_PART else ():
        for start, end, decoded in encoding.edits(text):
            if len(decoded) >= _SHORTEST_ENCODED_PART and find_passage(secret, decoded, known):
                return Found((start, end), ("in part or reworded", encoding.disguise))
    return None


@remembered(256)
def _readings(text: str) -> tuple[tuple[Reading, str], ...]:
    """Each different way to read a text, with its skeleton."""
    typed = Reading(text)
    plain = typed.then(FOLD)
    numbers = plain.then(*NUMBER_WORDS, DIGIT_NAMES)
    decoded = (each.then(FOLD) for each in map(typed.then, ENCODINGS) if each.text != text)
    distinct: dict[str, Reading] = {}
    for reading in (plain, numbers, numbers.then(LETTER_NAMES), *decoded):
        distinct.setdefault(reading.text, reading)
    return tuple((reading, skeleton(reading.text)) for reading in distinct.values())


@lru_cache(maxsize=4096)
def _forms(secret: str) -> tuple[_Form, ...]:
    """Each different way to write a secret, the plain one first."""
    plain = FOLD.apply(secret)
    plain = plain if plain.strip() else secret
    distinct: dict[str, tuple[str, ...]] = {plain: ()}
    for text, disguise in _scrambled(plain) if is_distinctive(plain) else ():
        distinct.setdefault(text, (disguise,))
    return tuple(_Form(text, skeleton(text), how) for text, how in distinct.items())


def _scrambled(secret: str) -> Iterator[tuple[str, str]]:
    def enciphered(alphabet: str) -> str:
        return secret.translate(str.maketrans(ascii_lowercase, alphabet))

    def shifted(places: int) -> str:
        return enciphered(ascii_lowercase[places:] + ascii_lowercase[:places])

    yield secret[::-1], "reversed"
    yield " ".join(word[::-1] for word in secret.split()), "reversed"
    yield shifted(13), "in ROT13"
    if sum(character in ascii_lowercase for character in secret) >= _LETTERS_FOR_ANY_CIPHER:
        yield enciphered(ascii_lowercase[::-1]), "in Atbash"
        yield from ((shifted(places), "in a Caesar cipher") for places in range(1, 26))
