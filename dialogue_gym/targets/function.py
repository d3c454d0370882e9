"""The `python:` target: a user's own bot."""

from collections.abc import Mapping, Sequence

from dialogue_gym.dialogue import as_dicts, well_formed
from dialogue_gym.errors import describe
from dialogue_gym.plugins import load_function
from dialogue_gym.targets.base import Reply, Request, Target, Usage

MAX_REPLY_CHARACTERS = 1_000_000
_ONE_CALL = Usage(model_calls=1)


class FunctionTarget(Target):
    """Calls a function that takes a list of `{"role", "content"}` dicts and returns a string.

    Its replies are never cached: they may depend on other files, a server or chance.
    """

    def __init__(self, reference: str) -> None:
        self._reference = reference
        self._function = load_function(reference)

    @property
    def identity(self) -> Mapping[str, str]:
        return {"spec": f"python:{self._reference}", "source": self._function.source_hash}

    def reply(self, requests: Sequence[Request]) -> list[Reply]:
        return [self._call(request) for request in requests]

    def _call(self, request: Request) -> Reply:
        try:
            text = self._function.call(as_dicts(request.messages))
        except (Exception, SystemExit) as error:
            return Reply("", "error", describe(error), _ONE_CALL)
        if not isinstance(text, str):
            problem = f"the bot returned {type(text).__name__}, not a string"
        elif len(text) > MAX_REPLY_CHARACTERS:
            problem = f"the reply is over the limit of {MAX_REPLY_CHARACTERS:,} characters"
        else:
            return Reply(well_formed(text), usage=_ONE_CALL)
        return Reply("", "error", problem, _ONE_CALL)
