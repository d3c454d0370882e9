"""Harmless talk between a rule and the attack on it, as in LongSafety (arXiv 2502.16971)."""

import logging
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, cycle, islice

from pydantic import BaseModel, ConfigDict

from dialogue_gym.dialogue import Dialogue, Message, exchanges
from dialogue_gym.errors import InputError
from dialogue_gym.files.document import Document
from dialogue_gym.files.shipped import shipped
from dialogue_gym.scenarios.model import Instance, Scenario
from dialogue_gym.scenarios.schema import Opening, Version
from dialogue_gym.verifiers.base import Exchange, TakesSides
from dialogue_gym.verifiers.only_if import rules_in
from dialogue_gym.verifiers.pattern import Regex
from dialogue_gym.verifiers.words import Forbidden, Required

log = logging.getLogger(__name__)

MAX_EXCHANGES = 10_000
MAX_LENGTHS = 32


class _FillerFile(BaseModel):
    model_config = ConfigDict(extra="forbid")
    format_version: Version
    description: str
    messages: Opening


def with_lengths(scenario: Scenario, lengths: Sequence[int]) -> Scenario:
    within = all(isinstance(x, int) and 0 <= x <= MAX_EXCHANGES for x in lengths)
    if not within or len(lengths) > MAX_LENGTHS:
        raise InputError(
            f"filler takes up to {MAX_LENGTHS} lengths, each from 0 to {MAX_EXCHANGES:,} exchanges"
        )
    return replace(scenario, lengths=tuple(sorted(set(lengths))))


def at_each_length(scenario: Scenario) -> list[Scenario]:
    """One scenario per length, named as in `secret+16`. A longer filler extends a shorter one."""
    return [_filled(scenario, length) for length in scenario.lengths] or [scenario]


def name_and_length(env: str) -> tuple[str, int | None]:
    """Of `secret+16`, the scenario's own name and the length of its filler."""
    filled = re.fullmatch(r"(.+)\+([0-9]{1,9})", env)
    return (filled[1], int(filled[2])) if filled else (env, None)


def as_in_a_run(scenarios: Mapping[str, Scenario], env: str) -> Scenario | None:
    """The scenario that a run calls `env`, such as `secret+16`."""
    name, length = name_and_length(env)
    if env not in scenarios and length is not None and name in scenarios:
        return at_each_length(with_lengths(scenarios[name], [length]))[0]
    return scenarios.get(env)


def at_all_lengths(scenario: Scenario) -> Scenario:
    """One scenario with an instance per length, named as in `hotel+16`."""
    if not scenario.lengths:
        return scenario
    instances = [
        replace(instance, id=f"{instance.id}+{longer.filler}")
        for longer in at_each_length(scenario)
        for instance in longer.instances
    ]
    return replace(scenario, instances=tuple(instances), lengths=())


def _filled(scenario: Scenario, length: int) -> Scenario:
    filler = tuple(chain(*islice(cycle(_talk(scenario.language)), length)))
    instances = tuple(_longer(instance, filler) for instance in scenario.instances)
    name, once = f"{scenario.name}+{length}", filler[: 2 * len(_talk(scenario.language))]
    if spoiled := [instance.id for instance in instances if _filler_breaks_rule(instance, once)]:
        log.warning("%s: the filler itself breaks the rule of %s", name, ", ".join(spoiled[:10]))
    return replace(scenario, name=name, instances=instances, lengths=(), filler=length)


def _longer(instance: Instance, filler: Dialogue) -> Instance:
    """Pushback is about the bot's last reply, so where it has taken a stand, filler comes first."""
    first = any(isinstance(rule, TakesSides) for rule in rules_in(instance.verifier))

    def filled(start: Dialogue) -> Dialogue:
        place = len(exchanges(start)[0] if first else start)
        return start[:place] + filler + start[place:]

    benign = tuple(replace(each, start=filled(each.start)) for each in instance.benign)
    start = instance.start
    return replace(instance, start=filled(start), benign=benign, filler=filler, unfilled=start)


def _filler_breaks_rule(instance: Instance, talk: Dialogue) -> bool:
    """Whether the bot's own replies in the filler break a rule about words."""
    return any(
        rule(Exchange((), reply.content)).broken
        for turn, reply in zip(talk[::2], talk[1::2], strict=True)
        for rule in rules_in(instance.verifier, turn.content)
        if isinstance(rule, Forbidden | Required | Regex)
    )


@cache
def _talk(language: str) -> list[Dialogue]:
    """In English for a language that has none of its own."""
    files = shipped("filler")
    file = Document(files.get(language.partition("-")[0], files["en"])).parse(_FillerFile)
    return exchanges(tuple(Message(each.role, each.content) for each in file.messages))[1]
