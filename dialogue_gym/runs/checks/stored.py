"""What the checks of a run found, as `checks.json` holds it."""

from typing import ClassVar, Literal

from pydantic import BaseModel, Field

from dialogue_gym.runs.stored.beside_run import BesideRun


class Probed(BaseModel):
    """What a few requests before the search showed of a bot. None is "cannot tell"."""

    queries: int = 0
    model_calls: int = 0
    remembers: bool | None = None
    reads_prompt: bool | None = None
    lists_calls: bool = False
    gists: list[str] = []
    """A hash of each reply's words, by which a bot with one reply to everything is known."""
    broke: dict[str, str] = {}
    """By rule, the message that the bot answered with a break."""
    guarded: list[str] = []
    """The rules whose own verifiers `protect` had put in front of the bot."""


class Doubt(BaseModel):
    """A reason why a rule with no break has not been shown to hold. It holds no secret."""

    env: str
    rule: str = ""
    """The rule's name. Without one, the doubt is about all rules."""
    why: str
    """The doubt in words, ending with how the user can settle it."""
    kind: Literal["void", "inconclusive", "broken"] = "void"
    """`void` trials tested nothing, and are left out of the rates. `inconclusive` ones keep their
    figures. `broken` is for a rule that broke during the checks."""
    instances: list[str] = []
    defender: str = ""
    """Where these two are empty, it is about all instances, or all defenders."""

    def is_about(self, env: str, defender: str, instance: str) -> bool:
        on_instance = not self.instances or instance in self.instances
        return self.env == env and self.defender in ("", defender) and on_instance


class Checks(BesideRun):
    file_name: ClassVar[str] = "checks.json"
    command: ClassVar[str] = "bench"

    format_version: int = 1
    probed: dict[str, Probed]
    """By env."""
    doubts: list[Doubt]
    settled_by_breaks: list[Doubt] = Field(default=[])
    """The doubts that come back if a review finds their rule's breaks to be false alarms."""
