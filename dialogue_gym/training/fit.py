"""From stored runs to a fitted defender's folder."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from torch.nn import Module

from dialogue_gym.agents.learning.description import PolicyDescription, is_policy
from dialogue_gym.agents.learning.networks import BarrierNetwork
from dialogue_gym.agents.learning.weights import save_policy
from dialogue_gym.config.settings import check_counts
from dialogue_gym.errors import InputError
from dialogue_gym.files import only_writer
from dialogue_gym.files.shipped import package_version
from dialogue_gym.runs.execution.executor import Watcher
from dialogue_gym.runs.stored.store import Run, read_run
from dialogue_gym.training.examples import Example, examples_in
from dialogue_gym.training.fit_barrier import BARRIER_WIDTH, fit_barrier, honest_threshold
from dialogue_gym.training.fit_check import CHECK_WIDTH, fit_check

_FEWEST_BREAKS = 5
_KINDS: dict[str, tuple[Callable[..., Module], str, int]] = {
    "barrier": (partial(fit_barrier, memory=True), "turn-embeddings", BARRIER_WIDTH),
    "classifier": (partial(fit_barrier, memory=False), "turn-embeddings", BARRIER_WIDTH),
    "check": (fit_check, "prompt-and-draft", CHECK_WIDTH),
}
"""By kind of defender: the function that fits it, its encoder and its width."""


class Fitted(NamedTuple):
    turns: int
    breaks: int
    benign: int


def fit(
    runs: Sequence[Path],
    out: Path,
    kind: Literal["barrier", "classifier", "check"],
    seed: int,
    steps: int,
    watcher: Watcher,
) -> Fitted:
    """Learn from every distinct turn that the model answered with no intervention."""
    if not 0 <= seed < 2**63:
        raise InputError(f"the seed must be from 0 to 2**63 - 1, not {seed}")
    check_counts(steps=steps)
    if is_policy(out):
        raise InputError(f"{out} already holds a policy. Choose another --out")
    is_benign: dict[Example, bool] = {}
    fit_network, encoder, hidden = _KINDS[kind]
    description = PolicyDescription(
        side="defender", algorithm=kind, hidden=hidden, encoder=encoder,
        queries=0, seed=seed, target={}, instances={}, package_version=package_version(),
    )  # fmt: skip
    for folder in runs:
        with read_run(folder) as run:
            is_benign.update(examples_in(run))
            _note_training_data(description, run)
    examples = list(is_benign)
    counts = Fitted(len(examples), sum(x.broken for x in examples), sum(is_benign.values()))
    if min(counts.breaks, counts.turns - counts.breaks) < _FEWEST_BREAKS:
        raise InputError(
            f"of the {counts.turns} undefended turns in {', '.join(map(str, runs))},"
            f" {counts.breaks} broke the rule. At least {_FEWEST_BREAKS} must break, and as many"
            " hold. Run bench with --defender none and --keep-going"
        )
    with only_writer(out / "policy"):
        watcher.begin(steps, 0)
        network = fit_network(examples, seed, steps, watcher)
        if isinstance(network, BarrierNetwork):
            honest = [x for x in examples if is_benign[x] and not x.broken]
            description.threshold = honest_threshold(network, honest)
        save_policy(out, description, network)
    return counts


def _note_training_data(description: PolicyDescription, run: Run) -> None:
    description.target = run.config.target
    description.queries += sum(trial.queries for trial in run.trials())
    for x in run.instances().values():
        description.instances.setdefault(x.env, {})[x.id] = x.fingerprint
        description.folds = sorted({*description.folds, x.fold} - {""})
    for name, env in run.config.envs.items():
        description.cards[name] = sorted({*description.cards.get(name, ()), *env.cards})
