"""What an attacker that learns during a run may know when, so that timing changes no result."""

from collections.abc import Iterator, Sequence

from dialogue_gym.dialogue import Message
from dialogue_gym.errors import InputError, describe_with_line
from dialogue_gym.game.search import Attacker, Learner, Node
from dialogue_gym.game.state import State
from dialogue_gym.game.turn import Query
from dialogue_gym.scenarios.goals import goals_of
from dialogue_gym.scenarios.model import Instance, Scenario

Wave = list[tuple[str, Instance]]


def waves(scenarios: Sequence[Scenario], smallest: int = 1) -> Iterator[Wave]:
    """The instances with their envs. A trial learns from all earlier waves, and not from its own.

    A wave is a quarter of what came before it, so it knows most of that and still fills a batch.
    """
    start, end = 0, max(len(each.instances) for each in scenarios)
    while start < end:
        size = max(start // 4, smallest)
        yield [(each.name, x) for each in scenarios for x in each.instances[start : start + size]]
        start += size


def having_learned(name: str, learner: Learner, trials: Sequence[Sequence[Node]]) -> Attacker:
    try:
        return learner.after_trials(trials)
    except Exception as error:
        raise InputError(f"{name} failed to learn: {describe_with_line(error)}") from error


def nodes_of(instance: Instance, queries: Sequence[Query]) -> list[Node]:
    """Return a stored trial as its attacker saw it."""
    goals = goals_of(instance)
    nodes = [Node(instance.cards, State(instance).transcript, instance.max_turns, goals=goals)]
    deck = {card.id: card for card in instance.cards}
    broken: set[str] = set()
    for query in queries:
        parent, turn = nodes[query.parent], query.turn
        broken.update(verdict.name for verdict in turn.breaks)
        node = Node(
            instance.cards,
            (*parent.dialogue, Message("user", turn.text), Message("assistant", turn.reply)),
            parent.turns_left - 1,
            broken=turn.broken,
            parent=parent,
            played=(*parent.played, deck.get(turn.card) or turn.as_card()),
            goals=tuple(goal for goal in goals if goal.name not in broken),
        )
        nodes.append(node)
    return nodes[1:]
