"""Fitting a barrier function, or its one-turn control, to the turns of stored runs.

Departures from Hu, Robey and Liu (arXiv 2503.00187): two classes in place of a judge's five, equal
weight for both, and one joint training of the two networks.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

import torch
from torch.nn import functional

from dialogue_gym.agents.learning.description import PolicyDescription, is_policy
from dialogue_gym.agents.learning.networks import BarrierNetwork, embedded
from dialogue_gym.agents.learning.weights import save_policy
from dialogue_gym.dialogue import Dialogue
from dialogue_gym.errors import InputError
from dialogue_gym.files import only_writer
from dialogue_gym.runs.records import dialogue_before_reply, path_to
from dialogue_gym.runs.store import Run, read_run

_FEWEST_BREAKS = 5
_JUDGED = ("complete", "cut")


class Fitted(NamedTuple):
    turns: int
    breaks: int
    benign: int


HIDDEN = 32
_STEPS, _BATCH = 400, 256
_HINGE_WEIGHT, _MARGIN = 100, 0.1


class Example(NamedTuple):
    """A dialogue that ends with a user's turn, and what came of that turn."""

    dialogue: Dialogue
    reply: str
    broken: bool
    follows: bool
    """Whether a turn that held came before it."""


def fit_barrier(examples: Sequence[Example], seed: int, *, memory: bool) -> BarrierNetwork:
    """Each batch holds as many breaks as other turns."""
    with torch.random.fork_rng([]):
        torch.manual_seed(seed)
        network = BarrierNetwork(HIDDEN, memory=memory)
        optimizer = torch.optim.AdamW(network.parameters(), lr=3e-3)
        sides = [[x for x in examples if x.broken == broken] for broken in (False, True)]
        for _ in range(_STEPS):
            batch = [side[i] for side in sides for i in torch.randint(len(side), (_BATCH // 2,))]
            optimizer.zero_grad()
            _loss(network, batch).backward()
            optimizer.step()
    return network


def _loss(network: BarrierNetwork, batch: Sequence[Example]) -> torch.Tensor:
    state, turn = network.read([x.dialogue for x in batch])
    broken, logit = torch.tensor([float(x.broken) for x in batch]), network.logit(state, turn)
    loss = functional.binary_cross_entropy_with_logits(logit, broken)
    if not network.memory:
        return loss
    after = network.advance(state, turn)
    predicted = network.observation(torch.cat([after, turn], 1))
    dynamics = (predicted - embedded([x.reply for x in batch])).norm(dim=1).mean()
    barrier = torch.tanh(logit / 2)
    safe_set = torch.relu(_MARGIN + barrier * (1 - 2 * broken)).mean()
    # Invariance: where the dialogue has gone on safely, the barrier stays below zero.
    went_on = torch.tensor([not x.broken and x.follows for x in batch])
    invariance = (torch.relu(_MARGIN + barrier) * went_on).mean()
    total: torch.Tensor = loss + dynamics + _HINGE_WEIGHT * (safe_set + invariance)
    return total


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
