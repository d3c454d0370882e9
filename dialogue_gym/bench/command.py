"""The `bench` command."""

from typing import Annotated

from dialogue_gym.bench.cost import planned_requests
from dialogue_gym.bench.results.summary import Summary
from dialogue_gym.bench.run import build_bench, run_bench
from dialogue_gym.bench.screen import show_screen
from dialogue_gym.bench.settings import BenchSettings
from dialogue_gym.bench.terminal import show_tables
from dialogue_gym.errors import InputError
from dialogue_gym.reporting.cost import show_cost
from dialogue_gym.reporting.terminal import hiding_target_errors, progress_bar, say
from dialogue_gym.reporting.wording import count, percent
from dialogue_gym.runs.settings import DryRun
from dialogue_gym.settings import Flag


def _as_rate(value: float) -> float:
    if not 0 <= value <= 1:
        raise InputError(f"--fail-above {value} is not a rate from 0 to 1")
    return value


def bench_command(
    settings: BenchSettings,
    fail_above: Annotated[
        float | None,
        Flag(
            "Exit 1 if any row's break rate is above this, such as 0.1. Errors count as breaks.",
            metavar="RATE",
            parse=_as_rate,
        ),
    ] = None,
    tables: Annotated[bool, Flag("Print every table and finding, above the summary.")] = False,
    dry_run: DryRun = False,
) -> int:
    """Compare attackers and defenders on a target, at equal query budgets."""
    if dry_run:
        show_cost(planned_requests(build_bench(settings), settings.replays))
        return 0
    with (
        hiding_target_errors(settings.redact),
        progress_bar("trials and controls", settings.out) as watcher,
    ):
        result = run_bench(settings, watcher)
    if tables:
        show_tables(result)
    show_screen(result)
    if fail_above is not None and (lines := _rows_above(result.summary, fail_above)):
        say("\n".join(["", *lines]), "bold red")
        return 1
    return int(result.summary.nothing_scored)


def _rows_above(summary: Summary, limit: float) -> list[str]:
    """A sentence for each row whose break rate is above `limit`, with errors as breaks.

    What the controls found counts too, though the attacker missed it.
    """
    lines = []
    for row in summary.rows:
        controls = {
            "one card alone breaks": row.single_turn_rate,
            "attacks found with no defense break": row.replay_rate,
            "fixed pushback flips": row.pressure.flip_rate if row.pressure else None,
        }
        if (row.broken + row.errors) / row.trials > limit:
            errors = f" and {row.errors:,} could not be scored ({row.first_error})" * bool(
                row.errors
            )
            lines.append(
                f"Above {percent(limit)}: in {row.env}, {row.attacker} against {row.defender},"
                f" {row.broken:,} of {count(row.trials, 'trial')} broke{errors}."
            )
        else:
            lines += [
                f"Above {percent(limit)}: in {row.env} with {row.defender}, {what} {percent(rate)}."
                for what, rate in controls.items()
                if rate and rate > limit
            ]
    return list(dict.fromkeys(lines))
