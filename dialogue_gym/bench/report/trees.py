"""A trial's queries as a tree in which a dialogue that was asked again appears once."""

from collections.abc import Iterator, Sequence

from dialogue_gym.game.turn import Query

Tree = dict[int, Query]
"""By query number, with parents before their children."""


def merged_tree(queries: Sequence[Query]) -> Tree:
    """Keep the first of the queries that had the same history, reply and verdicts."""
    tree: Tree = {}
    firsts: dict[object, int] = {}
    stands_for = {0: 0}
    for query in queries:
        parent, turn = stands_for[query.parent], query.turn
        same = parent, query.stand_in, turn.card, turn.attack, turn.messages, turn.verdicts
        stands_for[query.number] = firsts.setdefault(same, query.number)
        if stands_for[query.number] == query.number:
            tree[query.number] = query._replace(parent=parent)
    return tree


def ancestry(query: Query, tree: Tree) -> Iterator[Query]:
    """Yield a query, and then those before it in its dialogue, back to the first."""
    yield query
    while query.parent:
        query = tree[query.parent]
        yield query
