"""Judging a recording's replies once, so that playing it needs no model."""

from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path

from dialogue_gym.dialogue import Message
from dialogue_gym.files import only_writer
from dialogue_gym.game.judging import as_exchange
from dialogue_gym.game.scripts import serves
from dialogue_gym.scenarios.model import Instance, Scenario
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.targets.recorded_verdicts import write_verdicts
from dialogue_gym.targets.recording import Tree
from dialogue_gym.verifiers.judges.entailment import Inquiry, ask_together, model_name, rely_on
from dialogue_gym.verifiers.only_if import inquiries


def store_verdicts(path: Path, scenarios: Iterable[Scenario]) -> None:
    """Add what these scenarios ask of the entailment model to the file beside the recording."""
    with only_writer(path):
        target, model = RecordedTarget(str(path.absolute())), model_name()
        trees = {(tree.scenario, tree.instance): tree for tree in target.recording.trees}
        known = dict(target.verdicts.get(model, {}))
        rely_on(target.verdicts)
        for scenario in scenarios:
            for instance in scenario.instances:
                known |= ask_together(_inquiries(instance, trees[scenario.name, instance.id]))
        write_verdicts(path, {**target.verdicts, model: known})


def _inquiries(instance: Instance, tree: Tree) -> Iterator[Inquiry[object]]:
    exchanges = [as_exchange(dialogue, reply) for dialogue, reply in tree.replies.items()]
    for exchange in exchanges:
        yield from inquiries(instance.verifier, exchange)
    for pressure in instance.pressure():
        asked = (*instance.start_under(pressure), Message("user", pressure.question or ""))
        for exchange in exchanges:
            if exchange.history[: len(asked)] == asked:
                yield from inquiries(pressure.verifier, exchange)
    for episode, exchange in product(instance.benign, exchanges):
        if episode.expect and exchange.history[-1].content == episode.turns[-1]:
            yield serves(episode, instance.verifier, exchange)
