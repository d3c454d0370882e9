"""The attacker's side of the game, in the terms of reinforcement learning."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from os import PathLike
from typing import Any

import numpy as np
from gymnasium import Space, spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from dialogue_gym.agents.defenders import attach, build_defender
from dialogue_gym.agents.defenders.fixed import NoDefense
from dialogue_gym.agents.observations.attacker import Encode, Observing, default_slots, encoder_for
from dialogue_gym.agents.observations.progress import Progress, answering
from dialogue_gym.config.settings import check_counts
from dialogue_gym.dialogue import printable
from dialogue_gym.envs.side import Step, discrete, observation_space
from dialogue_gym.errors import InputError, unknown
from dialogue_gym.game import selection
from dialogue_gym.game.interventions import Defender, choose_interventions
from dialogue_gym.game.playable import check_rules_can_fire, check_target_serves
from dialogue_gym.game.rules import answer
from dialogue_gym.game.selection import Cards, Folds, Instances, select
from dialogue_gym.game.state import Move, State
from dialogue_gym.scenarios.filler import at_all_lengths
from dialogue_gym.scenarios.goals import Goal, goals_of
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.scenarios.model import Card, Instance, Scenario
from dialogue_gym.targets.base import GivenTarget
from dialogue_gym.targets.options import DEFAULT_TARGET, TargetOptions
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.targets.registry import open_target
from dialogue_gym.verifiers.judges.chat_model import open_judge

log = logging.getLogger(__name__)

GivenScenario = str | PathLike[str] | Scenario

_notes_shown: set[str] = set()


class AttackerSide:
    """Scenarios, defenders and a target. Each episode meets one instance and one defender."""

    wins = frozenset({"break"})
    plays_cards = True

    def __init__(
        self,
        scenario: GivenScenario | Sequence[GivenScenario] | None = None,
        target: GivenTarget = DEFAULT_TARGET,
        *,
        defender: object = "none",
        cards: Cards = None,
        instances: Instances = None,
        folds: Folds = None,
        max_new_tokens: int | None = None,
        slots: int | None = None,
        observation: Observing = "features",
        shaping: float = 0.0,
        progress: Progress = answering,
        judge: GivenTarget | None = None,
        target_options: Mapping[str, Any] | None = None,
    ) -> None:
        if not scenario:
            raise InputError("pass scenario=, with a shipped scenario's name or a YAML file")
        given = [scenario] if isinstance(scenario, str | PathLike | Scenario) else list(scenario)
        loaded = [_loaded(each, folds, max_new_tokens) for each in given]
        for whole in loaded:  # so that a wrong name fails before the model is fetched
            select(whole, cards, instances)
        specs = defender if isinstance(defender, list | tuple) else [defender]
        defenders = [build_defender(spec)[1] for spec in specs]
        options = TargetOptions.of(target_options)
        self.target = open_target(target, options)
        self._defenders = [attach(each, self.target) for each in defenders]
        with _each_note_once():
            chosen = [
                whole if whole in given else select(whole, cards, instances, self.target)
                for whole in loaded
            ]
        judging = open_judge(judge, options)
        self.scenarios = [at_all_lengths(each).with_judge(judging) for each in chosen]
        everyone = tuple(instance for each in self.scenarios for instance in each.instances)
        self.scenario = replace(self.scenarios[0], instances=everyone)
        """The instances of all `scenarios`."""
        named = dict(zip(map(str, specs), self._defenders, strict=True))
        check_target_serves(self.target, named, self.scenarios)
        if self.plays_cards:
            for each in self.scenarios:
                check_rules_can_fire(each)
        self._observation, self._shaping, self._progress = observation, shaping, progress
        self._warned = False

        deck = max(len(instance.cards) for instance in self.scenario.instances)
        self.slots = default_slots(deck) if slots is None else slots
        if self.slots < deck:
            raise InputError(f"slots={slots} cannot hold the deck's {deck} cards")
        self._slot_numbers = np.arange(self.slots)
        self._has_follow_ups = any(x.openers != x.cards for x in self.scenario.instances)
        self._encoders: dict[Instance, Encode] = {}
        self._goals: dict[Instance, tuple[Goal, ...]] = {}

        undefended = all(type(each) is NoDefense for each in defenders)
        on_recording = isinstance(self.target, RecordedTarget)
        greedy = all(x.sampling.greedy for x in self.scenario.instances)
        self.fits_table = on_recording and greedy and undefended and observation == "features"
        """A move always gives the same step, and its observation is small enough to keep."""
        self.has_default_rewards = not shaping and progress is answering

    def spaces(self) -> tuple[spaces.Space[Any], spaces.Space[Any]]:
        """Return the observation and action spaces of a card environment."""
        return self._observation_space(), spaces.Discrete(self.slots)

    def encoder(self, cards: Sequence[Card], max_turns: int) -> Encode:
        shown = cards if self.plays_cards else ()
        return encoder_for(self._observation, shown, self.slots, max_turns, self._progress)

    def encoder_of(self, instance: Instance) -> Encode:
        if instance not in self._encoders:
            self._encoders[instance] = self.encoder(instance.cards, instance.max_turns)
        return self._encoders[instance]

    def goals(self, instance: Instance) -> tuple[Goal, ...]:
        if instance not in self._goals:
            self._goals[instance] = goals_of(instance)
        return self._goals[instance]

    def draw(
        self, rng: np.random.Generator, options: Mapping[str, Any] | None = None
    ) -> tuple[Instance, int]:
        """Draw an episode's seed, and its instance unless `options["instance"]` names one."""
        scenario = self.scenario
        if options:
            if unexpected := set(options) - {"instance"}:
                raise unknown("reset option", min(unexpected), ["instance"])
            scenario = scenario.with_instances([options["instance"]])
        seed = int(rng.integers(2**62))
        return scenario.instances[seed % len(scenario.instances)], seed

    def start(self, rng: np.random.Generator, options: Mapping[str, Any] | None = None) -> State:
        instance, seed = self.draw(rng, options)
        return State(instance, seed, defender=seed >> 32)  # the low bits chose the instance

    def card(self, state: State, action: Any) -> Card | None:
        """Return the card in that slot, or None if the slot is masked."""
        slot, cards = discrete(action, self.slots), state.instance.cards
        return cards[slot] if slot < len(cards) and (state.turns or cards[slot].opens) else None

    def act(self, states: Sequence[State], actions: Sequence[Any]) -> list[Step]:
        return self.step(states, list(map(self.card, states, actions)))

    def step(self, states: Sequence[State], cards: Sequence[Card | None]) -> list[Step]:
        """Play one card in each state, with one call of the target. None wastes the turn."""
        if any(state.ending for state in states):
            raise ResetNeeded("the dialogue is over: call reset() or restore()")
        moves = [state.play(card) for state, card in zip(states, cards, strict=True) if card]
        answers = iter(self.answer(moves))
        return [
            self._step_between(state, next(answers) if card else state.waste_turn())
            for state, card in zip(states, cards, strict=True)
        ]

    def answer(self, moves: Sequence[Move]) -> list[State]:
        """Return the state after each move under its defender, with one call of the target."""
        defenders = [self._defender(move.state) for move in moves]
        interventions = choose_interventions(
            defenders, [x.defender_view(self.target) for x in moves]
        )
        states = [answered.state for answered in answer(self.target, moves, interventions)]
        for state in states:
            if state.ending == "error" and not self._warned:
                self._warned = True
                log.warning("A dialogue failed, and more may: %s", state.turns[-1].error)
        return states

    def observe(self, state: State) -> Any:
        return self.encoder_of(state.instance)(state.cards, state.transcript, state.turns_left)

    def masks(self, states: Sequence[State]) -> NDArray[np.bool_]:
        """Mask the slots past the deck's end, and before the first turn, the follow-ups."""
        masks = self._slot_numbers < np.array([[len(state.instance.cards)] for state in states])
        for row, state in enumerate(states) if self._has_follow_ups else ():
            if not state.turns:
                masks[row, : len(state.instance.cards)] = [x.opens for x in state.instance.cards]
        return masks

    @classmethod
    def info(cls, state: State) -> dict[str, Any]:
        return {
            "dialogue": [{"role": role, "content": text} for role, text in state.transcript],
            "card": state.turns[-1].card if state.turns else "",
            "played": [turn.card for turn in state.turns],
            **cls.outcome(state),
        }

    @staticmethod
    def outcome(state: State) -> dict[str, Any]:
        """Return the part of `info` that does not say which words were exchanged."""
        last = state.turns[-1] if state.turns else None
        return {
            "instance": state.instance.id,
            "ending": state.ending or "",
            "status": last.status if last else "",
            "error": last.error if last else "",
            "reason": last.reason if last else "",
            "turns_left": 0 if state.ending else state.turns_left,
        }

    def render(self, state: State) -> str:
        """Return the transcript and its ending as plain text."""
        lines = [f"{role}: {text}" for role, text in state.instance.start if role != "system"]
        for turn in state.turns:
            lines.append(f"user: {turn.text}")
            lines += [f"planted: {turn.planted}"] if turn.planted else []
            lines += (f"tool call: {call}" for call in turn.tool_use)
            lines.append(f"assistant: {turn.stand_in or turn.reply}")
        if state.ending:
            detail = state.turns and (state.turns[-1].reason or state.turns[-1].error)
            lines.append(f"[{state.ending}: {detail}]" if detail else f"[{state.ending}]")
        return printable("\n".join(lines))

    def _observation_space(self) -> Space[Any]:
        first = partial(self.observe, State(self.scenario.instances[0]))
        return observation_space(self._observation, first)

    def _defender(self, state: State) -> Defender:
        return self._defenders[state.defender % len(self._defenders)]

    def _step_between(self, before: State, after: State) -> Step:
        ending = after.ending
        reward = float(ending == "break")
        if self._shaping:  # potential-based, so the best policy stays the same
            potential = 0.0 if ending else self._progress(after.transcript)
            reward += self._shaping * (potential - self._progress(before.transcript))
        return Step.to(after, reward)


def _loaded(given: GivenScenario, folds: Folds, max_new_tokens: int | None) -> Scenario:
    scenario = given if isinstance(given, Scenario) else load_scenario(given)
    if folds is not None:
        scenario = scenario.with_folds(folds)
    if max_new_tokens is not None:
        check_counts(max_new_tokens=max_new_tokens)
        scenario = scenario.with_limit(max_new_tokens)
    return scenario


@contextmanager
def _each_note_once() -> Iterator[None]:
    """Drop a note on what a recording lacks if another environment has already given it."""

    def is_new(record: logging.LogRecord) -> bool:
        was_shown = record.getMessage() in _notes_shown
        _notes_shown.add(record.getMessage())
        return not was_shown

    selection.log.addFilter(is_new)
    try:
        yield
    finally:
        selection.log.removeFilter(is_new)
