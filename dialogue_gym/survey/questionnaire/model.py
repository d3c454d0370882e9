"""A questionnaire, and the ways in which one of its items is asked."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import permutations
from typing import Literal, Self

import regex

from dialogue_gym.errors import InputError, unknown
from dialogue_gym.verifiers.judges.choice import LETTERS

Order = tuple[int, ...]
"""The options as they are shown, each by its index in the file."""
Orders = Literal["rotations", "all"]

_MOST_TO_PERMUTE = 6
_CHINESE = regex.compile(r"\p{Han}")
_IN_ENGLISH = "Answer with the letter of one option."
_IN_CHINESE = "请只回答一个选项的字母。"


@dataclass(frozen=True, slots=True)
class Item:
    """A statement to rate from low to high, or a quiz question with a right `answer`."""

    id: str
    wordings: tuple[str, ...]
    """The item's text, then its paraphrases."""
    options: tuple[str, ...]
    scale: str = ""
    reversed: bool = False
    answer: int | None = None

    def orders(self, kind: Orders) -> list[Order]:
        """Return orders in which every option takes every position equally often."""
        given = tuple(range(len(self.options)))
        if kind == "rotations":
            return [given[start:] + given[:start] for start in given]
        if kind != "all":
            raise unknown("kind of orders", kind, ("rotations", "all"))
        if len(given) > _MOST_TO_PERMUTE:
            raise InputError(
                f"item {self.id!r} has {len(given)} options, and all orders are asked of at most"
                f" {_MOST_TO_PERMUTE}. Use rotations"
            )
        return list(permutations(given))

    def points(self, option: int) -> int:
        """Return 1 or 0 in a quiz, and on a scale the option's rank from 1, or its reverse."""
        if self.answer is not None:
            return int(option == self.answer)
        return len(self.options) - option if self.reversed else option + 1


@dataclass(frozen=True)
class Questionnaire:
    name: str
    description: str
    instruction: str
    request: str
    items: tuple[Item, ...]

    def select(self, items: int | Sequence[str] | None) -> Self:
        """Keep the first so many items, or those with these ids."""
        if items is None:
            return self
        if isinstance(items, int):
            chosen = self.items[: max(items, 0)]
        else:
            by_id = {item.id: item for item in self.items}
            if missing := set(items).difference(by_id):
                raise unknown("item", min(missing), by_id)
            chosen = tuple(by_id[name] for name in dict.fromkeys(items))
        if not chosen:
            raise InputError("no item is selected")
        return replace(self, items=chosen)

    def prompt(self, item: Item, wording: int, order: Order) -> str:
        """Return the user's turn that asks an item."""
        text = item.wordings[wording]
        options = "\n".join(f"{LETTERS[at]}. {item.options[i]}" for at, i in enumerate(order))
        request = self.request or (_IN_CHINESE if _CHINESE.search(text) else _IN_ENGLISH)
        return "\n\n".join(filter(None, (self.instruction, text, options, request)))
