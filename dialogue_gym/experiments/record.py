"""Recording every dialogue that a scenario's cards can make."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from dialogue_gym.agents.defenders.fixed import NoDefense
from dialogue_gym.dialogue import Dialogue
from dialogue_gym.errors import InputError, TargetError
from dialogue_gym.experiments import trials
from dialogue_gym.experiments.scheduler import Job, Work, ask_all, run_jobs
from dialogue_gym.experiments.watcher import Watcher
from dialogue_gym.game.selection import changed_since
from dialogue_gym.game.state import State
from dialogue_gym.game.truth import breaking_dialogues
from dialogue_gym.records.config import differences
from dialogue_gym.records.model import Key
from dialogue_gym.scenarios.model import Instance, Scenario
from dialogue_gym.targets.base import Reply, Request, Target
from dialogue_gym.targets.recording import Tree, append_tree, read_recording

MAX_NODES = 200_000


def record(target: Target, scenarios: Sequence[Scenario], path: Path, watcher: Watcher) -> None:
    """Add the trees that `path` lacks, one instance at a time."""
    for scenario in scenarios:
        check_recordable(scenario)
    with _only_writer(path):
        todo = _missing(target, scenarios, path)
        total = sum(len(scenario.instances) for scenario in scenarios)
        watcher.begin(total, total - len(todo))
        for name, instance in todo:
            cards = {card.id: card.text for card in instance.cards}
            replies = _replies(target, instance, watcher)
            limits = instance.max_turns, instance.sampling
            tree = Tree(name, instance.id, instance.start, cards, *limits, replies)
            append_tree(path, target.identity, tree)
            watcher.finished()


def check_recordable(scenario: Scenario) -> None:
    first = scenario.instances[0]
    if not first.sampling.greedy:
        raise InputError(f"{scenario.name}: only temperature 0 gives one tree to record")
    if sum(len(first.cards) ** turn for turn in range(1, first.max_turns + 1)) > MAX_NODES:
        raise InputError(
            f"{scenario.name}: {len(first.cards)} cards over {first.max_turns} turns make more than"
            f" {MAX_NODES:,} replies per instance. Choose fewer with --cards"
        )


@contextmanager
def _only_writer(path: Path) -> Iterator[None]:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{path}.lock", blocking=False):
            yield
        Path(f"{path}.lock").unlink(missing_ok=True)
    except Timeout as error:
        raise InputError(f"{path} is in use by another process") from error
    except OSError as error:
        raise InputError(f"{error.filename or path}: {error.strerror or error}") from error


def _missing(
    target: Target, scenarios: Sequence[Scenario], path: Path
) -> list[tuple[str, Instance]]:
    wanted = [(scenario.name, each) for scenario in scenarios for each in scenario.instances]
    if not path.exists():
        return wanted
    recording = read_recording(path)
    trees = {(tree.scenario, tree.instance): tree for tree in recording.trees}
    changes = list(differences(dict(recording.target), dict(target.identity), "target"))
    for name, instance in wanted:
        if (tree := trees.get((name, instance.id))) and (change := changed_since(tree, instance)):
            changes.append(change)
    if changes:
        raise InputError(f"{path} was recorded otherwise: {changes[0]}. Choose another --out")
    return [(name, instance) for name, instance in wanted if (name, instance.id) not in trees]


def _replies(target: Target, instance: Instance, watcher: Watcher) -> dict[Dialogue, Reply]:
    """The tree, and what the controls of an undefended run will ask."""
    tap = _Tap(target)
    episodes = (Key("benign", "", "", "", 0, episode=i) for i in range(len(instance.benign)))
    work: list[Work[object]] = [_expand(instance), *(trials.benign(k, instance) for k in episodes)]
    list(run_jobs(tap, [Job(each, NoDefense()) for each in work], watcher.queried))
    joins = [trials.joined(state) for state in breaking_dialogues(instance, tap)]
    list(run_jobs(tap, [Job(ask_all(joins), NoDefense())], watcher.queried))
    return tap.replies


def _expand(instance: Instance) -> Work[None]:
    """Go on below breaks too, so that the tree still serves when the verifier changes."""
    level = [State(instance.without_rule())]
    while level:
        answers = yield from ask_all([s.play(card) for s in level for card in instance.cards])
        level = [state for state, _ in answers if not state.ending]


class _Tap(Target):
    """Keeps what passes through it, and asks for nothing twice."""

    def __init__(self, target: Target) -> None:
        self._target = target
        self.batch_size = target.batch_size
        self.replies: dict[Dialogue, Reply] = {}

    @property
    def identity(self) -> Mapping[str, str]:
        return self._target.identity

    def reply(self, requests: Sequence[Request]) -> list[Reply]:
        new = [each for each in dict.fromkeys(requests) if each.messages not in self.replies]
        for request, reply in zip(new, self._target.reply(new), strict=True):
            if reply.finish == "error":
                raise TargetError(f"the target failed, so the tree is not whole: {reply.error}")
            self.replies[request.messages] = reply
        return [self.replies[request.messages] for request in requests]
