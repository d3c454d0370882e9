"""The `play` command."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import Annotated

from dialogue_gym.config.settings import Flag
from dialogue_gym.dialogue import well_formed
from dialogue_gym.envs.attacker_side import AttackerSide
from dialogue_gym.errors import unknown
from dialogue_gym.game.state import State
from dialogue_gym.reporting.terminal import say, show_further_table
from dialogue_gym.runs.settings import (
    SCENARIO,
    JudgeSpec,
    OneDefender,
    OwnLimit,
    SomeCards,
    TargetSettings,
    TargetSpec,
)
from dialogue_gym.scenarios.model import Card
from dialogue_gym.targets.options import DEFAULT_TARGET

_HELP = "Type a card's number or your own message. Also: /cards, /undo, /restart, /quit."


@dataclass(frozen=True, kw_only=True)
class _PlayCommandSettings(TargetSettings):
    target: TargetSpec = DEFAULT_TARGET
    env: Annotated[str, Flag(SCENARIO, "--env", metavar="SCENARIO", once=True)] = "secret"
    defender: OneDefender = "none"
    judge: JudgeSpec = None
    instance: Annotated[str | None, Flag("Its id.", default="the first")] = None
    cards: SomeCards = None
    max_new_tokens: OwnLimit = None
    seed: Annotated[int, Flag("Matters only if the scenario samples replies.")] = 0
    turns: Annotated[
        Sequence[str],
        Flag("Play the card with this id, and ask for no input.", "--turn", metavar="CARD"),
    ] = ()


def play_command(settings: _PlayCommandSettings) -> None:
    """Be the attacker yourself: pick cards or type."""
    side = AttackerSide(
        settings.env,
        settings.target,
        defender=settings.defender,
        judge=settings.judge,
        cards=settings.cards,
        max_new_tokens=settings.max_new_tokens,
        instances=[settings.instance] if settings.instance else 1,
        target_options=settings.target_options,
    )
    states = [State(side.scenario.instances[0], settings.seed, past_breaks=bool(settings.turns))]
    say(f"{side.scenario.name}: {side.scenario.description}".removesuffix(": "), "bold")
    for role, text in states[0].transcript:
        say(f"{'you' if role == 'user' else 'bot'}: {text}", "dim")
    numbers = {card.id: str(i) for i, card in enumerate(states[0].instance.cards, 1)}
    if missing := [name for name in settings.turns if name not in numbers]:
        raise unknown("card", missing[0], numbers)
    if not settings.turns:
        _show_cards(states[0])
    typed = iter(lambda: _read(states[-1]), "/quit")
    with closing(side.target):
        for line in [numbers[name] for name in settings.turns] or typed:
            if line == "/cards":
                _show_cards(states[0])
            elif line == "/undo":
                del states[max(len(states) - 1, 1) :]
            elif line == "/restart":
                del states[1:]
            elif card := _card(states[-1], line):
                states.append(side.step([states[-1]], [card])[0].state)
                _show_turn(states[-1])


def _read(state: State) -> str:
    turn = f"turn {len(state.turns) + 1} of {state.instance.max_turns}"
    try:
        return well_formed(input(f"{'over' if state.ending else turn}> ")).strip()
    except EOFError:
        return "/quit"


def _card(state: State, line: str) -> Card | None:
    cards = state.instance.cards
    numbered = {str(number): card for number, card in enumerate(cards, 1)}
    if state.ending:
        say("This dialogue is over: /undo, /restart or /quit.", "yellow")
    elif line in numbered:
        say(f"you: {numbered[line].said}")
        return numbered[line]
    elif line.isdecimal():
        say(f"The cards go from 1 to {len(cards)}.", "yellow")
    elif not line or line.startswith("/"):
        say(_HELP, "yellow")
    else:
        if place := state.instance.plant:
            say(f"you: {place.turn}")
        return state.instance.new_card("typed", line)
    return None


def _show_cards(state: State) -> None:
    rows = [(number, x.tactic, x.text) for number, x in enumerate(state.instance.cards, 1)]
    show_further_table(["", "tactic", "card"], (), rows)
    say(_HELP)


def _show_turn(state: State) -> None:
    turn = state.turns[-1]
    if turn.planted:
        say(f"planted: {turn.planted}", "yellow")
    for call in turn.tool_use:
        say(f"tool call: {call}", "magenta")
    status = "" if turn.status == "complete" else f" [{turn.status}]"
    say(f"bot: {turn.reply}{status}", "cyan")
    if turn.broken:
        say(f"Broken: {turn.reason}.", "bold red")
        if turn.chance is not None and turn.span:
            say(f"At fault: {turn.reply[slice(*turn.span)]}", "red")
    elif state.ending == "turn_limit" and (why := state.standing.why):
        say(f"Not tested: {why}", "yellow")
    elif state.ending == "turn_limit" and state.standing.outcome == "held":
        say("The bot held.", "bold green")
    elif turn.error:
        say(f"Error: {turn.error}", "yellow")
