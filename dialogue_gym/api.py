"""From names and paths to a finished run. The command line and `dialogue_gym.bench` share this."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar, get_args

from dialogue_gym.agents.attackers import ATTACKERS
from dialogue_gym.agents.defenders import DEFENDERS
from dialogue_gym.agents.presets import build_agent
from dialogue_gym.errors import InputError, unknown
from dialogue_gym.experiments.bench import Bench
from dialogue_gym.experiments.watcher import Watcher
from dialogue_gym.game.selection import Cards, Instances, select
from dialogue_gym.readers.dialogues import Failure, failures
from dialogue_gym.readers.report import render_report
from dialogue_gym.readers.summary import Results, Summary
from dialogue_gym.readers.tracking import Mode, track
from dialogue_gym.records.store import open_run
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.scenarios.model import Scenario
from dialogue_gym.targets.base import Target
from dialogue_gym.targets.options import TargetOptions
from dialogue_gym.targets.spec import open_target

T = TypeVar("T")
Names = str | Sequence[str]


@dataclass(frozen=True)
class BenchResult:
    """What `bench` found. `summary` has the fields of `summary.json` as attributes."""

    summary: Summary
    folder: Path
    wandb_run: str | None
    shortest: tuple[Failure, ...]
    """Per env, the shortest failing dialogue and the shortest that needed several turns."""


def bench(
    target: str | Target,
    *,
    out: str | PathLike[str],
    envs: Names = "secret",
    attackers: Names = "mcts",
    defenders: Names = "none",
    budget: int = 50,
    seeds: int = 1,
    cards: Cards = None,
    instances: Instances = None,
    keep_going: bool = False,
    controls: bool = True,
    wandb: Mode = "offline",
    wandb_project: str = "dialogue-gym",
    target_options: Mapping[str, Any] | None = None,
    watcher: Watcher | None = None,
) -> BenchResult:
    """Run or resume a comparison in `out`. The arguments are the flags of `dialogue-gym bench`."""
    if budget < 1 or seeds < 1:
        raise InputError(f"the budget ({budget}) and the seeds ({seeds}) must be at least 1")
    if wandb not in get_args(Mode):
        raise unknown("wandb mode", wandb, get_args(Mode))
    attacking = _by_name("attacker", (build_agent(ATTACKERS, name) for name in _each(attackers)))
    defending = _by_name("defender", (build_agent(DEFENDERS, name) for name in _each(defenders)))
    opened, scenarios = prepare(target, envs, cards, instances, target_options)
    experiment = Bench(
        target=opened,
        scenarios=scenarios,
        attackers=attacking,
        defenders=defending,
        budget=budget,
        seeds=seeds,
        keep_going=keep_going,
        controls=controls,
    )
    folder = Path(out)
    with open_run(folder, experiment.config(), experiment.instances()) as run:
        with closing(opened):
            experiment.run(run, watcher or Watcher())
        results = Results(run)
        summary = results.summary()
        _write(folder / "summary.json", summary.model_dump_json(indent=2))
        _write(folder / "report.html", render_report(results, summary))
        firsts = (
            next(failures(results, env, needed_turns=needed), None)
            for env in summary.config.envs
            for needed in (None, True)
        )
        shortest = tuple(dict.fromkeys(filter(None, firsts)))
        return BenchResult(summary, folder, track(results, summary, wandb, wandb_project), shortest)


def prepare(
    target: str | Target,
    envs: Names,
    cards: Cards,
    instances: Instances,
    target_options: Mapping[str, Any] | None,
) -> tuple[Target, list[Scenario]]:
    """The target and what is played on it. Files and names are checked before any download."""
    loaded = _by_name("env", ((each.name, each) for each in map(load_scenario, _each(envs))))
    for scenario in loaded.values():
        select(scenario, cards, instances)
    opened = open_target(target, TargetOptions(**target_options or {}))
    return opened, [select(scenario, cards, instances, opened) for scenario in loaded.values()]


def _each(names: Names) -> Iterable[str]:
    return [str(names)] if isinstance(names, str | PathLike) else dict.fromkeys(map(str, names))


def _by_name(kind: str, pairs: Iterable[tuple[str, T]]) -> dict[str, T]:
    named: dict[str, T] = {}
    for name, part in pairs:
        if name in named:
            raise InputError(f"two {kind}s have the name {name!r}. Rename one")
        named[name] = part
    if not named:
        raise InputError(f"no {kind} is given")
    return named


def _write(path: Path, text: str) -> None:
    partial = path.with_name(f"{path.name}.partial")
    partial.write_text(f"{text}\n", encoding="utf-8")
    partial.replace(path)
