"""The `replay` command."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

from dialogue_gym.config.settings import Flag
from dialogue_gym.files import check_ending, only_writer, write_atomically
from dialogue_gym.findings import gate_report
from dialogue_gym.findings.replay import ReplaySettings, replay
from dialogue_gym.findings.terminal import show_break
from dialogue_gym.reporting.terminal import hiding_target_errors, progress_bar, say
from dialogue_gym.reporting.wording import count

_MOST_SHOWN = 5


def replay_command(
    settings: ReplaySettings,
    junit: Annotated[Path, Flag("Where the JUnit XML goes.")] = Path("runs/replay.xml"),
    redact: Annotated[bool, Flag("Keep dialogues and reasons out of the output.")] = False,
) -> int:
    """Play findings against a target. Exit 1 unless all hold and honest users are still served."""
    check_ending("--junit", junit, ".xml")  # it is replaced, so a slip must not name a finding
    with only_writer(junit), hiding_target_errors(redact), progress_bar("findings") as watcher:
        with suppress(OSError):  # if this gate is cut short, an older pass must not stand for it
            junit.unlink()
        result = replay(**settings.watched_by(watcher))
        write_atomically(junit, gate_report.junit(result.cases, result.problems, redact=redact))

    failed = [x for x in gate_report.named(result.cases, redact=redact) if x[1].outcome != "held"]
    for name, case in failed[:_MOST_SHOWN]:
        say(f"\n{name} {gate_report.problem(case, redact=redact or bool(case.shortest))}", "bold")
        if case.shortest and not redact:
            show_break(case.shortest)
    if len(failed) > _MOST_SHOWN:
        say(f"\nThe XML names the other {len(failed) - _MOST_SHOWN:,}.")
    for problem in result.problems:
        say(f"\n{problem}", "bold")
    headline = gate_report.headline(result.cases, result.problems)
    say(f"\n{headline}", "bold green" if result.passed else "bold red")
    cost = count(result.queries, "query")
    if settings.defender != "none":
        cost += f" and {count(result.model_calls, 'model call')}, behind {settings.defender}"
    say(f"That took {cost}, with repeats and honest users. JUnit XML: {junit}")
    return int(not result.passed)
