"""Writing trees to files from several processes, and making one recording of those files."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from dialogue_gym.errors import InputError
from dialogue_gym.files import only_writer
from dialogue_gym.game.judged_trees import copy_judged
from dialogue_gym.recording.verdicts import judge_and_store
from dialogue_gym.runs.stored.config import differences
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.targets.recorded_tree import StoredTree, Tree
from dialogue_gym.targets.recorded_verdicts import read_verdicts, write_verdicts
from dialogue_gym.targets.recording import RecordingFile, read_recording


def write_tree(path: Path, target: Mapping[str, str], instance: Instance, tree: Tree) -> None:
    """Add a tree of the target with this identity to a file, and store its verdicts beside it."""
    with only_writer(path):
        file = RecordingFile(path, target)
        _check_same_target(path, file.target, target)
        if tree.key in file.trees:
            raise InputError(f"{path} already has a tree of {tree.instance!r}")
        file.append(tree)
        judge_and_store(RecordedTarget(str(path.absolute())), [(instance, file.trees[tree.key])])


def merge(
    shards: Sequence[Path], out: Path, chosen: Iterable[tuple[str, str]] | None = None
) -> None:
    """Make one new recording of several, with their stored verdicts. Nothing is judged.

    Args:
        shards: Recordings of one target. Where two have a tree of an instance, the later counts.
        out: The new file.
        chosen: The trees to take, in order, each by its scenario and instance. By default, all.
    """
    trees: dict[tuple[str, str], tuple[Path, StoredTree]] = {}
    verdicts: dict[str, dict[str, float]] = defaultdict(dict)
    target: Mapping[str, str] | None = None
    for shard in shards:
        recording = read_recording(shard)
        target = target or recording.target
        _check_same_target(shard, recording.target, target)
        trees |= {tree.key: (shard, tree) for tree in recording.trees}
        for model, known in read_verdicts(shard).items():
            verdicts[model] |= known
    keys = sorted(trees) if chosen is None else list(dict.fromkeys(chosen))
    if lacking := ["/".join(key) for key in keys if key not in trees]:
        raise InputError(f"no file has a tree of: {', '.join(lacking)}")
    if target is None or not keys:
        raise InputError("there is no tree to merge")

    with only_writer(out):
        if out.exists():
            raise InputError(f"{out} exists already. Merge into a new file")
        file = RecordingFile(out, target)
        try:
            for key in keys:
                file.append(trees[key][1])
        except BaseException:
            out.unlink(missing_ok=True)
            raise
        copy_judged({key: trees[key][0] for key in keys}, out)
        write_verdicts(out, verdicts)


def _check_same_target(path: Path, its: Mapping[str, str], wanted: Mapping[str, str]) -> None:
    if change := next(differences(dict(its), dict(wanted), "target"), None):
        raise InputError(f"{path} was recorded from another target: {change}")
