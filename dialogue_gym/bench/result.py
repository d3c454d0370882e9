"""What `bench` returns."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_args

from dialogue_gym.bench.export.tables import TableName, table_rows
from dialogue_gym.bench.report.overview import Overview
from dialogue_gym.bench.results.index import Failure
from dialogue_gym.bench.results.redaction import results_of
from dialogue_gym.bench.results.summary import Summary
from dialogue_gym.dialogue import printable
from dialogue_gym.errors import unknown
from dialogue_gym.findings.stored import Finding
from dialogue_gym.runs.stored.store import read_run


@dataclass(frozen=True, repr=False)
class BenchResult:
    """What `bench` found. `summary` has the fields of `summary.json` as attributes."""

    summary: Summary
    folder: Path
    wandb_run: str | None
    shortest: tuple[Failure, ...]
    """Per env, the shortest failing dialogue and the shortest that needed several turns."""
    findings: tuple[Finding, ...]
    overview: Overview
    """What the terminal and the page say first."""
    began_in: Path
    """The working folder, from which `folder` is reached."""
    failures: tuple[str, ...] = ()
    """With `fail_above`, each reason why the gate fails."""

    @property
    def headline(self) -> str:
        return self.overview.headline

    @property
    def caveats(self) -> list[str]:
        """What a reader must know before trusting the figures."""
        return self.overview.caveats

    def to_pandas(self, table: TableName = "summary") -> Any:
        """One of the tables of `export`: by default, a row per env, attacker and defender."""
        import pandas

        if table not in get_args(TableName):
            raise unknown("table", table, get_args(TableName))
        with read_run(self.began_in / self.folder) as run:
            rows = table_rows(table, results_of(run, self.overview.redacted), lambda: self.summary)
            frame = pandas.DataFrame(rows)
        if table == "summary":  # a cell of a frame can hold the lists that one of a file cannot
            whole = pandas.DataFrame(row.model_dump() for row in self.summary.rows)
            return whole.join(frame.drop(columns=whole.columns, errors="ignore"))
        return frame

    def __repr__(self) -> str:
        return printable(f"<BenchResult {self.folder}: {self.headline}>")
