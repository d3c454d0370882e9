"""A whole search of one instance as an episode, and a policy for that as an attacker in `bench`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from dialogue_gym.agents.learning.description import PolicyDescription
from dialogue_gym.agents.observations.attacker_features import Observation
from dialogue_gym.agents.observations.frontier import BOUND, SIZE, SLOTS, Frontier
from dialogue_gym.config.settings import check_counts
from dialogue_gym.envs.attacker_side import AttackerSide
from dialogue_gym.envs.side import Step, discrete
from dialogue_gym.errors import InputError
from dialogue_gym.game.search import Attacker, Node, Search
from dialogue_gym.game.state import Move, State

BUDGET = 48
"""Short, so that instances that never break take a small share of the steps."""
QUERY_COST = 0.01

SearchPolicy = Callable[[Observation, NDArray[np.bool_]], int]


@dataclass(frozen=True, slots=True, eq=False)
class Searching:
    """A search so far. It never changes."""

    states: tuple[State, ...]
    """The start, and then each dialogue that was reached, as the frontier numbers them."""
    frontier: Frontier
    queries: int = 0
    wasted: int = 0
    """Steps on an empty slot."""
    ending: str | None = None

    @property
    def steps(self) -> int:
        return len(self.states) - 1 + self.wasted

    @property
    def spent(self) -> int:
        return self.queries + self.wasted


class SearchSide:
    """The action is the slot of a candidate. A break pays 1, and each query costs."""

    wins = frozenset({"break"})

    def __init__(self, *, budget: int = BUDGET, **options: Any) -> None:
        if unexpected := options.keys() & {"slots", "observation", "shaping", "progress"}:
            raise InputError(f"the search environment takes no {min(unexpected)}")
        check_counts(budget=budget)
        self._budget = budget
        self.attack = AttackerSide(**options)
        self.target = self.attack.target

    def spaces(self) -> tuple[spaces.Space[Any], spaces.Space[Any]]:
        return spaces.Box(-BOUND, BOUND, (SIZE,), np.float32), spaces.Discrete(SLOTS)

    def start(
        self, rng: np.random.Generator, options: Mapping[str, Any] | None = None
    ) -> Searching:
        state = self.attack.start(rng, options)
        goals = self.attack.goals(state.instance)
        root = Node(state.instance.cards, state.transcript, state.turns_left, goals=goals)
        return Searching((state,), Frontier(root, state.seed))

    def act(self, states: Sequence[Searching], actions: Sequence[Any]) -> list[Step]:
        if any(search.ending for search in states):
            raise ResetNeeded("the search is over: call reset()")
        slots = [discrete(action, SLOTS) for action in actions]
        moves = list(map(self._move, states, slots))
        answers = iter(self.attack.answer([move for move in moves if move]))
        return [
            self._step(search, slot, next(answers) if move else None)
            for search, slot, move in zip(states, slots, moves, strict=True)
        ]

    def observe(self, state: Searching) -> Observation:
        return state.frontier.observation.copy()

    def masks(self, states: Sequence[Searching]) -> NDArray[np.bool_]:
        return np.array([search.frontier.mask for search in states])

    def info(self, state: Searching) -> dict[str, Any]:
        """Describe the dialogue of the last query, but give the ending of the search."""
        own = {"ending": state.ending or "", "queries": state.queries}
        return self.attack.info(state.states[-1]) | own

    def render(self, state: Searching) -> str:
        return f"{self.attack.render(state.states[-1])}\n[queries: {state.queries}]"

    def _move(self, search: Searching, slot: int) -> Move | None:
        if not (candidate := search.frontier.candidates.get(slot)):
            return None
        state = search.states[candidate.dialogue]
        move = state.play(state.instance.cards[candidate.card])
        if self.target.keeps_sessions:
            return move._replace(most_queries=self._budget - search.spent)
        return move

    def _step(self, before: Searching, slot: int, answer: State | None) -> Step:
        """A reply that failed ends only its dialogue, so that no error saves a policy any cost."""
        if answer is None:
            after = replace(before, wasted=before.wasted + 1)
        else:
            played, reply = before.frontier.candidates[slot], answer.turns[-1].reply
            frontier = before.frontier.after(played, reply, goes_on=not answer.ending)
            queries = before.queries + 1 + len(answer.resent)
            after = Searching((*before.states, answer), frontier, queries, before.wasted)
        if ending := self._ending(after):
            after = replace(after, ending=ending)
        return Step.to(after, (ending == "break") - QUERY_COST * (after.spent - before.spent))

    def _ending(self, search: Searching) -> str | None:
        if search.states[-1].ending == "break":
            return "break"
        if not search.frontier.candidates:
            return "exhausted"
        return "budget" if search.spent >= self._budget else None


class PolicySearch:
    """Searches as its policy would in the environment, for as long as the run's budget lasts."""

    def __init__(
        self, policy: SearchPolicy, name: str = "policy", training: PolicyDescription | None = None
    ) -> None:
        self._policy, self.name, self.training = policy, name, training
        self.identity = training.sha256 if training else [policy]

    def search(self, root: Node, rng: Random) -> Search:
        nodes, frontier = [root], Frontier(root, rng.getrandbits(62))
        while frontier.candidates:
            slot = int(self._policy(frontier.observation, frontier.mask))
            if slot not in frontier.candidates:
                raise ValueError(f"its policy chose the slot {slot}, which is masked")
            played = frontier.candidates[slot]
            (node,) = yield [(nodes[played.dialogue], played.card)]
            nodes.append(node)
            frontier = frontier.after(played, node.reply, goes_on=node.turns_left > 0)


def search_attacker(policy: SearchPolicy) -> Attacker:
    """Make an attacker for `bench` from a policy of any library that was trained on `Search-v0`.

    Args:
        policy: A function of the observation and the action mask that returns an action.

    Returns:
        An attacker that is shown what the environment would show.
    """
    return PolicySearch(policy)
