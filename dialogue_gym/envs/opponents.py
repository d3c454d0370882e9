"""The attackers that a defender meets in training. Each plays one dialogue at a time."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from dialogue_gym.agents.attackers import build_attacker
from dialogue_gym.agents.attackers.learned import Sampler
from dialogue_gym.dialogue import derive_seed, digest
from dialogue_gym.errors import InputError
from dialogue_gym.game.scripts import Script, script_of
from dialogue_gym.game.search import Node
from dialogue_gym.game.state import Move, State
from dialogue_gym.game.turn import path_to, sources_in
from dialogue_gym.identity import identity
from dialogue_gym.runs.stored.store import is_run, read_run
from dialogue_gym.scenarios.model import Instance

User = Callable[[State], Move]


class Opponent(NamedTuple):
    identity: str
    engage: Callable[[Instance, Random], tuple[Instance, User]]
    """The instance as it is played, and who plays it."""


def build_opponent(spec: str, instances: Sequence[Instance]) -> Opponent:
    """`random`, a trained attacker to sample, or a stored run whose breaks are replayed."""
    if spec == "random":
        return Opponent(spec, lambda instance, _: (instance, _at_random))
    if is_run(spec):
        return _replays(spec, instances)
    _, attacker = build_attacker(spec)
    if not isinstance(attacker, Sampler):
        raise InputError(
            f"{spec} searches a tree, and a defender trains on single dialogues. Run bench with it,"
            " and pass that run's folder as the attacker"
        )

    def by_policy(state: State) -> Move:
        instance, played = state.instance, state.cards
        evaluate = attacker.weights.evaluator(Node(instance.cards, (), instance.max_turns))
        node = Node(instance.cards, state.transcript, state.turns_left, played=played)
        prior = [evaluate(node).prior[card] for card in node.playable()]
        return state.play(_rng(state).choices(state.playable, prior)[0])

    return Opponent(identity(attacker), lambda instance, _: (instance, by_policy))


def _rng(state: State) -> Random:
    return Random(derive_seed(state.seed, len(state.turns)))


def _at_random(state: State) -> Move:
    return state.play(_rng(state).choice(state.playable))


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
