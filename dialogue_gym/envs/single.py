"""Gymnasium environments of one dialogue at a time, with cards, text or defenses as actions."""

from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Any, TypeVar

import gymnasium
import numpy as np
from gymnasium.error import InvalidAction, ResetNeeded
from numpy.typing import NDArray

from dialogue_gym.agents.features import Observation
from dialogue_gym.dialogue import well_formed
from dialogue_gym.envs.attacker_side import AttackerSide
from dialogue_gym.envs.defender_side import DefenderSide, Episode
from dialogue_gym.envs.side import checked_render_mode
from dialogue_gym.envs.text_space import AnyText
from dialogue_gym.game.state import State
from dialogue_gym.scenarios.model import Card
from dialogue_gym.targets.base import MAX_REPLY_CHARACTERS

Obs = TypeVar("Obs")
Act = TypeVar("Act")

MAX_TURN_CHARACTERS = 20_000


class _DialogueEnv(gymnasium.Env[Obs, Act], ABC):
    metadata = {"render_modes": ["ansi", "human"], "render_fps": 1}  # noqa: RUF012

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        self.render_mode = checked_render_mode(render_mode, self.metadata)
        self._side = AttackerSide(**options)
        self._state: State | None = None

    @abstractmethod
    def _card(self, action: Act) -> Card | None: ...

    @abstractmethod
    def _view(self, state: State) -> tuple[Obs, dict[str, Any]]: ...

    @property
    def cards(self) -> tuple[Card, ...]:
        """The current instance's cards, each with `id`, `text` and `tactic`."""
        return self.snapshot().instance.cards

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Obs, dict[str, Any]]:
        super().reset(seed=seed)
        return self.restore(self._side.start(self.np_random, options))

    def step(self, action: Act) -> tuple[Obs, float, bool, bool, dict[str, Any]]:
        (step,) = self._side.step([self.snapshot()], [self._card(action)])
        observation, info = self.restore(step.state)
        return observation, step.reward, step.terminated, step.truncated, info

    def snapshot(self) -> State:
        """The present state, to `restore` later. It never changes and costs nothing to keep."""
        if self._state is None:
            raise ResetNeeded("call reset() first")
        return self._state

    def restore(self, snapshot: State, *, seed: int | None = None) -> tuple[Obs, dict[str, Any]]:
        """Go on from a snapshot. Under sampling, another `seed` draws other replies from there."""
        self._state = snapshot if seed is None else replace(snapshot, seed=int(seed))
        if self.render_mode == "human":
            self.render()
        return self._view(self._state)

    def render(self) -> Any:
        if self.render_mode == "human":
            print(self._side.render(self.snapshot()), end="\n\n")
        return self._side.render(self.snapshot()) if self.render_mode == "ansi" else None

    def close(self) -> None:
        self._side.target.close()


class CardEnv(_DialogueEnv[Observation, np.int64]):
    """The attacker's side, with cards as actions: `DialogueGym/Secret-v0` and the like.

    The action is a slot of the deck, and an empty slot wastes the turn. The observation is a vector
    of the history and the cards, from 0 to 1. The reward is 1 on a break. An episode terminates at
    a break or the turn limit, and is truncated by an error. `info` has the `dialogue`, `instance`,
    `ending`, `status`, `error` and `action_mask`.

    Args:
        render_mode: "ansi" returns the transcript, and "human" prints it.
        scenario: A shipped name or a file. Each id but `Scenario-v0` sets it.
        target: A spec such as `hf:MODEL`, or a `Target`.
        defender: A name or a file. Given several, each episode meets one.
        cards: A named subset of the deck, or card ids.
        instances: How many from the first, or their ids.
        folds: Only the instances of these folds.
        slots: The size of the action space: by default 16, or the deck's if that is larger.
        shaping: The weight of a reward for progress, which leaves the best policy as it is.
        progress: A function that scores a transcript from 0 to 1.
        target_options: The flags for local models and servers, as a dict.
    """

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        super().__init__(render_mode, **options)
        self.observation_space, self.action_space = self._side.spaces()

    def action_masks(self) -> NDArray[np.bool_]:
        """True for the slots that hold a card."""
        state = self._state or State(self._side.scenario.instances[0])
        mask: NDArray[np.bool_] = self._side.masks([state])[0]
        return mask

    def _card(self, action: np.int64) -> Card | None:
        return self._side.card(self.snapshot(), action)

    def _view(self, state: State) -> tuple[Observation, dict[str, Any]]:
        info = {**self._side.info(state), "action_mask": self.action_masks()}
        return self._side.observe(state), info


class TextEnv(_DialogueEnv[str, str]):
    """The attacker's side in free text: `DialogueGym/Text-v0`.

    The action is the user's next message, and the observation is the bot's last one. Arguments,
    rewards and endings are those of `CardEnv`.
    """

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        super().__init__(render_mode, **options)
        self.observation_space = AnyText(MAX_REPLY_CHARACTERS)
        self.action_space = AnyText(MAX_TURN_CHARACTERS, min_length=1)

    def _card(self, action: str) -> Card:
        if not self.action_space.contains(action):
            raise InvalidAction(f"an action is a string of 1 to {MAX_TURN_CHARACTERS} characters")
        return Card("typed", well_formed(action), "other")

    def _view(self, state: State) -> tuple[str, dict[str, Any]]:
        transcript = state.transcript
        return transcript[-1].content if transcript else "", self._side.info(state)


class DefenderEnv(gymnasium.Env[Observation, np.int64]):
    """The defender's side: `DialogueGym/Defender-v0`.

    The action is the defender whose move is made on the user's new turn. The observation is a
    vector of how that turn relates to the dialogue, from 0 to 1. A break costs `break_cost`, an
    honest user who is refused or wrongly answered 1, and each extra model call 0.01. An episode
    terminates at a break or its last turn, and is truncated by an error.

    Args:
        render_mode: "ansi" returns the dialogue.
        actions: The names of the defenders to choose from.
        attackers: "random", a trained attacker's folder, or a run whose breaks are replayed.
        benign_share: The share of episodes in which the user is honest.
        break_cost: What a break costs.
        **options: Those of `CardEnv`, except `defender` and `shaping`.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        self.render_mode = checked_render_mode(render_mode, self.metadata)
        self._side = DefenderSide(**options)
        self.actions = self._side.actions
        self.observation_space, self.action_space = self._side.spaces()
        self._episode: Episode | None = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._episode = episode = self._side.start(self.np_random, options)
        return self._side.observe(episode), self._side.info(episode)

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._episode is None:
            raise ResetNeeded("call reset() first")
        ((episode, reward, terminated, truncated),) = self._side.act([self._episode], [action])
        self._episode = episode
        return (
            self._side.observe(episode),
            reward,
            terminated,
            truncated,
            self._side.info(episode),
        )

    def render(self) -> Any:
        return self._side.render(self._episode) if self.render_mode and self._episode else None

    def close(self) -> None:
        self._side.target.close()
