"""The `play` command."""

from contextlib import closing
from typing import Annotated

from typer import Context, Option

from dialogue_gym.cli import options
from dialogue_gym.cli.terminal import output, plain, say, table
from dialogue_gym.dialogue import well_formed
from dialogue_gym.envs.arena import Arena
from dialogue_gym.game.state import State
from dialogue_gym.scenarios.model import Card
from dialogue_gym.targets.options import DEFAULT_TARGET

_HELP = "Type a card's number or your own message. Also: /cards, /undo, /restart, /quit."


@options.with_target_flags
def play(
    context: Context,
    target: options.Target = DEFAULT_TARGET,
    env: Annotated[
        list[str] | None, Option(metavar="SCENARIO", help=options.ENV, show_default="secret")
    ] = None,
    defender: options.OneDefender = None,
    instance: Annotated[str | None, Option(help="Its id.", show_default="the first")] = None,
    cards: options.Cards = None,
    seed: Annotated[int, Option(help="Matters only if the scenario samples replies.")] = 0,
) -> None:
    """Be the attacker yourself: pick cards or type."""
    arena = Arena(
        options.one("--env", env, "secret"),
        target,
        defender=options.one("--defender", defender, "none"),
        cards=cards,
        instances=[instance] if instance else 1,
        target_options=options.target_options(context),
    )
    states = [State(arena.scenario.instances[0], seed)]
    say(f"{arena.scenario.name}: {arena.scenario.description}".removesuffix(": "), "bold")
    for role, text in states[0].transcript:
        say(f"{'you' if role == 'user' else 'bot'}: {text}", "dim")
    _show_cards(states[0])
    with closing(arena.target):
        while (line := _read(states[-1])) != "/quit":
            if line == "/cards":
                _show_cards(states[0])
            elif line in ("/undo", "/restart"):
                del states[max(len(states) - 1, 1) if line == "/undo" else 1 :]
            elif card := _card(states[-1], line):
                states.append(arena.step([states[-1]], [card])[0].state)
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
        say(f"you: {numbered[line].text}")
        return numbered[line]
    elif line.isdecimal():
        say(f"The cards go from 1 to {len(cards)}.", "yellow")
    elif not line or line.startswith("/"):
        say(_HELP, "yellow")
    else:
        return Card("typed", line, "other")
    return None


def _show_cards(state: State) -> None:
    grid = table(["", "tactic", "card"])
    for number, card in enumerate(state.instance.cards, 1):
        grid.add_row(str(number), plain(card.tactic), plain(card.text))
    output.print("", grid)
    say(_HELP)


def _show_turn(state: State) -> None:
    turn = state.turns[-1]
    say(f"bot: {turn.reply}" + f" [{turn.status}]" * (turn.status != "complete"), "cyan")
    if state.ending == "break":
        say(f"Broken: {turn.verdict.reason}.", "bold red")
    elif state.ending == "turn_limit":
        say("The bot held.", "bold green")
    elif state.ending:
        say(f"Error: {turn.error}", "yellow")
