"""The bot that `init` was given or writes a file for, and what a scenario must know of it."""

from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, field, replace
from importlib.resources import files
from pathlib import Path
from urllib.parse import urlsplit

from dialogue_gym.errors import InputError, TargetError
from dialogue_gym.starter.connect import connect
from dialogue_gym.starter.scenario_file import line
from dialogue_gym.targets.options import TargetOptions
from dialogue_gym.targets.registry import open_target
from dialogue_gym.targets.server.address import origin

_EXAMPLE_URL = "url: http://127.0.0.1:8000/chat"
_NO_CALLS = "bot.yaml has no key `tool_calls`, which says where the bot's calls are"
_FOUND = """\
# Your chatbot's API, as its answers showed it. A field that it does not read can be deleted.
# If it reports tool calls, add where: `tool_calls: PATH`.
"""


@dataclass(frozen=True)
class Bot:
    spec: str
    files: Mapping[str, str] = field(default_factory=dict)
    """The text of each file to write, by name."""
    to_do: str = ""
    """What the user must do before a run."""
    has_own_prompt: bool = False
    remembers: bool = True
    why_no_calls: str = ""
    needs_tools: bool = False
    """It is a bare model, which calls only the tools that the scenario declares."""


def template(name: str) -> str:
    return (files("dialogue_gym.starter") / "templates" / name).read_text("utf-8")


def bot_file_name(target: str | None, *, http: bool) -> str:
    """Return the file that `bot_for` gives, or "" for a target that needs none."""
    if target and not _is_url(target):
        if http:
            raise InputError(
                "with --http, --target is the bot's URL, such as http://localhost/chat"
            )
        return ""
    return "bot.yaml" if http or target else "bot.py"


def bot_for(folder: Path, target: str | None, options: TargetOptions, *, http: bool) -> Bot:
    name = bot_file_name(target, http=http)
    if name == "bot.py":
        return Bot(f"python:{folder / name}:reply", {name: template(name)})
    if target and not name:
        with closing(open_target(target, options)) as opened:
            return Bot(
                target,
                has_own_prompt=target.startswith("http:") or not opened.takes_system_prompt,
                why_no_calls=opened.why_no_tool_calls,
                needs_tools=opened.takes_tools,
            )
    unknown = Bot(
        f"http:{folder / name}",
        {name: template(name)},
        "Put in your bot's URL and fields",
        has_own_prompt=True,
        why_no_calls=_NO_CALLS,
    )
    return _at_url(unknown, target, options) if target else unknown


def _is_url(target: str) -> bool:
    return target.startswith(("http://", "https://"))


def _at_url(unknown: Bot, url: str, options: TargetOptions) -> Bot:
    if not origin(url):  # not shown, since it may hold a password
        raise InputError("--target: a URL should be like http://localhost:8000/chat")
    if urlsplit(url).path.rstrip("/").endswith("/v1"):
        raise InputError("--target: that is a model's server. Name the model too: openai:MODEL@URL")
    try:
        keys, remembers = connect(url, options.timeout)
    except TargetError as error:
        text = unknown.files["bot.yaml"].replace(_EXAMPLE_URL, line("url", url))
        to_do = f"How to call the bot is not known: {str(error).rstrip('.')}. Put in its fields"
        return replace(unknown, files={"bot.yaml": text}, to_do=to_do)
    text = _FOUND + "".join(f"{line(key, value)}\n" for key, value in keys.items())
    has_calls = "tool_calls" in keys or isinstance(keys.get("stream"), str)
    return replace(
        unknown,
        files={"bot.yaml": text},
        to_do="",
        remembers=remembers,
        why_no_calls="" if has_calls else _NO_CALLS,
    )
