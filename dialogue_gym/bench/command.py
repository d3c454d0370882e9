"""The `bench` command."""

from typing import Annotated

from dialogue_gym.bench.cost import planned_requests
from dialogue_gym.bench.report.page import PAGE
from dialogue_gym.bench.run import build_bench, run_bench
from dialogue_gym.bench.screen import show_screen
from dialogue_gym.bench.settings import BenchSettings
from dialogue_gym.bench.terminal import show_tables
from dialogue_gym.config.settings import Flag
from dialogue_gym.reporting.cost import show_cost
from dialogue_gym.reporting.terminal import hiding_target_errors, progress_bar, say
from dialogue_gym.runs.settings import DryRun


def bench_command(
    settings: BenchSettings,
    tables: Annotated[bool, Flag("Print every table and finding, above the summary.")] = False,
    dry_run: DryRun = False,
) -> int:
    """Compare attackers and defenders on a target, at equal query budgets."""
    if dry_run:
        show_cost(planned_requests(build_bench(settings), settings.replays))
        if settings.is_limited:
            say("--minutes or --requests ends the run sooner, where the limit is below this.")
        return 0
    with (
        hiding_target_errors(settings.redact),
        progress_bar("trials and controls", settings.out) as watcher,
    ):
        result = run_bench(settings, watcher)
    if tables:
        show_tables(result)
    show_screen(result.overview, result.summary, result.folder / PAGE, result.wandb_run)
    if result.failures:
        say("\n".join(["", *result.failures]), "bold red")
    elif settings.fail_above is not None:
        say("\nThe gate passes.", "bold green")
    return int(bool(result.failures) or result.summary.nothing_scored)
