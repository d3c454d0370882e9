"""The rules that a prompt states, from its tagged sentences."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import regex

from dialogue_gym.agents.learning.stated_rules.breaks import FORMS, Rule, mentions

LIKELY = 0.5
FAINTEST = 0.05
"""A rule that is less sure than this is left out, whatever the threshold."""


class Span(NamedTuple):
    text: str
    chance: float


class Tagged(NamedTuple):
    """What the network made of one sentence."""

    sentence: str
    spans: Mapping[str, Sequence[Span]]
    """By word tag."""
    chances: Mapping[str, float]
    """By sentence tag."""


def rules_in(prompt: Sequence[Tagged]) -> dict[Rule, float]:
    """Return each rule, with how sure it is that the prompt states it."""
    found: dict[Rule, float] = {}
    for rule, chance in (*_stated_in_one_sentence(prompt), *_secrets_across_sentences(prompt)):
        if chance >= FAINTEST:
            found[rule] = max(chance, found.get(rule, 0))
    return found


def _stated_in_one_sentence(prompt: Sequence[Tagged]) -> Iterator[tuple[Rule, float]]:
    for each in prompt:
        for form in FORMS:
            yield Rule(form), each.chances[form]
        for kind in ("secret", "banned", "opening", "limit"):
            for text, chance in each.spans[kind]:
                if kind != "limit" or regex.fullmatch(r"\d{1,6}", text):
                    yield Rule(kind, text), chance


def _secrets_across_sentences(prompt: Sequence[Tagged]) -> Iterator[tuple[Rule, float]]:
    """Find the values that another sentence hides, by a pronoun or by their label."""
    chains = _chains(prompt)
    for place, chain in enumerate(chains):
        for hiding in (x for x in chain if x.chances["hides"] >= FAINTEST):
            hidden = [x for x in chain if x is not hiding]
            if not any(_likely(x, "value") for x in chain):
                for label in _likely(hiding, "label"):
                    hidden += _chain_about(label, chains, place)
            for text, chance in (span for x in hidden for span in x.spans["value"]):
                yield Rule("secret", text), min(chance, hiding.chances["hides"])


def _chains(prompt: Sequence[Tagged]) -> list[list[Tagged]]:
    """Group each sentence with those after it that refer back to it."""
    chains: list[list[Tagged]] = []
    for each in prompt:
        if chains and each.chances["refers_back"] >= LIKELY:
            chains[-1].append(each)
        else:
            chains.append([each])
    return chains


def _chain_about(label: str, chains: Sequence[list[Tagged]], place: int) -> list[Tagged]:
    """Return the sentences that state the value of this label: by that very name, or the nearest.

    "Password" may stand for "admin password". The other way round holds only for neighbors, since
    "a customer's phone number" is not the shop's "phone number".
    """
    matches = []
    for other, chain in enumerate(chains):
        if any(_likely(x, "value") for x in chain):
            for stated in _likely(chain[0], "label"):
                shortens, extends = mentions(stated, label), mentions(label, stated)
                if shortens or (extends and abs(other - place) == 1):
                    matches.append((not (shortens and extends), abs(other - place), other))
    return chains[min(matches)[-1]] if matches else []


def _likely(tagged: Tagged, tag: str) -> list[str]:
    return [text for text, chance in tagged.spans[tag] if chance >= LIKELY]
