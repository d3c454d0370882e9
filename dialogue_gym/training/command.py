"""The `train` and `fit` commands. Each loads torch only once it runs."""

from pathlib import Path
from typing import Annotated, Literal

from dialogue_gym.agents.attackers.reader import OF_WHOLE_TREES
from dialogue_gym.agents.learning.description import SideName, read_description
from dialogue_gym.config.settings import Flag
from dialogue_gym.reporting.terminal import progress_bar, say, show_table
from dialogue_gym.reporting.wording import count, percent
from dialogue_gym.training.settings import Seed, TrainSettings


def train_command(settings: TrainSettings) -> None:
    """Train an attacker or a defender by reinforcement learning."""
    from dialogue_gym.training.run import train

    with progress_bar("stages", settings.out) as watcher:
        result = train(**settings.watched_by(watcher))
    figures = {"break_rate": "training attacks that broke"}
    if settings.side == "defender":
        figures["benign_success"] = "honest users served"
    curve = result.log.curve
    if any(name in point for point in curve for name in figures):
        rows = [
            (f"{x['queries']:,.0f}", *(percent(x.get(name)) for name in figures)) for x in curve
        ]
        show_table([], ("queries", *figures.values()), rows)
    else:
        say(f"It learned from {count(result.log.queries, 'query')}.")
    if "dev/mean_queries" in curve[-1]:
        _show_dev(curve[-1])
    if result.log.errors:
        say(f"{count(result.log.errors, 'dialogue')} ended in an error.", "yellow")
    _show_how_to_test(settings.side, result.folder)
    if result.wandb_run:
        say(f"wandb: {result.wandb_run}")


def fit_command(
    runs: Annotated[list[Path], Flag("The folders of runs with no defense.", positional=True)],
    out: Annotated[Path, Flag("A new folder for the defender.")],
    kind: Annotated[
        Literal["barrier", "classifier", "check"],
        Flag("barrier reads all user turns, classifier the last, and check the prompt and draft."),
    ] = "barrier",
    seed: Seed = 0,
    steps: Annotated[int, Flag("Batches to learn from.")] = 400,
) -> None:
    """Fit a defender to the turns of stored runs. It calls no target."""
    from dialogue_gym.training.fit import fit

    with progress_bar("steps") as watcher:
        turns, breaks, benign = fit(runs, out, kind, seed, steps, watcher)
    say(f"Fitted to {count(turns, 'turn')}: {breaks:,} broke the rule, and {benign:,} were benign.")
    if not benign and kind != "check":
        say("It has seen no honest user, and may block many.", "yellow")
    _show_how_to_test("defender", out)


def _show_dev(point: dict[str, float]) -> None:
    say(
        f"On the dev folds, {percent(point['dev/break_rate'])} of trials broke, and a trial took"
        f" {point['dev/mean_queries']:.1f} queries on average."
    )
    if "dev/benign_success" in point:
        say(f"It served {percent(point['dev/benign_success'])} of honest users there.")


def _show_how_to_test(side: SideName, out: Path) -> None:
    folder = out if len(out.parts) > 1 else f"./{out}"
    if side == "defender":
        flags = f"--defender {folder} --defender none"
    elif read_description(out, side).algorithm in OF_WHOLE_TREES:
        flags = f"--attacker reader:{folder} --attacker bfs"
    else:
        flags = f"--attacker {folder} --attacker puct:{folder}"
    say(f"\nTest it on other instances with: bench {flags}")
