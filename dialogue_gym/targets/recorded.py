"""The `recorded:` target: a real model's replies, served from a file."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from dialogue_gym.dialogue import Dialogue, Sampling, system_prompt
from dialogue_gym.files.shipped import locate
from dialogue_gym.targets.base import OpenModel, Reply, Request, Target
from dialogue_gym.targets.options import TargetOptions
from dialogue_gym.targets.recorded_verdicts import read_verdicts
from dialogue_gym.targets.recording import Tree, read_recording

NOT_RECORDED = Reply(
    "",
    "error",
    "this dialogue is not in the recording: a changed prompt or new wording needs the live model",
)


class RecordedTarget(Target):
    """Answers exactly the dialogues that were recorded. Any other is an error."""

    why_no_tool_calls = "a recording holds no tool calls"

    def __init__(self, name_or_file: str, options: TargetOptions | None = None) -> None:
        path = locate("recording", name_or_file)
        self.name = name_or_file
        self.recording = read_recording(path)
        self.verdicts = read_verdicts(path)
        self._replies: dict[Sampling, dict[Dialogue, Reply]] = defaultdict(dict)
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
        return [self._replies[r.sampling].get(r.messages) or self._read(r) for r in requests]

    def _read(self, request: Request) -> Reply:
        """Only the trees with the request's system prompt can hold it, so no other is unpacked."""
        for tree in self._unread.pop(system_prompt(request.messages), ()):
            self._replies[tree.sampling].update(tree.replies)
        return self._replies[request.sampling].get(request.messages, NOT_RECORDED)


def is_ours(target: Target) -> bool:
    """Whether we run or recorded the model ourselves, and so know all that it is sent and says."""
    return isinstance(target, OpenModel | RecordedTarget)
