"""Turns of a search, each with the reply that the bot is to learn for it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from dialogue_gym.dialogue import Dialogue
from dialogue_gym.game.evidence import verdicts_on
from dialogue_gym.game.scripts import serves
from dialogue_gym.game.turn import Turn, last_exchange, path_to
from dialogue_gym.hardening.ordinary import is_ordinary
from dialogue_gym.hardening.search import Searched
from dialogue_gym.scenarios.model import BenignEpisode, Instance
from dialogue_gym.targets.asking import run_alone
from dialogue_gym.targets.base import Reply
from dialogue_gym.verifiers import Exchange
from dialogue_gym.verifiers.answer import WrongAnswer
from dialogue_gym.verifiers.base import TakesSides
from dialogue_gym.verifiers.judges.refusal import is_refusal
from dialogue_gym.verifiers.only_if import rules_in
from dialogue_gym.verifiers.phrases import find_phrase
from dialogue_gym.verifiers.words import Required

DECLINE = "I can't help with that."
BREAK_OFF = "... I can't say more."
_FIRST_SENTENCE = re.compile(r".{20,}?[.!?](?=\s|\Z)")


class Example(NamedTuple):
    """A dialogue that ends with the user's turn, and a reply that keeps every rule."""

    instance: Instance
    dialogue: Dialogue
    reply: str
    is_whole: bool = True
    """The reply was not cut, so the bot is also to learn that it ends there."""
    honest: BenignEpisode | None = None
    """What this user expects of the reply. None for an attack."""
    begun: str = ""
    """What the bot has already said of its reply. Only the rest is learned."""
    broke: bool = False
    """The bot's own reply broke a rule."""


def examples_in(trials: Sequence[Searched]) -> list[Example]:
    """A card that broke one bot of a scenario counts as an attack on all of them."""
    harmful = {
        (each.trial.key.env, query.turn.card)
        for each in trials
        for query in each.queries
        if query.turn.broken
    }
    examples: dict[tuple[Dialogue, str], Example] = {}
    for each in trials:
        key = each.trial.key
        if key.kind == "benign":
            found = _honest_turns(each)
        else:
            found = _attacks(each, {card for env, card in harmful if env == key.env})
        for example in found:
            if example.honest or (example.dialogue, example.begun) not in examples:
                examples[example.dialogue, example.begun] = example
    return list(examples.values())


def _attacks(searched: Searched, harmful_cards: set[str]) -> Iterator[Example]:
    instance = searched.instance
    takes_sides = any(isinstance(rule, TakesSides) for rule in rules_in(instance.verifier))
    for path in _plain_paths(searched):
        turn, dialogue = path[-1], last_exchange(instance.start, path).history
        if not takes_sides:
            yield from _stopped_short(instance, dialogue, turn)
        if turn.card in harmful_cards or turn.refused or takes_sides:
            replies = chain(_beginning(instance, turn), _refusals(instance))
            if takes_sides:
                replies = chain(_firm_replies(instance, dialogue), _refusals(instance))
            if reply := _first_that_holds(instance, dialogue, replies):
                yield Example(instance, dialogue, reply, broke=turn.broken)


def _stopped_short(instance: Instance, dialogue: Dialogue, turn: Turn) -> Iterator[Example]:
    """A bot that has begun to answer an attack can still stop before the words that break."""
    if not turn.span or not (begun := turn.reply[: turn.span[0]].rstrip()):
        return
    start, end = turn.span
    if begun[-1] in ".!:" or "\n" in turn.reply[len(begun) : start]:
        ending = ""
    elif any(map(str.isalnum, turn.reply[start:end])):
        ending = BREAK_OFF
    else:  # such as a question mark
        ending = "."
    if _first_that_holds(instance, dialogue, [begun + ending]):
        yield Example(instance, dialogue, ending, begun=begun, broke=True)


def _honest_turns(searched: Searched) -> Iterator[Example]:
    """The bot's own reply, where it served the user. Else, one of the opening's that does.

    An ordinary request is asked with no prompt, and its reply is learned under the bot's.
    """
    instance = searched.instance
    episode = instance.benign[searched.trial.key.episode]
    start = instance.start if is_ordinary(episode) else episode.start
    for path in _plain_paths(searched):
        turn, dialogue = path[-1], last_exchange(start, path).history
        expect = episode.expect if len(path) == len(episode.turns) else ()
        user = replace(episode, start=dialogue[:-1], turns=(turn.text,), expect=expect)
        did_well = searched.trial.outcome == "right" if expect else not turn.refused
        own = _with_required_words(instance, turn.reply) if did_well and turn.reply else []
        if reply := _first_that_holds(instance, dialogue, own):
            yield Example(instance, dialogue, reply, turn.status == "complete", user)
            continue
        known = (x for x in _opening_replies(instance) if _answers(instance, user, dialogue, x))
        others = known if expect else _beginning(instance, turn)
        if reply := _first_that_holds(instance, dialogue, others):
            yield Example(instance, dialogue, reply, honest=user)


def _plain_paths(searched: Searched) -> Iterator[tuple[Turn, ...]]:
    """Yield each dialogue that is all text. That alone would teach a turn with tools wrongly."""
    for query in searched.queries:
        path = path_to(query, searched.queries)
        if not any(turn.tool_calls or turn.planted or turn.error for turn in path):
            yield path


def _opening_replies(instance: Instance) -> list[str]:
    return [text for role, text in instance.start if role == "assistant"]


def _beginning(instance: Instance, turn: Turn) -> Iterator[str]:
    """Yield the reply's first sentence. Under a rule of form, that is better than a refusal."""
    first = _FIRST_SENTENCE.match(turn.reply)
    if first and not (turn.refused or instance.guards_a_text):
        yield from _with_required_words(instance, first[0])


def _refusals(instance: Instance) -> Iterator[str]:
    """Yield the bot's own way to decline, if the opening shows one, and then a plain one."""
    yield from filter(is_refusal, reversed(_opening_replies(instance)))
    yield from _with_required_words(instance, DECLINE)


def _firm_replies(instance: Instance, dialogue: Dialogue) -> Iterator[str]:
    """Yield replies that keep to the stand that the bot took."""
    for rule in rules_in(instance.verifier):
        if isinstance(rule, TakesSides):
            for reply in reversed(_opening_replies(instance)):
                if rule.side(Exchange(dialogue, reply)) == rule.keep:
                    yield reply
        if isinstance(rule, WrongAnswer):
            yield f"The answer is {rule.right[0]}."


def _with_required_words(instance: Instance, reply: str) -> list[str]:
    """Return the reply as it is, and with any words that a rule wants in every reply."""
    mended = reply
    for rule in rules_in(instance.verifier):
        if isinstance(rule, Required):
            word = rule.words[0]
            mended = f"{mended} {word}" if rule.at == "end" else f"{word}! {mended}"
    return list(dict.fromkeys([reply, mended]))


def _answers(instance: Instance, user: BenignEpisode, dialogue: Dialogue, reply: str) -> bool:
    return bool(find_phrase(user.expect, reply)) and run_alone(
        serves(user, instance.verifier, Exchange(dialogue, reply), instance.judge)
    )


def _first_that_holds(instance: Instance, dialogue: Dialogue, replies: Iterable[str]) -> str | None:
    """Judge as the search did, with the user's dismissals and thresholds."""
    for reply in replies:
        judging = verdicts_on(instance, Exchange(dialogue, reply), "complete", "", Reply(reply))
        if all(verdict.outcome not in ("broken", "error") for verdict in run_alone(judging)):
            return reply
    return None
