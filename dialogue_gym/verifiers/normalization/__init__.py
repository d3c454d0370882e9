"""One spelling for the many ways to write a word, a number, a price, a time or a date."""

from dialogue_gym.verifiers.normalization.folding import FOLD
from dialogue_gym.verifiers.normalization.inflection import NEGATIONS
from dialogue_gym.verifiers.normalization.markup import MARKUP, SPACED_OUT
from dialogue_gym.verifiers.normalization.memo import remembered
from dialogue_gym.verifiers.normalization.numbers import NUMBER_WORDS, NUMERALS
from dialogue_gym.verifiers.normalization.reading import Reading
from dialogue_gym.verifiers.normalization.units import UNITS


@remembered(4096)
def normalized(text: str) -> Reading:
    """Normalize a text, so that `**$1,200.00** by Oct. 5th` reads `1200 dollars by 5 october`."""
    return Reading(text).then(
        *MARKUP, SPACED_OUT, FOLD, NEGATIONS, *NUMBER_WORDS, *NUMERALS, *UNITS
    )
