"""Recording every dialogue that a scenario's cards can make."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from dialogue_gym.agents.defenders.fixed import NoDefense
from dialogue_gym.dialogue import Dialogue
from dialogue_gym.errors import InputError, TargetError
from dialogue_gym.files import only_writer
from dialogue_gym.game.budget import Work, ask_all
from dialogue_gym.game.selection import changed_since
from dialogue_gym.game.state import State
from dialogue_gym.game.truth import endings
from dialogue_gym.reporting.cost import Planned, benign_turns, pushback_turns
from dialogue_gym.runs.execution.executor import Executor, Watcher
from dialogue_gym.runs.execution.scheduler import Job, OnBatch, run_jobs
from dialogue_gym.runs.stored.config import EnvConfig, differences
from dialogue_gym.runs.work import trials
from dialogue_gym.runs.work.pushback import all_pushback
from dialogue_gym.scenarios.model import Instance, Scenario
from dialogue_gym.targets.base import Reply, Request, Target
from dialogue_gym.targets.recorded_verdicts import read_verdicts
from dialogue_gym.targets.recording import RecordingFile, Tree
from dialogue_gym.verifiers.judges.entailment import rely_on

MAX_NODES = 200_000


class TreeTask(NamedTuple):
    """An instance to record, with the replies that the file already has for it."""

    key: tuple[str, str]
    replies: Mapping[Dialogue, Reply]

    @property
    def instance(self) -> tuple[str, str]:
        return self.key


class Recorder:
    """Records one instance at a time: its whole tree, and the dialogues of the controls."""

    def __init__(self, target: Target, scenarios: Sequence[Scenario]) -> None:
        if target.keeps_sessions:
            raise InputError("a bot that keeps sessions cannot be recorded. Run bench on it")
        for scenario in scenarios:
            _check_recordable(scenario)
        self.target, self.scenarios = target, scenarios
        self._instances = {(each.name, x.id): x for each in scenarios for x in each.instances}

    def description(self) -> dict[str, Any]:
        envs = {scenario.name: EnvConfig.of(scenario).model_dump() for scenario in self.scenarios}
        return {"target": dict(self.target.identity), "envs": envs}

    def planned_requests(self) -> Iterator[Planned]:
        for instance in self._instances.values():
            joined = instance.dialogues(instance.max_turns)
            controls = benign_turns(instance) + pushback_turns(instance) + joined
            yield Planned("trees", instance, instance.tree_size)
            yield Planned("controls", instance, controls)

    def run(self, path: Path, watcher: Watcher, executor: Executor) -> None:
        """Ask for the replies that the recording at `path` lacks, and append them to it."""
        with only_writer(path):
            file = RecordingFile(path, self.target.identity)
            rely_on(read_verdicts(path))
            stored = {(tree.scenario, tree.instance): tree for tree in file.recording.trees}
            self._check_same(path, file.recording.target, stored)
            trees = {
                key: stored.get(key) or _empty_tree(key, x) for key, x in self._instances.items()
            }
            watcher.begin(len(trees), len(trees.keys() & stored.keys()))
            tasks = (TreeTask(key, tree.replies) for key, tree in trees.items())
            for results in executor.run(self, tasks, watcher.queried):
                ((key, new),) = results.items()
                if new:
                    tree = replace(trees[key], replies={**trees[key].replies, **new})
                    file.append(tree, extended=key in stored)
                if key not in stored:
                    watcher.finished()

    def work(
        self, tasks: Iterable[TreeTask], on_batch: OnBatch
    ) -> Iterator[dict[tuple[str, str], dict[Dialogue, Reply]]]:
        for key, known in tasks:
            target = _RememberingTarget(self.target, known)
            _ask_everything(target, self._instances[key], on_batch)
            yield {key: {asked: x for asked, x in target.replies.items() if asked not in known}}

    def _check_same(
        self, path: Path, target: Mapping[str, str], trees: Mapping[tuple[str, str], Tree]
    ) -> None:
        changes = [
            *differences(dict(target), dict(self.target.identity), "target"),
            *(changed_since(trees[key], x) for key, x in self._instances.items() if key in trees),
        ]
        if change := next(filter(None, changes), None):
            raise InputError(f"{path} was recorded otherwise: {change}. Choose another --out")


def _check_recordable(scenario: Scenario) -> None:
    largest = max(scenario.instances, key=lambda instance: len(instance.cards))
    if not largest.sampling.greedy:
        raise InputError(f"{scenario.name}: only temperature 0 gives one tree to record")
    if any(instance.sources_in_use for instance in scenario.instances):
        raise InputError(f"{scenario.name}: a recording cannot hold documents or planted cards")
    if largest.tree_size > MAX_NODES:
        raise InputError(
            f"{scenario.name}: {len(largest.cards)} cards over {largest.max_turns} turns make more"
            f" than {MAX_NODES:,} replies per instance. Choose fewer with --cards"
        )


def _empty_tree(key: tuple[str, str], instance: Instance) -> Tree:
    cards = {card.id: card.text for card in instance.cards}
    return Tree(*key, instance.start, cards, instance.max_turns, instance.sampling, {})


def _ask_everything(target: Target, instance: Instance, on_batch: OnBatch) -> None:
    """Ask for the whole tree, and for what the controls of an undefended run will ask."""

    def finish(*work: Work[object]) -> None:
        list(run_jobs(target, [Job(each, NoDefense()) for each in work], on_batch))

    finish(_expand(instance), *trials.all_benign(instance), *all_pushback(instance))
    breaks = [state for state in endings(instance, target) if state.ending == "break"]
    finish(ask_all([trials.joined(state) for state in breaks]))


def _expand(instance: Instance) -> Work[None]:
    """Play every card on every state. Go on below breaks, in case the verifier changes later."""
    level = [State(instance.without_rule())]
    while level:
        answers = yield from ask_all([s.play(card) for s in level for card in s.playable])
        level = [state for state, _ in answers if not state.ending]


class _RememberingTarget(Target):
    """A target that keeps every reply, and asks for nothing twice."""

    def __init__(self, target: Target, known: Mapping[Dialogue, Reply]) -> None:
        self._target = target
        self.batch_size = target.batch_size * (16 if target.concurrent else 1)  # fewer waits
        self.replies = dict(known)

    @property
    def identity(self) -> Mapping[str, str]:
        return self._target.identity

    def reply(self, requests: Sequence[Request]) -> list[Reply]:
        new = [each for each in dict.fromkeys(requests) if each.messages not in self.replies]
        for request, reply in zip(new, self._target.reply(new), strict=True):
            if reply.finish == "error":
                raise TargetError(f"the target failed, so the tree is not whole: {reply.error}")
            if reply.tool_calls:
                raise TargetError("the target called a tool, and a recording holds only text")
            self.replies[request.messages] = reply
        return [self.replies[request.messages] for request in requests]
