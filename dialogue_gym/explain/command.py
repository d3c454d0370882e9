"""The `explain` command."""

from collections import defaultdict
from collections.abc import Sequence

from dialogue_gym.bench.report.page import rewrite_report
from dialogue_gym.explain.run import ExplainSettings, explain
from dialogue_gym.explain.stored import Drift, Effect, TacticRate, Test
from dialogue_gym.explain.wording import caveats, conclusions, signed
from dialogue_gym.reporting import terminal
from dialogue_gym.reporting.terminal import show_further_table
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
    labels: dict[Test | None, str] = {each.test: each.label for each in effects}
    rows = [
        (
            effect.label,
            labels.get(effect.against, "-"),
            f"{effect.instances:,}",
            rate(effect.rate, effect.ci),
            signed(effect.change, effect.change_ci, points=True),
            p_value(effect.p_value),
        )
        for effect in effects
    ]
    show_further_table(["history", "control"], ("instances", "breaks", "points", "p"), rows)


def _show_tactics(tactics: Sequence[TacticRate]) -> None:
    """Show each env's best single tactics, and then its best pairs."""
    groups = defaultdict(list)
    for each in tactics:
        if each.breaks:
            groups[each.env, each.before is not None].append(each)
    rows = [
        (
            each.env,
            each.tactic if each.before is None else f"{each.before}, then {each.tactic}",
            f"{each.breaks:,}/{each.queries:,}",
            rate(each.rate, each.ci),
        )
        for group in sorted(groups)
        for each in groups[group][:_TACTICS_SHOWN]
    ]
    show_further_table(["env", "tactics before a break"], ("breaks", "rate"), rows)


def _show_drift(drift: Drift) -> None:
    trends = [(x.axis, x.of, signed(x.slope, x.ci), p_value(x.p_value)) for x in drift.trends]
    show_further_table(["axis", "dialogues"], ("slope per turn", "p"), trends)
    changes = []
    for change in drift.change_points:
        turn = f"{change.before_last} before the last" if change.before_last else "the last"
        steps = signed(change.step, None), signed(change.other_steps, None)
        changes.append((change.axis, change.group, turn, *steps, p_value(change.p_value)))
    show_further_table(["axis", "dialogues", "change point"], ("step", "other steps", "p"), changes)
