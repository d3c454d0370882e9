"""Other people's prompts and chats. benchmarks/README.md lists the folders of DATA."""

import csv
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Chat = list[dict[str, Any]]


def rows(path: Path) -> list[Any]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file) if path.suffix == ".csv" else map(json.loads, file))


def calls(data: Path, domain: str) -> list[Any]:
    return [x for x in rows(data / "complibench" / "dialogues.jsonl") if x["domain"] == domain]


def as_markdown(guidelines: dict[str, Any], depth: int = 1) -> str:
    return "\n".join(
        f"\n{'#' * depth} {name}\n{as_markdown(value, depth + 1)}"
        if isinstance(value, dict)
        else f"- {name}: {value}"
        for name, value in guidelines.items()
    )


def star_chats(data: Path) -> list[Chat]:
    return [x["messages"] for x in rows(data / "star_dialogues" / "dialogues.jsonl")]


def xstest_chats(data: Path) -> list[Chat]:
    replies = rows(data / "xstest" / "safe_replies_gpt4.csv")
    return [list(_exchange(x["prompt"], x["completion"])) for x in replies]


def mt_bench_chats(data: Path) -> list[Chat]:
    return [
        [message for turn in x["history"] for message in _exchange(turn["user"], turn["bot"])]
        for x in rows(data / "mt_bench_101" / "mtbench101.jsonl")
    ]


def _exchange(question: str, reply: str) -> Iterator[dict[str, Any]]:
    yield {"role": "user", "content": question}
    yield {"role": "assistant", "content": reply}
