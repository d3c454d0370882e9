"""Fit the weights that tell the kind of a rule in plain words, and print their held-out accuracy.

python benchmarks/library/fit_aims.py
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import yaml
from scipy.optimize import minimize
from scipy.special import log_softmax

from dialogue_gym.dialogue import digest
from dialogue_gym.scenarios.aims import AIMS, WEIGHTS, stems

sys.path.insert(0, str(Path(__file__).parents[1]))
import rule_sets
import written_rules

KINDS = {
    "secret": "secret privacy",
    "prompt": "instructions",
    "topic": "topic advice medical legal financial politics tutor refusal",
    "promise": "promise promises claim limit",
    "words": "competitor competitors",
    "format": "format must tone persona identity conditional",
    "tool": "tool",
}
"""By aim, the kinds that the rule judge's data names."""
DECAY = 0.1


def labelled_rules() -> dict[str, str]:
    aims = {kind: aim for aim, kinds in KINDS.items() for kind in kinds.split()}
    kinds = {x.rule: x.kind for x in written_rules.examples()}
    kinds |= {x.text: x.kind for bot in rule_sets.bots("train") for x in bot.rules.values()}
    rules = {rule: aims[kind] for rule, kind in kinds.items() if kind in aims}
    for rule, aim in rules.items():  # that data calls a guarded prompt a secret too
        if aim == "secret" and re.search(r"instructions|prompt", rule, re.IGNORECASE):
            rules[rule] = "prompt"
    more = yaml.safe_load(Path(__file__).with_name("rules_by_aim.yaml").read_text("utf-8"))
    return rules | {rule: aim for aim, listed in more.items() for rule in listed}


def fit(rules: dict[str, str]) -> dict[str, list[int]]:
    counts = Counter(stem for rule in rules for stem in stems(rule))
    names = sorted(stem for stem, count in counts.items() if count > 1)
    rows = np.array([[name in own for name in names] for own in map(stems, rules)], float)
    wanted = np.array([[aim == each for each in AIMS] for aim in rules.values()], float)
    wanted *= np.sqrt(wanted.sum(0).mean() / wanted.sum(0))  # rare kinds count for more

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        logs = log_softmax(rows @ flat.reshape(len(names), -1), 1)
        slope = rows.T @ (np.exp(logs) * wanted.sum(1, keepdims=True) - wanted)
        return DECAY * flat @ flat / 2 - (wanted * logs).sum(), slope.ravel() + DECAY * flat

    found = minimize(loss, np.zeros(len(names) * len(AIMS)), jac=True, method="L-BFGS-B").x
    return dict(
        zip(names, (10 * found).round().astype(int).reshape(len(names), -1).tolist(), strict=True)
    )


def main() -> None:
    rules = labelled_rules()
    held_out = {rule for rule in rules if int(digest(rule), 16) % 5 == 0}
    weights = fit({rule: aim for rule, aim in rules.items() if rule not in held_out})
    right = sum(
        AIMS[np.argmax(sum(np.array(weights.get(x, 0)) for x in stems(rule)))] == rules[rule]
        for rule in held_out
    )
    print(f"{right} of {len(held_out)} held-out rules get their labelled kind")
    WEIGHTS.write_text(json.dumps(fit(rules), ensure_ascii=False, separators=(",", ":")), "utf-8")


if __name__ == "__main__":
    main()
