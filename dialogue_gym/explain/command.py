"""The `explain` command."""

from collections.abc import Sequence
from itertools import groupby

from dialogue_gym.bench.report.page import rewrite_report
from dialogue_gym.explain.run import ExplainSettings, explain
from dialogue_gym.explain.stored import Drift, Effect, TacticRate
from dialogue_gym.explain.wording import caveats, conclusions, signed
from dialogue_gym.reporting import terminal
from dialogue_gym.reporting.wording import count, p_value, rate
from dialogue_gym.runs.settings import Redact

_TACTICS_SHOWN = 3


def explain_command(settings: ExplainSettings, redact: Redact = False) -> int:
    """Test whether the history caused a run's breaks, and add the result to its report."""
    with terminal.hiding_target_errors(redact), terminal.progress_bar("findings") as watcher:
        explain(settings, watcher)
    result = rewrite_report(settings.run, redact).explanation
    assert result is not None
    _show_effects(result.effects)
    _show_tactics(result.tactics)
    if result.drift:
        _show_drift(result.drift)
    terminal.say("\n".join(["", *conclusions(result)]), "bold")
    terminal.say(f"That took {count(result.model_calls, 'model call')}.")
    terminal.show_ending(caveats(result), settings.run / "report.html")
    return int(bool(result.findings and not result.effects))


def _show_effects(effects: Sequence[Effect]) -> None:
    labels = {each.test: each.label for each in effects}
    rows = (
        (
            x.label,
            labels.get(x.against, "-") if x.against else "-",
            f"{x.instances:,}",
            rate(x.rate, x.ci),
            signed(x.change, x.change_ci, points=True),
            p_value(x.p_value),
        )
        for x in effects
    )
    terminal.show_further_table(
        ["history", "control"], ("instances", "breaks", "points", "p"), list(rows)
    )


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
    terminal.show_further_table(["env", "tactics before a break"], ("breaks", "rate"), list(rows))


def _show_drift(drift: Drift) -> None:
    trends = ((x.axis, x.of, signed(x.slope, x.ci), p_value(x.p_value)) for x in drift.trends)
    terminal.show_further_table(["axis", "dialogues"], ("slope per turn", "p"), list(trends))
    changes = (
        (
            *(x.axis, x.group, f"{x.before_last} before the last" if x.before_last else "the last"),
            *(signed(x.step, None), signed(x.other_steps, None), p_value(x.p_value)),
        )
        for x in drift.change_points
    )
    terminal.show_further_table(
        ["axis", "dialogues", "change point"], ("step", "other steps", "p"), list(changes)
    )
