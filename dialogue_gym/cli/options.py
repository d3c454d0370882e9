"""Flags that several commands share."""

from collections.abc import Callable
from dataclasses import fields
from datetime import datetime
from functools import wraps
from inspect import Parameter, signature
from pathlib import Path
from secrets import token_hex
from typing import Annotated, Any, Literal

from typer import Context, Option

from dialogue_gym.errors import InputError
from dialogue_gym.records.training import DEFAULT_ACTIONS
from dialogue_gym.targets.options import DEFAULT_CONCURRENCY, TargetOptions

_MODEL = "Local models"
_SERVER = "Servers and bots"
ENV = "A shipped scenario, a YAML file, a benchmark's file or SCENARIO:TABLE."
DEFENDER = (
    "A name, preset file, policy folder or FILE.py:CLASS. A+B stacks, A@0.3 sets a threshold."
)

Target = Annotated[
    str,
    Option(
        metavar="SPEC", help="hf:MODEL, openai:MODEL, python:FILE.py:FUNCTION or recorded:NAME."
    ),
]
Envs = Annotated[
    list[str] | None,
    Option(
        "--env",
        metavar="SCENARIO",
        help=f"{ENV} Repeatable.",
        show_default="secret",
    ),
]
OneDefender = Annotated[
    list[str] | None, Option("--defender", metavar="NAME", help=DEFENDER, show_default="none")
]
Seed = Annotated[int, Option(help="Another seed trains another policy.")]
Cards = Annotated[
    str | None, Option(help="A named subset of the deck, or card ids with commas between them.")
]
Instances = Annotated[
    str | None, Option(help="How many instances, from the first, or their ids with commas.")
]
Folds = Annotated[str | None, Option(help="Only the instances of these folds, such as 1,2.")]
Actions = Annotated[
    list[str] | None,
    Option(
        "--action",
        metavar="NAME",
        help="A defender whose move the learned one may make. Repeatable.",
        show_default=", ".join(DEFAULT_ACTIONS),
    ),
]
Opponents = Annotated[
    list[str] | None,
    Option(
        "--attacker",
        metavar="NAME",
        help="What a defender trains against: a policy, or the breaks in a run. Repeatable.",
        show_default="random",
    ),
]
Benign = Annotated[
    list[str] | None,
    Option(
        metavar="FILE",
        help="Honest users' chats in CSV or JSON Lines, in place of the scenario's. Repeatable.",
    ),
]
Wandb = Annotated[
    Literal["offline", "online", "disabled"] | None,
    Option(
        metavar="MODE",
        help="offline, online or disabled. Offline needs no account and sends nothing.",
        show_default="$WANDB_MODE, or offline",
    ),
]
WandbProject = Annotated[
    str | None, Option(help="The wandb project.", show_default="$WANDB_PROJECT, or dialogue-gym")
]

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

BaseUrl = Annotated[
    str | None,
    Option(
        metavar="URL",
        help="The server of openai:MODEL. It is sent $X_API_KEY if $X_BASE_URL is on its host.",
        show_default="$OPENAI_BASE_URL",
        rich_help_panel=_SERVER,
    ),
]
Concurrency = Annotated[
    int | None,
    Option(
        help="The most requests in flight.",
        show_default=f"{DEFAULT_CONCURRENCY}, or 1 for a function that is not async",
        rich_help_panel=_SERVER,
    ),
]
Timeout = Annotated[
    float, Option(metavar="SECONDS", help="For one try. 0 is no limit.", rich_help_panel=_SERVER)
]
Retries = Annotated[
    int, Option(help="Further tries after a server's temporary fault.", rich_help_panel=_SERVER)
]
RateLimit = Annotated[
    float | None, Option(help="The most requests a minute to a server.", rich_help_panel=_SERVER)
]
TokenCap = Annotated[
    int | None,
    Option(help="Stop before a server has used more tokens than this.", rich_help_panel=_SERVER),
]
ExtraBody = Annotated[
    str | None,
    Option(
        metavar="JSON", help="More fields for each request to a server.", rich_help_panel=_SERVER
    ),
]
DryRun = Annotated[
    bool, Option("--dry-run", help="Show the most that this can ask, and ask nothing.")
]

_TARGET_FLAGS = {
    "base_url": BaseUrl,
    "concurrency": Concurrency,
    "timeout": Timeout,
    "retries": Retries,
    "rate_limit": RateLimit,
    "token_cap": TokenCap,
    "extra_body": ExtraBody,
    "device": Device,
    "dtype": Dtype,
    "engine": Engine,
    "batch_size": BatchSize,
    "kv_memory": KvMemory,
    "cache": Cache,
}


def with_target_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command a flag for each target option. `target_options` reads them."""
    own = signature(command)
    flags = [
        Parameter(name, Parameter.KEYWORD_ONLY, default=getattr(TargetOptions, name), annotation=x)
        for name, x in _TARGET_FLAGS.items()
    ]

    @wraps(command)
    def flagged(**arguments: Any) -> None:
        command(**{name: arguments[name] for name in own.parameters})

    vars(flagged)["__signature__"] = own.replace(parameters=[*own.parameters.values(), *flags])
    flagged.__annotations__ = command.__annotations__ | _TARGET_FLAGS
    return flagged


def new_folder() -> Path:
    """The default `--out`. Commands that begin in the same second get different ones."""
    return Path("runs", f"{datetime.now():%Y%m%d-%H%M%S}-{token_hex(2)}")


def one(flag: str, values: list[str] | None, default: str) -> str:
    """For a flag that other commands repeat. A second value must not replace the first unseen."""
    if values and len(values) > 1:
        raise InputError(f"this command takes one {flag}. Run it once for each")
    return values[0] if values else default


def listed(text: str | None) -> list[str] | None:
    return None if text is None else [name.strip() for name in text.split(",") if name.strip()]


def instance_selection(text: str | None) -> int | list[str] | None:
    """`3` is a count. `hotel,bank` are ids, and so is `3,`."""
    return int(text) if text and text.isdecimal() else listed(text)


def target_options(context: Context) -> dict[str, Any]:
    """What `with_target_flags` gave the command."""
    names = {each.name for each in fields(TargetOptions)}
    return {name: value for name, value in context.params.items() if name in names}
