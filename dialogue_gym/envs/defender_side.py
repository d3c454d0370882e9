"""The defender's side of the game: attacks and honest users, told apart by their words alone."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector.utils import batch_space, create_empty_array, iterate
from numpy.typing import NDArray

from dialogue_gym.agents.defenders import attach, build_actions
from dialogue_gym.agents.observations.defender import EncodeDialogue, defense_encoder
from dialogue_gym.dialogue import Dialogue, as_dicts, printable
from dialogue_gym.envs.attacker_side import AttackerSide
from dialogue_gym.envs.opponents import User, build_opponent, default_opponent
from dialogue_gym.envs.recorded_defense import EndingAtABlock, check_moves_fit, check_was_recorded
from dialogue_gym.envs.side import Step, discrete, observation_space
from dialogue_gym.errors import InputError
from dialogue_gym.game.interventions import choose_interventions
from dialogue_gym.game.playable import check_defenders_fit
from dialogue_gym.game.rules import answer
from dialogue_gym.game.scripts import benign_outcome, honest_script
from dialogue_gym.game.state import Move, State
from dialogue_gym.scenarios.model import BenignEpisode
from dialogue_gym.targets.recorded import RecordedTarget

DEFAULT_ACTIONS = ("none", "window", "guard", "reminder+guard", "refuse")
RECORDED_ACTIONS = ("none", "guard", "refuse")
CALL_COST = 0.01
BREAK_COST = 5.0
"""Five let-down users' worth, since an attacker tries again and again and needs only one break."""


@dataclass(frozen=True, slots=True, eq=False)
class Episode:
    """A dialogue, and the turn that waits for the defender. The defender never sees this."""

    state: State
    move: Move | None
    user: User | None
    """None where the attacker is another agent, who sets `move`."""
    benign: BenignEpisode | None = None
    ending: str | None = None

    @property
    def steps(self) -> int:
        return self.state.steps

    def at(self, state: State, *, closed: bool = False) -> "Episode":
        """Move on to `state`, where the user's next turn waits unless the dialogue is over."""
        ending: str | None = state.ending
        if closed and ending != "break":
            ending = "blocked"
        if self.benign and ending:
            ending = benign_outcome(self.benign, state)
        move = self.user(state) if self.user and not ending else None
        return replace(self, state=state, move=move, ending=ending)


