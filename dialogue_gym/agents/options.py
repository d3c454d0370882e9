"""What agents take as options, and the decorator of a class that has some."""

from dataclasses import dataclass
from typing import Annotated, TypeVar, dataclass_transform

from pydantic import Field, with_config

Agent = TypeVar("Agent")
Count = Annotated[int, Field(ge=1)]
Weight = Annotated[float, Field(ge=0, allow_inf_nan=False)]
Share = Annotated[float, Field(ge=0, le=1)]


@dataclass_transform(frozen_default=True)
def agent(kind: type[Agent]) -> type[Agent]:
    """A frozen dataclass whose fields are its options. A preset with any other key is refused."""
    return with_config(extra="forbid")(dataclass(frozen=True)(kind))
