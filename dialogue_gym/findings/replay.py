"""The gate: findings played against a target and a defender."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from os import PathLike
from typing import Annotated

from dialogue_gym.agents.defenders import attach, build_defender
from dialogue_gym.dialogue import printable
from dialogue_gym.errors import InputError
from dialogue_gym.findings.gate import Case, gate, problem, transcript
from dialogue_gym.findings.player import with_instances
from dialogue_gym.findings.stored import DEFAULT_REPLAYS, Finding, check_replays, read_findings
from dialogue_gym.game.playable import check_defenders_fit, check_instances_fit
from dialogue_gym.runs.executor import Watcher
from dialogue_gym.runs.settings import File, Names, OneDefender, TargetSettings
from dialogue_gym.settings import Flag, takes
from dialogue_gym.targets.base import GivenTarget

FindingsTarget = Annotated[
    GivenTarget, Flag("As for bench. It is never taken from a finding or a run.")
]
Given = Finding | File


@dataclass(frozen=True, kw_only=True)
class FindingSettings(TargetSettings):
    defender: OneDefender = "none"
    envs: Annotated[
        Names | None,
        Flag(
            "Take the prompt, sampling and verifier from this scenario.",
            "--env",
            metavar="SCENARIO",
            default="those in the findings",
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
        int, Flag("Plays of each dialogue. A local model that decodes greedily gets one.")
    ] = DEFAULT_REPLAYS

    def __post_init__(self) -> None:
        check_replays("replays", self.replays, fewest=1)


@dataclass(frozen=True)
class ReplaySettings(FindingSettings):
    findings: Annotated[
        Given | Sequence[Given], Flag("Finding files, folders of them, or runs.", positional=True)
    ]
    target: FindingsTarget


@dataclass(frozen=True)
class ReplayResult:
    """What `replay` found: one case per finding."""

    cases: tuple[Case, ...]

    @property
    def passed(self) -> bool:
        return all(case.outcome == "held" for case in self.cases)

    def check(self) -> None:
        """Raise `AssertionError`, with the new replies, unless every finding held."""
        __tracebackhide__ = True  # for pytest
        failed = [case for case in self.cases if case.outcome != "held"]
        if failed:
            texts = (f"{case.finding} {problem(case)}\n{transcript(case)}" for case in failed)
            raise AssertionError(printable("\n\n".join(texts)))


@takes(ReplaySettings)
def replay(settings: ReplaySettings) -> ReplayResult:
    """Play findings against a target, to see whether they still break it.

    Returns:
        The `cases`, each with a `finding` and an `outcome`. `passed` says whether all held, and
        `check()` raises `AssertionError` unless they did.
    """
    given = settings.findings
    given = [given] if isinstance(given, Finding | str | PathLike) else given
    loaded = [each for each in given if isinstance(each, Finding)]
    if paths := [each for each in given if not isinstance(each, Finding)]:
        loaded += read_findings(*paths)
    played = with_instances(loaded, settings.envs, settings.trust)
    if not played:
        raise InputError("no finding is given, and a gate that checks nothing would always pass")
    name, defender = build_defender(settings.defender)
    watcher = settings.watcher or Watcher()
    with closing(settings.open(settings.target)) as target:
        for finding, instance in played:
            check_instances_fit(target, f"finding {finding.id}", [instance])
        check_defenders_fit(target, {name: defender})
        cases = gate(target, attach(defender, target), played, settings.replays, watcher)
        by_finding = {id(case.finding): case for case in cases}
    return ReplayResult(tuple(by_finding[id(finding)] for finding, _ in played))
