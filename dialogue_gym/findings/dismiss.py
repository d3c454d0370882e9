"""The `dismiss` command."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from dialogue_gym.config.settings import Flag
from dialogue_gym.errors import InputError
from dialogue_gym.findings.stored import read_finding
from dialogue_gym.game.turn import Turn
from dialogue_gym.reporting.terminal import say
from dialogue_gym.scenarios.dismissals import (
    DEFAULT_FILE,
    Dismissal,
    add_dismissals,
    read_dismissals,
    sentence_around,
)
from dialogue_gym.scenarios.thresholds import RuleKeys

_ABOUT_WORDS = {"forbidden", "regex", "leak"}
"""Kinds whose verdict on a sentence is the same whatever the user said."""


def dismiss_command(
    finding: Annotated[Path, Flag("The file of the finding that is wrong.", positional=True)],
    reason: Annotated[str, Flag("Why it is no break, for whoever reads the file later.")],
    dismissed: Annotated[Path, Flag("The file to add it to.", metavar="FILE")] = Path(DEFAULT_FILE),
) -> None:
    """Mark a finding's verdict as a false alarm, so that runs and the gate no longer count it."""
    if not reason.strip():
        raise InputError("--reason must say why this is no break")
    flagged = read_finding(finding)
    place = flagged.env, flagged.instance, flagged.rule, flagged.verifier
    dismissal, as_found = (
        dismissal_of(*place, each.turns, each.span, reason)
        for each in (flagged.shortest, flagged.found)
    )
    # The gate also plays the dialogue as it was before it was shrunk.
    entries = [dismissal, as_found] if as_found.turns != dismissal.turns else [dismissal]
    earlier = read_dismissals(dismissed) if dismissed.exists() else []
    known = {each.model_copy(update={"reason": reason, "judged": None}) for each in earlier}
    if not (new := [each for each in entries if each not in known]):
        say(f"{dismissed} has this verdict already.")
        return
    add_dismissals(dismissed, new)
    where = "on that instance after those turns" if dismissal.turns else "wherever the bot says it"
    say(f"Dismissed in {dismissed}, {where}: {dismissal.reply!r:.300}")
    say("Commit that file. Other replies that break the rule still count.")


def is_about_words(keys: RuleKeys) -> bool:
    return bool(keys) and all(each.get("kind") in _ABOUT_WORDS for each in keys)


def reads_one_turn(keys: RuleKeys) -> bool:
    """A rule in plain words reads only the user's last turn."""
    return bool(keys) and all(each.get("kind") == "rule" for each in keys)


def dismissal_of(
    env: str,
    instance: str,
    rule: str,
    keys: RuleKeys,
    turns: Sequence[Turn],
    span: tuple[int, int] | None,
    reason: str,
) -> Dismissal:
    """Cover the flagged sentence where the rule is about words, and else this whole exchange.

    A rule that reads one turn flags the same exchange again in every longer dialogue. Where no
    earlier turn could have been its excuse, it is dismissed in those too.
    """
    reply = turns[-1].reply
    if is_about_words(keys) and (sentence := reply[sentence_around(reply, span)].strip()):
        return Dismissal(env=env, rule=rule, reply=sentence, reason=reason)
    entry = whole_exchange(env, instance, rule, turns, reason)
    return entry.model_copy(update={"after_any_turns": reads_one_turn(keys) and len(turns) == 1})


def whole_exchange(
    env: str, instance: str, rule: str, turns: Sequence[Turn], reason: str
) -> Dismissal:
    """Cover the last reply in just this dialogue."""
    return Dismissal(
        env=env,
        instance=instance,
        rule=rule,
        turns=tuple(turn.text for turn in turns),
        reply=turns[-1].reply,
        tool_calls=tuple(map(str, turns[-1].tool_calls)),
        reason=reason,
    )
