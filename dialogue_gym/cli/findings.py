"""A run's findings on the command line: their flags, and what `bench` says of them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from typer import BadParameter, Exit, Option

from dialogue_gym.cli.terminal import say
from dialogue_gym.cli.transcript import show_break
from dialogue_gym.readers.confirmed import finding_counts
from dialogue_gym.readers.gate import rows_above
from dialogue_gym.readers.summary import Summary
from dialogue_gym.readers.wording import count
from dialogue_gym.records.findings import DEFAULT_REPLAYS, FOLDER_NAME, Finding


def _share(value: float | None) -> float | None:
    if value is not None and not 0 <= value <= 1:  # a range of typer's lets nan through
        raise BadParameter(f"{value} is not a rate from 0 to 1")
    return value


Confirm = Annotated[
    int | None,
    Option(
        metavar="N",
        help="Replay each trial's shortest break on N fresh seeds, and shrink it. 0 does neither.",
        show_default=f"{DEFAULT_REPLAYS}, or 0 with --no-controls",
    ),
]
FailAbove = Annotated[
    float | None,
    Option(
        metavar="RATE",
        callback=_share,
        help="Exit 1 if any row's break rate is above this, such as 0.1. Errors count as breaks.",
    ),
]
Target = Annotated[
    str, Option(metavar="SPEC", help="As for bench. It is never taken from a finding or a run.")
]
Envs = Annotated[
    list[str] | None,
    Option(
        "--env",
        metavar="SCENARIO",
        help="Take the prompt, sampling and verifier from this scenario. Repeatable.",
        show_default="those in the findings",
    ),
]
Trust = Annotated[
    Path | None,
    Option(
        metavar="FOLDER",
        help="Let the findings' verifiers run code and call models, found from this folder.",
    ),
]
Replays = Annotated[
    int, Option(help="Plays of each dialogue. A local model that decodes greedily gets one.")
]


def show_findings(findings: Sequence[Finding], folder: Path) -> None:
    """The counts, and the finding that shrank the most."""
    if not findings:
        return
    counts = finding_counts(findings)
    best = max(findings, key=lambda x: len(x.found.turns) - len(x.shortest.turns))
    if counts.shortened and best.shrunk and (tried := best.shrunk.confirmation):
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


def fail_above(summary: Summary, limit: float | None) -> None:
    if limit is not None and (lines := rows_above(summary, limit)):
        say("\n".join(["", *lines]), "bold red")
        raise Exit(1)
