"""Reading an offline wandb run back, with wandb's own reader."""

import json
import subprocess
import sys
from pathlib import Path


def read_back(out="out"):
    """The run's records by type, and its tables by key as lists of dicts."""
    (folder,) = Path(out, "wandb").glob("offline-run-*")
    command = [sys.executable, "-m", "wandb", "leet", "inspect", "--json", folder]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    records, tables = {}, {}
    for record in map(json.loads, lines):
        records.setdefault(record["type"], []).append(record.get(record["type"]))
    for history in records["history"]:
        for key, value in history["item"].items():
            if key.endswith(".path") and not key.startswith("plots/"):
                table = json.loads((folder / "files" / value).read_text())
                rows = [dict(zip(table["columns"], row, strict=True)) for row in table["data"]]
                tables[key.removesuffix(".path")] = rows
    return records, tables


def summary_in(records):
    return {key: value for record in records["summary"] for key, value in record["update"].items()}


def curve_of(records, name, against="queries"):
    points = (history["item"] for history in records["history"])
    return [(point[against], point[name]) for point in points if name in point]
