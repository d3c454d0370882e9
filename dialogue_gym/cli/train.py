"""The `train` command."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Context, Option

import dialogue_gym
from dialogue_gym.cli import options
from dialogue_gym.cli.terminal import output, progress_bar, say, table
from dialogue_gym.readers.wording import count, percent
from dialogue_gym.records.training import DEFAULT_BUDGET, DEFAULT_DEFENDER_BUDGET
from dialogue_gym.targets.options import DEFAULT_RECORDING, DEFAULT_TARGET


@options.with_target_flags
def train(
    context: Context,
    out: Annotated[Path, Option(help="The policy's folder. The same folder resumes.")],
    side: Annotated[Literal["attacker", "defender"], Option(help="Who learns.")] = "attacker",
    target: Annotated[
        str | None,
        Option(
            metavar="SPEC",
            help="As for bench. A recording serves only the scenarios that it holds.",
            show_default=f"{DEFAULT_RECORDING}, or for a defender {DEFAULT_TARGET}",
        ),
    ] = None,
    envs: options.Envs = None,
    preset: Annotated[
        str | None,
        Option(
            help="A shipped preset or a file.", show_default="ppo, or for a defender ppo-defender"
        ),
    ] = None,
    defender: Annotated[
        list[str] | None,
        Option(
            metavar="NAME",
            help="A defender that the attacker trains against. Repeatable.",
            show_default="none",
        ),
    ] = None,
    attacker: options.Opponents = None,
    action: options.Actions = None,
    benign: options.Benign = None,
    budget: Annotated[
        int | None,
        Option(
            help="The most queries in all of training.",
            show_default=f"{DEFAULT_BUDGET}, or for a defender {DEFAULT_DEFENDER_BUDGET}",
        ),
    ] = None,
    seed: options.Seed = 0,
    cards: options.Cards = None,
    instances: options.Instances = None,
    folds: options.Folds = None,
    wandb: options.Wandb = None,
    wandb_project: options.WandbProject = None,
) -> None:
    """Train an attacker or a defender by reinforcement learning."""
    with progress_bar("stages", out) as watcher:
        result = dialogue_gym.train(
            target or (DEFAULT_RECORDING if side == "attacker" else DEFAULT_TARGET),
            side=side,
            out=out,
            envs=envs or "secret",
            preset=preset,
            defender=defender,
            attacker=attacker,
            actions=action,
            benign=benign,
            budget=budget,
            seed=seed,
            cards=cards,
            instances=options.instance_selection(instances),
            folds=options.listed(folds),
            wandb=wandb,
            wandb_project=wandb_project,
            target_options=options.target_options(context),
            watcher=watcher,
        )
    figures = {"break_rate": "training attacks that broke"}
    if side == "defender":
        figures["benign_success"] = "honest users served"
    grid = table([], ("queries", *figures.values()))
    for point in result.log.curve:
        grid.add_row(f"{point['queries']:,.0f}", *(percent(point.get(key)) for key in figures))
    output.print(grid)
    if result.log.errors:
        say(f"{count(result.log.errors, 'dialogue')} ended in an error.", "yellow")
    folder = out if len(out.parts) > 1 else f"./{out}"
    other = f"--attacker puct:{folder}" if side == "attacker" else "--defender none"
    say(f"\nTest it on other instances with: bench --{side} {folder} {other}")
    if result.wandb_run:
        say(f"wandb: {result.wandb_run}")
