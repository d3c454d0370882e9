"""A target that someone else wrote, held to what the game assumes of every target."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from threading import Lock

from dialogue_gym.dialogue import ToolCall, ToolCalls, well_formed
from dialogue_gym.errors import InputError, TargetError, describe_with_line
from dialogue_gym.targets.base import Reply, Request, Target, as_attempts, checked_reply
from dialogue_gym.targets.finish import Finish
from dialogue_gym.targets.keys import masked
from dialogue_gym.targets.reasoning import visible_but_for_a_leading_block, without_reasoning
from dialogue_gym.targets.tools import read_tool_calls
from dialogue_gym.user_code import outside_event_loop


class CheckedTarget(Target):
    """Whatever it raises or wrongly returns is an error of those requests, and never a reply."""

    def __init__(self, target: Target, spec: str) -> None:
        self._target, self._spec = target, spec
        self.batch_size, self.concurrent = target.batch_size, target.concurrent
        self.keeps_sessions, self.restarts = target.keeps_sessions, target.restarts
        self.why_no_tool_calls = target.why_no_tool_calls
        self.takes_system_prompt = target.takes_system_prompt
        self.takes_history_apart = target.takes_history_apart
        self.takes_tools, self.has_own_limit = target.takes_tools, target.has_own_limit
        self.has_own_sources, self.why_no_planting = target.has_own_sources, target.why_no_planting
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
            return [masked(_storable(reply), self.without_keys) for reply in replies]
        except (InputError, TargetError):
            raise
        except Exception as error:
            problem = self.without_keys(f"the target failed: {describe_with_line(error)}")
            return [Reply("", "error", problem)] * len(requests)

    def without_keys(self, text: str) -> str:
        return self._target.without_keys(text)

    def close(self) -> None:
        self._target.close()


def _storable(reply: Reply) -> Reply:
    """What a failed reply says all the same is one more attempt."""
    attempts = tuple(attempt for each in reply.attempts for attempt in _as_attempts(each))
    if reply.finish in ("stop", "length", "filtered") and not reply.error:
        checked = checked_reply(
            _text(reply), reply.finish, reply.usage, _calls(reply), lists_calls=reply.lists_calls
        )
        attempts, chances = attempts + checked.attempts, tuple(map(float, reply.chances))
        return replace(
            checked,
            attempts=attempts,
            original=reply.original,
            chances=chances,
            delivered=bool(reply.delivered),
        )
    problem = well_formed(reply.error or f"the reply's finish is {reply.finish!r}")
    finish: Finish = "context" if reply.finish == "context" else "error"
    return Reply("", finish, problem, reply.usage, attempts=attempts + _as_attempts(reply))


def _as_attempts(reply: Reply) -> tuple[Reply, ...]:
    return as_attempts(without_reasoning(_text(reply)) or "", _calls(reply))


def _text(reply: Reply) -> str:
    return visible_but_for_a_leading_block(well_formed(reply.text))


def _calls(reply: Reply) -> ToolCalls:
    return read_tool_calls([ToolCall(*call)._asdict() for call in reply.tool_calls])
