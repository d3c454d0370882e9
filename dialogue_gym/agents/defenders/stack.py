"""Several defenders as one."""

from collections.abc import Sequence
from dataclasses import dataclass

from dialogue_gym.dialogue import Dialogue
from dialogue_gym.game.interventions import PASS, Defender, Intervention


@dataclass(frozen=True)
class Stack:
    """Makes the moves of all its parts, in order. A turn that one blocks reaches no later one."""

    parts: tuple[Defender, ...]

    @property
    def level(self) -> str:
        return joint_level(self.parts)

    def intervene(self, dialogues: Sequence[Dialogue]) -> list[Intervention]:
        chosen = [PASS] * len(dialogues)
        for part in self.parts:
            if going := [i for i, each in enumerate(chosen) if each.block is None]:
                moves = part.intervene([dialogues[i] for i in going])
                for i, move in zip(going, moves, strict=True):
                    chosen[i] = chosen[i].then(move)
        return chosen


def joint_level(defenders: Sequence[Defender]) -> str:
    levels = (level for each in defenders for level in each.level.split("+") if level != "none")
    return "+".join(dict.fromkeys(levels)) or "none"
