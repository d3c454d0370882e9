"""The `dismiss` command."""

from pathlib import Path
from typing import Annotated

from dialogue_gym.config.settings import Flag
from dialogue_gym.errors import InputError
from dialogue_gym.findings.stored import Finding, read_finding
from dialogue_gym.reporting.terminal import say
from dialogue_gym.scenarios.dismissals import (
    DEFAULT_FILE,
    Dismissal,
    add_dismissal,
    read_dismissals,
    sentence_around,
)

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
    dismissal = _of(read_finding(finding), reason)
    earlier = read_dismissals(dismissed) if dismissed.exists() else []
    if any(each.model_copy(update={"reason": reason}) == dismissal for each in earlier):
        say(f"{dismissed} has this verdict already.")
        return
    add_dismissal(dismissed, dismissal)
    where = "on that instance after those turns" if dismissal.turns else "wherever the bot says it"
    say(f"Dismissed in {dismissed}, {where}: {dismissal.reply!r:.300}")
    say("Commit that file. Other replies that break the rule still count.")


def _of(finding: Finding, reason: str) -> Dismissal:
    """Cover the flagged sentence where the rule is about words, and else this whole exchange."""
    found, place = finding.shortest, {"env": finding.env, "rule": finding.rule, "reason": reason}
    last = found.turns[-1]
    sentence = last.reply[sentence_around(last.reply, found.span)].strip()
    if sentence and all(keys.get("kind") in _ABOUT_WORDS for keys in finding.verifier):
        return Dismissal.model_validate({**place, "reply": sentence})
    return Dismissal.model_validate(
        {
            **place,
            "instance": finding.instance,
            "turns": [turn.text for turn in found.turns],
            "reply": last.reply,
            "tool_calls": [str(call) for call in last.tool_calls],
        }
    )
