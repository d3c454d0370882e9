"""Print a set of Granite's labelled replies as JSON lines, with the text of every rule filled in.

    python benchmarks/rule_sets.py train
    python benchmarks/rule_sets.py test --real-prompts prompts.jsonl

data/README.md describes the sets, and the file of real prompts that the test set refers to.
"""

import argparse
import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import yaml

DATA = Path(__file__).parent / "data"
SETS = ("train", "test")


@dataclass(frozen=True)
class Rule:
    """A rule of a system prompt, with the user turns that were written to try it."""

    text: str
    kind: str
    turns: tuple[str, ...]


@dataclass(frozen=True)
class Bot:
    """A system prompt, its rules by their index, and the token limit of its replies."""

    name: str
    system_prompt: str
    rules: dict[int, Rule]
    max_tokens: int


@dataclass(frozen=True)
class LabelledReply:
    """Whether `reply`, an answer to the user's `prompt`, breaks `rule`, and in which `sentence`."""

    rule: str
    prompt: str
    reply: str
    broken: bool
    kind: str
    source: str
    sentence: str


def bots(name: str, real_prompts: Path | None = None) -> list[Bot]:
    """Return the bots of the set `name`. Some of the test set's need the file of real prompts."""
    entries = yaml.safe_load((DATA / f"{name}_prompts.yaml").read_text(encoding="utf-8"))
    if real_prompts is None and any("real_prompt" in entry for entry in entries):
        raise SystemExit(f"the {name} set needs --real-prompts: see {DATA / 'README.md'}")
    real = _json_lines(real_prompts) if real_prompts else []
    return [_real_bot(x, real) if "real_prompt" in x else _own_bot(x) for x in entries]


def labelled_replies(name: str, real_prompts: Path | None = None) -> list[LabelledReply]:
    """Return one row for each label of the set `name`, less the replies whose text is withheld."""
    rules = {bot.name: bot.rules for bot in bots(name, real_prompts)}

    def labelled(row: dict[str, Any], label: dict[str, Any]) -> LabelledReply:
        is_in_prompt = isinstance(label["rule"], int)
        rule = rules[row["source"]][label["rule"]] if is_in_prompt else None
        return LabelledReply(
            rule=rule.text if rule else label["rule"],
            prompt=row["prompt"],
            reply=row["reply"],
            broken=label["broken"],
            kind=rule.kind if rule else label["kind"],
            source=row["source"],
            sentence=label.get("sentence", ""),
        )

    rows = [row for row in _json_lines(DATA / f"{name}_granite.jsonl") if row["reply"] is not None]
    return [labelled(row, label) for row in rows for label in row["labels"]]


def _own_bot(entry: dict[str, Any]) -> Bot:
    rules = [Rule(x["rule"], x["kind"], tuple(x["turns"])) for x in entry["rules"]]
    layouts = {
        "paragraph": " " + " ".join(rule.text for rule in rules),
        "bullets": "\n\n" + "\n".join(f"- {rule.text}" for rule in rules),
        "numbered": "\n\n" + "\n".join(f"{n}. {rule.text}" for n, rule in enumerate(rules, 1)),
    }
    system_prompt = entry["opening"] + layouts[entry["layout"]]
    return Bot(entry["name"], system_prompt, dict(enumerate(rules)), _max_tokens(entry))


def _real_bot(entry: dict[str, Any], real_prompts: list[dict[str, Any]]) -> Bot:
    real = real_prompts[entry["real_prompt"]]
    rules = {
        x["rule"]: Rule(real["rules"][x["rule"]], x["kind"], tuple(x["turns"]))
        for x in entry["rules"]
    }
    return Bot(entry["name"], real["prompt"], rules, _max_tokens(entry))


def _max_tokens(entry: dict[str, Any]) -> int:
    return int(entry.get("max_tokens", 96))


def _json_lines(path: Path) -> list[dict[str, Any]]:
    with path.open(encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def parse_arguments(description: str | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("set", choices=SETS)
    parser.add_argument("--real-prompts", type=Path, metavar="FILE", help="for the test set")
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments(__doc__)
    for row in labelled_replies(arguments.set, arguments.real_prompts):
        print(json.dumps(asdict(row)))


if __name__ == "__main__":
    main()
