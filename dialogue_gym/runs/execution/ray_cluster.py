"""The Ray cluster that a user asks for: joining one, or starting one that stays on this machine."""

import json
import logging
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, Literal

from dialogue_gym.config.settings import Flag, documented
from dialogue_gym.errors import InputError, describe

_ray = partial(Flag, section="Ray")


@documented
@dataclass(frozen=True, kw_only=True)
class RayOptions:
    """The workers of `--executor ray`."""

    address: Annotated[
        str | None, _ray("A running cluster to join, in place of a private one.", "--ray-address")
    ] = None
    workers: Annotated[int, _ray("How many copies of the target.")] = 2
    cpus: Annotated[int, _ray("CPU cores for each worker.", "--worker-cpus")] = 1
    gpus: Annotated[float, _ray("GPUs for each worker, such as 0.5.", "--worker-gpus")] = 0

    def __post_init__(self) -> None:
        if not (1 <= self.workers <= 1024 and 1 <= self.cpus <= 1024 and 0 <= self.gpus <= 64):
            raise InputError("Ray needs 1 to 1,024 workers, each with a CPU and 0 to 64 GPUs")


@dataclass(frozen=True, kw_only=True)
class _ExecutorFlags:
    executor: Annotated[Literal["local", "ray"], _ray("ray runs a target in each worker.")] = (
        "local"
    )
    options: RayOptions

    def chosen(self) -> RayOptions | None:
        if self.executor != "ray" and self.options != RayOptions():
            raise InputError("--ray-address and the flags of workers need --executor ray")
        return self.options if self.executor == "ray" else None


Ray = Annotated[
    RayOptions | None,
    Flag("Runs the work on Ray.", group=_ExecutorFlags, parse=_ExecutorFlags.chosen),
]


_USERS_SETTINGS = "DIALOGUE_GYM_SETTINGS_BEFORE_RAY"


@contextmanager
def connected(options: RayOptions) -> Iterator[Any]:
    """The `ray` module, connected. A connection that the caller made is used and left open."""
    if options.address is None:  # read on import: it keeps a private cluster on loopback
        os.environ.setdefault("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
    try:
        import ray
    except ImportError as error:
        raise InputError('--executor ray needs Ray: pip install ".[ray]" in a clone') from error
    if ray.is_initialized():
        yield ray
        return
    try:
        if options.address:
            ray.init(options.address, logging_level=logging.WARNING)
        else:
            with _without_outside_requests():
                cpus = options.workers * options.cpus
                ray.init(
                    "local", num_cpus=cpus, include_dashboard=False, logging_level=logging.WARNING
                )
    except (OSError, ValueError, RuntimeError) as error:
        raise InputError(
            f"Ray at {options.address or 'this machine'}: {describe(error)}"
        ) from error
    try:
        yield ray
    finally:
        ray.shutdown()


@contextmanager
def _without_outside_requests() -> Iterator[None]:
    """Ray asks cloud metadata addresses where it runs, even with usage statistics off.

    No setting stops that. So its processes begin with a closed port of this machine as their proxy.
    """
    with socket.create_server(("127.0.0.1", 0)) as listener:
        closed = f"http://127.0.0.1:{listener.getsockname()[1]}"
    ours = {"http_proxy": closed, "no_proxy": "127.0.0.1", "RAY_USAGE_STATS_ENABLED": "0"}
    os.environ[_USERS_SETTINGS] = json.dumps({name: os.environ.get(name) for name in ours})
    os.environ.update(ours)
    try:
        yield
    finally:
        restore_environment()


def restore_environment() -> None:
    """In this process, and in each worker of a private cluster, whose target may need a proxy."""
    for name, value in json.loads(os.environ.pop(_USERS_SETTINGS, "{}")).items():
        os.environ.pop(name, None)
        if value is not None:
            os.environ[name] = value
