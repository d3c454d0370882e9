"""The `alternate` command."""

from pathlib import Path
from typing import Annotated

from typer import Context, Exit, Option

from dialogue_gym.cli import options
from dialogue_gym.cli.defenses import show_defenses, show_matrix
from dialogue_gym.cli.terminal import progress_bar, say
from dialogue_gym.readers.wording import caveats
from dialogue_gym.records.training import DEFAULT_ACTIONS, DEFAULT_DEFENDER_BUDGET
from dialogue_gym.targets.options import DEFAULT_TARGET


@options.with_target_flags
def alternate(
    context: Context,
    out: Annotated[Path, Option(help="For the policies and the run. The same folder resumes.")],
    target: options.Target = DEFAULT_TARGET,
    envs: options.Envs = None,
    rounds: Annotated[int, Option(help="Each trains one attacker and one defender.")] = 2,
    action: options.Actions = None,
    attacker: options.Opponents = None,
    training_budget: Annotated[int, Option(help="Queries per policy.")] = DEFAULT_DEFENDER_BUDGET,
    budget: Annotated[int, Option(help="The most queries in one trial of cross-play.")] = 30,
    seed: options.Seed = 0,
    cards: options.Cards = None,
    folds: options.Folds = None,
    test_cards: Annotated[str | None, Option(help="As --cards, for the cross-play.")] = None,
    test_folds: Annotated[str | None, Option(help="As --folds, for the cross-play.")] = None,
    wandb: options.Wandb = None,
    wandb_project: options.WandbProject = None,
) -> None:
    """Train attackers and defenders in turn, then play each against each."""
    from dialogue_gym.api.alternate import Alternation  # loads torch

    alternation = Alternation(
        target=target,
        envs=envs or ["secret"],
        out=out,
        rounds=rounds,
        actions=action or DEFAULT_ACTIONS,
        attackers=attacker or ["random"],
        training_budget=training_budget,
        budget=budget,
        seed=seed,
        cards=cards,
        folds=options.listed(folds),
        test_cards=test_cards,
        test_folds=options.listed(test_folds),
        wandb=wandb,
        wandb_project=wandb_project,
        target_options=options.target_options(context),
    )
    with progress_bar("policies", out) as watcher:
        alternation.train(watcher)
    with progress_bar("trials and controls", out) as watcher:
        result = alternation.cross_play(watcher)
    show_matrix(result.summary)
    show_defenses(result.summary.defenses)
    for note in caveats(result.summary):
        say(note, "yellow")
    say(f"\nReport: {result.folder / 'report.html'}")
    if result.summary.nothing_scored:
        raise Exit(1)
