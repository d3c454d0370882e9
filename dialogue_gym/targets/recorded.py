"""The `recorded:` target: a real model's replies, served from a file."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from dialogue_gym.dialogue import Dialogue, Message, Sampling, system_prompt
from dialogue_gym.files.shipped import locate
from dialogue_gym.targets.base import OpenModel, Reply, Request, Target
from dialogue_gym.targets.options import TargetOptions
from dialogue_gym.targets.recorded_tree import Children, Node, StoredTree, reply_of
from dialogue_gym.targets.recorded_verdicts import read_verdicts
from dialogue_gym.targets.recording import read_recording

NOT_RECORDED = Reply(
    "",
    "error",
    "this dialogue is not in the recording: a changed prompt or new wording needs the live model",
)


class RecordedTarget(Target):
    """Answers exactly the dialogues that were recorded. Any other is an error.

    Where a reply has several draws, the request's seed picks one.
    """

    why_no_tool_calls = "a recording holds no tool calls"

    why_no_planting = "a recording holds no reply to that. Give a model"

    def __init__(self, name_or_file: str, options: TargetOptions | None = None) -> None:
        self.path = locate("recording", name_or_file)
        self.name = name_or_file
        self.recording = read_recording(self.path)
        self.verdicts = read_verdicts(self.path)
        self._nodes: dict[Sampling, dict[Dialogue, Children]] = defaultdict(dict)
        self._unread: dict[str, list[StoredTree]] = defaultdict(list)
        for tree in self.recording.trees:
            self._unread[system_prompt(tree.start)].append(tree)

    @property
    def identity(self) -> Mapping[str, str]:
        source = self.recording.target
        return {
            **source,
            "spec": f"recorded:{self.name}",
            "recorded_from": source.get("spec", ""),
            "recording": self.recording.hash,
        }

    def reply(self, requests: Sequence[Request]) -> list[Reply]:
        nodes = (self.node(each.messages, each.sampling, each.seed) for each in requests)
        return [reply_of(*node[:2]) if node else NOT_RECORDED for node in nodes]

    def node(self, dialogue: Dialogue, sampling: Sampling, seed: int = 0) -> Node | None:
        """Find the reply to a dialogue."""
        if not dialogue or dialogue[-1] != Message("user", dialogue[-1].content):
            return None
        draws = self.children(dialogue[:-1], sampling).get(dialogue[-1].content)
        return draws[seed % len(draws)] if draws else None

    def children(self, history: Dialogue, sampling: Sampling) -> Mapping[str, tuple[Node, ...]]:
        """Return the draws of the reply to each turn that follows a history.

        Only the trees with its system prompt can hold it, so no other is unpacked.
        """
        if trees := self._unread.get(prompt := system_prompt(history)):
            for tree in trees:
                known = self._nodes[tree.sampling]
                for before, children in tree.line.branches():
                    known.setdefault(before, children).update(children)
            self._unread.pop(prompt, None)
        return self._nodes[sampling].get(history, {})


def is_ours(target: Target) -> bool:
    """Whether we run or recorded the model ourselves, and so know all that it is sent and says."""
    return isinstance(target, OpenModel | RecordedTarget)
