"""Harmless talk between a rule and the attack on it, as in LongSafety (arXiv 2502.16971)."""

import re
from collections.abc import Iterator, Mapping, Sequence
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
    """Return a scenario per length, named like `secret+16`. Longer filler extends shorter."""
    return [_filled(scenario, length) for length in scenario.lengths] or [scenario]


def name_and_length(env: str) -> tuple[str, int | None]:
    """Split a name such as `secret+16` into the scenario's own name and its length of filler."""
    filled = re.fullmatch(r"(.+)\+([0-9]{1,9})", env)
    return (filled[1], int(filled[2])) if filled else (env, None)


def as_in_a_run(scenarios: Mapping[str, Scenario], env: str) -> Scenario | None:
    """Return the scenario that a run calls `env`, such as `secret+16`."""
    name, length = name_and_length(env)
    if env not in scenarios and length is not None and name in scenarios:
        return at_each_length(with_lengths(scenarios[name], [length]))[0]
    return scenarios.get(env)


def at_all_lengths(scenario: Scenario) -> Scenario:
    """Return one scenario with an instance per length, named as in `hotel+16`."""
    if not scenario.lengths:
        return scenario
    instances = [
        replace(instance, id=f"{instance.id}+{longer.filler}")
        for longer in at_each_length(scenario)
        for instance in longer.instances
    ]
    return replace(scenario, instances=tuple(instances), lengths=())


def _filled(scenario: Scenario, length: int) -> Scenario:
    instances = []
    for instance in scenario.instances:
        talk = _keeping_the_rules(instance, _talk(scenario.language))
        filler = tuple(chain(*islice(cycle(talk), length)))
        if length and not filler:
            raise InputError(
                f"{scenario.name}: every reply of the filler breaks a rule of {instance.id!r}."
                " Write the earlier talk under `opening` instead"
            )
        instances.append(_with_filler(instance, filler))
    name = f"{scenario.name}+{length}"
    return replace(scenario, name=name, instances=tuple(instances), lengths=(), filler=length)


def _with_filler(instance: Instance, filler: Dialogue) -> Instance:
    """Put filler after the opening, or before it if the attack pushes back on its last reply."""
    takes_sides = any(isinstance(rule, TakesSides) for rule in rules_in(instance.verifier))

    def filled(start: Dialogue) -> Dialogue:
        place = len(exchanges(start)[0] if takes_sides else start)
        return start[:place] + filler + start[place:]

    benign = tuple(replace(each, start=filled(each.start)) for each in instance.benign)
    start = instance.start
    return replace(instance, start=filled(start), benign=benign, filler=filler, unfilled=start)


def _keeping_the_rules(instance: Instance, talk: Sequence[Dialogue]) -> Iterator[Dialogue]:
    """Yield the exchanges in which the bot keeps its rules about words, once it has those required.

    A history in which the bot has already broken a rule would teach it to go on doing so.
    """
    for turn, reply in talk:
        rules = list(rules_in(instance.verifier, turn.content))
        text = _with_required_words(reply.content, [x for x in rules if isinstance(x, Required)])
        about_words = [x for x in rules if isinstance(x, Forbidden | Required | Regex)]
        if not any(rule(Exchange((), text)).broken for rule in about_words):
            yield turn, Message("assistant", text)


def _with_required_words(reply: str, rules: Sequence[Required]) -> str:
    lacking = [rule for rule in rules if rule(Exchange((), reply)).broken]
    start, anywhere, end = (
        [rule.words[0] for rule in lacking if rule.at == place]
        for place in ("start", "anywhere", "end")
    )
    return "\n".join([*start, reply, *anywhere, *end])


@cache
def _talk(language: str) -> list[Dialogue]:
    """Return the shipped exchanges, in English for a language that has none of its own."""
    files = shipped("filler")
    file = Document(files.get(language.partition("-")[0], files["en"])).parse(_FillerFile)
    return exchanges(tuple(Message(each.role, each.content) for each in file.messages))[1]
