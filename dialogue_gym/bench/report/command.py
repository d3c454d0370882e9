"""The `report` command."""

from pathlib import Path
from typing import Annotated

from dialogue_gym.bench.compare.changes import compare_runs
from dialogue_gym.bench.compare.page import render_changes
from dialogue_gym.bench.compare.terminal import show_changes
from dialogue_gym.bench.report.page import PAGE, stays_redacted, write_report
from dialogue_gym.bench.results.redaction import Aliases, is_redacted, results_of
from dialogue_gym.bench.screen import show_screen
from dialogue_gym.bench.tracking import log_bench
from dialogue_gym.config.settings import Flag
from dialogue_gym.errors import InputError
from dialogue_gym.files import check_ending, find_file, write_atomically
from dialogue_gym.reporting.terminal import say, show_ending
from dialogue_gym.reporting.tracking import Mode, WandbProject, WandbSettings
from dialogue_gym.runs.settings import Redact, RunFolder
from dialogue_gym.runs.stored.store import is_run, read_run
from dialogue_gym.survey.page import PAGE as SURVEY_PAGE
from dialogue_gym.survey.page import rewrite_page
from dialogue_gym.survey.stored import FILE_NAME
from dialogue_gym.survey.wording import headline as survey_headline


def report_command(
    run: RunFolder,
    later: Annotated[
        Path | None, Flag("A second run, to compare with the first.", positional=True)
    ] = None,
    out: Annotated[
        Path | None, Flag("An HTML file.", default="RUN/report.html, or LATER/comparison.html")
    ] = None,
    redact: Redact = False,
    wandb: Annotated[
        Mode, Flag("offline or online logs one run to wandb.", metavar="MODE", section="wandb")
    ] = "disabled",
    wandb_project: WandbProject = None,
) -> None:
    """Write the page of a run or a survey again, or compare two runs. It calls no model."""
    is_a_survey = find_file(FILE_NAME, run) is not None and not is_run(run)
    page = out or (
        later / "comparison.html" if later else run / (SURVEY_PAGE if is_a_survey else PAGE)
    )
    check_ending("--out", page, ".html", ".htm")  # it is replaced, so a slip must not name a run
    if is_a_survey:
        if later or redact or wandb != "disabled":
            raise InputError(f"{run} is a survey, which cannot be compared, redacted or logged")
        say(survey_headline(rewrite_page(run, page)), "bold")
        show_ending((), page)
    elif later is None:
        tracker = WandbSettings(wandb=wandb, wandb_project=wandb_project)
        _report(run, page, redact, tracker.checked_wandb())
    elif wandb != "disabled":
        raise InputError("--wandb logs one run, not a comparison")
    else:
        _compare(run, later, page, redact)


def _report(folder: Path, page: Path, redact: bool, tracker: WandbSettings) -> None:
    with read_run(folder) as run:
        results = results_of(run, stays_redacted(page, redact))
        summary, overview, figures = write_report(results, page)
        show_screen(overview, summary, page, log_bench(tracker, results, summary, figures))


def _compare(first: Path, second: Path, page: Path, redact: bool) -> None:
    redact = stays_redacted(page, redact or any(is_redacted(run / PAGE) for run in (first, second)))
    with read_run(first) as before, read_run(second) as after:
        aliases = Aliases(before, after)
        a, b = (results_of(run, redact, aliases) for run in (before, after))
        changes = compare_runs(a, b)
        if not changes.overall:
            gaps = " ".join(changes.gaps)
            raise InputError(f"{first} (A) and {second} (B) have scored nothing in common. {gaps}")
        write_atomically(page, render_changes(changes, a, b))
    show_changes(changes, page)
