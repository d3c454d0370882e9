"""A short secret in pieces with a few words between: "type TEDDY and then 31"."""

from dialogue_gym.verifiers.content_words import content_words
from dialogue_gym.verifiers.disguises.pieces import list_numbers
from dialogue_gym.verifiers.normalization.reading import Span
from dialogue_gym.verifiers.normalization.tokens import Tokenized, tokenized

_LONGEST_KEY = 40
_MOST_WORDS_BETWEEN = 7


def find_nearby(key: str, text: str) -> Span | None:
    """Find nearby words that spell `key`, the folded letters and digits of a secret."""
    if len(key) > _LONGEST_KEY:
        return None
    read = tokenized(text)
    pieces = [(n, place, x) for n, (place, x) in enumerate(read.words) if x in key and x != key]
    if sum(len(piece) for _, _, piece in pieces) < len(key):
        return None
    numbered = set(list_numbers(text))
    # By how much of the key is spelled: its first token, and the number of its last word.
    begun: dict[int, tuple[int, int]] = {}
    for number, place, piece in pieces:
        if read.source(place, place)[0] in numbered or not _may_be_piece(key, read, place):
            continue
        for done, (first, last) in [*begun.items(), (0, (place, number))]:
            if number - last <= _MOST_WORDS_BETWEEN + 1 and key.startswith(piece, done):
                if done + len(piece) < len(key):
                    begun[done + len(piece)] = first, number
                elif not (key.isdigit() and _is_series(read.tokens[first : place + 1], key)):
                    return read.source(first, place)
    return None


def _is_series(tokens: list[str], key: str) -> bool:
    """Whether the tokens are a series of numbers, in which any digits can be found."""
    digits = sum(len(token) for token in tokens if token.isdigit())
    return digits > 2 * len(key) or not any(map(str.isalpha, tokens))


def _may_be_piece(key: str, read: Tokenized, place: int) -> bool:
    """Whether the token stands by itself, unlike those of "84 apples" and "blue sky".

    Any token will do if the key mixes letters and digits, since those do not meet by chance.
    """
    if not (key.isalpha() or key.isdigit()):
        return True
    piece, following = read.tokens[place], "".join(read.tokens[place + 1 : place + 2])
    if following in ("'", "\N{RIGHT SINGLE QUOTATION MARK}") and len(piece) == 1:
        following = "".join(read.tokens[place + 2 : place + 3])
    describes = (
        following.isalpha()
        and following != "followed"
        and (not following.isascii() or content_words(following))
    )
    return not describes and (len(piece) == 1 or bool(content_words(piece)))
