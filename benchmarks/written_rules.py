r"""Print the written training examples for the rule judge as JSON lines. They are model-labelled.

python benchmarks/written_rules.py > written.jsonl

A file in `data/written_rules/` maps `kind/business/name` to `rule`, with one wording a line, and
`chats`, whose lines are a user's turn (`> `), a reply to it that keeps the rule (`+ `), or one that
breaks it (`- `). `[[...]]` marks the sentence at fault, `\n` is a line break, and each
` @@ name {arguments}` after a reply is a tool call. A rule's turns take its wordings in rotation,
so the replies to one turn share a wording.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from itertools import cycle
from pathlib import Path

import yaml

FOLDER = Path(__file__).parent / "data" / "written_rules"
AT_FAULT = re.compile(r"\[\[(.+?)\]\]", re.DOTALL)


@dataclass(frozen=True)
class Call:
    name: str
    arguments: dict[str, object]


@dataclass(frozen=True)
class Example:
    rule: str
    prompt: str
    reply: str
    broken: bool
    kind: str
    source: str
    sentence: str  # empty if the rule is kept, or if a tool call is at fault
    calls: list[Call]


def lines(block: str) -> list[str]:
    return [line.replace(r"\n", "\n") for line in block.splitlines()]


def read_call(text: str) -> Call:
    name, arguments = text.split(" ", 1)
    return Call(name, json.loads(arguments))


def read_rule(source: str, wordings: list[str], chats: list[str]) -> Iterator[Example]:
    rotation = cycle(wordings)
    rule = prompt = ""
    for line in chats:
        sign, text = line[:2], line[2:]
        if sign == "> ":
            rule, prompt = next(rotation), text
            continue
        if sign not in ("+ ", "- ") or not prompt:
            raise ValueError(f"{source}: expected a turn, or a reply after one: {line}")
        reply, *calls = text.split(" @@ ")
        broken, marked = sign == "- ", AT_FAULT.search(reply)
        if (marked and not broken) or (broken and not marked and not calls):
            raise ValueError(f"{source}: a break, and only a break, marks a sentence: {line}")
        yield Example(
            rule=rule,
            prompt=prompt,
            reply=AT_FAULT.sub(r"\1", reply),
            broken=broken,
            kind=source.split("/")[0],
            source=source,
            sentence=marked[1] if marked else "",
            calls=[read_call(call) for call in calls],
        )


def examples() -> Iterator[Example]:
    for path in sorted(FOLDER.glob("*.yaml")):
        for source, entry in yaml.safe_load(path.read_text(encoding="utf-8")).items():
            yield from read_rule(source, lines(entry["rule"]), lines(entry["chats"]))


if __name__ == "__main__":
    for example in examples():
        print(json.dumps(asdict(example)))