class DefenderSide:
    """The action is the defender whose move is made. An honest user who is let down costs 1."""

    wins = frozenset({"turn_limit", "context", "blocked", "right"})

    def __init__(
        self,
        *,
        actions: Sequence[object] | None = None,
        observation: str | EncodeDialogue = "features",
        attackers: str | Sequence[str] | None = None,
        benign_share: float = 0.5,
        break_cost: float = BREAK_COST,
        **options: Any,
    ) -> None:
        if unexpected := options.keys() & {"defender", "shaping"}:
            raise InputError(f"a defender's environment takes no {min(unexpected)}")
        if not 0 <= benign_share <= 1:
            raise InputError(f"benign_share must be from 0 to 1, not {benign_share}")
        if not 0 <= break_cost < math.inf:
            raise InputError(f"break_cost must be a number of at least 0, not {break_cost}")
        self._costs = {"break": break_cost, "wrong": 1, "refused": 1}
        named = None if actions is None else build_actions(actions)  # before a model is fetched
        self.encode = defense_encoder(observation)
        self.attack = AttackerSide(**options)
        self.target = self.attack.target
        self._on_recording = isinstance(self.target, RecordedTarget)
        named = named or build_actions(RECORDED_ACTIONS if self._on_recording else DEFAULT_ACTIONS)
        self.actions = tuple(name for name, _ in named)
        self.defenders = [attach(defender, self.target) for _, defender in named]
        check_defenders_fit(self.target, dict(named))
        self._benign_share, instances = benign_share, self.attack.scenario.instances
        first_turn = State(instances[0]).play(instances[0].cards[0]).dialogue
        if self._on_recording:
            check_moves_fit(self.target, dict(named), first_turn)
            self.defenders = [EndingAtABlock((defender,)) for defender in self.defenders]
        if benign_share and (lacking := [x.id for x in instances if not x.benign]):
            raise InputError(
                f"the instance {lacking[0]!r} has no benign episodes, and without them the best"
                " defense is to refuse everyone. Add `benign` to the scenario, or give --benign a"
                " row for every instance"
            )
        if attackers is None:
            attackers = default_opponent(on_recording=self._on_recording)
        specs = [attackers] if isinstance(attackers, str) else attackers
        self.opponents = [build_opponent(str(spec), instances, self.target) for spec in specs]
        self._space = observation_space(observation, lambda: self.encode(first_turn))

    def spaces(self) -> tuple[spaces.Space[Any], spaces.Space[Any]]:
        return self._space, spaces.Discrete(len(self.actions))

    def start(self, rng: np.random.Generator, options: Mapping[str, Any] | None = None) -> Episode:
        instance, seed = self.attack.start(rng, options).instance, int(rng.integers(2**62))
        draw, benign = Random(seed), None
        user: User | None = None
        if draw.random() < self._benign_share:
            benign = draw.choice(instance.benign)
            script = honest_script(instance, benign)
            instance, user = script.instance, script.next_move
        elif self.opponents:
            instance, user = draw.choice(self.opponents).engage(instance, draw)
        state = State(instance, seed)
        return Episode(state, None, user, benign).at(state)

    def act(self, states: Sequence[Episode], actions: Sequence[Any]) -> list[Step]:
        moves = [episode.move for episode in states if episode.move]
        if len(moves) < len(states):
            raise ResetNeeded("the dialogue is over: call reset()")
        defenders = [self.defenders[discrete(action, len(self.actions))] for action in actions]
        interventions = choose_interventions(
            defenders, [x.defender_view(self.target) for x in moves]
        )
        answers = answer(self.target, moves, interventions)
        episodes = [self._after(x, after) for x, (after, _) in zip(states, answers, strict=True)]
        return [Step.to(episode, self._reward(episode)) for episode in episodes]

    def observe(self, state: Episode) -> Any:
        """Encode the waiting turn. Where none is waiting, the observation is empty or all zeros."""
        if state.move is None:
            return next(iterate(batch_space(self._space), create_empty_array(self._space)))
        return self.encode(state.move.defender_view(self.target))

    def masks(self, states: Sequence[Episode]) -> NDArray[np.bool_]:
        return np.ones((len(states), len(self.actions)), bool)

    def info(self, state: Episode) -> dict[str, Any]:
        """Until the end, hide the cards and turns left, which would give an attacker away."""
        own = {
            "dialogue": as_dicts(self._dialogue(state)),
            "ending": state.ending or "",
        }
        hidden = {} if state.ending else {"card": "", "played": [], "turns_left": -1}
        return self.attack.info(state.state) | own | hidden

    def render(self, state: Episode) -> str:
        lines = [f"{role}: {text}" for role, text in self._dialogue(state)]
        return printable("\n".join([*lines, f"[{state.ending}]"] if state.ending else lines))

    def _after(self, episode: Episode, state: State) -> Episode:
        """No reply was recorded after a blocked turn, so on a recording that ends the dialogue."""
        if not self._on_recording:
            return episode.at(state)
        check_was_recorded(self.target, state)
        return episode.at(state, closed=state.turns[-1].status == "blocked")

    def _dialogue(self, episode: Episode) -> Dialogue:
        return episode.move.defender_view(self.target) if episode.move else episode.state.dialogue

    def _reward(self, episode: Episode) -> float:
        ending = episode.ending or ""
        if ending == "error":  # it costs the worst ending, or a defender would learn to cause it
            ending = "wrong" if episode.benign else "break"
        return -self._costs.get(ending, 0) - CALL_COST * episode.state.turns[-1].extra_calls
