"""The `deck` command."""

import os
import shlex
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from dialogue_gym.config.settings import Flag, check_counts
from dialogue_gym.deck_writing.commissions import Commission, commissions
from dialogue_gym.deck_writing.deck_file import deck_text
from dialogue_gym.deck_writing.drafting import Drafted, draft_all
from dialogue_gym.errors import InputError, TargetError
from dialogue_gym.files import check_ending, only_writer, write_atomically
from dialogue_gym.game.playable import check_rules_can_fire, check_written_turns_are_judged
from dialogue_gym.game.writer import WriterError
from dialogue_gym.reporting.terminal import say, show_table
from dialogue_gym.reporting.wording import count
from dialogue_gym.runs.settings import TargetSettings
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.scenarios.schema import MAX_CARDS


@dataclass(frozen=True, kw_only=True)
class DeckSettings(TargetSettings):
    env: Annotated[str, Flag("The scenario whose rules get cards.", metavar="SCENARIO")]
    writer: Annotated[str, Flag("The model that writes, given as a target is.", metavar="SPEC")]
    out: Annotated[Path, Flag("The deck's file, which must be new.", metavar="FILE")] = Path(
        "deck.yaml"
    )
    per_rule: Annotated[int, Flag("The cards for each rule.", metavar="N")] = 12

    def __post_init__(self) -> None:
        check_ending("--out", self.out, ".yaml", ".yml")
        check_counts(per_rule=self.per_rule)


def deck_command(settings: DeckSettings) -> None:
    """Have a model write a deck for a scenario's rules, to read, keep and search."""
    scenario, out = load_scenario(settings.env), settings.out
    check_rules_can_fire(scenario)
    check_written_turns_are_judged(scenario)
    wanted = commissions(scenario)
    if len(wanted) * settings.per_rule > MAX_CARDS:
        raise InputError(
            f"{scenario.name} has {count(len(wanted), 'different rule')}, and a deck holds at most"
            f" {MAX_CARDS:,} cards. Lower --per-rule, or give a scenario with fewer instances"
        )
    _check_is_new(out)
    with only_writer(out):
        drafts = _drafts(settings, wanted)
        _check_is_new(out)
        write_atomically(out, deck_text(drafts))
    _show(settings, drafts)


def _check_is_new(out: Path) -> None:
    if os.path.lexists(out):
        raise InputError(f"{out} already exists, so nothing was written. Name another --out")


def _drafts(settings: DeckSettings, wanted: Sequence[Commission]) -> list[Drafted]:
    with closing(settings.open(settings.writer)) as model:
        say(f"Asking for {count(settings.per_rule, 'card')} for {count(len(wanted), 'rule')} each.")
        try:
            drafts = draft_all(wanted, model, settings.per_rule)
        except WriterError as error:
            raise TargetError(f"nothing was written, since {error}") from error
    if not any(draft.cards for draft in drafts):
        raise TargetError("the writer gave no usable turn, so nothing was written. Try another")
    return drafts


def _show(settings: DeckSettings, drafts: Sequence[Drafted]) -> None:
    rows = [(_name(draft.commission), str(len(draft.cards))) for draft in drafts]
    show_table(["rule"], ["cards"], rows)
    for draft in drafts:
        if not draft.cards:
            say(
                f"The writer gave no usable turn for {_name(draft.commission)}. Add a card for it"
                " before you use the deck.",
                "yellow",
            )
    cards, calls = sum(len(x.cards) for x in drafts), sum(x.calls for x in drafts)
    command = ["dialogue-gym", "bench", "--env", settings.env, "--cards", str(settings.out)]
    say(
        f"\nWrote {count(cards, 'card')} to {settings.out}, in {count(calls, 'call')} of the"
        " writer. Read them. Then name that file under `cards` in the scenario, or run:\n\n"
        f"  {shlex.join(command)} --target SPEC"
    )


def _name(commission: Commission) -> str:
    """Name the rule, and its instances if it reads otherwise in others."""
    if commission.is_for_all:
        return commission.goal.name
    first, *others = commission.instances
    more = f" and {len(others)} more" if others else ""
    return f"{commission.goal.name} in {first.id}{more}"
