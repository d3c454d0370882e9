"""The terminal: text that stays text, warnings, tables and progress bars."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn
from rich.table import Column, Table
from rich.text import Text

from dialogue_gym.dialogue import printable
from dialogue_gym.errors import TargetError
from dialogue_gym.runs.execution.executor import Watcher

output = Console(markup=False, emoji=False, highlight=False)
errors = Console(markup=False, emoji=False, highlight=False, stderr=True)


def plain(text: object, style: str = "") -> Text:
    """Return text in which neither rich nor the terminal finds a command."""
    return Text(printable(str(text)), style)


def say(text: object, style: str = "") -> None:
    output.print(plain(text, style), soft_wrap=True)


def show_table(
    names: Sequence[str], figures: Sequence[str], rows: Iterable[Iterable[object]]
) -> None:
    """Print columns of names and then of figures. Text is folded to fit, and figures never are."""
    columns = [Column(plain(title), overflow="fold") for title in names]
    columns += [Column(plain(title), justify="right", overflow="fold") for title in figures]
    grid = Table(
        *columns, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True, show_edge=False
    )
    for row in rows:
        grid.add_row(*(cell if isinstance(cell, Text) else plain(cell) for cell in row))
    if figures:
        grid.width = output.measure(grid, options=output.options.update_width(1000)).maximum
    output.print(grid, crop=False)


def show_further_table(
    names: Sequence[str], figures: Sequence[str], rows: Sequence[Iterable[object]]
) -> None:
    """Print an empty line and a table, if the table has rows."""
    if rows:
        say("")
        show_table(names, figures, rows)


def show_ending(caveats: Iterable[str], page: Path, wandb_run: str | None = None) -> None:
    """Print the last lines of a command that writes a page."""
    say("")
    for note in caveats:
        say(note, "yellow")
    say(f"Report: {page}")
    if wandb_run:
        say(f"wandb:  {wandb_run}")


class LogHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        errors.print(plain(f"note: {record.getMessage()}", "yellow"), soft_wrap=True)


class _Bar(Watcher):
    def __init__(self, progress: Progress, unit: str) -> None:
        self._progress, self._unit, self._queries = progress, unit, 0
        self._task = progress.add_task(unit, total=None, queries=0)

    def begin(self, total: int, done: int) -> None:
        if done:
            errors.print(f"Resuming: {done:,} of {total:,} {self._unit} are done.")
        if done == total > 0:
            errors.print("These are stored results. To do the work anew, give another --out.")
        self._progress.update(self._task, total=total, completed=done)
        self._progress.start()

    def queried(self, count: int) -> None:
        self._queries += count
        self._progress.update(self._task, queries=self._queries)

    def finished(self) -> None:
        self._progress.advance(self._task)


@contextmanager
def hiding_target_errors(redact: bool) -> Iterator[None]:
    """Under `--redact`, hide the text of a target's error, which may quote the dialogue."""
    try:
        yield
    except TargetError:
        if redact:
            raise TargetError("the target stopped the run. Leave out --redact to see why") from None
        raise


@contextmanager
def progress_bar(unit: str, out: object = None) -> Iterator[Watcher]:
    """Show a bar once the work begins, and say how to resume if the work is stopped."""
    progress = Progress(
        BarColumn(),
        MofNCompleteColumn(),
        "{task.description}, {task.fields[queries]:,} replies",
        TimeElapsedColumn(),
        console=errors,
        refresh_per_second=2,
    )
    try:
        yield _Bar(progress, unit)
    except (KeyboardInterrupt, TargetError):
        resume = f" To resume, run it again with --out {out}" if out else ""
        errors.print(plain(f"Stopped.{resume}"), soft_wrap=True)
        raise
    finally:
        if progress.live.is_started:
            progress.stop()


def watching(given: Watcher | None, unit: str) -> AbstractContextManager[Watcher]:
    """Return the caller's watcher, or else a progress bar where a person can see one."""
    if given is None and (errors.is_terminal or errors.is_jupyter):
        return progress_bar(unit)
    return nullcontext(given or Watcher())
