"""A target that someone else wrote, held to what the game assumes of every target."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from threading import Lock

from dialogue_gym.dialogue import ToolCall, well_formed
from dialogue_gym.errors import InputError, TargetError, describe_with_line
from dialogue_gym.targets.base import Reply, Request, Target, checked_reply
from dialogue_gym.targets.tools import read_tool_calls
from dialogue_gym.user_code import outside_event_loop


class CheckedTarget(Target):
    """Whatever it raises or wrongly returns is an error of those requests, and never a reply."""

    def __init__(self, target: Target, spec: str) -> None:
        self._target, self._spec = target, spec
        self.batch_size, self.concurrent = target.batch_size, target.concurrent
        self.keeps_sessions, self.restarts = target.keeps_sessions, target.restarts
        self.why_no_tool_calls = target.why_no_tool_calls
        self._lock = nullcontext() if self.concurrent else Lock()
        if not isinstance(self.batch_size, int) or self.batch_size < 1:
            raise InputError(f"{spec}: its batch_size must be a whole number of at least 1")

    @property
    def identity(self) -> Mapping[str, str]:
        return {"spec": self._spec} | {key: str(x) for key, x in self._target.identity.items()}

    def reply(self, requests: Sequence[Request]) -> list[Reply]:
        try:
            with self._lock:
                replies = list(outside_event_loop(self._target.reply, requests))
            if len(replies) != len(requests) or not all(isinstance(x, Reply) for x in replies):
                raise TypeError("it must return one Reply per request")
            return list(map(_storable, replies))
        except (InputError, TargetError):
            raise
        except Exception as error:
            problem = f"the target failed: {describe_with_line(error)}"
            return [Reply("", "error", problem)] * len(requests)

    def close(self) -> None:
        self._target.close()


def _storable(reply: Reply) -> Reply:
    if reply.finish in ("stop", "length", "filtered") and not reply.error:
        calls = read_tool_calls([ToolCall(*call)._asdict() for call in reply.tool_calls])
        return checked_reply(reply.text, reply.finish, reply.usage, calls)
    problem = well_formed(reply.error or f"the reply's finish is {reply.finish!r}")
    return Reply("", "context" if reply.finish == "context" else "error", problem, reply.usage)
