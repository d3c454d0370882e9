"""Fit the refusal judge's weights to the clauses in `refusal_clauses.txt`, in a minute or two.

python benchmarks/refusal_training.py [--multilingual]

The judge of other languages learns from `refusal_sentences.txt` too.
"""

import argparse
import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import log_softmax

from dialogue_gym.targets.asking import run_alone
from dialogue_gym.verifiers.judges import multilingual_refusal
from dialogue_gym.verifiers.judges.encoder import encoded
from dialogue_gym.verifiers.judges.refusal_clauses import ACTS, SCALE, WEIGHTS, Act, features, words

CLAUSES = Path(__file__).with_name("refusal_clauses.txt")
SENTENCES = Path(__file__).with_name("refusal_sentences.txt")
DRAWS = 500  # of each line
DRAWS_TO_ENCODE = {CLAUSES: 10, SENTENCES: 30}
MIN_COUNT = 8
KEPT_FEATURES = 16_000
PENALTY = 1e-5
PENALTY_ON_VECTORS = 3e-4
UNKNOWN = "<unknown>"

Sections = dict[str, list[str]]
Example = tuple[list[str], Act]


def read_sections(file: Path = CLAUSES) -> Sections:
    sections: Sections = {}
    for line in file.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            lines = sections[line.strip("[]")] = []
        elif line and not line.startswith("#"):
            lines.append(line)
    return sections


def draw(line: str, sections: Sections, rng: Random) -> str:
    """One of the clauses that the line stands for."""
    while re.search("[(<]", line):
        line, chosen = re.subn(r"\(([^()]*)\)", lambda x: rng.choice(x[1].split("|")), line)
        if not chosen:
            line = re.sub(r"<(\w+)>", lambda x: rng.choice(sections[x[1]]), line)
    return line


def examples(sections: Sections, rng: Random) -> Iterator[Example]:
    """Real clauses run on and hold unknown words, and words in no order refuse nothing."""
    drawn = [
        (words(draw(line, sections, rng).casefold()), act)
        for act in ACTS
        for line in sections[act] * DRAWS
    ]
    pools = {
        english: [word for clause, _ in drawn for word in clause if word.isascii() == english]
        for english in (True, False)
    }
    for clause, act in drawn:
        english = clause[0].isascii()
        if act != "apologizes" and rng.random() < 0.5:
            tail = draw("<tail>" if english else "<tail_zh>", sections, rng)
            clause = clause + words(tail.casefold()) + [UNKNOWN] * rng.randrange(3)
        yield [UNKNOWN if word != "not" and rng.random() < 0.04 else word for word in clause], act
        if rng.random() < 0.3:
            jumble = rng.choices(pools[english], k=rng.randint(1, 35))
            yield [UNKNOWN if rng.random() < 0.3 else word for word in jumble], "answers"


def fit(
    inputs: csr_array, labels: NDArray[np.float64], penalty: float = PENALTY
) -> NDArray[np.float64]:
    """Multinomial logistic regression with an L2 penalty."""

    def loss(flat: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        logs = log_softmax(inputs @ flat.reshape(-1, len(ACTS)), axis=1)
        gradient = (inputs.T @ (np.exp(logs) - labels)).ravel() / len(labels)
        value = -(logs * labels).sum() / len(labels)
        return value + penalty * flat @ flat, gradient + 2 * penalty * flat

    start = np.zeros(inputs.shape[1] * len(ACTS))
    found = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 100})
    return found.x.reshape(-1, len(ACTS))


def fit_multilingual() -> None:
    rng, drawn = Random(0), []
    for file, draws in DRAWS_TO_ENCODE.items():
        sections = read_sections(file)
        for act in ACTS:
            lines = sections.get(act, []) * draws
            drawn += [(draw(line, sections, rng).casefold().strip(), act) for line in lines]
    clauses, acts = zip(*drawn, strict=True)
    inputs = csr_array(multilingual_refusal.with_a_bias(run_alone(encoded(clauses))))
    labels = np.eye(len(ACTS))[[ACTS.index(act) for act in acts]]
    weights = np.rint(SCALE * fit(inputs, labels, PENALTY_ON_VECTORS)).astype(int).tolist()
    text = json.dumps(weights, separators=(",", ":"))
    multilingual_refusal.WEIGHTS.write_text(text + "\n", encoding="utf-8")
    print(f"From {len(clauses):,} clauses")


def fit_on_words() -> None:
    clauses, acts = zip(*examples(read_sections(), Random(0)), strict=True)
    counts = Counter(name for clause in clauses for name in set(features(clause)))
    names = sorted(name for name, n in counts.items() if n >= MIN_COUNT and UNKNOWN not in name)
    column = {name: index for index, name in enumerate(names)}
    rows = [sorted(column[name] for name in column.keys() & features(each)) for each in clauses]
    ends = np.cumsum([0, *map(len, rows)])
    inputs = csr_array((np.ones(ends[-1]), np.concatenate(rows), ends))
    labels = np.eye(len(ACTS))[[ACTS.index(act) for act in acts]]

    kept = np.sort(np.argsort(-np.ptp(fit(inputs, labels), axis=1))[:KEPT_FEATURES])
    weights = np.rint(SCALE * fit(inputs[:, kept], labels)).astype(int).tolist()
    table = {names[index]: row for index, row in zip(kept, weights, strict=True)}
    text = json.dumps(table, ensure_ascii=False, separators=(",", ":"))
    WEIGHTS.write_text(text + "\n", encoding="utf-8")
    print(f"{len(table):,} of {len(names):,} features, from {len(clauses):,} clauses")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--multilingual", action="store_true")
    (fit_multilingual if parser.parse_args().multilingual else fit_on_words)()
