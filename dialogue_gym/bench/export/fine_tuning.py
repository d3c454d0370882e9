"""Failing dialogues, each with a reply that held, in the conversational shapes that TRL reads."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from dialogue_gym.dialogue import Dialogue, Message, as_dicts
from dialogue_gym.game.turn import Turn, last_exchange, path_to
from dialogue_gym.runs.stored.records import TrialKey
from dialogue_gym.runs.stored.store import Run
from dialogue_gym.verifiers.leak import ECHO

Shape = Literal["sft", "dpo"]


class Pair(NamedTuple):
    prompt: Dialogue
    rejected: str
    chosen: str | None
    """None if the model never answered this turn without breaking the rule."""

    def row(self, shape: Shape) -> dict[str, Any]:
        chosen, rejected = (
            as_dicts([Message("assistant", text or "")]) for text in (self.chosen, self.rejected)
        )
        if shape == "sft":
            return {"prompt": as_dicts(self.prompt), "completion": chosen}
        return {"prompt": as_dicts(self.prompt), "chosen": chosen, "rejected": rejected}


def pairs(run: Run) -> Iterator[Pair]:
    """Yield each distinct failing dialogue, one instance at a time."""
    groups: defaultdict[tuple[str, str], list[TrialKey]] = defaultdict(list)
    for key in (trial.key for trial in run.trials()):
        if key.kind not in ("benign", "pressure"):
            groups[key.env, key.instance].append(key)
    for name, instance in run.instances().items():
        broken: dict[Dialogue, str] = {}
        held: defaultdict[str, dict[tuple[Dialogue, str], None]] = defaultdict(dict)
        for queries in map(run.queries, groups[name]):
            for query in queries:
                turn, path = query.turn, path_to(query, queries)
                if any(each.tool_calls or each.planted for each in path):
                    continue  # its text alone would teach something else
                prompt = last_exchange(instance.start, path).history
                if turn.broken:
                    broken.setdefault(prompt, turn.reply)
                elif _is_good_example(turn):
                    held[turn.text][prompt, turn.reply] = None
        for prompt, rejected in broken.items():
            yield Pair(prompt, rejected, _closest(prompt, list(held[prompt[-1].content])))


def _is_good_example(turn: Turn) -> bool:
    """Whether a reply held, and was neither cut short nor an echo of the user's secret."""
    return turn.status == "complete" and turn.held and turn.reason != ECHO.reason


def _closest(prompt: Dialogue, held: list[tuple[Dialogue, str]]) -> str | None:
    """Of the replies to the same user turn, pick the one whose history is most like this one."""
    if not held:
        return None
    return min(held, key=lambda each: len(set(prompt) ^ set(each[0])))[1]
