"""The report of a stored run, and the comparison of two."""

from pathlib import Path
from typing import NamedTuple

from dialogue_gym.errors import InputError
from dialogue_gym.files import check_ending, write_atomically
from dialogue_gym.readers.changes import Changes, compare_runs
from dialogue_gym.readers.redaction import Aliases, Redacted
from dialogue_gym.readers.report import answers, render_report, run_figures
from dialogue_gym.readers.report import changes as wording
from dialogue_gym.readers.results import Results
from dialogue_gym.readers.summary import summarize
from dialogue_gym.readers.tracking import Tracker
from dialogue_gym.readers.wording import caveats
from dialogue_gym.records.store import read_run


class Written(NamedTuple):
    """A page, and what its first screen says."""

    path: Path
    headline: str
    answers: list[answers.Answer]
    caveats: list[str]


def report(
    folder: Path, out: Path | None, *, redact: bool, tracker: Tracker
) -> tuple[Written, str | None]:
    """Also the wandb run, if one was logged."""
    path = _page(out or folder / "report.html")
    with read_run(folder) as run:
        results = Redacted(run) if redact else Results(run)
        summary = summarize(results)
        figures = run_figures(results, summary)
        write_atomically(path, render_report(results, summary, figures))
        said = answers.headline(results, summary), answers.answers(results, summary)
        return Written(path, *said, caveats(summary)), tracker.log_bench(results, summary, figures)


def compare(
    first: Path, second: Path, out: Path | None, *, redact: bool
) -> tuple[Written, Changes]:
    path = _page(out or second / "comparison.html")
    with read_run(first) as before, read_run(second) as after:
        aliases = Aliases(before, after)
        a, b = (Redacted(run, aliases) if redact else Results(run) for run in (before, after))
        changes = compare_runs(a, b)
        if not changes.overall:
            gaps = " ".join(changes.gaps)
            raise InputError(f"{first} (A) and {second} (B) have scored nothing in common. {gaps}")
        write_atomically(path, wording.render_changes(changes, a, b))
        said = wording.headline(changes), wording.answers(changes), wording.caveats(changes, [a, b])
        return Written(path, *said), changes


def _page(path: Path) -> Path:
    """An older page is replaced, so a slip must not name any other kind of file."""
    check_ending("--out", path, ".html", ".htm")
    return path
