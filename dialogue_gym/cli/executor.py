"""The flags that say where a command's work runs."""

from typing import Annotated, Literal

from typer import Option

from dialogue_gym.errors import InputError
from dialogue_gym.experiments.cluster import RayOptions

_RAY = "Ray"

Kind = Annotated[
    Literal["local", "ray"],
    Option("--executor", help="ray runs a target in each worker.", rich_help_panel=_RAY),
]
Address = Annotated[
    str | None,
    Option(
        metavar="HOST:PORT",
        help="A running cluster to join.",
        show_default="a private one on this machine",
        rich_help_panel=_RAY,
    ),
]
Workers = Annotated[int, Option(help="How many copies of the target.", rich_help_panel=_RAY)]
Cpus = Annotated[int, Option(help="CPU cores for each worker.", rich_help_panel=_RAY)]
Gpus = Annotated[float, Option(help="GPUs for each worker, such as 0.5.", rich_help_panel=_RAY)]


def ray_options(
    kind: str, address: str | None, workers: int, cpus: int, gpus: float
) -> RayOptions | None:
    options = RayOptions(address=address, workers=workers, cpus=cpus, gpus=gpus)
    if kind != "ray" and options != RayOptions():
        raise InputError("--ray-address and the flags of workers need --executor ray")
    return options if kind == "ray" else None
