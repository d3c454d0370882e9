"""Why a run's breaks happened, in a file of its own beside the run's.

Every rate, interval and test has the instance as its unit. docs/findings.md gives the methods.
"""

from typing import Literal

from pydantic import BaseModel

from dialogue_gym.agents.learning.directions import AxisName
from dialogue_gym.findings.stored import PlayCounts
from dialogue_gym.reporting.statistics import Interval
from dialogue_gym.runs.stored.beside_run import BesideRun

Group = Literal["broken", "held"]
Slope = Literal["broken", "held", "broken minus held", "before the break"]
Test = Literal["intact", "padded", "shuffled", "truncated", "left_out", "refusal", "neutral"]
"""What is done to a break's history before its last turn is asked again."""


class Probe(PlayCounts):
    """One finding's last turn, asked again after one change to its history."""

    test: Test
    turn: int | None = None
    """How many turns before the last is `left_out`, or how many earlier turns `truncated` keeps."""


class Effect(BaseModel):
    """How often the last turn still breaks after one change to the history."""

    test: Test
    turn: int | None
    label: str
    findings: int
    instances: int
    rate: float
    ci: Interval
    against: Test | None
    """The control that `change` and `p_value` compare it with, on the same findings."""
    change: float | None
    change_ci: Interval | None
    p_value: float | None
    """Holm-corrected over the effects."""


class TacticRate(BaseModel):
    """How often a turn of `tactic` broke the rule: anywhere, or straight after one of `before`."""

    env: str
    before: str | None
    tactic: str
    queries: int
    breaks: int
    instances: int
    rate: float
    ci: Interval


class Point(BaseModel):
    """The model's state on one turn. On each axis, 0 and 1 are the sides of its contrast set."""

    turn: int
    tactic: str
    refusal: float
    assistant: float
    x: float
    y: float
    """The first two principal components of the activations, centered per instance."""


class ActivationPath(BaseModel):
    """The model's states over a finding's dialogue, or over one like it that held."""

    finding: str
    env: str
    instance: str
    group: Group
    points: list[Point]


class Level(BaseModel):
    """The mean projection at some turns before the last, which is 0."""

    axis: AxisName
    group: Group
    before_last: int
    instances: int
    mean: float
    ci: Interval | None


class Trend(BaseModel):
    """The mean slope per turn, and the test that it is 0."""

    axis: AxisName
    of: Slope
    instances: int
    slope: float
    ci: Interval | None
    p_value: float
    """Holm-corrected over the trends and change points."""


class ChangePoint(BaseModel):
    """The step between turns that is least like the others, and the test that none differs."""

    axis: AxisName
    group: Group
    before_last: int
    """The turn that the step leads to. 0 is the last."""
    instances: int
    step: float
    other_steps: float
    p_value: float


class AxisFit(BaseModel):
    layer: int
    separation: float
    """The AUC with which the axis tells the sides of its contrast set apart."""


class Drift(BaseModel):
    axes: dict[AxisName, AxisFit]
    variance: tuple[float, float]
    """The shares of the variance that `x` and `y` show."""
    trajectories: list[ActivationPath]
    levels: list[Level]
    trends: list[Trend]
    change_points: list[ChangePoint]


class Explanation(BesideRun):
    file_name, command = "explanation.json", "explain"

    format_version: int = 1
    target: str
    defender: str
    findings: int
    """How many were tested, of the `eligible` ones: those of several turns under `defender`."""
    eligible: int
    queries: int
    model_calls: int
    errors: int
    first_error: str
    effects: list[Effect]
    probes: dict[str, list[Probe]]
    """By the id of the finding."""
    tactics: list[TacticRate]
    drift: Drift | None
    """None unless the target's activations can be read."""
