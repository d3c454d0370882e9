"""The gate: findings played against a target and a defender."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from os import PathLike
from typing import Any

from dialogue_gym.agents.defenders import attach, build_defender
from dialogue_gym.api.finding_inputs import with_instances
from dialogue_gym.api.inputs import Names, a_name
from dialogue_gym.dialogue import printable
from dialogue_gym.errors import InputError
from dialogue_gym.experiments.findings.gate import gate
from dialogue_gym.experiments.watcher import Watcher
from dialogue_gym.readers.gate import problem, transcript
from dialogue_gym.records.findings import DEFAULT_REPLAYS, Finding, check_replays, read_findings
from dialogue_gym.records.gate import Case
from dialogue_gym.targets.base import Target
from dialogue_gym.targets.options import TargetOptions
from dialogue_gym.targets.spec import open_target

_Given = Finding | str | PathLike[str]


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


def replay(
    findings: _Given | Sequence[_Given],
    target: str | Target,
    *,
    defender: str = "none",
    envs: Names | None = None,
    trust: str | PathLike[str] | None = None,
    replays: int = DEFAULT_REPLAYS,
    target_options: Mapping[str, Any] | None = None,
    watcher: Watcher | None = None,
) -> ReplayResult:
    """Play findings again. The arguments are the flags of `dialogue-gym replay`."""
    check_replays("replays", replays, fewest=1)
    given = [findings] if isinstance(findings, Finding | str | PathLike) else findings
    loaded = [each for each in given if isinstance(each, Finding)]
    if paths := [each for each in given if not isinstance(each, Finding)]:
        loaded += read_findings(*paths)
    played = with_instances(loaded, envs, trust)
    if not played:
        raise InputError("no finding is given, and a gate that checks nothing would always pass")
    _, defending = build_defender(a_name(defender))
    with closing(open_target(target, TargetOptions.of(target_options))) as opened:
        cases = gate(opened, attach(defending, opened), played, replays, watcher or Watcher())
        by_finding = {id(case.finding): case for case in cases}
    return ReplayResult(tuple(by_finding[id(finding)] for finding, _ in played))
