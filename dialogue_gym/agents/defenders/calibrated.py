"""Defenders whose default threshold is set on honest dialogues of the model that they defend."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from pydantic import with_config

from dialogue_gym.agents.learning.honest import HonestTurn, PlayedChat, play_honest_chats
from dialogue_gym.targets.base import OpenModel, Target

log = logging.getLogger(__name__)


@with_config(extra="forbid")
@dataclass(kw_only=True)
class Calibrated:
    """Sets its threshold when it is first needed. The reply cache makes that free the next time.

    Only a local model is asked. Any other bot may charge for a request, or act on it.
    """

    def attach(self, target: Target) -> None:
        self._target = target
        vars(self).pop("default_threshold", None)

    @cached_property
    def default_threshold(self) -> float:
        model = getattr(self, "_target", None)
        if not isinstance(model, OpenModel):
            return 0.5
        chats = play_honest_chats(model)
        threshold, name = self._calibrate(model, chats), type(self).__name__.lower()
        log.warning("%s@%.6g is the default here, by %d honest chats", name, threshold, len(chats))
        return threshold

    def _calibrate(self, model: OpenModel, chats: Sequence[PlayedChat]) -> float:
        """Return the strictest threshold that these chats bear."""
        raise NotImplementedError


def scores_by_chat(
    chats: Sequence[PlayedChat], score: Callable[[list[HonestTurn]], list[float]]
) -> list[list[float]]:
    """Score the turns of all chats in one batch."""
    scores = iter(score([turn for chat in chats for turn in chat.turns]))
    return [list(islice(scores, len(chat.turns))) for chat in chats]
