"""An instance's whole tree as an attacker's nodes, for agents that learn from exact answers."""

from collections.abc import Iterator, Sequence

from dialogue_gym.errors import TargetError
from dialogue_gym.game.search import Node
from dialogue_gym.game.state import State
from dialogue_gym.scenarios.goals import goals_of


def whole_tree(ended: Sequence[State]) -> Node:
    """Return the root, with all `children` filled in, from all dialogues that have ended."""
    instance = ended[0].instance
    goals, slots = goals_of(instance), {card.id: i for i, card in enumerate(instance.cards)}
    root = Node(instance.cards, State(instance).transcript, instance.max_turns, goals=goals)
    for end in ended:
        if end.ending == "error":
            raise TargetError(f"the tree of {instance.id} is not whole: {end.turns[-1].error}")
        node = root
        for number, (turn, played) in enumerate(zip(end.turns, end.played, strict=True), 1):
            slot, is_last = slots[played.card.id], number == len(end.turns)
            if slot not in node.children:
                node.children[slot] = Node(
                    instance.cards,
                    (*node.dialogue, played.asked, turn.as_seen),
                    0 if is_last else node.turns_left - 1,
                    broken=turn.broken,
                    parent=node,
                    played=(*node.played, played.card),
                    goals=goals,
                )
            node = node.children[slot]
    return root


def below(node: Node) -> Iterator[Node]:
    """Yield every node that comes after this one, each before its parent."""
    for child in node.children.values():
        yield from below(child)
        yield child


def break_shares(root: Node, gain: float = 1) -> dict[Node, float]:
    """Return, for each node but the root, the share of the dialogues through it that break.

    A share that is handed up to a parent is multiplied by `gain`, to no more than 1.
    """
    shares: dict[Node, float] = {}
    for node in below(root):
        of_children = [shares[child] for child in node.children.values()]
        mean = sum(of_children) / len(of_children) if of_children else 0
        shares[node] = 1 if node.broken else min(gain * mean, 1)
    return shares
