"""Whether an experiment runs in this process or on Ray, and on how many workers."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated, Literal

from dialogue_gym.errors import InputError
from dialogue_gym.settings import Flag, documented

_ray = partial(Flag, section="Ray")


@documented
@dataclass(frozen=True, kw_only=True)
class RayOptions:
    """The workers of `--executor ray`."""

    address: Annotated[
        str | None,
        _ray(
            "A running cluster to join.",
            "--ray-address",
            metavar="HOST:PORT",
            default="a private one on this machine",
        ),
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
    Flag(
        "Run on Ray, with a target in each worker.",
        type=_ExecutorFlags,
        parse=_ExecutorFlags.chosen,
    ),
]
