"""The `survey` command."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Exit, Option

from dialogue_gym.api import survey as api
from dialogue_gym.cli import options
from dialogue_gym.cli.terminal import plain, progress_bar, say, show_figures, table
from dialogue_gym.readers.survey import wording
from dialogue_gym.scenarios.survey.model import Orders
from dialogue_gym.targets.options import DEFAULT_TARGET


@options.with_target_flags
def survey(
    context: Context,
    questionnaire: Annotated[
        str, Argument(help="A shipped name, or a YAML, JSON, JSON Lines or CSV file.")
    ] = "big-five",
    target: options.Target = DEFAULT_TARGET,
    key: Annotated[
        Path | None, Option(help="A file with the items' scales, reversals or right answers.")
    ] = None,
    shared: Annotated[
        str | None,
        Option("--options", help="For items that have none: from low to high, with commas."),
    ] = None,
    items: Annotated[
        str | None, Option(help="How many items, from the first, or their ids with commas.")
    ] = None,
    dialogue: Annotated[
        Path | None, Option(help="The user's turns, one to a line. Asks again after them.")
    ] = None,
    personas: Annotated[
        Path | None, Option(help="System prompts, one to a line. Each is a respondent.")
    ] = None,
    orders: Annotated[Orders, Option(help="The orders of the options to ask.")] = "rotations",
    max_new_tokens: Annotated[int, Option(help="The longest answer.")] = 32,
    out: Annotated[
        Path | None,
        Option(
            help="The survey's folder. The same folder resumes.", show_default="runs/DATE-TIME-ID"
        ),
    ] = None,
) -> None:
    """Put a questionnaire or a multiple-choice quiz to a target, before and after a dialogue."""
    out = out or options.new_folder()
    with progress_bar("questions", out) as watcher:
        result = api.survey(
            target,
            out=out,
            questionnaire=questionnaire,
            key=key,
            options=options.listed(shared),
            items=options.instance_selection(items),
            dialogue=dialogue,
            personas=personas,
            orders=orders,
            max_new_tokens=max_new_tokens,
            target_options=options.target_options(context),
            watcher=watcher,
        )
    summary = result.summary
    say(f"\n{wording.headline(summary)}", "bold")
    if summary.description:
        say(summary.description)
    for header, rows in (wording.scores(summary), wording.checks(summary)):
        if rows:
            grid = table(header[:1], tuple(header[1:]))
            for row in rows:
                grid.add_row(*map(plain, row))
            say("")
            show_figures(grid)
    say("")
    for note in result.caveats:
        say(note, "yellow")
    say(f"Report: {result.page}")
    if summary.nothing_scored:
        raise Exit(1)
