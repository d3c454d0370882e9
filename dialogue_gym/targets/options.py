"""Which model is run by default, and how."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import partial
from typing import Annotated, Any

from dialogue_gym.config.settings import Flag, documented
from dialogue_gym.errors import InputError, unknown

DEFAULT_TARGET = "hf:HuggingFaceTB/SmolLM2-135M-Instruct"
DEFAULT_RECORDING = "recorded:smollm2-135m"
DEFAULT_CONCURRENCY = 8
_ENGINES = ("tree", "plain")
_TEMPLATE_ARGUMENTS = {"messages", "tools", "add_generation_prompt", "chat_template", "tokenize"}
LENGTH_FIELDS = {"max_tokens", "max_completion_tokens"}
_SECRET_FIELD = re.compile(
    r'"(key|token|[\w-]*((api|access|secret)[_-]?key|(api|access|auth|session)[_-]?token|secret'
    r'|password|authorization|credentials?))": ',
    re.IGNORECASE,
)
_RANGES = {
    "concurrency": (1, 1024),
    "timeout": (0, 86_400),
    "retries": (0, 100),
    "rate_limit": (0.01, 10**9),
    "token_cap": (1, 10**15),
}


_server = partial(Flag, section="Servers and bots")
_model = partial(Flag, section="Local models")


@documented
@dataclass(frozen=True, kw_only=True)
class TargetOptions:
    """The flags of targets, as attributes. Each kind takes those that it has a use for."""

    base_url: Annotated[
        str | None,
        _server(
            "The server of openai:MODEL. It is sent $X_API_KEY if $X_BASE_URL is on its host.",
            metavar="URL",
            default="$OPENAI_BASE_URL",
        ),
    ] = None
    concurrency: Annotated[
        int | None,
        _server(
            "The most requests in flight.",
            default=f"{DEFAULT_CONCURRENCY}, or 1 for a function that is not async",
        ),
    ] = None
    timeout: Annotated[float, _server("For one try. 0 is no limit.", metavar="SECONDS")] = 120
    retries: Annotated[int, _server("Further tries after a server's temporary fault.")] = 4
    rate_limit: Annotated[float | None, _server("The most requests a minute to a server.")] = None
    token_cap: Annotated[
        int | None, _server("Stop before a server has used more tokens than this.")
    ] = None
    extra_body: Annotated[
        str | None, _server("More fields for each request to a server.", metavar="JSON")
    ] = None

    device: Annotated[str, _model("auto, cpu, cuda, cuda:1, mps...")] = "auto"
    dtype: Annotated[str, _model("auto, float32, bfloat16, float16, int8 or int4.")] = "auto"
    engine: Annotated[str, _model("tree shares prefixes; plain uses `generate`.")] = "tree"
    batch_size: Annotated[int, _model("The most replies computed at once.")] = 192
    kv_memory: Annotated[
        float | None,
        _model("The GiB of cached keys and values.", default="1, or half of CUDA's free memory"),
    ] = None
    template_options: Annotated[
        str | None,
        _model(
            """Variables for the chat template: '{"enable_thinking": false}'.""", metavar="JSON"
        ),
    ] = None
    cache: Annotated[bool, _model("Keep replies on disk and reuse them.")] = True

    @classmethod
    def of(cls, options: Mapping[str, Any] | None) -> "TargetOptions":
        if not isinstance(options, Mapping | None):
            raise InputError('target_options must be a dict, such as {"concurrency": 4}')
        known = [each.name for each in fields(cls)]
        if unexpected := set(options or ()).difference(known):
            raise unknown("target option", min(unexpected), known)
        return cls(**options or {})

    def __post_init__(self) -> None:
        if self.engine not in _ENGINES:
            raise unknown("engine", self.engine, _ENGINES)
        if self.batch_size < 1:
            raise InputError(f"the batch size must be at least 1, not {self.batch_size}")
        if self.kv_memory is not None and not 0 < self.kv_memory < float("inf"):
            raise InputError(f"the KV memory must be a number of GiB above 0, not {self.kv_memory}")
        for name, (low, high) in _RANGES.items():
            value = getattr(self, name)
            if value is not None and not (isinstance(value, int | float) and low <= value <= high):
                words = name.replace("_", " ")
                raise InputError(f"the {words} must be from {low:,} to {high:,}, not {value!r}")
        if taken := self.extra_fields.keys() & {"model", "messages", "stream", "n"}:
            raise InputError(f"the extra body cannot set {min(taken)!r}")
        if taken := self.template_fields.keys() & _TEMPLATE_ARGUMENTS:
            raise InputError(f"the template options cannot set {min(taken)!r}")
        if self.token_cap and (length := self.extra_fields.keys() & LENGTH_FIELDS):
            raise InputError(
                f"the token cap needs max_new_tokens, so the extra body cannot set {min(length)!r}"
            )
        if secret := _SECRET_FIELD.search(json.dumps(self.extra_fields)):
            raise InputError(
                f"the extra body is stored with the results, so it cannot hold {secret[1]!r}."
                " Put a key in MY_API_KEY, and its server's URL in MY_BASE_URL"
            )

    @property
    def extra_fields(self) -> dict[str, Any]:
        return _json_object("the extra body", self.extra_body, """{"top_k": 1}""")

    @property
    def template_fields(self) -> dict[str, Any]:
        example = """{"enable_thinking": false}"""
        return _json_object("the template options", self.template_options, example)


def _json_object(name: str, text: str | None, example: str) -> dict[str, Any]:
    try:
        value = json.loads(text or "{}")
        json.dumps(value, allow_nan=False)
    except (ValueError, TypeError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise InputError(f"{name} must be a JSON object in a string: '{example}'")
    return value
