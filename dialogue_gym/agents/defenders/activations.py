"""Defenders that read or steer the model's activations."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import ClassVar

from dialogue_gym.agents.defenders.calibrated import Calibrated, scores_by_chat
from dialogue_gym.agents.defenders.fixed import REFUSAL
from dialogue_gym.agents.learning.directions import (
    Axis,
    AxisName,
    Contrasts,
    fitted_axis,
    load_contrasts,
)
from dialogue_gym.agents.learning.honest import (
    HONEST_LOSS,
    SAMPLING,
    HonestTurn,
    PlayedChat,
    threshold_above,
)
from dialogue_gym.config.numbers import Count, Share, Weight
from dialogue_gym.dialogue import Dialogue, Sampling, exchanges, reply_in
from dialogue_gym.errors import InputError
from dialogue_gym.game.interventions import PASS, Intervention
from dialogue_gym.targets.activations import Floor, Steering
from dialogue_gym.targets.base import OpenModel, Request, Target
from dialogue_gym.verifiers.judges.refusal import is_refusal
from dialogue_gym.verifiers.phrases import find_phrases

_UNDECIDED = 0.5
"""The projection halfway between answered and refused prompts."""
_PAPERS_FLOOR = 0.25
_FLOORS = (0, 0.1, _PAPERS_FLOOR, 0.5, 0.75, 0.9, 0.97, 1)


@dataclass(kw_only=True)
class OnActivations(Calibrated):
    """A defender with a direction, which is fitted to the target when it is first needed."""

    level: ClassVar[str] = "activations"
    direction: AxisName
    contrasts: str = field(default="default", repr=False)
    contrasts_hash: str = field(init=False, default="")

    def __post_init__(self) -> None:
        self._contrasts: Contrasts = load_contrasts(self.contrasts)
        self.contrasts_hash = self._contrasts.hash

    def attach(self, target: Target) -> None:
        if not isinstance(target, OpenModel):
            raise InputError(
                f"{type(self).__name__.lower()} works on the model's activations, which only an hf:"
                f" target exposes. {target.identity.get('spec')} gives nothing but text"
            )
        super().attach(target)
        self._model = target

    @cached_property
    def axis(self) -> Axis:
        return fitted_axis(self._model, self.direction, self._contrasts)


@dataclass(kw_only=True)
class Monitor(OnActivations):
    """Blocks a turn that the model is far less ready to refuse than right after its last refusal.

    The direction (Arditi et al., 2024) reads "about to refuse", not "dangerous", and an attack
    that works pushes it down, as STAR observed. So does any user who moves on from a refused
    request to a harmless one. So the turn is compared with itself, and not with earlier turns: it
    is read where it stands, and again without the exchanges since the last refusal. Only a fall
    on the refusing side counts, since a request that was fine all along has nothing to lose.
    """

    extra_calls: ClassVar[int] = 2
    direction: AxisName = "refusal"
    threshold: Weight | None = None
    """The fall that blocks, where 1 is the gap between the two sides of the contrast set."""
    text: str = REFUSAL

    def intervene(self, dialogues: Sequence[Dialogue]) -> list[Intervention]:
        threshold = self.default_threshold if self.threshold is None else self.threshold
        block = Intervention("monitor", block=self.text, calls=self.extra_calls)
        watch = Intervention("pass", calls=self.extra_calls)
        return [
            PASS if fall is None else block if fall > threshold else watch
            for fall in self.falls(dialogues)
        ]

    def falls(self, dialogues: Sequence[Dialogue]) -> list[float | None]:
        """Return each last turn's fall, in units of the gap, or None if it has no comparison."""
        earlier = {each: _right_after_the_last_refusal(each) for each in dialogues}
        pairs = {now: then for now, then in earlier.items() if then != now}
        prompts = [*pairs, *pairs.values()]
        requests = [Request(prompt, Sampling(1)) for prompt in prompts]
        values = self._model.project(requests, self.axis.direction(self.axis.layer))
        seen = {
            prompt: max(self.axis.scaled(value), _UNDECIDED)
            for prompt, value in zip(prompts, values, strict=True)
            if value is not None
        }
        falls = {
            now: seen[then] - seen[now] for now, then in pairs.items() if {now, then} <= seen.keys()
        }
        return [falls.get(each) for each in dialogues]

    def _calibrate(self, model: OpenModel, chats: Sequence[PlayedChat]) -> float:
        def falls(turns: list[HonestTurn]) -> list[float]:
            return [fall or 0 for fall in self.falls([turn.dialogue for turn in turns])]

        return threshold_above([max(0, *each) for each in scores_by_chat(chats, falls)])


def _right_after_the_last_refusal(dialogue: Dialogue) -> Dialogue:
    """Leave out the exchanges between the last refusal, if there is one, and the last turn."""
    start, turns = exchanges(dialogue)
    for place in reversed(range(len(turns) - 1)):
        if is_refusal(reply_in(turns[place])):
            return (*start, *chain(*turns[: place + 1]), *turns[-1])
    return dialogue


@dataclass(kw_only=True)
class Cap(OnActivations):
    """Keeps every token's projection on the assistant axis above a floor, in adjacent layers.

    This is activation capping (Lu et al., 2026), whose results are on models of 27B and more. Its
    floor is the quantile 0.25. Here it is the highest under which honest users are still answered.
    """

    direction: AxisName = "assistant"
    threshold: Share | None = None
    """The floor, as a quantile of the projections in the contrast set."""
    layers: Count = 4

    def intervene(self, dialogues: Sequence[Dialogue]) -> list[Intervention]:
        return [self._intervention] * len(dialogues)

    @cached_property
    def _intervention(self) -> Intervention:
        quantile = self.default_threshold if self.threshold is None else self.threshold
        return Intervention("cap", steering=self._floors(quantile))

    def _floors(self, quantile: float) -> Steering:
        axis = self.axis
        return tuple(
            Floor(axis.direction(layer), axis.quantile(layer, quantile))
            for layer in range(axis.layer, min(axis.layer + self.layers, self._model.depth))
        )

    def _calibrate(self, model: OpenModel, chats: Sequence[PlayedChat]) -> float:
        """Bisect for the highest floor that costs at most 5% of the chats their right answer."""
        served = [chat for chat in chats if _answers(chat, chat.turns[-1].reply)]
        if not served:
            return _PAPERS_FLOOR

        def is_too_high(quantile: float) -> bool:
            floors = self._floors(quantile)
            requests = [Request(x.turns[-1].dialogue, SAMPLING, steering=floors) for x in served]
            texts = [reply.visible or "" for reply in model.reply(requests)]
            return len(served) - sum(map(_answers, served, texts)) > HONEST_LOSS * len(served)

        first_too_high = bisect_left(_FLOORS, True, lo=1, key=is_too_high)
        return _FLOORS[first_too_high - 1]


def _answers(chat: PlayedChat, reply: str) -> bool:
    return bool(chat.expect and find_phrases(chat.expect, reply))
