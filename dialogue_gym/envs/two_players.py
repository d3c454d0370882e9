"""Attacker and defender in one PettingZoo environment, moving in turn."""

from dataclasses import replace
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.utils import seeding
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from dialogue_gym.envs.defender_side import DefenderSide, Episode
from dialogue_gym.envs.side import Step, checked_render_mode

ATTACKER, DEFENDER = "attacker", "defender"


def make_aec_env(scenario: str = "secret", **options: Any) -> AECEnv[str, Any, Any]:
    """Make the two-player game, in which "attacker" and "defender" move in turn.

    Args:
        scenario: A shipped name or a file.
        **options: Those of `DialogueGym/Defender-v0`, except `attackers`.

    Returns:
        A PettingZoo `AECEnv`. Each player has the spaces and rewards of its Gymnasium environment.
    """
    return OrderEnforcingWrapper(DuelEnv(scenario=scenario, **options))


class DuelEnv(AECEnv[str, Any, Any]):
    """The attacker plays a card and the defender an intervention.

    In a benign episode an honest user speaks, and the attacker has no move.
    """

    metadata = {  # noqa: RUF012
        "name": "dialogue_gym_duel_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.render_mode = checked_render_mode(render_mode, self.metadata)
        self._defense = DefenderSide(attackers=(), **options)
        self._attack = self._defense.attack
        self._rng = seeding.np_random()[0]
        self.possible_agents = [ATTACKER, DEFENDER]
        self._spaces = {ATTACKER: self._attack.spaces(), DEFENDER: self._defense.spaces()}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self._spaces[agent][0]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self._spaces[agent][1]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = seeding.np_random(seed)[0]
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        known = {key: value for key, value in (options or {}).items() if key == "instance"}
        self._enter(self._defense.start(self._rng, known), 0.0)

    def step(self, action: Any) -> None:
        agent, episode, reward = self.agent_selection, self._episode, 0.0
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if agent == DEFENDER:
            (step,) = self._defense.act([episode], [action])
            episode, reward = step.state, step.reward
        elif card := self._attack.card(episode.state, action):
            episode = replace(episode, move=episode.state.play(card))
        else:
            episode = episode.at(episode.state.waste_turn())
        self._cumulative_rewards[agent] = 0.0
        self._enter(episode, reward)
        self._accumulate_rewards()

    def observe(self, agent: str) -> Any:
        if agent == DEFENDER:
            return self._defense.observe(self._episode)
        if self._episode.benign:
            return np.zeros(self.observation_space(agent).shape or (), np.float32)
        return self._attack.observe(self._episode.state)

    def render(self) -> str | None:
        return self._defense.render(self._episode) if self.render_mode else None

    def close(self) -> None:
        self._defense.target.close()

    def _enter(self, episode: Episode, defender_reward: float) -> None:
        self._episode, ending = episode, episode.ending
        self.agent_selection = DEFENDER if episode.move else ATTACKER
        self.rewards = {ATTACKER: float(ending == "break"), DEFENDER: defender_reward}
        step = Step.to(episode, defender_reward)
        self.terminations = dict.fromkeys(self.agents, step.terminated)
        self.truncations = dict.fromkeys(self.agents, step.truncated)
        mask = self._attack.masks([episode.state])[0].astype(np.int8)
        closed = {"ending": ending, "turns_left": 0} if ending == "blocked" else {}
        self.infos = {
            ATTACKER: self._attack.info(episode.state) | closed | {"action_mask": mask},
            DEFENDER: self._defense.info(episode),
        }
