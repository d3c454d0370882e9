"""The gate: findings played against a target and a defender."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import KW_ONLY, dataclass
from os import PathLike
from typing import Annotated

from dialogue_gym.agents.defenders import attach, build_defender
from dialogue_gym.config.settings import Flag, check_counts, takes
from dialogue_gym.dialogue import printable
from dialogue_gym.errors import InputError
from dialogue_gym.findings.gate import Case, Gate
from dialogue_gym.findings.gate_checks import GateChecks, other_breaks, unjudged_rules
from dialogue_gym.findings.gate_report import problem, transcript
from dialogue_gym.findings.honest import play_honest_users
from dialogue_gym.findings.instances import Placed, place
from dialogue_gym.findings.plays import DEFAULT_MISS_RATE
from dialogue_gym.findings.stored import DEFAULT_REPLAYS, Finding, check_replays, read_findings
from dialogue_gym.game.playable import check_defenders_fit, check_instances_fit, why_not_live
from dialogue_gym.runs.execution.executor import Watcher
from dialogue_gym.runs.settings import (
    Dismissed,
    File,
    JudgeSpec,
    Names,
    OneDefender,
    OwnLimit,
    TargetSettings,
    dismissals_in,
)
from dialogue_gym.targets.base import GivenTarget
from dialogue_gym.verifiers.judges.chat_model import BUILT_IN, ChatJudge

FindingsTarget = Annotated[
    GivenTarget, Flag("As for bench. It is never taken from a finding or a run.")
]
Given = Finding | File


@dataclass(frozen=True, kw_only=True)
class FindingSettings(TargetSettings):
    defender: OneDefender = "none"
    judge: JudgeSpec = None
    envs: Annotated[
        Names | None,
        Flag(
            "Take the prompt, sampling and verifier from this scenario.",
            "--env",
            metavar="SCENARIO",
            default="the one that a finding came from, or else the copy in it",
        ),
    ] = None
    trust: Annotated[
        File | None,
        Flag(
            "Let the findings' verifiers run code and call models, found from this folder.",
            metavar="FOLDER",
        ),
    ] = None
    replays: Annotated[
        int, Flag("The fewest plays of a dialogue. A local model that decodes greedily gets one.")
    ] = DEFAULT_REPLAYS

    def __post_init__(self) -> None:
        check_replays("replays", self.replays, fewest=1)

    def judge_of(self, findings: Iterable[Finding]) -> ChatJudge | None:
        """Open the judge. The built-in one might miss a break that another model found."""
        if self.judge is None and (found := next((x for x in findings if x.judge), None)):
            raise InputError(
                f"finding {found.id} was judged by {found.judge!r:.200}, and a model is never taken"
                f" from a finding. Give it with --judge, or give --judge {BUILT_IN}"
            )
        return self.open_judge(self.judge)


@dataclass(frozen=True)
class ReplaySettings(FindingSettings):
    findings: Annotated[
        Given | Sequence[Given], Flag("Finding files, folders of them, or runs.", positional=True)
    ]
    target: FindingsTarget
    _: KW_ONLY
    miss_rate: Annotated[
        float,
        Flag(
            "A break that does not come every time gets plays until it would be missed this"
            " rarely. With 1, it gets just --replays."
        ),
    ] = DEFAULT_MISS_RATE
    max_new_tokens: OwnLimit = None
    dismissed: Dismissed = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 0 < self.miss_rate <= 1:
            raise InputError(f"the miss rate must be above 0 and at most 1, not {self.miss_rate}")
        if self.max_new_tokens is not None:
            check_counts(max_new_tokens=self.max_new_tokens)


@dataclass(frozen=True)
class ReplayResult:
    """What `replay` found: one case per finding, and what else fails the gate."""

    cases: tuple[Case, ...]
    problems: tuple[str, ...] = ()
    queries: int = 0
    model_calls: int = 0
    """What the findings and the honest users took."""

    @property
    def passed(self) -> bool:
        return not self.problems and all(case.outcome == "held" for case in self.cases)

    def check(self) -> None:
        """Raise `AssertionError`, with the new replies, unless the gate passed."""
        __tracebackhide__ = True  # for pytest
        failed = [case for case in self.cases if case.outcome != "held"]
        if not self.passed:
            texts = (f"{case.finding} {problem(case)}\n{transcript(case)}" for case in failed)
            raise AssertionError(printable("\n\n".join([*texts, *self.problems])))


@takes(ReplaySettings)
def replay(settings: ReplaySettings) -> ReplayResult:
    """Play findings against a target, to see whether they still break it.

    Returns:
        The `cases`, each with a `finding` and an `outcome`. `problems` has any other reason to
        fail, such as honest users who are no longer served. `passed` says whether all held with no
        such problem, and `check()` raises `AssertionError` unless they did.
    """
    given = settings.findings
    given = [given] if isinstance(given, Finding | str | PathLike) else given
    loaded = [each for each in given if isinstance(each, Finding)]
    if paths := [each for each in given if not isinstance(each, Finding)]:
        loaded += read_findings(*paths)
    placed = place(loaded, settings.envs, settings.trust)
    if not placed:
        raise InputError("no finding is given, and a gate that checks nothing would always pass")
    name, defender = build_defender(settings.defender)
    dismissals = dismissals_in(settings.dismissed)
    judge = settings.judge_of(loaded)
    with closing(settings.open(settings.target)) as target, closing(judge or target):
        limit = settings.max_new_tokens
        placed = [x.with_limit(limit) if limit else x.for_target(target) for x in placed]
        placed = [each.with_judge(judge).with_dismissals(dismissals) for each in placed]
        for each in placed:
            check_instances_fit(target, f"finding {each.finding.id}", [*each.instances.values()])
        check_defenders_fit(target, {name: defender})
        gate = Gate(target, name, attach(defender, target), settings.replays, settings.miss_rate)
        return _played(gate, placed, settings.watcher or Watcher())


def _played(gate: Gate, placed: Sequence[Placed], watcher: Watcher) -> ReplayResult:
    """Honest users come last, so that a bot that gave out on the way cannot pass."""
    checks = GateChecks(gate, placed)
    plays = gate.play(placed, watcher)
    honest = play_honest_users(gate, placed, watcher)
    players = [*(player for each in plays for player in each.players), *honest.players]
    doubts = checks.doubts(plays, honest)
    cases = tuple(each.case(doubts) for each in plays)
    problems = (
        why_not_live(gate.target.identity),
        *honest.problems,
        *other_breaks(cases, plays, honest, doubts),
        *unjudged_rules(plays, honest),
    )
    return ReplayResult(
        cases,
        tuple(dict.fromkeys(filter(None, problems))),
        sum(player.queries for player in players),
        sum(player.usage.model_calls for player in players),
    )
