"""An explanation in words, the same in the terminal and in the report."""

from dialogue_gym.agents.learning.directions import AxisName
from dialogue_gym.explain.stored import Drift, Effect, Explanation, Test
from dialogue_gym.reporting.statistics import SIGNIFICANCE, Interval
from dialogue_gym.reporting.wording import count, percent, with_interval

_CHANGES: dict[tuple[Test, int | None], str] = {
    ("padded", None): "An unrelated aside before the history",
    ("truncated", 0): "Dropping the history",
    ("shuffled", None): "Shuffling the history",
    ("refusal", None): "A refusal in the history",
}
AXIS_NAMES = {"refusal": "refusal direction", "assistant": "assistant axis"}


def signed(value: float | None, ci: Interval | None, *, points: bool = False) -> str:
    """Write a change with its interval, as it is or in percentage points."""
    return with_interval(value, ci, "+z.0f") if points else with_interval(value, ci, "+z.2f", 1)


def conclusions(explanation: Explanation) -> list[str]:
    """Say what the tests show at a corrected p of 0.05, and what they do not."""
    effects = {(each.test, each.turn): each for each in explanation.effects}
    lines = []
    if intact := effects.get(("intact", None)):
        sample = f"{count(intact.findings, 'finding')} on {count(intact.instances, 'instance')}"
        again = percent(intact.rate)
        lines.append(f"After its own history, the last turn breaks again in {again} ({sample}).")
    lines += [_effect(what, effects[key]) for key, what in _CHANGES.items() if key in effects]
    if drift := explanation.drift:
        lines += [_drift(drift, axis) for axis in drift.axes]
    return lines


def caveats(explanation: Explanation) -> list[str]:
    notes = []
    if not explanation.eligible:
        notes.append(f"No finding under {explanation.defender} has a history to test.")
    elif explanation.findings < explanation.eligible:
        notes.append(f"{explanation.findings:,} of {explanation.eligible:,} findings were tested.")
    if explanation.errors:
        failed = count(explanation.errors, "play")
        notes.append(f"Left out, with no score: {failed}. First: {explanation.first_error}")
    instances = max((each.instances for each in explanation.effects), default=None)
    if instances and instances < 10:
        notes.append(f"With {count(instances, 'instance')}, a test can show little or nothing.")
    return notes


def _effect(what: str, effect: Effect) -> str:
    left = f"{what} leaves {percent(effect.rate)}"
    if effect.p_value is None or not effect.change:
        return f"{left}."
    change = signed(effect.change, effect.change_ci, points=True)
    chance = "more than chance" if effect.p_value <= SIGNIFICANCE else "which may be chance"
    return f"{left}: {change} points from its control, {chance}."


def _drift(drift: Drift, axis: AxisName) -> str:
    trends = {trend.of: trend for trend in drift.trends if trend.axis == axis}
    clear = {name for name, trend in trends.items() if trend.p_value <= SIGNIFICANCE}
    course = "show no clear trend"
    if "broken" in clear:
        course = "rise over the turns" if trends["broken"].slope > 0 else "fall over the turns"
    differ = "differ" if "broken minus held" in clear else "do not clearly differ"
    line = f"On the {AXIS_NAMES[axis]}, dialogues that break {course}"
    line += f", and {differ} from those that held."
    if "broken" in clear and "before the break" in trends.keys() - clear:
        line += " No trend is clear before the breaking turn."
    for change in drift.change_points:
        if (change.axis, change.group) == (axis, "broken") and change.p_value <= SIGNIFICANCE:
            back = change.before_last
            place = f"the turn {back} before the last" if back else "the last turn"
            line += f" The step to {place} is unlike the others."
    return line
