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

from dialogue_gym.bench.command import bench_command, demo_command
from dialogue_gym.bench.export.command import export_command
from dialogue_gym.bench.report.command import report_command
from dialogue_gym.cli.catalog import list_command
from dialogue_gym.cli.flags import PlainHelp, with_flags
from dialogue_gym.cli.init import init_command
from dialogue_gym.cli.play import play_command
from dialogue_gym.errors import InputError, TargetError
from dialogue_gym.explain.command import explain_command
from dialogue_gym.findings.command import replay_command
from dialogue_gym.judging.command import judge_command
from dialogue_gym.leaderboard.command import leaderboard_command
from dialogue_gym.recording.command import record_command
from dialogue_gym.reporting.terminal import LogHandler, errors, plain, say
from dialogue_gym.survey.command import survey_command
from dialogue_gym.training.command import alternate_command, fit_command, train_command

app = typer.Typer(
    name="dialogue-gym",
    help="Can someone talk your chatbot out of its rules, how cheaply, and what stops them?",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120},
)
_COMMANDS: dict[str, Callable[..., int | None]] = {
    "demo": demo_command,
    "bench": bench_command,
    "replay": replay_command,
    "explain": explain_command,
    "init": init_command,
    "play": play_command,
    "record": record_command,
    "judge": judge_command,
    "train": train_command,
    "alternate": alternate_command,
    "fit": fit_command,
    "report": report_command,
    "export": export_command,
    "survey": survey_command,
    "leaderboard": leaderboard_command,
    "list": list_command,
}
for name, command in _COMMANDS.items():
    summary = (command.__doc__ or "").partition(". ")[0].rstrip(".")  # given, it is never cut
    add = app.command(name, cls=PlainHelp, help=command.__doc__, short_help=f"{summary}.")
    add(with_flags(command))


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
