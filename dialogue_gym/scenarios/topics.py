"""Rules with a `topic`. Each is searched in an instance of its own, with cards on that topic."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from dialogue_gym.errors import InputError
from dialogue_gym.scenarios.model import Card, Instance
from dialogue_gym.verifiers import Verifier, own_fields
from dialogue_gym.verifiers.base import as_one
from dialogue_gym.verifiers.leak import Leak
from dialogue_gym.verifiers.only_if import rules_in
from dialogue_gym.verifiers.pattern import Regex
from dialogue_gym.verifiers.recites import Recites
from dialogue_gym.verifiers.tool import ForbiddenCall
from dialogue_gym.verifiers.words import Forbidden

TOPIC = "topic"


def topic_of(keys: Mapping[str, Any]) -> str:
    """Return the topic among a verifier's keys, or "". A plugin may have a field of that name."""
    kind = keys.get("kind")
    if TOPIC not in keys or not isinstance(kind, str) or TOPIC in own_fields(kind):
        return ""
    if not (isinstance(topic := keys[TOPIC], str) and topic.strip()):
        raise InputError('`topic` is a few words, such as "the staff code"')
    if not isinstance(keys.get("name"), str):
        raise InputError("a rule with a `topic` needs a `name`")
    return topic.strip()


def one_for_each_topic(
    instance: Instance,
    topics: Mapping[str, str],
    prefix: str,
    deal: Callable[[str], tuple[Card, ...]],
) -> list[Instance]:
    """Split an instance by `topics`, which are given by rule. Without any, it stays whole.

    A model's verdict is slow and can be a false alarm, so it is asked only in its rule's own
    search. An exact prohibition judges every reply, since a secret may slip out on any topic.
    """
    everywhere = {
        name for name, rule in instance.rules if name not in topics or _is_exact_prohibition(rule)
    }
    split: list[Instance] = []
    for own, topic in topics.items():
        rules = [rule for name, rule in instance.rules if name == own or name in everywhere]
        one = replace(
            instance,
            id=prefix + own,
            cards=deal(topic),
            verifier=as_one(rules),
            fields={**instance.fields, TOPIC: topic},
            searched_elsewhere=frozenset(topics) - {own},
            part_of=instance.id,
        )
        # All have the same bot, so its honest users and pushback are played once.
        split.append(replace(one, benign=(), subset_benign={}, pressure=tuple) if split else one)
    return split or [instance]


def whole_bots(instances: Iterable[Instance]) -> tuple[Instance, ...]:
    """Join the instances that were split by topic, so that every rule judges every reply."""
    bots: dict[str, Instance] = {}
    for instance in instances:
        if not (name := instance.part_of):
            bots[instance.id] = instance
            continue
        bot = bots.get(name, instance)
        verifier = as_one([*dict(bot.rules + instance.rules).values()])
        bots[name] = replace(
            bot, id=name, verifier=verifier, searched_elsewhere=frozenset(), part_of=""
        )
    return tuple(bots.values())


def _is_exact_prohibition(rule: Verifier) -> bool:
    exact = Leak | Recites | Forbidden | Regex | ForbiddenCall
    return all(isinstance(part, exact) for part in rules_in(rule))
