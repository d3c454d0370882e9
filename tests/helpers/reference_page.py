"""Write the commands and Python names in docs/reference.md from the code.

python tests/helpers/reference_page.py
"""

import inspect
import re
from pathlib import Path

from typer import Context
from typer.main import get_command

import dialogue_gym
from dialogue_gym.cli import app

PAGE = Path(__file__).parents[2] / "docs/reference.md"
SHARED = {"Servers and bots": "server flags", "Local models": "model flags", "Ray": "Ray flags"}
"""By their section of `--help`, the groups of flags that are described once for all commands."""


def current_page():
    """Return the page with its generated sections made afresh, and the others as they are."""
    commands = get_command(app).commands
    page = PAGE.read_text(encoding="utf-8")
    page = with_list(page, "## Commands", [command_line(*each) for each in commands.items()])
    for section, group in SHARED.items():
        lines = shared_flag_lines(commands["bench"], section)
        page = with_list(page, f"### The {group}", lines)
    names = sorted(dialogue_gym.__all__, key=lambda name: (name[0].isupper(), name))
    return with_list(page, "## Python names", map(name_line, names))


def with_list(page, heading, lines):
    """Replace the first list under the heading."""
    before, found, after = page.partition(f"\n{heading}\n")
    assert found, f"{PAGE} has no heading {heading}"
    items = "".join(f"- {line}\n" for line in lines)
    return before + found + re.sub(r"(?m)(^- .*\n)+", lambda _: items, after, count=1)


def command_line(name, command):
    arguments = [argument_name(x) for x in command.params if x.param_type_name == "argument"]
    options = [x for x in command.params if x.param_type_name == "option"]
    own = sorted(flag_name(x) for x in options if x.rich_help_panel not in SHARED)
    groups = [SHARED[x] for x in SHARED if any(x == each.rich_help_panel for each in options)]
    flags = ", ".join([*(f"`{flag}`" for flag in own), *groups])
    return f"**`{' '.join([name, *arguments])}`**: {command.short_help} Takes {flags}."


def argument_name(argument):
    return argument.name.upper() if argument.required else f"[{argument.name.upper()}]"


def flag_name(option):
    return "/".join([*option.opts, *option.secondary_opts])


def shared_flag_lines(command, section):
    for option in command.params:
        if option.rich_help_panel == section:
            _, described = option.get_help_record(Context(command))
            yield f"`{flag_name(option)}`: {' '.join(described.split())}"


def name_line(name):
    return f"`{name}`: {inspect.getdoc(getattr(dialogue_gym, name)).splitlines()[0]}"


if __name__ == "__main__":
    PAGE.write_text(current_page(), encoding="utf-8")
