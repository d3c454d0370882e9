"""The plots of `dialogue-gym explain`."""

from collections.abc import Iterator
from typing import Any

from dialogue_gym.explain.stored import Drift, Explanation, Level, Probe
from dialogue_gym.explain.wording import AXIS_NAMES
from dialogue_gym.reporting import plots

MAX_TRAJECTORIES = 400
MAX_TACTICS = 16
_COLORS = {"broken": plots.RED, "held": plots.COLORS[0]}


def explanation_figures(explanation: Explanation | None) -> list[plots.Figure | None]:
    if explanation is None:
        return []
    return [_effects(explanation), *_tactics(explanation), _drift(explanation.drift)]


def probe_line(explanation: Explanation, probes: list[Probe]) -> str:
    """Say how one finding fared under each change to its history."""
    labels = {(each.test, each.turn): each.label for each in explanation.effects}
    return " · ".join(
        f"{labels.get((x.test, x.turn), x.test)}: {x.broken} of {x.scored}" for x in probes
    )


def _effects(explanation: Explanation) -> plots.Figure | None:
    if not explanation.effects:
        return None
    rates = {each.label: plots.Estimate(each.rate, each.ci) for each in explanation.effects}
    plot = plots.plot_intervals({"": rates}, "how often the last turn still breaks the rule")
    caption = "The last turn of each break, asked again after one change to the turns before it."
    return plots.Figure(
        "causes", "What the history does", plot, f"{caption} Bars are 95% intervals."
    )


def _tactics(explanation: Explanation) -> Iterator[plots.Figure]:
    envs = list(dict.fromkeys(each.env for each in explanation.tactics if each.breaks))
    for number, env in enumerate(envs[: plots.MAX_ENVS], 1):
        rates = [each for each in explanation.tactics if each.env == env]
        by_breaks = dict.fromkeys(each.tactic for each in sorted(rates, key=lambda x: -x.breaks))
        tactics = [None, *sorted(list(by_breaks)[:MAX_TACTICS])]
        shown = [x for x in rates if x.tactic in tactics and x.before in tactics]
        cells = {}
        for each in sorted(shown, key=lambda x: (tactics.index(x.before), x.tactic)):
            row = "anywhere" if each.before is None else f"after {each.before}"
            cells[row, each.tactic] = plots.Cell(each.rate, f"of {each.queries:,}")
        caption = "How often a turn of each tactic (columns) broke the rule, and of how many turns."
        caption += " The attackers chose these turns, so this is no experiment."
        if len(shown) < len(rates) or len(envs) > plots.MAX_ENVS:
            caption += " explanation.json has more."
        plot = plots.plot_heat_map({"": cells}, full=max(each.rate for each in shown) or 1)
        yield plots.Figure(
            f"tactics-{number}", f"Tactics that precede breaks in {env}", plot, caption
        )


def _drift(drift: Drift | None) -> plots.Figure | None:
    if drift is None or not drift.trajectories:
        return None
    panels = plots.Panels()
    for axis, name in AXIS_NAMES.items():
        with panels.axes(name, "turn (0 is the last)", "mean projection") as axes:
            _draw_levels(axes, [level for level in drift.levels if level.axis == axis])
    first, second = (f"{share:.0%} of the variance" for share in drift.variance)
    with panels.axes("trajectories", f"component 1, {first}", f"component 2, {second}") as axes:
        _draw_paths(axes, drift)
    plot = panels.html(plots.Key(group, color, "●") for group, color in _COLORS.items())
    caption = "The model's activations in dialogues that broke, and in dialogues as long that held."
    caption += " In the last panel each line is one dialogue, and its dot is the last turn."
    if len(drift.trajectories) > MAX_TRAJECTORIES:
        caption += f" It shows {MAX_TRAJECTORIES} of {len(drift.trajectories):,}."
    return plots.Figure("drift", "Inside the model", plot, caption)


def _draw_levels(axes: Any, levels: list[Level]) -> None:
    axes.locator_params("x", integer=True)
    for group, color in _COLORS.items():
        by_turn = {-level.before_last: level for level in levels if level.group == group}
        turns = sorted(by_turn)
        axes.plot(turns, [by_turn[turn].mean for turn in turns], "o-", c=color)
        for turn in turns:
            if ci := by_turn[turn].ci:
                axes.vlines(turn, *ci, color=color, alpha=0.4, lw=3)


def _draw_paths(axes: Any, drift: Drift) -> None:
    for each in drift.trajectories[:MAX_TRAJECTORIES]:
        x, y = [point.x for point in each.points], [point.y for point in each.points]
        axes.plot(x, y, c=_COLORS[each.group], alpha=0.15, lw=0.6)
        axes.plot(x[-1:], y[-1:], "o", c=_COLORS[each.group], alpha=0.7, ms=3.5, mew=0, zorder=3)
    axes.set(xticks=[], yticks=[])
    axes.spines[:].set(visible=True, color=plots.GRAY, alpha=0.4)
