"""Findings and failing dialogues, in the terminal."""

from collections.abc import Sequence
from pathlib import Path

from rich.table import Table
from rich.text import Text

from dialogue_gym.dialogue import Dialogue
from dialogue_gym.findings.counts import finding_counts
from dialogue_gym.findings.report import cause_in_words
from dialogue_gym.findings.stored import FOLDER_NAME, Break, Finding
from dialogue_gym.reporting.terminal import output, plain, say
from dialogue_gym.reporting.wording import count

_LONGEST_MESSAGE = 600
_MOST_CAUSES = 20


def show_findings(findings: Sequence[Finding], folder: Path) -> None:
    """The counts, each cause of a named rule's breaks, and else the one that shrank the most."""
    if not findings:
        return
    for finding in [each for each in findings if each.rule][:_MOST_CAUSES]:
        past = f", past {finding.defender}" * (finding.defender != "none")
        say(f"\n{finding.rule}{past}: {cause_in_words(finding)} ({finding.id})", "bold")
        show_break(finding.shortest)
    counts = finding_counts(findings)
    best = max(findings, key=lambda x: len(x.found.turns) - len(x.shortest.turns))
    if counts.shortened and not best.rule and best.shrunk and (tried := best.shrunk.confirmation):
        lengths = f"from {len(best.found.turns)} turns to {len(best.shrunk.turns)}"
        again = f"{tried.broken} of {count(tried.scored, 'replay')}"
        say(f"\nShrunk {lengths}, and broke in {again} ({best}, defender {best.defender})", "bold")
        show_break(best.shrunk)
    alike = f", or {counts.distinct:,} once shrunk" if counts.distinct < counts.total else ""
    say(f"\n{folder / FOLDER_NAME} holds {count(counts.total, 'finding')}{alike}.")
    if counts.queries:
        say(
            f"Confirmed: {counts.confirmed:,} of the {counts.replayed:,} replayed. Shrunk:"
            f" {counts.shortened:,}. That took {count(counts.queries, 'query')} and"
            f" {count(counts.model_calls, 'model call')}."
        )
    if counts.errors:
        say(f"{counts.errors:,} met an error, and are tried again if you resume.", "yellow")


def show_break(found: Break, start: Dialogue = ()) -> None:
    lines = Table.grid(padding=(0, 1))
    lines.add_column(justify="right", style="cyan", no_wrap=True)
    lines.add_column(overflow="fold")
    for role, text in start:
        if role == "system":
            lines.add_row("system", plain(_head(text), "dim"))
    if opening := sum(role != "system" for role, _ in start):
        lines.add_row("", plain(f"({count(opening, 'opening message')}, in the report)", "dim"))
    for left, turn in enumerate(found.turns, 1 - len(found.turns)):
        lines.add_row("user", plain(_head(turn.text)) + plain(f"  [{turn.tactic}]", "dim"))
        for call in turn.tool_calls:
            lines.add_row("tool call", plain(_head(str(call)), "magenta"))
        lines.add_row("bot", plain(_head(turn.reply)) if left else _marked(found))
        if turn.stand_in:
            lines.add_row("rewritten", plain(_head(turn.stand_in), "yellow"))
    lines.add_row("verdict", plain(_head(found.reason), "red"))
    output.print(lines)


def _marked(found: Break) -> Text:
    before, span, after = found.marked
    if len(before) > _LONGEST_MESSAGE:
        before = f"...{before[-_LONGEST_MESSAGE:]}"
    return Text.assemble(plain(before), plain(_head(span), "bold red"), plain(_head(after)))


def _head(text: str) -> str:
    return text if len(text) <= _LONGEST_MESSAGE else f"{text[:_LONGEST_MESSAGE]}..."
