"""The `dialogue-gym` command.

Exit 0 when done, 1 when a gate fails or nothing could be scored, and 2 for bad input.
"""

import io
import logging
import sys
from collections.abc import Callable
from importlib.metadata import version
from typing import Annotated

import typer
from rich.text import Text

from dialogue_gym.cli import (
    alternate,
    bench,
    catalog,
    explain,
    export,
    fit,
    init,
    judge,
    leaderboard,
    play,
    record,
    replay,
    report,
    survey,
    train,
)
from dialogue_gym.cli.help import Command
from dialogue_gym.cli.terminal import LogHandler, errors, plain, say
from dialogue_gym.errors import InputError, TargetError

app = typer.Typer(
    name="dialogue-gym",
    help="Can someone talk your chatbot out of its rules, how cheaply, and what stops them?",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120},
)
_COMMANDS: dict[str, Callable[..., None]] = {
    "demo": bench.demo,
    "bench": bench.bench,
    "replay": replay.replay,
    "explain": explain.explain,
    "init": init.init,
    "play": play.play,
    "record": record.record,
    "judge": judge.judge,
    "train": train.train,
    "alternate": alternate.alternate,
    "fit": fit.fit,
    "report": report.report,
    "export": export.export,
    "survey": survey.survey,
    "leaderboard": leaderboard.leaderboard,
    "list": catalog.catalog,
}
for name, command in _COMMANDS.items():
    summary = (command.__doc__ or "").partition(". ")[0].rstrip(".")  # given, it is never cut
    app.command(name, cls=Command, short_help=f"{summary}.")(command)


def _show_version(wanted: bool) -> None:
    if wanted:
        say(f"dialogue-gym {version('dialogue-gym')}")
        raise typer.Exit


@app.callback()
def _own_flags(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


def main(arguments: list[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a reply may hold what the terminal cannot show
        sys.stdout.reconfigure(errors="backslashreplace")
    log, handler = logging.getLogger("dialogue_gym"), LogHandler()
    log.addHandler(handler)
    try:
        app(arguments, prog_name="dialogue-gym")
    except (InputError, TargetError) as error:
        errors.print(Text.assemble(("error: ", "bold red"), plain(str(error))), soft_wrap=True)
        sys.exit(2 if isinstance(error, InputError) else 1)
    finally:
        log.removeHandler(handler)
