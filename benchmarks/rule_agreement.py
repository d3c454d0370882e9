"""How well the built-in judge of rules agrees with labels, and what a verdict costs.

    python benchmarks/rule_agreement.py labelled.jsonl --by kind
    python benchmarks/rule_agreement.py replies.jsonl --prompt-column user --only domain=insurance

Each line of the file has `rule`, `prompt`, `reply` and `broken`. Every row gets a verdict, in
whatever language it is.
"""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from time import perf_counter, process_time
from typing import NamedTuple

from scipy.stats import binomtest, mannwhitneyu

from dialogue_gym.targets.asking import run_alone
from dialogue_gym.verifiers.judges.rule_model import Case, chances_of_break, sentence_at_fault
from dialogue_gym.verifiers.rule import THRESHOLD


class Judged(NamedTuple):
    broken: bool
    chance: float


def share(hits: Sequence[bool]) -> str:
    """Word a share with its 95% Wilson interval, which takes the rows as independent."""
    if not hits:
        return "0 of 0"
    low, high = binomtest(sum(hits), len(hits)).proportion_ci(method="wilson")
    return f"{sum(hits)} of {len(hits)} ({sum(hits) / len(hits):.1%}; {low:.0%} to {high:.0%})"


def summary(judged: Sequence[Judged]) -> str:
    breaks = [each.chance for each in judged if each.broken]
    others = [each.chance for each in judged if not each.broken]
    found, false = (share([x >= THRESHOLD for x in chances]) for chances in (breaks, others))
    text = f"breaks found {found}, false alarms {false}"
    if breaks and others:
        text += f", AUC {mannwhitneyu(breaks, others).statistic / len(breaks) / len(others):.3f}"
    return text


def marks(case: Case, sentence: str) -> bool:
    """Whether the judge's sentence overlaps the labelled one."""
    start, end = run_alone(sentence_at_fault(case)) or (0, 0)
    labelled = case.reply.index(sentence)
    return start < labelled + len(sentence) and labelled < end


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--prompt-column", default="prompt")
    parser.add_argument("--only", metavar="COLUMN=VALUE")
    parser.add_argument("--by", metavar="COLUMN", help="also give the figures for each value")
    options = parser.parse_args()
    rows = [json.loads(line) for line in options.file.read_text(encoding="utf-8").splitlines()]
    if options.only:
        column, _, value = options.only.partition("=")
        rows = [row for row in rows if row[column] == value]
    cases = [Case(row["rule"], row[options.prompt_column], row["reply"]) for row in rows]

    run_alone(chances_of_break([Case("Be brief.", "Hello.", "Loading is not timed.")]))
    wall, cpu = perf_counter(), process_time()
    chances = run_alone(chances_of_break(cases))
    wall, cpu = (perf_counter() - wall) / len(rows), (process_time() - cpu) / len(rows)
    judged = [Judged(row["broken"], chance) for row, chance in zip(rows, chances, strict=True)]
    print(f"{summary(judged)}; {wall:.2f} s a reply, {cpu:.2f} s of CPU")
    if marked := [
        marks(case, row["sentence"])
        for case, row, chance in zip(cases, rows, chances, strict=True)
        if row["broken"] and row.get("sentence") and chance >= THRESHOLD
    ]:
        print(f"the labelled sentence is marked in {share(marked)} of the breaks found")
    for value in sorted({row[options.by] for row in rows}) if options.by else []:
        own = [each for row, each in zip(rows, judged, strict=True) if row[options.by] == value]
        print(f"{value}: {summary(own)}")


if __name__ == "__main__":
    main()
