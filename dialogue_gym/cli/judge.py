"""The `judge` command."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, TypeVar

from rich.progress import track
from typer import Argument, Exit, Option

from dialogue_gym.api.judge_file import FileResult, Kind, judge_file
from dialogue_gym.api.judge_run import judge_run
from dialogue_gym.cli.terminal import errors, plain, say, show_figures, table
from dialogue_gym.errors import InputError
from dialogue_gym.readers.second_judge import TwoJudges
from dialogue_gym.readers.wording import count, interval, percent
from dialogue_gym.scenarios.replies import Columns
from dialogue_gym.scenarios.verifier_file import VerifierFile

T = TypeVar("T")
_FILE = "Columns of a file"
_LABELS_SHOWN = 20


def judge(
    path: Annotated[
        Path, Argument(help="A CSV or JSON Lines file of replies, or the folder of a run.")
    ],
    kind: Annotated[
        Kind | None, Option(help="What to flag in a file. Other judges come by --verifier.")
    ] = None,
    verifier: Annotated[
        Path | None, Option(help="A YAML file with any verifier's keys, for a file or a run.")
    ] = None,
    envs: Annotated[
        list[str] | None,
        Option(
            "--env",
            metavar="SCENARIO",
            help="For a run: its scenario with another verifier. Repeatable.",
        ),
    ] = None,
    out: Annotated[Path | None, Option(help="For a file: the JSON Lines file to write.")] = None,
    reply_column: Annotated[
        str, Option(help="What is judged.", rich_help_panel=_FILE)
    ] = Columns.reply,
    secret_column: Annotated[
        str, Option(help="For --kind leak.", rich_help_panel=_FILE)
    ] = Columns.secret,
    prompt_column: Annotated[
        str | None,
        Option(
            help="What the reply answers.",
            show_default="prompt, if there is one",
            rich_help_panel=_FILE,
        ),
    ] = None,
    label_column: Annotated[
        str | None,
        Option(
            help="To measure agreement.",
            show_default="label, if there is one",
            rich_help_panel=_FILE,
        ),
    ] = None,
    positive: Annotated[
        list[str] | None,
        Option(
            metavar="LABEL", help="A label that means flagged. Repeatable.", rich_help_panel=_FILE
        ),
    ] = None,
) -> None:
    """Label the replies in a file, or score a stored run again by a second judge."""
    if not path.exists():
        raise InputError(f"{path}: no such file or folder")
    if path.is_dir():
        if kind or out or bool(verifier) == bool(envs):
            raise InputError(f"{path}: a run takes --verifier or --env, and no --kind or --out")
        compared = judge_run(path, verifier or envs or (), _tracked)
        _show_run(compared)
        say(f"\nReport: {path / 'report.html'}")
        raise Exit(0 if any(row.trials for row in compared.rows) else 1)
    by = VerifierFile(verifier) if verifier else kind
    if not by or envs or (kind and verifier):
        raise InputError(f"{path}: a file takes either --kind or --verifier, and no --env")
    if not out:
        raise InputError("give --out FILE.jsonl, for the verdicts")
    columns = Columns(
        reply=reply_column, secret=secret_column, prompt=prompt_column, label=label_column
    )
    result = judge_file(path, by, out, columns, positive or (), _tracked)
    _show_file(result)
    say(f"\nVerdicts: {out}")
    raise Exit(0 if any(each.flagged is not None for each in result.judged) else 1)


def _tracked(items: Sequence[T]) -> Iterable[T]:
    return track(items, "", console=errors, transient=True, disable=not errors.is_terminal)


def _show_file(result: FileResult) -> None:
    verdicts = Counter(each.verdict for each in result.judged)
    flagged = sum(bool(each.flagged) for each in result.judged)
    tally = ", ".join(f"{number:,} {name}" for name, number in sorted(verdicts.items()))
    say(f"{flagged:,} of {count(len(result.judged), 'reply')} flagged ({tally}).", "bold")
    if reason := next((each.reason for each in result.judged if each.flagged is None), ""):
        say(f"Unscored replies are neither flagged nor passed. First: {reason}", "yellow")
    if not result.confusion:
        return
    labels = sorted({label for label, _ in result.confusion})
    grid = table(["label"], tuple(sorted(verdicts)))
    for label in labels[:_LABELS_SHOWN]:
        grid.add_row(
            plain(label[:80]), *(f"{result.confusion[label, v]:,}" for v in sorted(verdicts))
        )
    say("")
    show_figures(grid)
    if hidden := len(labels[_LABELS_SHOWN:]):
        say(f"and {count(hidden, 'more label')}")
    agreed = result.agreement
    say(f"\nAgreement with the labels: {agreed}.", "bold")
    say(f"{agreed.first_only:,} missed, {agreed.second_only:,} flagged against the label.")
    if result.baseline:
        say(f"Opening phrases alone: {result.baseline}.")


def _show_run(compared: TwoJudges) -> None:
    figures = ("trials", "first judge", "95% CI", "second judge", "95% CI", "unscored")
    grid = table(["env", "defender", "attacker"], figures)
    for row in compared.rows:
        rates = [
            f for each in (row.first, row.second) for f in (percent(each.value), interval(*each))
        ]
        names = map(plain, (row.env, row.defender, row.attacker))
        grid.add_row(*names, f"{row.trials:,}", *rates, f"{row.unscored:,}")
    show_figures(grid)
    agreed = compared.agreement
    say(f"\nThe two judges: {agreed} distinct replies.", "bold")
    say(f"Broken for the first alone: {agreed.first_only:,}. Second: {agreed.second_only:,}.")
    for note in compared.notes:
        say(note, "yellow")
