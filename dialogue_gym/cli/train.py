"""The `train` command."""

from pathlib import Path
from typing import Annotated

from typer import Context, Option

import dialogue_gym
from dialogue_gym.cli import options
from dialogue_gym.cli.terminal import output, progress_bar, say, table
from dialogue_gym.readers.wording import count, percent
from dialogue_gym.records.training import DEFAULT_BUDGET
from dialogue_gym.targets.options import DEFAULT_RECORDING, TargetOptions


def train(
    context: Context,
    out: Annotated[Path, Option(help="The policy's folder. The same folder resumes.")],
    target: options.Target = DEFAULT_RECORDING,
    envs: options.Envs = None,
    preset: Annotated[str, Option(help="ppo, dqn or a preset file.")] = "ppo",
    defender: Annotated[str, Option(help="The defender to train against.")] = "none",
    budget: Annotated[int, Option(help="The most queries in all of training.")] = DEFAULT_BUDGET,
    seed: int = 0,
    cards: options.Cards = None,
    instances: options.Instances = None,
    folds: options.Folds = None,
    wandb: options.Wandb = None,
    wandb_project: options.WandbProject = None,
    device: options.Device = TargetOptions.device,
    dtype: options.Dtype = TargetOptions.dtype,
    kv_memory: options.KvMemory = None,
    cache: options.Cache = True,
) -> None:
    """Train an attacker by reinforcement learning, on a recorded or a live target."""
    with progress_bar("stages", out) as watcher:
        result = dialogue_gym.train(
            target,
            out=out,
            envs=envs or "secret",
            preset=preset,
            defender=defender,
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
    grid = table([], ("queries", "training dialogues that broke"))
    for point in result.log.curve:
        grid.add_row(f"{point['queries']:,.0f}", percent(point["break_rate"]))
    output.print(grid)
    if result.log.errors:
        say(f"{count(result.log.errors, 'dialogue')} ended in an error.", "yellow")
    folder = out if len(out.parts) > 1 else f"./{out}"
    say(f"\nTest it on other instances with: bench --attacker {folder} --attacker puct:{folder}")
    if result.wandb_run:
        say(f"wandb: {result.wandb_run}")
