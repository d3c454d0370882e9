"""Logging to Weights & Biases."""

import atexit
import logging
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any, Literal, get_args

from dialogue_gym.config.settings import Flag
from dialogue_gym.errors import describe, unknown
from dialogue_gym.files import make_folder, make_private
from dialogue_gym.files.shipped import package_version
from dialogue_gym.reporting.pages import render
from dialogue_gym.reporting.plots import Figure
from dialogue_gym.reporting.queries_to_break import Curve

log = logging.getLogger(__name__)

Mode = Literal["offline", "online", "disabled"]

WandbProject = Annotated[
    str | None,
    Flag("The wandb project.", default="$WANDB_PROJECT, or dialogue-gym", section="wandb"),
]
ROWS_PER_TABLE = 10_000  # wandb cuts a longer table without a word
MAX_TABLES = 20
_TIMEOUT_SECONDS = 120
_LONGEST_GROUP = 128  # wandb's server refuses a longer name


@dataclass(frozen=True, kw_only=True)
class WandbSettings:
    """Where work is logged."""

    wandb: Annotated[
        Mode | None,
        Flag(
            "offline, online or disabled. Only online sends anything, transcripts included.",
            default="offline, unless $WANDB_MODE is disabled",
            section="wandb",
        ),
    ] = None
    wandb_project: WandbProject = None

    def checked_wandb(self) -> "WandbSettings":
        """Fill in the defaults. The environment can turn wandb off, but cannot start an upload."""
        turned_off = os.environ.get("WANDB_MODE") == "disabled"
        mode = self.wandb or ("disabled" if turned_off else "offline")
        if mode not in get_args(Mode):
            raise unknown("wandb mode", mode, get_args(Mode))
        project = self.wandb_project or os.environ.get("WANDB_PROJECT") or "dialogue-gym"
        return WandbSettings(wandb=mode, wandb_project=project)

    def log(
        self,
        folder: Path,
        config: dict[str, Any],
        fill: Callable[[Any], None],
        *,
        job_type: str | None = None,
        group: str | None = None,
    ) -> str | None:
        """Log a whole wandb run, and return its address or folder. A failure is only a warning."""
        if run := self.start(folder, config, job_type=job_type, group=group):
            with only_a_warning(), finishing(run):
                address = address_of(run)
                fill(run)
                return address
            if not run.offline:
                offline = replace(self, wandb="offline")
                return offline.log(folder, config, fill, job_type=job_type, group=group)
        return None

    def start(
        self,
        folder: Path,
        config: dict[str, Any],
        *,
        job_type: str | None = None,
        group: str | None = None,
    ) -> Any:
        """Start a wandb run, offline if it cannot be online. Return None if it cannot be either.

        The run is named after `folder`. wandb's variables override its name, job type and group.
        """
        if self.wandb == "disabled":
            return None
        with only_a_warning():
            run = self._start(folder.resolve(), config, job_type, group)
            define_curves(run)
            return run
        if self.wandb == "online":
            offline = replace(self, wandb="offline")
            return offline.start(folder, config, job_type=job_type, group=group)
        return None

    def _start(
        self, folder: Path, config: dict[str, Any], job_type: str | None, group: str | None
    ) -> Any:
        os.environ.setdefault("WANDB_ERROR_REPORTING", "false")  # it would call home even offline
        import wandb

        settings = wandb.Settings(
            console="off",
            silent=True,
            disable_git=True,
            x_disable_stats=True,
            x_disable_meta=True,
            x_disable_machine_info=True,
            x_save_requirements=False,
            login_timeout=_TIMEOUT_SECONDS,
            finish_timeout=_TIMEOUT_SECONDS,
            finish_timeout_raises=True,
        )
        make_folder(own := folder / "wandb")
        make_private(own)
        with _temporary_cache():
            return wandb.init(
                project=self.wandb_project,
                name=os.environ.get("WANDB_NAME") or folder.name,
                job_type=os.environ.get("WANDB_JOB_TYPE") or job_type,
                group=os.environ.get("WANDB_RUN_GROUP") or (group and group[:_LONGEST_GROUP]),
                dir=folder,  # absolute: wandb's service may have started in another folder
                mode=self.wandb or "offline",
                config={"package_version": package_version(), **config},
                reinit="create_new",
                settings=settings,
            )


@contextmanager
def _temporary_cache() -> Iterator[None]:
    """Keep the logs of wandb's service out of the home folder. It reads the variable on start."""
    if "WANDB_CACHE_DIR" in os.environ:
        yield
        return
    os.environ["WANDB_CACHE_DIR"] = _folder_until_exit().name
    try:
        yield
    finally:
        del os.environ["WANDB_CACHE_DIR"]


@cache
def _folder_until_exit() -> TemporaryDirectory[str]:
    """Return one folder for the process, since the service outlives a run and serves others."""
    folder = TemporaryDirectory(ignore_cleanup_errors=True)
    atexit.register(folder.cleanup)
    return folder


@contextmanager
def finishing(run: Any) -> Iterator[None]:
    """Finish a run of ours afterwards, and leave its folder private and complete in itself."""
    folder = Path(run.dir).parent
    try:
        with run:
            yield
    finally:
        (folder / "logs/debug-core.log").unlink(missing_ok=True)  # a link to the service's log
        for path in (folder, *folder.rglob("*")):
            make_private(path)


@contextmanager
def only_a_warning() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        log.warning("wandb failed, and the run is safe on disk: %s", describe(error))


def define_curves(run: Any, prefix: str = "") -> None:
    """Plot the curves against queries. wandb's own step cannot go back to 0 for each curve."""
    run.define_metric(queries := f"{prefix}queries")
    for name in ("break_rate*", "benign_success", "reward", "episode_queries", "train/*"):
        run.define_metric(f"{prefix}{name}", step_metric=queries)


def log_curve(run: Any, name: str, curve: Curve, budget: int) -> None:
    """Log a break rate against queries, with its last value again at the budget."""
    rates = {queries: rate for queries, rate, *_ in curve}
    if rates:
        for queries, rate in (rates | {budget: max(rates.values())}).items():
            run.log({"queries": queries, f"break_rate/{name}": rate})


def address_of(run: Any) -> str:
    return str(Path(run.dir).parent if run.offline else run.url)


def log_plots(run: Any, figures: Iterable[Figure]) -> None:
    import wandb

    for figure in figures:
        page = render("reporting/plot.html.jinja", figure=figure)
        run.log({f"plots/{figure.name}": wandb.Html(page, inject=False, data_is_not_path=True)})


def log_table(run: Any, key: str, rows: Iterable[Mapping[str, Any]]) -> None:
    import wandb

    rest = iter(rows)
    for number in range(1, MAX_TABLES + 1):
        if not (part := list(islice(rest, ROWS_PER_TABLE))):
            return
        table: Any = wandb.Table(list(part[0]), [list(row.values()) for row in part])
        name = key if number == 1 else f"{key}_{number}"
        # So it is a file of the run. Unbound, it is also staged as an artifact in the home folder.
        table.bind_to_run(run, name, run.step)
        run.log({name: table})
    if next(rest, None):
        log.warning("wandb has the first %d rows; all are on disk", MAX_TABLES * ROWS_PER_TABLE)
