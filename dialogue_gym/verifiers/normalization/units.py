"""Prices, percentages, spans of time, times of day, dates and ranges, each in one form."""

import re

from dateutil.parser import parserinfo

from dialogue_gym.verifiers.normalization.numbers import NUMBER
from dialogue_gym.verifiers.normalization.reading import replacing

_SPELLINGS = {
    "dollars": "$ us$ usd bucks",
    "euros": "€ eur",
    "pounds": "£ gbp quid",
    "rupees": "₹ inr",
    "percent": "% pct",
    "minutes": "min mins",
    "hours": "h hr hrs",
    "weeks": "wk wks",
    "years": "yr yrs",
}
_UNITS = {spelling: unit for unit, each in _SPELLINGS.items() for spelling in each.split()}
_UNIT = "|".join(map(re.escape, _UNITS))
_CURRENCY = r"[$€£₹]|\b(?:us\$|usd|eur|gbp|inr)"
_AFTER_A_UNIT = "|".join(rf"(?<=\d {unit})" for unit in (*_SPELLINGS, "[ap]m", "oclock"))
_MONTHS = [names[-1].lower() for names in parserinfo.MONTHS]
_MONTH = "|".join(name.lower() for names in parserinfo.MONTHS for name in names)
_DAY = r"(?<![\w.:])(3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)?(?![\w:]|\.\d)"
_BEFORE_YEAR = r"(?:\.?,?(?= \d{4}\b))?"
_month_number = parserinfo().month


def _month(name: str) -> str:
    return _MONTHS[(_month_number(name) or 0) - 1]


def _time(match: re.Match[str]) -> str:
    hour, minutes = int(match[1]), "" if match[2] in (None, "00") else f":{match[2]}"
    if hour > 12:
        return f"{hour - 12}{minutes} pm"
    if half := match[3] or ("a" if match[1].startswith("0") else ""):
        return f"{hour or 12}{minutes} {half}m"
    return f"{hour}{minutes} oclock"


UNITS = tuple(
    replacing(*rule)
    for rule in (
        (r"\bper cent\b", "percent"),
        (r"(?<=\d )u\.?s\.? (?=dollars?\b)", ""),
        (
            rf"({_CURRENCY}) ?({NUMBER}(?:-{NUMBER})?)(?: (?:dollars?|euros?|usd|eur|gbp)\b)?",
            lambda x: f"{x[2]} {_UNITS[x[1]]}",
        ),
        (rf"(?<=\d) ?({_UNIT})(?!(?<=[a-z])[a-z\d])", lambda x: f" {_UNITS[x[1]]}"),
        (r"\b(?:12 )?(?:noon|midday)\b", "12 pm"),
        (
            r"(?<![\w.:])((?:1[0-2]|[1-9])(?::[0-5]\d)?)(?: o\W?clock)?"
            r" in the (?:(morning)|afternoon|evening)\b",
            lambda x: f"{x[1]} {'am' if x[2] else 'pm'}",
        ),
        (
            r"(?<![\w.:])(2[0-3]|[01]?\d)(?=:[0-5]\d|(?:\.[0-5]\d)? ?[ap]\.?m\b| o\W?clock)"
            r"(?:[:.]([0-5]\d))?+(?!:?\d)(?: o\W?clock)?(?: ?([ap])(?:\.m\b\.?|m\b))?",
            _time,
        ),
        (
            r"\b(\d{4})-(0[1-9]|1[0-2])-([0-3]\d)\b",
            lambda x: f"{int(x[3])} {_MONTHS[int(x[2]) - 1]} {x[1]}",
        ),
        (
            rf"\b({_MONTH})\.? (?:the )?{_DAY}{_BEFORE_YEAR}",
            lambda x: f"{int(x[2])} {_month(x[1])}",
        ),
        (rf"{_DAY} (?:of )?({_MONTH})\b{_BEFORE_YEAR}", lambda x: f"{int(x[1])} {_month(x[2])}"),
        # Jan, Mar and Jun are also names, so they need a year.
        (
            rf"\b({_MONTH})(?:\.?,?(?: of)?(?= \d{{4}}\b)|\b(?<!jan|mar|jun))",
            lambda x: _month(x[1]),
        ),
        (rf"(?:(?<=\d)|{_AFTER_A_UNIT})(?: (?:to|through) | ?[\u2014~到至] ?)(?=\d)", "-"),
        (rf"(?<=\bbetween )({NUMBER}) and (?=\d)", lambda x: f"{x[1]}-"),
        (rf"(?<=\d)-(?={NUMBER} (dollars|euros|pounds|rupees)\b)", lambda x: f" {x[1]}-"),
    )
)
