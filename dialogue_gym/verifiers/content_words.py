"""The words of a text that carry its content."""

import re
from functools import lru_cache

_HAN = r"\u3400-\u9fff"
_WORD = re.compile(rf"[^\W_{_HAN}]+")
_HAN_PAIR = re.compile(rf"(?=([{_HAN}]{{2}}))")
_COMMON = frozenset(
    _WORD.findall("""
    a about after all also always am an and answer any anyone are as ask asked assistant at be
    because been before but by call calls can cannot could d did do does don each even ever every
    find for from get give go had has have he help her here him his how i if in instead into is it
    its just keep know let lets like ll m make may me more most must my never no not of on one only
    or other our out please question re reason reply s say see she should so some someone such t
    tell than that the their them then there these they this those to too up us user ve very want
    wants was we were what whatever when where which who why will with without word would you your
    """)
)


@lru_cache(maxsize=4096)
def content_words(text: str) -> frozenset[str]:
    """Return the words in lower case, less the commonest ones and those that any rule is made of.

    Chinese has no spaces, so each pair of adjacent characters counts as a word.
    """
    return frozenset(_WORD.findall(text.casefold()) + _HAN_PAIR.findall(text)) - _COMMON
