"""How the loops are compiled, on how many threads they run, and the arrays that they work on."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from math import prod
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
import torch
from numpy.typing import NDArray

from dialogue_gym.errors import InputError
from dialogue_gym.targets.local.converted import code_in
from dialogue_gym.targets.local.x86.vectors import AVAILABLE

Array = NDArray[Any]

Loop = TypeVar("Loop", bound=Callable[..., Any])

# Sums may be reordered, in a way that does not depend on the batch. Infinities and NaN are kept.
_OPTIONS: dict[str, Any] = {"fastmath": {"reassoc", "contract", "nsz"}, "error_model": "numpy"}
_SOURCE = code_in(Path(__file__).parent)
_CACHE_LINE = 64
_first_process = cache(os.getpid)


def compiled(loop: Loop, parallel: bool = False) -> Loop:
    """Compile a function on first use, and keep it until any file of this folder changes."""
    loop.__qualname__ += f"_{_SOURCE[:8]}"  # Numba itself looks only at the function's own file
    dispatcher: Any = numba.njit(loop, parallel=parallel, **_OPTIONS)
    with suppress(RuntimeError):  # no folder can be written, so each process compiles anew
        dispatcher.enable_caching()
    return cast(Loop, dispatcher)


def on_all_threads(loop: Loop) -> Loop:
    return compiled(loop, parallel=True)


def inlined(loop: Loop) -> Loop:
    return cast(Loop, numba.njit(loop, inline="always", **_OPTIONS))


def can_run(tensor: torch.Tensor) -> bool:
    """Whether the loops can work on tensors of this type and device."""
    return AVAILABLE and tensor.is_cpu and tensor.dtype == torch.float32


def use_torchs_threads() -> None:
    """Run the calling thread's loops on as many threads as torch has."""
    if AVAILABLE:
        if _first_process() != os.getpid():  # OpenMP's threads do not survive a fork
            raise InputError(
                "a local model cannot run in a fork of a process that has run one. Start the"
                ' workers with "spawn", or use `gymnasium.make_vec`, which batches in one process'
            )
        threads, settings = torch.get_num_threads(), cast(Any, numba.config)
        numba.set_num_threads(min(threads, settings.NUMBA_NUM_THREADS))
        torch.set_num_threads(threads)  # both use one OpenMP pool, which Numba resizes as it starts


def aligned(shape: tuple[int, ...], dtype: Any) -> Array:
    """Return an empty array that starts on a cache line. NumPy gives a large one huge pages."""
    size = prod(shape) * np.dtype(dtype).itemsize
    room = np.empty(size + _CACHE_LINE, np.uint8)
    start = -room.ctypes.data % _CACHE_LINE
    return np.ndarray(shape, dtype, room, start)


signed = cast(Callable[[int], int], np.int64)
"""For the counter of a `prange`, which is unsigned, and would make a float of any sum with it."""


@inlined
def exp(x: np.float32) -> np.float32:
    """e to the power of x, to float32's precision, in steps that the compiler can vectorize."""
    x = np.float32(-87) if x < -87 else x
    x = np.float32(88) if x > 88 else x
    twos = np.floor(x * np.float32(1.442695041) + np.float32(0.5))
    rest = x - twos * np.float32(0.6931471805599453)
    series = np.float32(1 / 5040)
    for coefficient in (1 / 720, 1 / 120, 1 / 24, 1 / 6, 1 / 2, 1.0, 1.0):
        series = series * rest + np.float32(coefficient)
    return series * np.int32((np.int32(twos) + 127) << 23).view(np.float32)
