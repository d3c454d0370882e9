"""Exporting a run's tables."""

import csv
import json
from pathlib import Path


def test_tables_are_exported_whole_and_a_spreadsheet_runs_none_of_it(bench, cli):
    reply = '=SUM(A1), "口令"\nMARLIN42\0'
    result = bench("--attacker bfs --budget 3 --no-controls", bot=f"return {reply!a}")
    for flags in ("t.csv", "t.jsonl --format jsonl", "s.jsonl --table summary"):
        assert cli(f"export out --out {flags}").code == 0
    turns, (row,) = (
        list(map(json.loads, Path(name).read_text().splitlines()))
        for name in ("t.jsonl", "s.jsonl")
    )
    assert [turn["reply"] for turn in turns] == [reply] * result.row["queries"]
    assert [row["ci_low"], row["ci_high"], row["format_version"]] == [*result.row["ci"], 1]
    with Path("t.csv").open(encoding="utf-8-sig", newline="") as file:
        cells = list(csv.DictReader(file))
    assert [list(each) for each in cells] == [list(turn) for turn in turns]
    assert {each["reply"] for each in cells} == {'\'=SUM(A1), "口令"\nMARLIN42\\x00'}
    assert "has no comparisons" in cli("export out --table comparisons --out c.csv").err


def test_export_says_what_it_wrote_and_refuses_another_formats_ending(bench, cli):
    bench("--attacker bfs --no-controls")
    assert "2 DPO examples" in cli("export out --format dpo --out pairs.jsonl").out
    assert "rows of turns" in cli("export out --out x.jsonl").out
    assert "ends in .csv" in cli("export out --out x.xlsx").err
