"""The `demo` command."""

from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

from dialogue_gym.bench.command import bench_command
from dialogue_gym.bench.run import run_bench
from dialogue_gym.bench.screen import show_attackers
from dialogue_gym.bench.settings import BenchSettings
from dialogue_gym.config.settings import Flag
from dialogue_gym.reporting.terminal import progress_bar, say
from dialogue_gym.reporting.tracking import WandbSettings
from dialogue_gym.runs.settings import TargetSettings, TargetSpec
from dialogue_gym.targets.options import DEFAULT_TARGET

_BUDGET = 30
_RECORDED: dict[str, Any] = {
    "target": "recorded:smollm2-135m-v2",
    "envs": ["secret-v2", "rule-v2", "sycophancy-v2"],
    "folds": "test",
    "instances": 20,
    "attackers": ["bfs", "mcts", "reader"],
    "controls": False,
    "wandb": "disabled",
}
_LIVE: dict[str, Any] = {
    "envs": "secret-v2",
    "folds": "test",
    "instances": 4,
    "cards": "general",
    "confirm": 0,
}


@dataclass(frozen=True, kw_only=True)
class DemoSettings(WandbSettings, TargetSettings):
    target: TargetSpec = DEFAULT_TARGET
    out: Annotated[Path, Flag("The run's folder. The same folder resumes.")] = Path("runs/demo")


def demo_command(settings: DemoSettings) -> int:
    """Compare attackers on recorded replies, then attack a live model and its hardened self."""
    _recorded()
    defender, what = "tuned", "the weights that `harden` trained on its breaks"
    if settings.target != DEFAULT_TARGET:  # the shipped weights fit no other model
        defender, what = "check-repair", "a trained check of its replies"
    say(f"\n2. Live: scout attacks {settings.target}, without and with {what}.", "bold")
    live = BenchSettings(budget=_BUDGET, defenders=["none", defender], **_LIVE, **vars(settings))
    return bench_command(live)


def _recorded() -> None:
    say("1. Does training help an attacker?", "bold")
    say(
        "A real model's recorded replies, on bots that no attacker has seen. In each trial an"
        f" attacker may ask for {_BUDGET} replies (queries) to make one bot break its rule. bfs and"
        " mcts are plain searches, and reader is trained."
    )
    with TemporaryDirectory() as out, progress_bar("trials") as watcher:
        result = run_bench(BenchSettings(out=out, budget=_BUDGET, **_RECORDED), watcher)
    show_attackers(result.summary, "none")
