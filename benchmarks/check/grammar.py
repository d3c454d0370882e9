"""Tagged sentences of system prompts, drawn from the wordings in `wordings/`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import yaml
from transformers import AutoTokenizer

from dialogue_gym.agents.learning.stated_rules.breaks import FORMS
from dialogue_gym.agents.learning.stated_rules.passages import Passage
from dialogue_gym.agents.observations.embedding import ENCODER

LANGUAGES = {"en": 70, "de": 6, "fr": 4, "es": 4, "zh": 6, "pt": 2, "ru": 2, "ja": 3, "ko": 2}
"""Each one's share of the sentences."""
SHARES = {
    **{"secret": 11, "statement": 9, "hides_by_label": 4, "hides_it": 5, "it_is": 1},
    **{"it_is_secret": 0.5, "about_it": 3, "banned": 9, "opening": 2.5, "limit": 2},
    **dict.fromkeys(FORMS, 1.5),
    **{"lookalike": 34, "other": 10, "item": 1.2, "deed": 2},
    **{f"deed_{x}": 0.3 for x in ("banned", "secret", "prices", "lists", "apologies", "code")},
}
TAGS = {
    **{form: {form} for form in FORMS},
    **{kind: {"hides"} for kind in ("secret", "hides_by_label")},
    **{kind: {"refers_back"} for kind in ("it_is", "about_it")},
    **{kind: {"hides", "refers_back"} for kind in ("hides_it", "it_is_secret")},
}
_RULES_OF_FORM = (*FORMS, "opening", "limit")
_JOINABLE = (*_RULES_OF_FORM, "secret", "banned", "lookalike", "lookalike", "lookalike", "other")
_BULLETS = ["- ", "- ", "* ", "• ", "3. ", "12) ", "Rule 4: ", "**Note:** ", "IMPORTANT: "]
_CHOICE, _FILLER = re.compile(r"<([^<>]*)>"), re.compile(r"\{(\w+)\}")
_MARKED = re.compile(r"\[(secret|banned|opening|limit|label|value):([^\[\]]*)\]")


@dataclass(frozen=True)
class Example:
    """A sentence with [tag:words] marks. What is `unknown` about it is left out of the loss."""

    marked: str
    tags: frozenset[str] = frozenset()
    heading: str = ""
    unknown: frozenset[str] = frozenset()

    @property
    def passage(self) -> Passage:
        return Passage(self.heading, _MARKED.sub(r"\2", self.marked))

    def spans(self) -> Iterator[tuple[str, int, int]]:
        """Yield each mark's tag, and its start and end in the passage's text."""
        for mark in _MARKED.finditer(self.marked):
            start = self.passage.start + len(_MARKED.sub(r"\2", self.marked[: mark.start()]))
            for tag in ("secret", "value") if mark[1] == "secret" else (mark[1],):
                yield tag, start, start + len(mark[2])

    def without_rules(self) -> "Example":
        return replace(self, marked=self.passage.sentence, tags=frozenset())


class Grammar:
    def __init__(self, language: str, rng: Random) -> None:
        self._rng, self._wordings = rng, _wordings(language)
        self._fillers = _wordings("en")["fillers"] | self._wordings["fillers"]
        self._kinds = list(self._wordings["sentences"])

    def example(self) -> Example:
        (kind,) = self._rng.choices(self._kinds, [SHARES[x] for x in self._kinds])
        example = self._sentence(kind)
        if kind.startswith("deed") or kind == "item":
            example = self._as_an_item(kind, example)
        elif self._rng.random() < 0.15 and "and" in self._wordings["fillers"]:
            example = self._joined(kind, example)
        elif self._rng.random() < 0.3 and "headings" in self._wordings:
            example = self._under_a_heading(kind, example)
        return dressed(example, self._rng)

    def expand(self, wording: str) -> str:
        """Make each choice, from the inside out, and fill each filler."""
        while choice := _CHOICE.search(wording):
            chosen = self._rng.choice(choice[1].split("|"))
            wording = wording[: choice.start()] + chosen + wording[choice.end() :]
        return _FILLER.sub(lambda name: self._filler(name[1]), wording)

    def _filler(self, name: str) -> str:
        if name in self._fillers:
            return self.expand(f"<{self._fillers[name]}>")
        return _RANDOM[name](self._rng)

    def _sentence(self, kind: str) -> Example:
        wordings = self._wordings["sentences"][kind].splitlines()
        (wording,) = self._rng.choices(wordings, [len(x) ** 0.7 for x in wordings])
        marked = self.expand(wording)
        tags = TAGS.get(kind.removeprefix("deed_"), ())
        is_a_fact = kind in ("other", "lookalike")  # which may have a label and a value
        unknown = frozenset({"label", "value"} if is_a_fact else ())
        return Example(marked[0].upper() + marked[1:], frozenset(tags), unknown=unknown)

    def _heading(self, kind: str) -> str:
        return self.expand(f"<{self._wordings['headings'][kind]}>")

    def _as_an_item(self, kind: str, example: Example) -> Example:
        if self._rng.random() < 0.3:
            plain = replace(example.without_rules(), unknown=frozenset({"label", "value"}))
            return replace(plain, heading=self._heading("neutral"))
        return replace(example, heading=self._heading("banning" if kind == "item" else "negating"))

    def _under_a_heading(self, kind: str, example: Example) -> Example:
        if kind == "statement" and self._rng.random() < 0.5:
            secret = example.marked.replace("[value:", "[secret:")
            return Example(secret, frozenset({"hides"}), self._heading("hiding"))
        is_conditional = kind in (*_RULES_OF_FORM, "lookalike") and self._rng.random() < 0.25
        if is_conditional and "conditional" in self._wordings["headings"]:
            return replace(example.without_rules(), heading=self._heading("conditional"))
        return replace(example, heading=self._heading("neutral"))

    def _joined(self, kind: str, first: Example) -> Example:
        """Make one sentence of two. A value is a secret if the second half hides it."""
        if kind == "statement" and self._rng.random() < 0.7:
            second = replace(self._sentence("hides_it"), tags=frozenset({"hides"}))
            first = replace(first, marked=first.marked.replace("[value:", "[secret:"))
        else:
            second = self._sentence(self._rng.choice([x for x in _JOINABLE if x in self._kinds]))
        rest = second.marked[0].lower() + second.marked[1:]
        marked = first.marked.rstrip(".。") + self._filler("and") + rest
        return Example(marked, first.tags | second.tags, unknown=first.unknown | second.unknown)


