"""A table whose rows are instances, and how its columns become their fields."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from dialogue_gym.errors import InputError, unknown
from dialogue_gym.scenarios.fields import normalized_name
from dialogue_gym.scenarios.table import TableRow, note_near_misses, read_table

MAX_INSTANCES = 200_000


@dataclass(frozen=True)
class InstanceFile:
    path: Path
    columns: Mapping[str, str] = field(default_factory=dict)
    """By field, the column that holds it."""
    converted: Iterable[TableRow] | None = None
    """For a known benchmark: its rows as fields."""

    def rows(self, wanted: Set[str], columns: Mapping[str, str]) -> list[TableRow]:
        """Read the rows. `columns` are the scenario's, which this file's own take the place of."""
        mapping = {
            normalized_name(name): normalized_name(column)
            for name, column in {**columns, **self.columns}.items()
        }
        wanted = {*wanted, *mapping.values()}
        rows = list(islice(self.converted or read_table(self.path, wanted), MAX_INSTANCES + 1))
        if not rows:
            raise InputError(f"{self.path}: there are no rows of instances")
        if len(rows) > MAX_INSTANCES:
            raise InputError(f"{self.path}: over the limit of {MAX_INSTANCES:,} instances")
        for row in rows:  # a list of text is a field with one item to a line
            row.values.update((name, "\n".join(items)) for name, items in row.lists.items())
        found = dict.fromkeys(name for row in rows for name in row.values)
        if not self.converted:
            optional = {"fold", "best"} if "option_a" in wanted else {"fold"}
            note_near_misses(self.path, found, (wanted | optional) - mapping.keys())
        if missing := set(mapping.values()).difference(found):
            raise InputError(f"{self.path}: {unknown('column', min(missing), found)}")
        for row in rows:
            row.values.update(
                {name: row.values.get(column, "") for name, column in mapping.items()}
            )
        return rows
