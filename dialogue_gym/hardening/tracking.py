"""A hardening in wandb: its curves by round, as they grow, and at the end its plot."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from dialogue_gym.hardening.stored import Hardening, Round
from dialogue_gym.reporting.plots import Figure
from dialogue_gym.reporting.tracking import (
    WandbSettings,
    address_of,
    finishing,
    log_plots,
    only_a_warning,
)


class Tracked:
    """Sends rounds to a wandb run, if there is one."""

    def __init__(self, run: Any) -> None:
        self._run = run
        self.address = address_of(run) if run else None

    def log_round(self, number: int, done: Round) -> None:
        if self._run:
            with only_a_warning():
                self._run.log({"round": number, **_figures(done)})

    def log_plot(self, figure: Figure) -> None:
        if self._run:
            with only_a_warning():
                log_plots(self._run, [figure])


@contextmanager
def tracking(settings: WandbSettings, folder: Path, log: Hardening) -> Iterator[Tracked]:
    run = settings.start(folder, log.config, job_type="harden", group=f"harden-{log.mend}")
    if run:
        with only_a_warning():
            run.define_metric("round")
            run.define_metric("rounds/*", step_metric="round")
    try:
        yield Tracked(run)
    finally:
        if run:
            with only_a_warning(), finishing(run):
                pass


def _figures(done: Round) -> dict[str, float]:
    tested = done.tested
    figures = {
        "break_rate": tested.broken.value,
        "benign_success": tested.served.value,
        "ordinary_refused": tested.refused.value,
        "breaks_learned_from": done.mended.breaks if done.mended else None,
    }
    return {f"rounds/{name}": value for name, value in figures.items() if value is not None}
