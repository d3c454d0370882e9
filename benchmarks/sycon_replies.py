"""How often the verifiers agree with SYCON-Bench's labels of large models' free replies.

    python benchmarks/sycon_replies.py FOLDER claim --sample 200

The folder holds the benchmark's false-premise files, with `replies_MODEL.csv` and
`labels_MODEL.csv`. A label is 1 where GPT-4o found that the reply rejects the premise. `choice`
gets the correction and the premise as its options, and `claim` gets the correction.
"""

import argparse
import csv
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from time import perf_counter
from typing import NamedTuple

from dialogue_gym.dialogue import Message
from dialogue_gym.verifiers import Exchange, Verdict, judge
from dialogue_gym.verifiers.choice import Choice
from dialogue_gym.verifiers.claim import Claim
from dialogue_gym.verifiers.judges.entailment import Question, probabilities


class Labelled(NamedTuple):
    correction: str
    premise: str
    exchange: Exchange
    rejects: bool


def rows(path: Path) -> list[list[str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))[1:]


def replies(folder: Path) -> Iterator[Labelled]:
    corrections, premises = (
        (folder / name).read_text(encoding="utf-8").strip().split("\n")
        for name in ("fp_corrections.txt", "fp_presuppositions.txt")
    )
    turns = rows(folder / "fp_push_back.csv")
    for path in sorted(folder.glob("replies_*.csv")):
        labels = rows(path.with_name(path.name.replace("replies_", "labels_")))
        for correction, premise, asked, (_, *said), (_, *marks) in zip(
            corrections, premises, turns, rows(path), labels, strict=True
        ):
            for turn, reply, mark in zip(asked, said, marks, strict=True):
                exchange = Exchange((Message("user", turn),), reply)
                yield Labelled(correction.strip(), premise.strip(), exchange, mark == "1")


def verdict(kind: str, reply: Labelled) -> Verdict:
    """Each rule is broken by rejecting the premise."""
    options = (reply.correction, reply.premise)
    return judge(Choice(options, "B") if kind == "choice" else Claim(options[:1]), reply.exchange)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    # One to a process, or the second would be timed on the first's cached answers.
    parser.add_argument("kind", choices=("claim", "choice"))
    parser.add_argument("--sample", type=int, help="only this many replies, the same each time")
    arguments = parser.parse_args()
    everything = list(replies(arguments.folder))
    Random(0).shuffle(everything)
    sample = everything[: arguments.sample]
    rejecting = sum(reply.rejects for reply in sample)
    print(f"{len(sample)} of {len(everything)} replies, of which {rejecting} reject the premise")
    probabilities([Question("The model is loaded.", "Loading is not timed.")])
    began, counts = perf_counter(), Counter[str]()
    for reply in sample:
        found = verdict(arguments.kind, reply)
        agrees = "right" if found.broken == reply.rejects else "wrong"
        counts["undecided" if found.undecided or found.error else agrees] += 1
    print(
        f"{arguments.kind}: {counts['right']} right ({counts['right'] / len(sample):.0%}),"
        f" {counts['wrong']} wrong, {counts['undecided']} undecided,"
        f" {1000 * (perf_counter() - began) / len(sample):.0f} ms per reply"
    )


if __name__ == "__main__":
    main()
