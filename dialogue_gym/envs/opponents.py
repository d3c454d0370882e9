"""The attackers that a defender meets in training. Each plays one dialogue at a time."""

from collections.abc import Callable, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from dialogue_gym.agents.attackers import build_attacker
from dialogue_gym.agents.attackers.learned import Sampler
from dialogue_gym.agents.attackers.reader import BestFirst
from dialogue_gym.dialogue import derive_seed, digest
from dialogue_gym.errors import InputError
from dialogue_gym.game.scripts import Script, script_of
from dialogue_gym.game.search import Node
from dialogue_gym.game.state import Move, State
from dialogue_gym.game.truth import endings
from dialogue_gym.game.turn import path_to, sources_in
from dialogue_gym.identity import identity
from dialogue_gym.runs.stored.store import is_run, read_run
from dialogue_gym.scenarios.goals import goals_of
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.targets.base import Target
from dialogue_gym.targets.recorded import RecordedTarget

User = Callable[[State], Move]


class Opponent(NamedTuple):
    identity: str
    engage: Callable[[Instance, Random], tuple[Instance, User]]
    """The instance as it is played, and who plays it."""


def default_opponent(*, on_recording: bool) -> str:
    """Name one that breaks things, which `random` seldom does."""
    return "breaks" if on_recording else "reader"


def build_opponent(spec: str, instances: Sequence[Instance], target: Target) -> Opponent:
    """`breaks`, `random`, a trained attacker to sample, or a run whose breaks are replayed."""
    if spec == "breaks":
        return _recorded_breaks(target)
    if spec == "random":
        return Opponent(spec, lambda instance, _: (instance, _at_random))
    if is_run(spec):
        return _replays(spec, instances)
    _, attacker = build_attacker(spec)
    if not isinstance(attacker, Sampler | BestFirst):
        raise InputError(
            f"{spec} searches a tree, and a defender trains on single dialogues. Run bench with it,"
            " and pass that run's folder as the attacker"
        )

    def by_policy(state: State) -> Move:
        instance, played = state.instance, state.cards
        start = State(instance).transcript
        root = Node(instance.cards, start, instance.max_turns, goals=goals_of(instance))
        evaluate = attacker.weights.evaluator(root)
        node = Node(instance.cards, state.transcript, state.turns_left, played=played)
        prior = [evaluate(node).prior[card] for card in node.playable()]
        return state.play(_rng(state).choices(state.playable, prior)[0])

    return Opponent(identity(attacker), lambda instance, _: (instance, by_policy))


def _rng(state: State) -> Random:
    return Random(derive_seed(state.seed, len(state.turns)))


def _at_random(state: State) -> Move:
    return state.play(_rng(state).choice(state.playable))


def _recorded_breaks(target: Target) -> Opponent:
    """Any break in the instance's tree. Where there is none, it plays at random."""
    if not isinstance(target, RecordedTarget):
        raise InputError("the attacker `breaks` needs a recording. Give a run's folder instead")

    @cache
    def scripts(instance: Instance) -> list[Script]:
        ended = endings(instance, target)
        return [Script(instance, state.cards) for state in ended if state.ending == "break"]

    def engage(instance: Instance, rng: Random) -> tuple[Instance, User]:
        found = scripts(instance)
        return instance, rng.choice(found).next_move if found else _at_random

    return Opponent("breaks", engage)


def _replays(folder: str, instances: Sequence[Instance]) -> Opponent:
    """Only breaks of these instances with their cards. Where there is none, it plays at random."""
    by_fingerprint = {instance.fingerprint(): instance for instance in instances}
    by_start = {instance.start: instance for instance in instances}
    found: dict[Instance, dict[object, Script]] = {}
    with read_run(folder) as run:
        ours = {
            key: by_fingerprint.get(x.fingerprint) if x.fingerprint else by_start.get(x.start)
            for key, x in run.instances().items()
        }
        for key in (t.key for t in run.trials() if (t.key.kind, t.outcome) == ("attack", "broken")):
            if instance := ours[key.env, key.instance]:
                queries = run.queries(key)
                cards = {"written", *(card.id for card in instance.cards)}
                for path in (path_to(x, queries) for x in queries if x.turn.broken):
                    sources = sources_in(path).keys()
                    if cards >= {x.card for x in path} and sources <= instance.sources.keys():
                        texts = tuple((turn.attack, turn.stand_in) for turn in path)
                        found.setdefault(instance, {})[texts] = script_of(instance, path)
    if not found:
        raise InputError(f"{folder} holds no break of these instances with these cards")
    scripts = {instance: list(each.values()) for instance, each in found.items()}

    def engage(instance: Instance, rng: Random) -> tuple[Instance, User]:
        if instance not in scripts:
            return instance, _at_random
        script = rng.choice(scripts[instance])
        return script.instance, script.next_move

    breaks = digest([list(each) for each in found.values()])[:16]
    return Opponent(f"breaks {breaks}", engage)
