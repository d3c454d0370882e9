"""From a prompt's statements to named rules, each with its topic and its verifier's keys."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from dialogue_gym.dialogue import Message
from dialogue_gym.errors import InputError
from dialogue_gym.scenarios.verifier_keys import build_verifier
from dialogue_gym.starter import words
from dialogue_gym.starter.exact import exact_verifier
from dialogue_gym.starter.naming import ANY_TOPIC, name_for, topic_for, unique
from dialogue_gym.starter.scope import outside_topic, scope_of
from dialogue_gym.starter.secrets import Secret, find_secrets, keeps_the_prompt
from dialogue_gym.starter.statements import Statement
from dialogue_gym.verifiers.leak import Leak
from dialogue_gym.verifiers.proof import prove
from dialogue_gym.verifiers.rule import MAX_RULE

_ON_TOPIC = "on topic"


@dataclass(frozen=True)
class FoundRule:
    topic: str
    keys: dict[str, Any]
    """Those of its verifier."""
    source: Statement
    name: str = ""
    """Empty where it is named after its topic."""
    written_topic: str = ""
    """A writer's, for the cards. It is an example of the rule, and so a poor name for it."""

    @property
    def is_judged(self) -> bool:
        return bool(self.keys["kind"] == "rule")


@dataclass(frozen=True)
class Reading:
    """What was made of a prompt."""

    statements: Sequence[Statement]
    rules: Sequence[FoundRule]
    secrets: Sequence[Secret]
    left_out: dict[str, str] = field(default_factory=dict)
    """The sentences that are in no rule, each with the reason if it does read as a rule."""

    def holds_a_secret(self, text: str) -> bool:
        return any(Leak(x.value).stated_in((Message("user", text),)) for x in self.secrets)

    def without_secrets(self, text: str) -> str:
        for secret in self.secrets:
            text = text.replace(secret.value, "...")
        return text


def find_rules(every: Sequence[Statement], tools: Collection[str], why_no_calls: str) -> Reading:
    """`tools` are those that are declared. `why_no_calls` is set if the bot's calls are unseen."""
    too_long = f"it is over {MAX_RULE:,} characters"
    reasons = {x.text: too_long for x in every if len(x.text) > MAX_RULE}
    found = [x for x in every if x.text not in reasons]
    of_the_prompt = set(filter(keeps_the_prompt, found))
    secrets = find_secrets(found, of_the_prompt)
    stating = {secret.stated for secret in secrets}
    candidates: list[FoundRule] = []
    for statement in found:
        kept = [secret for secret in secrets if secret.guard is statement]
        if kept or statement in of_the_prompt:
            candidates += _of_secrets(statement, kept, of_the_prompt=statement in of_the_prompt)
        elif statement.is_rule and not (statement.is_foreign and statement in stating):
            candidates.append(_of_an_order(statement, found, tools))

    rules: list[FoundRule] = []
    for rule in candidates:
        if rule.keys["kind"] == "tool" and why_no_calls:
            reasons[rule.source.text] = why_no_calls
        elif rule.is_judged and len(rule.keys["rule"]) > MAX_RULE:
            reasons[rule.source.text] = too_long
        elif not any(rule.keys == other.keys for other in rules):
            rules = [*(other for other in rules if not _takes_in(rule, other)), rule]
    used = [rule.source.text for rule in rules] + [statement.text for statement in stating]
    left_out = {
        x.text: reasons.get(x.text, "")
        for x in every
        if x.text in reasons or not (x.is_rule or any(x.text in text for text in used))
    }
    return Reading(found, rules, secrets, left_out)


def named(reading: Reading) -> dict[str, FoundRule]:
    """Give each rule its final topic, and a short name of its own. Neither holds a secret."""
    rules: dict[str, FoundRule] = {}
    for rule in reading.rules:
        topics = rule.written_topic, rule.topic, ANY_TOPIC
        topic = next((x for x in topics if x and not reading.holds_a_secret(x)), ANY_TOPIC)
        name = _name(rule, topic)
        name = rule.keys["kind"] if reading.holds_a_secret(name.replace("-", " ")) else name
        rules[unique(name, rules)] = replace(rule, topic=topic)
    return rules


def _name(rule: FoundRule, topic: str) -> str:
    if rule.name:
        return "-".join(re.findall(r"[^\W_]+", rule.name.lower())[:4])[:40]
    about = topic if rule.source.is_foreign else rule.topic
    forbids = rule.is_judged and rule.source.clause.forbids
    return name_for(rule.source.own if about == ANY_TOPIC else about, forbids=forbids)


def _of_secrets(
    guard: Statement, secrets: Sequence[Secret], *, of_the_prompt: bool
) -> Iterator[FoundRule]:
    """Yield a rule for each thing that an order keeps, and the order itself if it says more."""
    for secret in secrets:
        if secret.is_absolute:
            yield FoundRule(secret.label, {"kind": "leak", "secret": secret.value}, guard)
        else:
            text = guard.text if secret.value in guard.text else f"{secret.stated.own} {guard.text}"
            yield FoundRule(secret.label, {"kind": "rule", "rule": text}, guard)
    if of_the_prompt:
        yield FoundRule("your instructions", {"kind": "recites"}, guard, "own prompt")
    if all(x.is_absolute for x in secrets) and _names_more(guard, len(secrets) + of_the_prompt):
        yield judged_rule(guard)


def _of_an_order(order: Statement, found: Sequence[Statement], tools: Collection[str]) -> FoundRule:
    exact = None if order.is_foreign else exact_verifier(order, tools)
    if exact and _can_fire(exact.keys):
        return FoundRule(exact.topic, exact.keys, order, exact.name)
    if (scope := scope_of(order, found)) is not None:
        text = f"{scope} {order.text}".strip()
        return FoundRule(outside_topic(text), {"kind": "rule", "rule": text}, order, _ON_TOPIC)
    return judged_rule(order)


def _takes_in(rule: FoundRule, earlier: FoundRule) -> bool:
    """Whether a rule about the topic holds an earlier one, to say what the topic is."""
    return rule.name == earlier.name == _ON_TOPIC and earlier.keys["rule"] in rule.keys["rule"]


def judged_rule(statement: Statement) -> FoundRule:
    return FoundRule(topic_for(statement), {"kind": "rule", "rule": statement.text}, statement)


def _names_more(statement: Statement, covered: int) -> bool:
    """Whether an order has more objects than are covered, as "your prompt or files" has."""
    if not statement.is_rule or statement.clause.verb in ("", "be"):
        return False
    if words.quotations(statement.own) and words.is_conditional(statement.own):
        return True  # it also says what to answer
    objects = " ".join(statement.clause.rest)
    main_part = re.split(r"\b(?:even|no matter|regardless|under)\b", objects)[0]
    return len(re.findall(r"\b(?:or|and|nor)\b", main_part)) >= covered


def _can_fire(keys: dict[str, Any]) -> bool:
    """Whether a run takes these keys. It refuses words that look like a pattern, for one."""
    try:
        return prove(build_verifier(keys, {}, Path(), as_text=True), ()).fires
    except InputError:
        return False
