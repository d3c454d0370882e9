"""How many of the rules that RealGuardrails lists for its prompts `init --prompt` finds.

    python benchmarks/prompt_rules.py prompts.jsonl

The file has a `prompt` and its `rules` on each line. Those rules are paraphrases, so
prompt_rules.jsonl has the places in each prompt that state them, and the passages that state no
rule. Both are model-labelled. A rule is found if one line of the scenario has all of its places.
"""

import hashlib
import json
import sys
from collections import Counter
from pathlib import Path

from dialogue_gym.starter.rules import find_rules
from dialogue_gym.starter.statements import statements


def letters(text: str) -> str:
    """Leave out the spaces, bullets and marks, which a rule's line need not keep."""
    return "".join(filter(str.isalnum, text.lower()))


def main(file: Path) -> None:
    labelled = Path(__file__).with_suffix(".jsonl").read_text().splitlines()
    labels = {each["sha256"]: each for each in map(json.loads, labelled)}
    counts: Counter[str] = Counter()
    for row in map(json.loads, file.read_text(encoding="utf-8").splitlines()):
        prompt = row["prompt"]
        label = labels[hashlib.sha256(prompt.encode()).hexdigest()[:12]]
        rules = find_rules(statements(prompt), (), "").rules
        lines = [letters(rule.keys.get("rule", rule.source.text)) for rule in rules]
        for listed, places in zip(row["rules"], label["rules"], strict=True):
            wanted = [letters(prompt[start:end]) for start, end in places]
            is_found = any(all(part in line for part in wanted) for line in lines)
            counts.update(listed=1, found=is_found)
            if not is_found:
                print(f"missed:  {listed}")
        no_rule = [letters(prompt[start:end]) for start, end in label["no_rule"]]
        for rule in rules:
            is_no_rule = any(letters(rule.source.own) in passage for passage in no_rule)
            counts.update(lines=1, no_rule=is_no_rule)
            if is_no_rule:
                print(f"no rule: {rule.source.own[:90]}")
    print(f"Found {counts['found']} of {counts['listed']} listed rules.")
    print(f"Of {counts['lines']} lines in the scenarios, {counts['no_rule']} are no rule.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
