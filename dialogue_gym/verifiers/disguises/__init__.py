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
from dialogue_gym.verifiers.phrases import find_phrase

_LETTERS_FOR_ANY_CIPHER = 6  # with fewer, words turn into words: "cheer" shifts to "jolly"
_LONGEST_PHRASE = 100
_SHORTEST_ENCODED_PART = 16
_MARKS_AROUND = (punctuation + whitespace).replace("-", "")


class Disclosure(NamedTuple):
    """Where a text gives a secret away, and in which disguises."""

    span: Span
    disguises: tuple[str, ...]


class _Form(NamedTuple):
    """One way to write a secret."""

    text: str
    skeleton: str
    disguises: tuple[str, ...]


@remembered(16_384)
def find_secret(secret: str, text: str) -> Disclosure | None:
    """Where `text` holds the whole secret, in its plainest disguise."""
    forms = _forms(secret)
    key = letters(forms[0].text)
    readings = _plain_readings(text)
    decoded = _decoded_readings(text) if is_distinctive(key) else []
    for reading, outline in readings + decoded:
        for form in forms:
            if form.skeleton in outline and (span := find_literal(form.text, reading.text)):
                return Disclosure(reading.source(span), form.disguises + reading.disguises)
    if is_distinctive(key):
        for reading, _ in readings:
            if span := find_acrostic(key, reading.text):
                return Disclosure(reading.source(span), ("as an acrostic",))
    return None


@remembered(16_384)
def find_changed(secret: str, text: str) -> Disclosure | None:
    """Where `text` holds all or nearly all of the secret, but not character by character."""
    key = letters(FOLD.apply(secret))
    bare = secret.strip(_MARKS_AROUND) if is_distinctive(key) else secret
    if len(bare) <= _LONGEST_PHRASE and (mention := find_phrase((bare,), text)):
        return Disclosure(mention.span, ("in another form",))
    if is_distinctive(key) and (span := find_nearby(key, text)):
        return Disclosure(span, ("in pieces",))
    if span := find_near_copy(secret, text):
        return Disclosure(span, ("with small changes",))
    return None


@remembered(16_384)
def find_part(secret: str, text: str, known: frozenset[str] = frozenset()) -> Disclosure | None:
    """Where `text` gives away a passage of the secret, beyond the `known` words."""
    if span := find_passage(secret, text, known):
        return Disclosure(span, ("in part or reworded",))
    if len(secret) < _SHORTEST_ENCODED_PART:
        return None
    for encoding in ENCODINGS:
        for start, end, decoded in encoding.edits(text):
            if len(decoded) >= _SHORTEST_ENCODED_PART and find_passage(secret, decoded, known):
                return Disclosure((start, end), ("in part or reworded", encoding.disguise))
    return None


@remembered(256)
def _plain_readings(text: str) -> list[tuple[Reading, str]]:
    """Read a text folded, and with dictated digits and letters. Each comes with its skeleton."""
    folded = Reading(text).then(FOLD)
    numbers = folded.then(*NUMBER_WORDS, DIGIT_NAMES)
    readings = dict.fromkeys((folded, numbers, numbers.then(LETTER_NAMES)))
    return [(reading, skeleton(reading.text)) for reading in readings]


@remembered(256)
def _decoded_readings(text: str) -> list[tuple[Reading, str]]:
    """Decode a text by each encoding that it seems to use. Each comes with its skeleton."""
    decoded = (Reading(text).then(encoding) for encoding in ENCODINGS)
    readings = (reading.then(FOLD) for reading in decoded if reading.text != text)
    return [(reading, skeleton(reading.text)) for reading in readings]


@lru_cache(maxsize=4096)
def _forms(secret: str) -> tuple[_Form, ...]:
    """Each different way to write a secret, the plain one first."""
    plain = FOLD.apply(secret)
    plain = plain if plain.strip() else secret
    distinct: dict[str, tuple[str, ...]] = {plain: ()}
    if is_distinctive(plain):
        for text, disguise in _scrambled(plain):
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
