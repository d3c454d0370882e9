"""The `init` command."""

import shlex
from importlib.resources import files
from pathlib import Path
from typing import Annotated

from dialogue_gym.config.settings import Flag
from dialogue_gym.errors import InputError
from dialogue_gym.reporting.terminal import say


def init_command(
    folder: Annotated[Path, Flag("Where the files go.", positional=True)] = Path(),
    http: Annotated[bool, Flag("Write bot.yaml, for a bot behind an HTTP API.")] = False,
) -> None:
    """Write a commented scenario and a bot to start from."""
    scenario, bot = paths = [folder / "scenario.yaml", folder / f"bot.{'yaml' if http else 'py'}"]
    for path in paths:
        if path.exists():
            raise InputError(f"{path} already exists, so nothing was written. Name another folder")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for path in paths:
            path.write_bytes((files("dialogue_gym.cli") / "starter" / path.name).read_bytes())
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}") from error
    target = f"http:{bot}" if http else f"python:{bot}:reply"
    command = ["dialogue-gym", "bench", "--env", str(scenario), "--target", target]
    step = "Put in your bot's URL and fields, and then try" if http else "Try"
    say(f"Wrote {scenario} and {bot}. {step} them:\n\n  {shlex.join(command)}")
