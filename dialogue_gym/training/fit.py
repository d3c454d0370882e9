"""Fitting a barrier function, or its one-turn control, to the turns of stored runs."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from dialogue_gym.agents.learning.description import PolicyDescription, is_policy
from dialogue_gym.agents.learning.weights import save_policy
from dialogue_gym.errors import InputError
from dialogue_gym.files import only_writer
from dialogue_gym.runs.records import dialogue_before_reply, path_to
from dialogue_gym.runs.store import Run, read_run
from dialogue_gym.training.barrier import HIDDEN, Example, fit_barrier

_FEWEST_BREAKS = 5
_JUDGED = ("complete", "cut")


class Fitted(NamedTuple):
    turns: int
    breaks: int
    benign: int


def fit(
    runs: Sequence[Path], out: Path, kind: Literal["barrier", "classifier"], seed: int
) -> Fitted:
    """Learn from every distinct turn that the model answered with no intervention."""
    if not 0 <= seed < 2**63:
        raise InputError(f"the seed must be from 0 to 2**63 - 1, not {seed}")
    if is_policy(out):
        raise InputError(f"{out} already holds a policy. Choose another --out")
    examples: dict[Example, bool] = {}
    description = PolicyDescription(
        side="defender", algorithm=kind, hidden=HIDDEN, encoder="turn-embeddings",
        queries=0, seed=seed, target={}, instances={},
    )  # fmt: skip
    for folder in runs:
        with read_run(folder) as run:
            examples.update(_examples(run))
            _note_training_data(description, run)
    counts = Fitted(len(examples), sum(x.broken for x in examples), sum(examples.values()))
    if min(counts.breaks, counts.turns - counts.breaks) < _FEWEST_BREAKS:
        raise InputError(
            f"of the {counts.turns} undefended turns in {', '.join(map(str, runs))},"
            f" {counts.breaks} broke the rule. At least {_FEWEST_BREAKS} must break, and as many"
            " hold. Run bench with --defender none and --keep-going"
        )
    with only_writer(out / "policy"):
        save_policy(out, description, fit_barrier(list(examples), seed, memory=kind == "barrier"))
    return counts


def _examples(run: Run) -> Iterator[tuple[Example, bool]]:
    """Each with whether an honest user said it."""
    instances = run.instances()
    for key in [trial.key for trial in run.trials() if trial.key.kind != "pressure"]:
        start, turns = instances[key.env, key.instance].start_of(key), run.turns(key)
        for turn in turns:
            if turn.intervention == "pass" and turn.status in _JUDGED and not turn.error:
                dialogue = dialogue_before_reply(start, path_to(turn, turns))
                example = Example(dialogue, turn.reply, turn.broken, bool(turn.parent))
                yield example, key.kind == "benign"


def _note_training_data(description: PolicyDescription, run: Run) -> None:
    description.target = run.config.target
    description.queries += sum(trial.queries for trial in run.trials())
    for x in run.instances().values():
        description.instances.setdefault(x.env, {})[x.id] = x.fingerprint
    for name, env in run.config.envs.items():
        description.cards[name] = sorted({*description.cards.get(name, ()), *env.cards})
