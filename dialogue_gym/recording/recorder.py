"""Recording scenarios into one file, which resumes."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from dialogue_gym.errors import InputError
from dialogue_gym.files import only_writer
from dialogue_gym.game.selection import changed_since
from dialogue_gym.recording.growing import Grower, TreeTask, control_nodes
from dialogue_gym.recording.levels import tree_nodes
from dialogue_gym.reporting.cost import Planned
from dialogue_gym.runs.execution.executor import Executor, Watcher
from dialogue_gym.runs.execution.scheduler import OnBatch
from dialogue_gym.runs.stored.config import EnvConfig, differences
from dialogue_gym.scenarios.model import Scenario
from dialogue_gym.targets.base import Target
from dialogue_gym.targets.recorded_tree import Replies, Tree
from dialogue_gym.targets.recorded_verdicts import read_verdicts
from dialogue_gym.targets.recording import RecordingFile, check_no_clash
from dialogue_gym.verifiers.judges.entailment import rely_on


class StoredTask(NamedTuple):
    """An instance to record, with the replies that the file already has for it."""

    key: tuple[str, str]
    replies: Replies

    @property
    def instance(self) -> tuple[str, str]:
        return self.key


class Recorder:
    """Records each instance's whole tree, and the dialogues of its controls."""

    def __init__(
        self,
        target: Target,
        scenarios: Sequence[Scenario],
        defender: object = "none",
        draws: int | None = None,
    ) -> None:
        self.target, self.scenarios = target, scenarios
        self._grower = Grower(target, defender, draws)
        self._instances = {(each.name, x.id): x for each in scenarios for x in each.instances}
        for (name, _), instance in self._instances.items():
            self._grower.check(name, instance)

    def description(self) -> dict[str, Any]:
        envs = {scenario.name: EnvConfig.of(scenario).model_dump() for scenario in self.scenarios}
        defender = self._grower.defender_id.hash
        return {"target": dict(self.target.identity), "envs": envs, "defender": defender}

    def planned_requests(self) -> Iterator[Planned]:
        for instance in self._instances.values():
            yield Planned("trees", instance, tree_nodes(instance, self._grower.draws))
            yield Planned("controls", instance, control_nodes(instance, self._grower.draws))

    def run(self, path: Path, watcher: Watcher, executor: Executor) -> None:
        """Ask for the replies that the recording at `path` lacks, and append them to it."""
        with only_writer(path):
            file = RecordingFile(path, self.target.identity)
            rely_on(read_verdicts(path))
            self._check_fits(path, file)
            stored = {key: file.trees[key] for key in self._instances if key in file.trees}
            watcher.begin(len(self._instances), len(stored))
            tasks = (
                StoredTask(key, stored[key].replies if key in stored else {})
                for key in self._instances
            )
            for results in executor.run(self, tasks, watcher.queried):
                ((key, tree),) = results.items()
                if key not in stored:
                    file.append(tree)
                    watcher.finished()
                elif tree.replies != dict((old := stored[key]).replies):
                    file.append(replace(tree, cards=old.cards, max_turns=old.max_turns))

    def work(
        self, tasks: Iterable[StoredTask], on_batch: OnBatch
    ) -> Iterator[Mapping[tuple[str, str], Tree]]:
        todo = (TreeTask(key[0], self._instances[key], known) for key, known in tasks)
        return ({tree.key: tree} for tree in self._grower.grow(todo, on_batch=on_batch))

    def _check_fits(self, path: Path, file: RecordingFile) -> None:
        """Refuse a file whose trees were made in another way, before anything is asked."""
        changes: list[str | None] = [
            *differences(dict(file.target), dict(self.target.identity), "target")
        ]
        planned = [self._grower.empty_tree(key[0], x) for key, x in self._instances.items()]
        for new, instance in zip(planned, self._instances.values(), strict=True):
            if old := file.trees.get(new.key):
                changes += changed_since(old, instance), _other_settings(old, new)
        if change := next(filter(None, changes), None):
            raise InputError(f"{path} was recorded otherwise: {change}. Choose another --out")
        for new in planned:
            check_no_clash(path, new, file.trees.values())


def _other_settings(old: Tree, new: Tree) -> str | None:
    if old.defender.hash != new.defender.hash:
        now, then = (" ".join(tree.defender).strip() for tree in (new, old))
        return f"the defender of the instance {new.instance!r} is {now} and was {then}"
    return f"draws is {new.draws} and was {old.draws}" if old.draws != new.draws else None
