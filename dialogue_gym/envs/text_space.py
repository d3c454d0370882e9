"""A space of text in any script, which Gymnasium's own would need every character listed for."""

import string
from typing import Any, NoReturn

import gymnasium
from gymnasium.spaces import flatdim, flatten, flatten_space, unflatten
from gymnasium.vector.utils import create_shared_memory

from dialogue_gym.errors import InputError


class AnyText(gymnasium.spaces.Text):
    """Text in any script. Samples are ASCII."""

    def __init__(self, max_length: int, min_length: int = 0) -> None:
        super().__init__(max_length, min_length=min_length, charset=string.ascii_letters + " ")

    def contains(self, x: Any) -> bool:
        return isinstance(x, str) and self.min_length <= len(x) <= self.max_length

    @property
    def is_np_flattenable(self) -> bool:
        return False


def _no_flattening(*_: object) -> NoReturn:
    raise InputError(
        "free text has no array of fixed size. Tokenize it in an ObservationWrapper, or use an"
        " environment with cards, whose observations are vectors"
    )


for _function in (flatdim, flatten, flatten_space, unflatten):
    _function.register(AnyText, _no_flattening)


@create_shared_memory.register(AnyText)
def _no_shared_memory(*_: object, **__: object) -> NoReturn:
    raise InputError(
        'free text does not fit in shared memory. Pass vector_kwargs={"shared_memory": False}'
    )
