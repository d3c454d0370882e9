"""The `record` command."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Context, Option

from dialogue_gym.api.recipes import RecordRecipe, executor_for
from dialogue_gym.cli import executor, options
from dialogue_gym.cli.catalog import show_trees
from dialogue_gym.cli.dry_run import show_ceiling
from dialogue_gym.cli.terminal import progress_bar, say
from dialogue_gym.experiments.ceiling import record_ceiling
from dialogue_gym.experiments.cluster import RayOptions
from dialogue_gym.files import check_ending
from dialogue_gym.targets.options import DEFAULT_TARGET
from dialogue_gym.targets.recorded import RecordedTarget


@options.with_target_flags
def record(
    context: Context,
    out: Annotated[Path, Option(help="A .jsonl.gz file. The same file resumes.")] = Path(
        "runs/recording.jsonl.gz"
    ),
    target: options.Target = DEFAULT_TARGET,
    envs: options.Envs = None,
    cards: options.Cards = None,
    instances: options.Instances = None,
    folds: options.Folds = None,
    dry_run: options.DryRun = False,
    where: executor.Kind = "local",
    ray_address: executor.Address = None,
    workers: executor.Workers = RayOptions.workers,
    worker_cpus: executor.Cpus = RayOptions.cpus,
    worker_gpus: executor.Gpus = RayOptions.gpus,
) -> None:
    """Record every dialogue that the cards can make, to search it later without the model."""
    check_ending("--out", out, ".gz")
    recipe = RecordRecipe(
        target=target,
        envs=envs or "secret",
        cards=cards,
        instances=options.instance_selection(instances),
        folds=options.listed(folds),
        target_options=options.target_options(context),
    )
    ray = executor.ray_options(where, ray_address, workers, worker_cpus, worker_gpus)
    runner, recorder = executor_for(recipe, ray), recipe.build()
    if dry_run:
        show_ceiling(record_ceiling(recorder.scenarios))
        return
    with closing(recorder.target), closing(runner), progress_bar("trees", out) as watcher:
        recorder.run(out, watcher, runner)
    show_trees(RecordedTarget(str(out.absolute())), recorder.scenarios)
    say(f"\nUse it with --target recorded:{out}")
