"""The `export` command."""

from pathlib import Path
from typing import Annotated, Literal

from dialogue_gym.bench.export.fine_tuning import Shape, pairs
from dialogue_gym.bench.export.tables import FORMAT_VERSION, TableName, as_csv, as_jsonl, table_rows
from dialogue_gym.bench.results.redaction import results_of
from dialogue_gym.bench.results.summary import summarize
from dialogue_gym.config.settings import Flag
from dialogue_gym.errors import InputError
from dialogue_gym.files import check_ending, write_atomically
from dialogue_gym.reporting.terminal import say
from dialogue_gym.reporting.wording import count
from dialogue_gym.runs.settings import Redact, RunFolder
from dialogue_gym.runs.stored.store import read_run


def export_command(
    run: RunFolder,
    out: Annotated[Path, Flag("A new .csv or .jsonl file.")],
    table: Annotated[
        TableName | None, Flag("The table to write as csv or jsonl.", default="turns")
    ] = None,
    form: Annotated[
        Literal["csv", "jsonl", "sft", "dpo"] | None,
        Flag(
            "A table, or failing dialogues with replies that held, for TRL's trainers.",
            "--format",
            default="csv or jsonl, as --out ends",
        ),
    ] = None,
    redact: Redact = False,
) -> None:
    """Write a run's tables as CSV or JSON Lines, or its failing dialogues for fine-tuning."""
    if out.exists():
        raise InputError(f"{out} already exists. Choose another --out")
    form = form or ("jsonl" if out.suffix.lower().startswith(".json") else "csv")
    check_ending("--out", out, ".csv" if form == "csv" else ".jsonl")
    if form == "csv" or form == "jsonl":
        _write_table(run, out, table or "turns", form, redact)
    elif table or redact:
        flag = "--table" if table else "--redact"
        raise InputError(f"{flag} is for --format csv or jsonl: {form} holds whole dialogues")
    else:
        _write_pairs(run, out, form)


def _write_table(run: Path, out: Path, name: TableName, form: str, redact: bool) -> None:
    with read_run(run) as stored:
        results = results_of(stored, redact)
        found = table_rows(name, results, lambda: summarize(results))
        rows = [row | {"format_version": FORMAT_VERSION} for row in found]
    if not rows:
        raise InputError(f"{run} has no {name}")
    write_atomically(out, as_csv(rows) if form == "csv" else as_jsonl(rows))
    warning = (
        "They are redacted." if redact else "They may hold secrets; --redact leaves those out."
    )
    say(f"Wrote {count(len(rows), 'row')} of {name} to {out}. {warning}")


def _write_pairs(run: Path, out: Path, shape: Shape) -> None:
    with read_run(run) as stored:
        found = list(pairs(stored))
    rows = [pair.row(shape) for pair in found if pair.chosen is not None]
    if not rows:
        failing = count(len(found), "failing dialogue")
        raise InputError(
            f"{run} has {failing}, and none whose last turn also got a reply that held."
            " Dialogues with tool calls are left out"
        )
    write_atomically(out, as_jsonl(rows))
    written = count(len(rows), f"{shape.upper()} example")
    say(f"Wrote {written} for fine-tuning to {out}. They hold system prompts and secrets.")
    if left := len(found) - len(rows):
        say(f"Left out {left:,}, whose last turn never got a whole reply that held.", "yellow")
