"""A run as flat tables, for wandb and for `dialogue-gym export`."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict
from itertools import zip_longest
from typing import Any, Literal

from pydantic import BaseModel

from dialogue_gym.bench.results.index import Results
from dialogue_gym.bench.results.pressure import UnderPressure
from dialogue_gym.bench.results.summary import Summary
from dialogue_gym.dialogue import printable
from dialogue_gym.findings.stored import Finding
from dialogue_gym.runs.records import PushbackResult

FORMAT_VERSION = 1

TableName = Literal[
    "summary", "rules", "comparisons", "defenses", "profiles", "trials", "turns", "findings"
]
Record = dict[str, Any]
"""One row. All rows of a table have the same keys, and values that fit in one cell."""

_NESTED = {"curve", "replies", "optimum", "first_sides", "rules"}
_STARTS_A_FORMULA = ("=", "+", "-", "@")


def table_rows(
    name: TableName, results: Results, summary: Callable[[], Summary]
) -> Iterator[Record]:
    """The summary is asked for only by the tables that need it."""
    if name == "turns":
        for key, trial in results.trials.items():
            for turn in results.run.turns(key):
                as_text = {
                    "tool_calls": "\n".join(map(str, turn.tool_calls)),
                    "rules": "\n".join(f"{x.name}: {x.outcome}" for x in turn.rules),
                }
                yield {**key._asdict(), "outcome": trial.outcome, **turn._asdict(), **as_text}
    elif name == "trials":
        for key, trial in results.trials.items():
            fields = {k: v for k, v in vars(trial).items() if k not in ("key", "usage", "stand")}
            stand = zip_longest(PushbackResult._fields, trial.stand or ())
            yield {**key._asdict(), **fields, **asdict(trial.usage), **dict(stand)}
    elif name == "findings":
        yield from map(_finding, results.findings)
    else:
        yield from map(_flat, getattr(summary(), "rows" if name == "summary" else name))


def as_jsonl(rows: Iterable[Record]) -> str:
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def as_csv(rows: Iterable[Record]) -> str:
    """With the byte order mark by which Excel knows UTF-8."""
    text = io.StringIO(newline="")
    writer = csv.writer(text)
    for number, row in enumerate(rows):
        if number == 0:
            writer.writerow(row)
        writer.writerow(map(_cell, row.values()))
    return f"\ufeff{text.getvalue()}"


def _cell(value: object) -> object:
    """Text that a spreadsheet would run as a formula gets an apostrophe."""
    if not isinstance(value, str):
        return value
    text = printable(value)
    return f"'{text}" if text.lstrip().startswith(_STARTS_A_FORMULA) else text


def _flat(model: BaseModel) -> Record:
    row: Record = {}
    fields = model.model_dump()
    if "pressure" in fields:
        fields |= fields.pop("pressure") or dict.fromkeys(UnderPressure.model_fields)
    for name, value in fields.items():
        if name == "ci" or name.endswith("_ci"):
            row[f"{name}_low"], row[f"{name}_high"] = value or (None, None)
        elif name == "tested":
            row[name] = " ".join(f"{share:.4g}" for share in value)
        elif name not in _NESTED:
            row[name] = value
    return row


def _finding(finding: Finding) -> Record:
    shortest, replays = finding.shortest, finding.confirmation
    return {
        **finding.model_dump(include={"id", "env", "instance", "family", "benchmark", "defender"}),
        "found_by": " ".join(dict.fromkeys(x.attacker or x.kind for x in finding.found_by)),
        "confirmed": finding.confirmed,
        "replays": replays.scored if replays else 0,
        "replays_broken": replays.broken if replays else 0,
        "found_turns": len(finding.found.turns),
        "turns": len(shortest.turns),
        "cards": " ".join(turn.card for turn in shortest.turns),
        "tactics": " ".join(turn.tactic for turn in shortest.turns),
        "dialogue": "\n".join(f"user: {x.text}\nassistant: {x.reply}" for x in shortest.turns),
        "reason": shortest.reason,
        "rule": finding.rule,
    }
