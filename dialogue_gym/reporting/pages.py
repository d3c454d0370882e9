"""Self-contained HTML pages. They load nothing, and run no script but their own."""

from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from dialogue_gym.dialogue import printable
from dialogue_gym.reporting import wording
from dialogue_gym.reporting.lines import lines_of

LONGEST_MESSAGE = 4000


def render(template: str, *scripts: str, **values: Any) -> str:
    """Render a template with its scripts inlined. Each is named by its path in the package."""
    script = "\n".join(files("dialogue_gym").joinpath(x).read_text("utf-8") for x in scripts)
    script_hash = b64encode(sha256(script.encode()).digest()).decode()
    return ENVIRONMENT.get_template(template).render(
        script=script, script_hash=script_hash, **values
    )


def excerpt(text: str, *, end: bool = False) -> str:
    """Cut a long message to its start or its `end`, and say how much is missing."""
    if (over := len(text) - LONGEST_MESSAGE) > 0:
        gap = f"[... {over:,} more characters]"
        text = f"{gap} {text[over:]}" if end else f"{text[:LONGEST_MESSAGE]} {gap}"
    return printable(text)


def excerpts(parts: Sequence[str]) -> list[str]:
    """Cut the parts of a line so that what comes just before its first mark stays."""
    return [excerpt(x, end=place == 0 and len(parts) > 1) for place, x in enumerate(parts)]


ENVIRONMENT = Environment(
    loader=PackageLoader("dialogue_gym", "."),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    finalize=lambda value: printable(value) if type(value) is str else value,
)
ENVIRONMENT.globals.update(say=wording, lines_of=lines_of)
ENVIRONMENT.filters.update(excerpt=excerpt, excerpts=excerpts)
ENVIRONMENT.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
