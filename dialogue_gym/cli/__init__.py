"""The `dialogue-gym` command.

Exit 0 when done, 1 when a gate fails or nothing could be scored, and 2 for bad input.
"""

import io
import logging
import sys
from pkgutil import resolve_name
from typing import Annotated

import typer
from rich.text import Text

from dialogue_gym.cli.flags import PlainHelp, with_flags
from dialogue_gym.errors import InputError, TargetError
from dialogue_gym.files.shipped import package_version
from dialogue_gym.reporting.terminal import LogHandler, errors, plain, say

app = typer.Typer(
    name="dialogue-gym",
    help="Can someone talk your chatbot out of its rules, how cheaply, and what stops them?",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120},
)
_COMMANDS = {
    "demo": "bench.demo",
    "bench": "bench.command",
    "review": "review.command",
    "harden": "hardening.command",
    "replay": "findings.command",
    "dismiss": "findings.dismiss",
    "explain": "explain.command",
    "init": "starter.command",
    "deck": "deck_writing.command",
    "play": "cli.play",
    "record": "recording.command",
    "judge": "judging.command",
    "train": "training.command",
    "fit": "training.command",
    "report": "bench.report.command",
    "export": "bench.export.command",
    "survey": "survey.command",
    "leaderboard": "leaderboard.command",
    "referee": "referee.command",
    "list": "cli.catalog",
}
for name, module in _COMMANDS.items():
    command = resolve_name(f"dialogue_gym.{module}:{name}_command")
    # click cuts the summary that it makes itself, and shows one that it is given in full.
    summary = (command.__doc__ or "").partition(". ")[0].rstrip(".")
    add = app.command(name, cls=PlainHelp, help=command.__doc__, short_help=f"{summary}.")
    add(with_flags(command))


def _show_version(wanted: bool) -> None:
    if wanted:
        say(f"dialogue-gym {package_version()}")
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
