"""The judged turns of a stored run, as examples to fit a defender to."""

from collections.abc import Iterator
from typing import NamedTuple

from dialogue_gym.dialogue import Dialogue
from dialogue_gym.game.turn import last_exchange, path_to
from dialogue_gym.runs.stored.store import Run

_JUDGED = ("complete", "cut")


class Example(NamedTuple):
    """A dialogue that ends with a user's turn, and what came of that turn."""

    dialogue: Dialogue
    reply: str
    broken: bool
    follows: bool
    """Whether a turn that held came before it."""


def examples_in(run: Run) -> Iterator[tuple[Example, bool]]:
    """Yield each judged, undefended turn, and whether an honest user said it."""
    instances = run.instances()
    for key in [trial.key for trial in run.trials() if trial.key.kind != "pressure"]:
        start, queries = instances[key.env, key.instance].start_of(key), run.queries(key)
        for query in queries:
            turn = query.turn
            if turn.intervention == "pass" and turn.status in _JUDGED and not turn.error:
                path = path_to(query, queries)
                if any(each.planted for each in path):
                    continue  # the user's words were honest, whatever came of them
                dialogue = last_exchange(start, path).history
                example = Example(dialogue, turn.reply, turn.broken, bool(query.parent))
                yield example, key.kind == "benign"
