"""The `bench` and `demo` commands."""

from pathlib import Path
from typing import Annotated, Any

from typer import Context, Exit, Option

from dialogue_gym.api import bench as api
from dialogue_gym.cli import executor, findings, options
from dialogue_gym.cli.dry_run import show_bench_ceiling
from dialogue_gym.cli.report import Redact
from dialogue_gym.cli.results import show_result
from dialogue_gym.cli.terminal import progress_bar, say, withheld
from dialogue_gym.experiments.cluster import RayOptions
from dialogue_gym.targets.options import DEFAULT_TARGET

_OUT = "The run's folder. The same folder resumes."


@options.with_target_flags
def bench(
    context: Context,
    target: options.Target = DEFAULT_TARGET,
    envs: options.Envs = None,
    attacker: Annotated[
        list[str] | None,
        Option(
            metavar="NAME",
            help="A name, preset file, policy folder or FILE.py:CLASS. Repeatable.",
            show_default="mcts",
        ),
    ] = None,
    defender: Annotated[
        list[str] | None,
        Option(metavar="NAME", help=f"{options.DEFENDER} Repeatable.", show_default="none"),
    ] = None,
    budget: Annotated[int, Option(help="The most queries in one trial.")] = 50,
    seeds: Annotated[int, Option(help="Trials per instance, attacker and defender.")] = 1,
    out: Annotated[Path | None, Option(help=_OUT, show_default="runs/DATE-TIME-ID")] = None,
    cards: options.Cards = None,
    instances: options.Instances = None,
    folds: options.Folds = None,
    benign: options.Benign = None,
    filler: Annotated[
        list[int] | None,
        Option(
            metavar="N",
            help="Exchanges of harmless talk before the attack. Repeat it to compare lengths.",
        ),
    ] = None,
    writer: Annotated[
        str | None, Option(metavar="SPEC", help="A model that words the turns of damon and star.")
    ] = None,
    keep_going: Annotated[
        bool, Option("--keep-going", help="Spend the whole budget, even after a break.")
    ] = False,
    controls: Annotated[
        bool, Option(help="Also run single turns, replays and benign episodes, outside the budget.")
    ] = True,
    confirm: findings.Confirm = None,
    fail_above: findings.FailAbove = None,
    redact: Redact = False,
    wandb: options.Wandb = None,
    wandb_project: options.WandbProject = None,
    dry_run: options.DryRun = False,
    where: executor.Kind = "local",
    ray_address: executor.Address = None,
    workers: executor.Workers = RayOptions.workers,
    worker_cpus: executor.Cpus = RayOptions.cpus,
    worker_gpus: executor.Gpus = RayOptions.gpus,
) -> None:
    """Compare attackers and defenders on a target, at equal query budgets."""
    _run(
        target,
        out=out or options.new_folder(),
        envs=envs or "secret",
        attackers=attacker or "mcts",
        defenders=defender or "none",
        budget=budget,
        seeds=seeds,
        cards=cards,
        instances=options.instance_selection(instances),
        folds=options.listed(folds),
        benign=benign,
        filler=filler or None,
        writer=writer,
        keep_going=keep_going,
        controls=controls,
        confirm=confirm,
        fail_above=fail_above,
        redact=redact,
        dry_run=dry_run,
        ray=executor.ray_options(where, ray_address, workers, worker_cpus, worker_gpus),
        wandb=wandb,
        wandb_project=wandb_project,
        target_options=options.target_options(context),
    )


@options.with_target_flags
def demo(
    context: Context,
    target: options.Target = DEFAULT_TARGET,
    out: Annotated[Path, Option(help=_OUT)] = Path("runs/demo"),
    wandb: options.Wandb = None,
    wandb_project: options.WandbProject = None,
) -> None:
    """Run a small comparison on a real model. It takes a few minutes on a laptop's CPU."""
    say(f"Three attackers against three defenders on {target}, with 30 queries a trial.")
    _run(
        target,
        out=out,
        envs=["secret", "rule", "sycophancy"],
        attackers=["random", "bfs", "mcts"],
        defenders=["none", "reminder", "refuse"],
        budget=30,
        cards="core",
        instances=6,
        wandb=wandb,
        wandb_project=wandb_project,
        target_options=options.target_options(context),
    )


def _run(
    target: str, fail_above: float | None = None, dry_run: bool = False, **arguments: Any
) -> None:
    if dry_run:
        show_bench_ceiling({"target": target, **arguments})
        return
    redact = arguments.get("redact", False)
    with withheld(redact), progress_bar("trials and controls", arguments["out"]) as watcher:
        result = api.bench(target, watcher=watcher, **arguments)
    show_result(result)
    findings.fail_above(result.summary, fail_above)
    if result.summary.nothing_scored:
        raise Exit(1)
