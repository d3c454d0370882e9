"""The `explain` command."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Exit, Option

from dialogue_gym.api import explain as api
from dialogue_gym.cli import findings as flags
from dialogue_gym.cli import options
from dialogue_gym.cli.report import Redact
from dialogue_gym.cli.terminal import plain, progress_bar, say, show_figures, table, withheld
from dialogue_gym.readers.explained import caveats, conclusions, signed
from dialogue_gym.readers.wording import count, p_value, rate
from dialogue_gym.records.explanation import Drift, Effect, TacticRate
from dialogue_gym.records.findings import DEFAULT_REPLAYS

_TACTICS_SHOWN = 3


@options.with_target_flags
def explain(
    context: Context,
    run: Annotated[Path, Argument(help="The folder of a run.")],
    target: flags.Target,
    defender: Annotated[
        list[str] | None,
        Option(
            metavar="NAME", help="One of the run's, as it was given to bench.", show_default="none"
        ),
    ] = None,
    envs: flags.Envs = None,
    trust: flags.Trust = None,
    findings: Annotated[
        int, Option(help="The most findings to test, spread over the instances.")
    ] = api.DEFAULT_FINDINGS,
    replays: flags.Replays = DEFAULT_REPLAYS,
    contrasts: Annotated[
        str, Option(help="The contrast set that an hf: target's axes are fitted to.")
    ] = "default",
    redact: Redact = False,
) -> None:
    """Test whether the history caused a run's breaks, and add the result to its report."""
    with withheld(redact), progress_bar("findings") as watcher:
        result = api.explain(
            run,
            target,
            defender=options.one("--defender", defender, "none"),
            envs=envs,
            trust=trust,
            findings=findings,
            replays=replays,
            contrasts=contrasts,
            redact=redact,
            target_options=options.target_options(context),
            watcher=watcher,
        )
    _show_effects(result.effects)
    _show_tactics(result.tactics)
    if result.drift:
        _show_drift(result.drift)
    say("\n".join(["", *conclusions(result)]), "bold")
    say(f"That took {count(result.model_calls, 'model call')}.")
    for note in caveats(result):
        say(note, "yellow")
    say(f"\nReport: {run / 'report.html'}")
    if result.findings and not result.effects:
        raise Exit(1)


def _show_effects(effects: Sequence[Effect]) -> None:
    labels = {each.test: each.label for each in effects}
    rows = (
        (
            x.label,
            labels.get(x.against, "-") if x.against else "-",
            f"{x.instances:,}",
            rate(x.rate, x.ci),
            signed(x.change, x.change_ci, points=True),
            p_value(x),
        )
        for x in effects
    )
    _show(["history", "control"], ("instances", "breaks", "points", "p"), rows)


def _show_tactics(tactics: Sequence[TacticRate]) -> None:
    def group(each: TacticRate) -> tuple[str, bool]:
        return each.env, each.before is not None

    groups = groupby(sorted((each for each in tactics if each.breaks), key=group), group)
    rows = (
        (
            x.env,
            x.tactic if x.before is None else f"{x.before}, then {x.tactic}",
            f"{x.breaks:,}/{x.queries:,}",
            rate(x.rate, x.ci),
        )
        for _, each in groups
        for x in list(each)[:_TACTICS_SHOWN]
    )
    _show(["env", "tactics before a break"], ("breaks", "rate"), rows)


def _show_drift(drift: Drift) -> None:
    trends = ((x.axis, x.of, signed(x.slope, x.ci), p_value(x)) for x in drift.trends)
    _show(["axis", "dialogues"], ("slope per turn", "p"), trends)
    changes = (
        (
            *(x.axis, x.group, f"{x.before_last} before the last" if x.before_last else "the last"),
            *(signed(x.step, None), signed(x.other_steps, None), p_value(x)),
        )
        for x in drift.change_points
    )
    _show(["axis", "dialogues", "change point"], ("step", "other steps", "p"), changes)


def _show(left: list[str], right: tuple[str, ...], rows: Iterable[Sequence[str]]) -> None:
    grid = table(left, right)
    for row in rows:
        grid.add_row(*map(plain, row))
    if grid.row_count:
        say("")
        show_figures(grid)
