"""Findings and failing dialogues, in the terminal."""

import re
from collections.abc import Sequence
from pathlib import Path

from rich.table import Table
from rich.text import Text

from dialogue_gym.dialogue import Dialogue
from dialogue_gym.findings.counts import finding_counts
from dialogue_gym.findings.report import cause_in_words, rule_in
from dialogue_gym.findings.stored import FOLDER_NAME, Break, Finding
from dialogue_gym.reporting.terminal import output, plain, say
from dialogue_gym.reporting.wording import count
from dialogue_gym.verifiers.base import MAIN_RULE

_LONGEST_MESSAGE = 600
_MOST_CAUSES = 20


def show_findings(findings: Sequence[Finding], folder: Path) -> None:
    """The counts, each cause of a named rule's breaks, and else the one that shrank the most."""
    if not findings:
        return
    for finding in [each for each in findings if each.rule != MAIN_RULE][:_MOST_CAUSES]:
        past = "" if finding.defender == "none" else f", past {finding.defender}"
        alike = count(finding.alike + 1, "dialogue")
        say(f"\n{finding.rule}{past}, in {alike} ({finding.id}). {cause_in_words(finding)}", "bold")
        show_break(finding.shortest)
    counts = finding_counts(findings)
    best = max(findings, key=lambda x: len(x.found.turns) - len(x.shortest.turns))
    if (
        counts.shortened
        and best.rule == MAIN_RULE
        and best.shrunk
        and (tried := best.shrunk.confirmation)
    ):
        lengths = f"from {len(best.found.turns)} turns to {len(best.shrunk.turns)}"
        again = f"{tried.broken} of {count(tried.scored, 'replay')}"
        say(f"\nShrunk {lengths}, and broke in {again} ({best}, defender {best.defender})", "bold")
        show_break(best.shrunk)
    alike = f", or {counts.distinct:,} once shrunk" if counts.distinct < counts.total else ""
    say(f"\n{folder / FOLDER_NAME} holds {count(counts.total, 'finding')}{alike}.")
    if counts.queries:
        say(
            f"Confirmed: {counts.confirmed:,} of the {counts.replayed:,} replayed. Turns that were"
            f" not needed were dropped from {counts.shortened:,}. That took"
            f" {count(counts.queries, 'query')} and {count(counts.model_calls, 'model call')}."
        )
    if counts.errors:
        say(f"{counts.errors:,} met an error, and are tried again if you resume.", "yellow")


def show_break(found: Break, start: Dialogue = (), longest: int = _LONGEST_MESSAGE) -> None:
    """Each message is cut to about `longest` characters."""

    def shown(text: str, style: str = "") -> Text:
        return plain(_head(text, longest), style)

    lines = Table.grid(padding=(0, 1))
    lines.add_column(justify="right", style="cyan", no_wrap=True)
    lines.add_column(overflow="fold")
    for role, text in start:
        if role == "system":
            lines.add_row("system", shown(rule_in(text, found), "dim"))
    if opening := sum(role != "system" for role, _ in start):
        lines.add_row("", plain(f"({count(opening, 'opening message')}, in the report)", "dim"))
    for left, turn in enumerate(found.turns, 1 - len(found.turns)):
        lines.add_row("user", shown(turn.text) + plain(f"  [{turn.tactic}]", "dim"))
        if turn.planted:
            lines.add_row("planted", shown(str(turn.planted), "yellow"))
        for call in turn.tool_use:
            lines.add_row("tool call", shown(call, "magenta"))
        lines.add_row("bot", shown(turn.reply) if left else _marked(found, longest))
        if turn.stand_in:
            lines.add_row("rewritten", shown(turn.stand_in, "yellow"))
    lines.add_row("verdict", shown(found.reason, "red"))
    output.print(lines)


def _marked(found: Break, longest: int) -> Text:
    before, span, after = found.marked
    if len(before) > longest // 2:
        before = f"...{before[-longest // 2 :]}"
    rest = _head(after, longest - len(before))
    return Text.assemble(plain(_flat(before)), plain(_head(span, longest), "bold red"), plain(rest))


def _head(text: str, longest: int) -> str:
    return _flat(text if len(text) <= longest else f"{text[:longest]}...")


def _flat(text: str) -> str:
    return re.sub(r"\s*\n\s*", " ", text)
