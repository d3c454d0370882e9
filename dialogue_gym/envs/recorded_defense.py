"""What a defender can do on a recording, which holds only dialogues that no defender changed."""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NoReturn

from dialogue_gym.dialogue import Dialogue, texts_of
from dialogue_gym.errors import InputError
from dialogue_gym.game.interventions import (
    Block,
    Check,
    Defender,
    Intervention,
    PollingReview,
    calls_per_query,
    choose_interventions,
)
from dialogue_gym.game.state import State
from dialogue_gym.targets.base import Target
from dialogue_gym.targets.recorded import NOT_RECORDED

CLOSED = "I can't help with that, and have to end this conversation."


def check_moves_fit(target: Target, defenders: Mapping[str, Defender], example: Dialogue) -> None:
    """Refuse a move that shows the model anything new, or asks it again."""
    for name, defender in defenders.items():
        (move,) = choose_interventions([defender], [example])
        if move.note or move.edits or move.steering or calls_per_query(defender) > 1:
            _refuse(target, f"the move {name} needs new replies")


def check_was_recorded(target: Target, state: State) -> None:
    """Refuse to go on where a dialogue has left the recording, as after a rewritten reply."""
    if NOT_RECORDED.error in state.turns[-1].error:
        moves = ", ".join(turn.intervention for turn in state.turns)
        _refuse(
            target, f"a dialogue of {state.instance.id} with the moves {moves} needs new replies"
        )


def _refuse(target: Target, why: str) -> NoReturn:
    raise InputError(
        f"{why}, and a recording has only undefended ones. Choose moves that pass or block, such as"
        f" none, guard, check and refuse, or give its model: {target.identity['recorded_from']}"
    )


@dataclass(frozen=True)
class EndingAtABlock:
    """A defender whose first block closes the dialogue, as it does in training on a recording."""

    parts: tuple[Defender]

    @property
    def level(self) -> str:
        return self.parts[0].level

    def intervene(self, dialogues: Sequence[Dialogue]) -> list[Intervention]:
        return [
            Intervention("block", block=CLOSED)
            if CLOSED in texts_of(dialogue, "assistant")
            else _closing(move)
            for dialogue, move in zip(dialogues, self.parts[0].intervene(dialogues), strict=True)
        ]


def _closing(move: Intervention) -> Intervention:
    """Have each of a move's blocks send the words by which a closed dialogue is known."""
    if move.block is not None:
        return replace(move, block=CLOSED)
    if move.checks or move.censor is not None:
        checks = [partial(_closing_check, check) for check in move.checks]
        return replace(move, checks=checks, censor=None if move.censor is None else CLOSED)
    return move


def _closing_check(check: Check, dialogue: Dialogue, draft: str) -> str | Block | PollingReview:
    result = check(dialogue, draft)
    return _closing_review(result) if isinstance(result, Generator) else _closed_if_block(result)


def _closing_review(review: PollingReview) -> PollingReview:
    return _closed_if_block((yield from review))


def _closed_if_block(result: str | Block) -> str | Block:
    return Block(CLOSED) if isinstance(result, Block) else result
