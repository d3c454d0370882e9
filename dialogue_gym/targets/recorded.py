"""The `recorded:` target: a real model's replies, served from a file."""

from collections.abc import Mapping, Sequence

from dialogue_gym.dialogue import Dialogue, Sampling
from dialogue_gym.shipped import locate
from dialogue_gym.targets.base import Reply, Request, Target
from dialogue_gym.targets.options import TargetOptions
from dialogue_gym.targets.recorded_verdicts import read_verdicts
from dialogue_gym.targets.recording import read_recording

NOT_RECORDED = Reply(
    "",
    "error",
    "this dialogue is not in the recording: a changed prompt or new wording needs the live model",
)


class RecordedTarget(Target):
    """Answers exactly the dialogues that were recorded. Any other is an error."""

    def __init__(self, name_or_file: str, options: TargetOptions | None = None) -> None:
        path = locate("recording", name_or_file)
        self.name = name_or_file
        self.recording = read_recording(path)
        self.verdicts = read_verdicts(path)
        self._replies: dict[Sampling, dict[Dialogue, Reply]] = {}
        for tree in self.recording.trees:
            self._replies.setdefault(tree.sampling, {}).update(tree.replies)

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
        return [self._replies.get(r.sampling, {}).get(r.messages, NOT_RECORDED) for r in requests]
