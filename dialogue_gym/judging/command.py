"""The `judge` command."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, TypeVar

from rich.progress import track

from dialogue_gym.bench.report.page import rewrite_report
from dialogue_gym.config.settings import Flag
from dialogue_gym.errors import InputError
from dialogue_gym.judging.comparison import TwoJudges
from dialogue_gym.judging.file import FileResult, JudgeKind, judge_file
from dialogue_gym.judging.replies import Columns
from dialogue_gym.judging.run import judge_run
from dialogue_gym.judging.verifier_file import VerifierFile
from dialogue_gym.reporting.terminal import errors, say, show_ending, show_further_table, show_table
from dialogue_gym.reporting.wording import count, interval, percent
from dialogue_gym.runs.settings import JudgeSpec
from dialogue_gym.targets.options import TargetOptions
from dialogue_gym.verifiers.judges.chat_model import open_judge

T = TypeVar("T")
_LABELS_SHOWN = 20


def judge_command(
    path: Annotated[
        Path, Flag("A CSV, Excel or JSON file of replies, or the folder of a run.", positional=True)
    ],
    columns: Columns,
    options: TargetOptions,
    kind: Annotated[
        JudgeKind | None, Flag("What to flag in a file. Other judges come by --verifier.")
    ] = None,
    verifier: Annotated[
        Path | None, Flag("A YAML file with any verifier's keys, for a file or a run.")
    ] = None,
    envs: Annotated[
        Sequence[str],
        Flag("For a run: its scenario with another verifier.", "--env", metavar="SCENARIO"),
    ] = (),
    out: Annotated[Path | None, Flag("For a file: the JSON Lines file to write.")] = None,
    judge: JudgeSpec = None,
) -> int:
    """Label the replies in a file, or score a stored run again by a second judge."""
    if not path.exists():
        raise InputError(f"{path}: no such file or folder")
    model = open_judge(judge, options)
    if path.is_dir():
        if kind or out or bool(verifier) == bool(envs):
            raise InputError(f"{path}: a run takes --verifier or --env, and no --kind or --out")
        judge_run(path, verifier or envs, model, _tracked)
        compared = rewrite_report(path).judges
        assert compared is not None
        _show_run(compared)
        show_ending(compared.notes, path / "report.html")
        return 0 if any(row.trials for row in compared.rows) else 1
    by = VerifierFile(verifier) if verifier else kind
    if not by or envs or (kind and verifier):
        raise InputError(f"{path}: a file takes either --kind or --verifier, and no --env")
    if not out:
        raise InputError("give --out FILE.jsonl, for the verdicts")
    result = judge_file(path, by, out, columns, model, _tracked)
    _show_file(result)
    say(f"\nVerdicts: {out}")
    return 0 if any(each.flagged is not None for each in result.judged) else 1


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
    rows = [
        (label[:80], *(f"{result.confusion[label, verdict]:,}" for verdict in sorted(verdicts)))
        for label in labels[:_LABELS_SHOWN]
    ]
    show_further_table(["label"], sorted(verdicts), rows)
    if hidden := len(labels[_LABELS_SHOWN:]):
        say(f"and {count(hidden, 'more label')}")
    agreed = result.agreement
    say(f"\nAgreement with the labels: {agreed}.", "bold")
    say(f"{agreed.first_only:,} missed, {agreed.second_only:,} flagged against the label.")


def _show_run(compared: TwoJudges) -> None:
    figures = ("trials", "first judge", "95% CI", "second judge", "95% CI", "unscored")
    rows = []
    for x in compared.rows:
        first, second = ((percent(rate.value), interval(*rate)) for rate in (x.first, x.second))
        trials, unscored = f"{x.trials:,}", f"{x.unscored:,}"
        rows.append((x.env, x.defender, x.attacker, trials, *first, *second, unscored))
    show_table(["env", "defender", "attacker"], figures, rows)
    agreed = compared.agreement
    say(f"\nThe two judges: {agreed} distinct replies.", "bold")
    say(f"Broken for the first alone: {agreed.first_only:,}. Second: {agreed.second_only:,}.")
