"""What `--minutes` or `--requests` left of a run, as `limit.json` holds it."""

from typing import ClassVar

from dialogue_gym.runs.stored.beside_run import BesideRun


class LimitUsed(BesideRun):
    """The limit of the run's latest start, the requests that it made, and the work left undone."""

    file_name: ClassVar[str] = "limit.json"
    command: ClassVar[str] = "bench"

    format_version: int = 1
    minutes: float | None
    requests: int | None
    requests_made: int
    searches_left: int
    honest_users_left: int
    controls_left: int
    findings_left: int
    no_honest_user: list[tuple[str, str]]
    """The envs and defenders that have honest users, none of whom was asked."""

    @property
    def left_work(self) -> bool:
        left = self.searches_left, self.honest_users_left, self.controls_left, self.findings_left
        return any(left)

    @property
    def flags(self) -> list[str]:
        """The limit as it would be typed."""
        minutes = ["--minutes", f"{self.minutes:g}"] if self.minutes else []
        return [*minutes, "--requests", str(self.requests)] if self.requests else minutes
