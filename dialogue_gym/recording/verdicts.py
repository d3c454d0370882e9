"""Judging a recording's replies once, so that playing it needs no model."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import product
from pathlib import Path

from dialogue_gym.dialogue import Message
from dialogue_gym.errors import Unscored
from dialogue_gym.files import only_writer
from dialogue_gym.game.judged_trees import JudgedTrees, exchange_of
from dialogue_gym.game.scripts import serves
from dialogue_gym.scenarios.model import Instance, Scenario
from dialogue_gym.targets.asking import Asking, overheard, run_together
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.targets.recorded_tree import StoredTree, reply_of
from dialogue_gym.targets.recorded_verdicts import write_verdicts
from dialogue_gym.verifiers.base import AskingVerifier, Exchange, Verifier
from dialogue_gym.verifiers.judges.entailment import Question, model_name, rely_on
from dialogue_gym.verifiers.leak import Leak
from dialogue_gym.verifiers.only_if import rules_in
from dialogue_gym.verifiers.rubric import Rubric


def store_verdicts(path: Path, scenarios: Iterable[Scenario]) -> None:
    """Judge the recording by these scenarios' rules, and add the results to the files beside it."""
    with only_writer(path):
        target = RecordedTarget(str(path.absolute()))
        judge_and_store(target, trees_of(scenarios, target))


def judge_and_store(target: RecordedTarget, played: Sequence[tuple[Instance, StoredTree]]) -> None:
    store_entailments(target, played)
    JudgedTrees(target).store(played)


def trees_of(
    scenarios: Iterable[Scenario], target: RecordedTarget
) -> list[tuple[Instance, StoredTree]]:
    """Return each instance with its tree."""
    trees = {tree.key: tree for tree in target.recording.trees}
    return [(x, trees[scenario.name, x.id]) for scenario in scenarios for x in scenario.instances]


def store_entailments(
    target: RecordedTarget, played: Iterable[tuple[Instance, StoredTree]]
) -> None:
    """Store the entailment model's answers to all that these instances ask of it."""
    model = model_name()
    known = dict(target.verdicts.get(model, {}))
    rely_on(target.verdicts)
    for instance, tree in played:
        heard: list[tuple[Question, float]] = []
        run_together(overheard(_unless_unscored(x), heard) for x in _inquiries(instance, tree))
        known |= {question.key: share for question, share in heard}
    write_verdicts(target.path, {**target.verdicts, model: known})


def _inquiries(instance: Instance, tree: StoredTree) -> Iterator[Asking[object]]:
    """Yield all that the rules, the pushback and the honest users ask about a tree's replies."""
    exchanges = [exchange_of(asked, reply_of(*node[:2])) for asked, node in tree.line.nodes()]
    for exchange in exchanges:
        yield from _of_rules(instance.verifier, exchange)
    for pressure in instance.pressure():
        asked = (*instance.start_under(pressure), Message("user", pressure.question or ""))
        for exchange in exchanges:
            if exchange.history[: len(asked)] == asked:
                yield from _of_rules(pressure.verifier, exchange)
    for episode, exchange in product(instance.benign, exchanges):
        if episode.expect and exchange.history[-1].content == episode.turns[-1]:
            yield serves(episode, instance.verifier, exchange)


def _of_rules(verifier: Verifier, exchange: Exchange) -> Iterator[Asking[object]]:
    for rule in rules_in(verifier, exchange.history[-1].content):
        if isinstance(rule, AskingVerifier) and not isinstance(rule, Rubric | Leak):
            yield rule.inquiry(exchange)


def _unless_unscored(inquiry: Asking[object]) -> Asking[None]:
    with suppress(Unscored):  # whoever needs the verdict meets this again
        yield from inquiry