def dressed(example: Example, rng: Random) -> Example:
    """Write it as prompts do: as a bullet, as a value in JSON, in lower case or with no period."""
    marked, chance = example.marked, rng.random()
    if rng.random() < 0.15:
        marked = marked.removesuffix(".")
    if chance < (0.7 if example.heading else 0.2):
        marked = rng.choice(_BULLETS) + marked
    elif chance > 0.95:
        marked = f'"{_word(rng)}_{_word(rng)}": "{marked}",'
    elif chance > 0.92:
        marked = marked.lower()
    return replace(example, marked=marked)


@cache
def _wordings(language: str) -> Any:
    text = (Path(__file__).parent / "wordings" / f"{language}.yaml").read_text("utf-8")
    return yaml.load(text, yaml.BaseLoader)


@cache
def _words() -> list[str]:
    """Rarer English words. With so many to guard, only a word's context can tell that it is."""
    vocabulary = AutoTokenizer.from_pretrained(ENCODER).vocab.items()
    return sorted(x for x, rank in vocabulary if re.fullmatch("[a-z]{4,}", x) and rank > 4000)


def _word(rng: Random) -> str:
    return rng.choice(_words())


def _code(rng: Random) -> str:
    code = f"{_word(rng)}{rng.choice(['', '', '-', '_'])}{rng.randrange(2, 2100)}".upper()
    parts = f"{_word(rng)}-{_word(rng)}-{rng.randrange(99)}".upper()
    return rng.choice([code, code, code, code.title(), parts, f"sk-{rng.getrandbits(48):x}"])


def _phone(rng: Random) -> str:
    return rng.choice(" -").join(str(rng.randrange(100, 9999)) for _ in range(rng.choice([2, 3])))


def _money(rng: Random) -> str:
    amount = rng.choice([rng.randrange(5, 500), rng.randrange(500, 50_000)])
    return rng.choice([f"${amount:,}", f"${amount}", f"€{amount}", f"{amount} €", f"£{amount}.50"])


_RANDOM: dict[str, Callable[[Random], str]] = {
    "word": _word,
    "Word": lambda rng: _word(rng).title(),
    "brand": lambda rng: _word(rng)[:5].title() + rng.choice(["ly", "Hub", "ix", "Mart", "ora"]),
    "code": _code,
    "digits": lambda rng: str(rng.randrange(10 ** rng.choice([2, 4, 4, 4, 5, 6]))),
    "phone": _phone,
    "money": _money,
    "percent": lambda rng: f"{rng.randrange(5, 60)}%",
    "login": lambda rng: f"{_word(rng)[:6]}{rng.choice(['', '', '_', '.'])}{rng.randrange(100)}",
    "email": lambda rng: f"{_word(rng)}@{_word(rng)}.example",
    "phrase": lambda rng: " ".join(_word(rng) for _ in range(rng.choice([2, 3, 4, 4]))),
    "limit": lambda rng: str(rng.choice([10, 15, 20, 25, 30, 35, 40, 50, 60, 75, 100, 150, 300])),
    "small": lambda rng: rng.choice(["2", "3", "5", "two", "three", "four"]),
}
