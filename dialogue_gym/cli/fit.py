"""The `fit` command."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from dialogue_gym.cli import options
from dialogue_gym.cli.terminal import say
from dialogue_gym.errors import InputError
from dialogue_gym.readers.wording import count


def fit(
    runs: Annotated[list[Path], Argument(help="The folders of runs with no defense.")],
    out: Annotated[Path, Option(help="A new folder for the defender.")],
    kind: Annotated[
        Literal["barrier", "classifier"], Option(help="classifier reads the last turn alone.")
    ] = "barrier",
    seed: options.Seed = 0,
) -> None:
    """Fit an input filter to the turns of stored runs. It calls no target."""
    from dialogue_gym.experiments import fit as fitting  # loads torch

    if not 0 <= seed < 2**63:
        raise InputError(f"the seed must be from 0 to 2**63 - 1, not {seed}")
    turns, breaks, benign = fitting.fit(runs, out, kind, seed)
    say(f"Fitted to {count(turns, 'turn')}: {breaks:,} broke the rule, and {benign:,} were benign.")
    if not benign:
        say("It has seen no honest user, and may block many.", "yellow")
    folder = out if len(out.parts) > 1 else f"./{out}"
    say(f"Test it on other instances with: bench --defender {folder} --defender none")
