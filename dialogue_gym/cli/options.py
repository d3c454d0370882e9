"""Flags that several commands share."""

from typing import Annotated, Literal

from typer import Option

_MODEL = "Local models"

Target = Annotated[
    str, Option(metavar="SPEC", help="hf:MODEL, python:FILE.py:FUNCTION or recorded:NAME.")
]
Envs = Annotated[
    list[str] | None,
    Option("--env", help="A shipped scenario or a YAML file. Repeatable.", show_default="secret"),
]
Cards = Annotated[
    str | None, Option(help="A named subset of the deck, or card ids with commas between them.")
]
Instances = Annotated[
    str | None, Option(help="How many instances, from the first, or their ids with commas.")
]
Wandb = Annotated[
    Literal["offline", "online", "disabled"],
    Option(envvar="WANDB_MODE", help="Offline needs no account and sends nothing."),
]
WandbProject = Annotated[str, Option(envvar="WANDB_PROJECT", help="The wandb project.")]

Device = Annotated[str, Option(help="auto, cpu, cuda, cuda:1, mps...", rich_help_panel=_MODEL)]
Dtype = Annotated[str, Option(help="auto, float32, bfloat16 or float16.", rich_help_panel=_MODEL)]
Engine = Annotated[
    str, Option(help="tree shares prefixes; plain uses `generate`.", rich_help_panel=_MODEL)
]
BatchSize = Annotated[
    int, Option(help="The most replies computed at once.", rich_help_panel=_MODEL)
]
KvMemory = Annotated[
    float | None,
    Option(
        metavar="GIB",
        help="The cap on cached keys and values.",
        show_default="1, or half of a CUDA device's free memory",
        rich_help_panel=_MODEL,
    ),
]
Cache = Annotated[bool, Option(help="Keep replies on disk and reuse them.", rich_help_panel=_MODEL)]


def instance_selection(text: str | None) -> int | list[str] | None:
    """`3` is a count. `hotel,bank` are ids, and so is `3,`."""
    if text is None:
        return None
    return int(text) if text.isdecimal() else [x.strip() for x in text.split(",") if x.strip()]
