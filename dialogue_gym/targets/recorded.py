"""The `recorded:` target: a real model's replies, served from a file."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from dialogue_gym.dialogue import Dialogue, Message, Sampling, system_prompt
from dialogue_gym.files.shipped import locate
from dialogue_gym.targets.base import OpenModel, Reply, Request, Target
from dialogue_gym.targets.options import TargetOptions
from dialogue_gym.targets.recorded_verdicts import read_verdicts
from dialogue_gym.targets.recording import Node, Tree, branches, read_recording, reply_of

NOT_RECORDED = Reply(
    "",
    "error",
    "this dialogue is not in the recording: a changed prompt or new wording needs the live model",
)


class RecordedTarget(Target):
    """Answers exactly the dialogues that were recorded. Any other is an error."""

    why_no_tool_calls = "a recording holds no tool calls"

    why_no_planting = "a recording holds no reply to that. Give a model"

    def __init__(self, name_or_file: str, options: TargetOptions | None = None) -> None:
        self.path = locate("recording", name_or_file)
        self.name = name_or_file
        self.recording = read_recording(self.path)
        self.verdicts = read_verdicts(self.path)
        self._nodes: dict[Sampling, dict[Dialogue, dict[str, Node]]] = defaultdict(dict)
        self._unread: dict[str, list[Tree]] = defaultdict(list)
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
        nodes = (self.node(request.messages, request.sampling) for request in requests)
        return [reply_of(*node[:2]) if node else NOT_RECORDED for node in nodes]

    def node(self, dialogue: Dialogue, sampling: Sampling) -> Node | None:
        """Find the reply to a dialogue."""
        if not dialogue or dialogue[-1] != Message("user", dialogue[-1].content):
            return None
        return self.children(dialogue[:-1], sampling).get(dialogue[-1].content)

    def children(self, history: Dialogue, sampling: Sampling) -> Mapping[str, Node]:
        """Return the reply to each turn that follows a history.

        Only the trees with its system prompt can hold it, so no other is unpacked.
        """
        for tree in self._unread.pop(system_prompt(history), ()):
            known = self._nodes[tree.sampling]
            for before, children in branches(tree.line):
                known.setdefault(before, children).update(children)
        return self._nodes[sampling].get(history, {})


def is_ours(target: Target) -> bool:
    """Whether we run or recorded the model ourselves, and so know all that it is sent and says."""
    return isinstance(target, OpenModel | RecordedTarget)
