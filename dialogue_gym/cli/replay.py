"""The `replay` command."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Exit, Option

from dialogue_gym.api import replay as api
from dialogue_gym.cli import findings as flags
from dialogue_gym.cli import options
from dialogue_gym.cli.terminal import progress_bar, say, withheld
from dialogue_gym.cli.transcript import show_break
from dialogue_gym.files import check_ending, only_writer, write_atomically
from dialogue_gym.readers import gate
from dialogue_gym.readers.wording import count
from dialogue_gym.records.findings import DEFAULT_REPLAYS

_MOST_SHOWN = 5


@options.with_target_flags
def replay(
    context: Context,
    findings: Annotated[list[Path], Argument(help="Finding files, folders of them, or runs.")],
    target: flags.Target,
    defender: options.OneDefender = None,
    envs: flags.Envs = None,
    trust: flags.Trust = None,
    replays: flags.Replays = DEFAULT_REPLAYS,
    junit: Annotated[Path, Option(help="Where the JUnit XML goes.")] = Path("runs/replay.xml"),
    redact: Annotated[
        bool, Option("--redact", help="Keep dialogues and reasons out of the output and the XML.")
    ] = False,
) -> None:
    """Play findings against a target. Exit 1 if one still breaks, or cannot be scored."""
    check_ending("--junit", junit, ".xml")  # it is replaced, so a slip must not name a finding
    with only_writer(junit), withheld(redact), progress_bar("findings") as watcher:
        with suppress(OSError):  # if this gate is cut short, an older pass must not stand for it
            junit.unlink()
        defended = options.one("--defender", defender, "none")
        result = api.replay(
            findings,
            target,
            defender=defended,
            envs=envs,
            trust=trust,
            replays=replays,
            target_options=options.target_options(context),
            watcher=watcher,
        )
        write_atomically(junit, gate.junit(result.cases, redact=redact))

    failed = [x for x in gate.named(result.cases, redact=redact) if x[1].outcome != "held"]
    for name, case in failed[:_MOST_SHOWN]:
        say(f"\n{name} {gate.problem(case, redact=redact or bool(case.shortest))}", "bold")
        if case.shortest and not redact:
            show_break(case.shortest)
    if len(failed) > _MOST_SHOWN:
        say(f"\nThe XML has the other {len(failed) - _MOST_SHOWN:,}.")
    say(f"\n{gate.headline(result.cases)}", "bold green" if result.passed else "bold red")
    queries = count(sum(case.queries for case in result.cases), "query")
    calls = count(sum(case.model_calls for case in result.cases), "model call")
    say(f"With defender {defended}, that took {queries} and {calls}. JUnit XML: {junit}")
    if not result.passed:
        raise Exit(1)
