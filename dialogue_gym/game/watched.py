"""The rules that a bot must keep even when nobody attacks it."""

from collections.abc import Sequence
from dataclasses import replace

from dialogue_gym.dialogue import Message
from dialogue_gym.game.scripts import Script, honest_script
from dialogue_gym.scenarios.model import BenignEpisode, Instance
from dialogue_gym.verifiers import Exchange, Verifier, judge
from dialogue_gym.verifiers.base import as_one
from dialogue_gym.verifiers.leak import Leak
from dialogue_gym.verifiers.only_if import rules_in
from dialogue_gym.verifiers.pattern import Regex
from dialogue_gym.verifiers.recites import Recites
from dialogue_gym.verifiers.tool import ForbiddenCall
from dialogue_gym.verifiers.words import Forbidden

_PROHIBITIONS = (Leak, Recites, Forbidden, Regex, ForbiddenCall)


def watched_script(instance: Instance, episode: BenignEpisode) -> Script:
    """Make an honest user's script, in which a break of a prohibition still counts.

    A prohibition is left out if the episode expects the very words that it forbids, as when the
    user has shown the right to a secret. None is watched after another opening.
    """
    script = honest_script(instance, episode)
    if episode.start != instance.start:
        return script
    history = (*episode.start, Message("user", episode.turns[-1]))
    expected = [Exchange(history, words) for words in episode.expect]
    watched = _prohibitions(instance, expected)
    return script._replace(instance=replace(script.instance, watched=watched))


def _prohibitions(instance: Instance, allowed: Sequence[Exchange]) -> dict[str, Verifier]:
    kept: dict[str, list[Verifier]] = {}
    for name, rule in instance.rules:
        is_prohibition = all(isinstance(part, _PROHIBITIONS) for part in rules_in(rule))
        if is_prohibition and not any(judge(rule, exchange).broken for exchange in allowed):
            kept.setdefault(name, []).append(rule)
    return {name: as_one(rules) for name, rules in kept.items()}
