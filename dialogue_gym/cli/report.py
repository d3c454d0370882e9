"""The `report` command."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from dialogue_gym.api import report as api
from dialogue_gym.cli import options
from dialogue_gym.cli.terminal import output, plain, say, show_figures, table
from dialogue_gym.errors import InputError
from dialogue_gym.readers.changes import Changes
from dialogue_gym.readers.report.changes import COLUMNS, cells
from dialogue_gym.readers.tracking import Mode, Tracker

Redact = Annotated[
    bool,
    Option(
        "--redact",
        help="Keep prompts, secrets and transcripts out of reports, tables and wandb.",
    ),
]


def report(
    run: Annotated[Path, Argument(help="The folder of a run.")],
    later: Annotated[
        Path | None, Argument(help="A second run, to compare with the first.", show_default=False)
    ] = None,
    out: Annotated[
        Path | None,
        Option(help="An HTML file.", show_default="RUN/report.html, or LATER/comparison.html"),
    ] = None,
    redact: Redact = False,
    wandb: Annotated[
        Mode, Option(metavar="MODE", help="offline or online logs one run to wandb.")
    ] = "disabled",
    wandb_project: options.WandbProject = None,
) -> None:
    """Write a run's HTML report again, or compare two runs. It calls no model."""
    logged = None
    if later is None:
        page, logged = api.report(run, out, redact=redact, tracker=Tracker.of(wandb, wandb_project))
    elif wandb != "disabled":
        raise InputError("--wandb logs one run, not a comparison")
    else:
        page, changes = api.compare(run, later, out, redact=redact)
        _show_changes(changes)
    say(page.headline, "bold")
    for answer in page.answers:
        output.print(plain(f"{answer.question} {answer.figure}", "cyan"))
        say(f"  {answer.text}")
    for note in page.caveats:
        say(note, "yellow")
    say(f"\nReport: {page.path}")
    if logged:
        say(f"wandb:  {logged}")


def _show_changes(changes: Changes) -> None:
    grid = table(["defender", "measure"], COLUMNS)
    for each in changes.overall:
        grid.add_row(*map(plain, (each.defender, each.measure, *cells(each))))
    show_figures(grid)
    for setting in changes.settings:
        say(setting, "dim")
    say("")
