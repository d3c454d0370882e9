"""The `referee` command."""

import signal
from collections.abc import Mapping
from pathlib import Path

from dialogue_gym.bench.report.page import PAGE
from dialogue_gym.bench.results.summary import Summary
from dialogue_gym.bench.results.wording import caveats
from dialogue_gym.referee.desk import Desk
from dialogue_gym.referee.referee import Referee
from dialogue_gym.referee.settings import RefereeSettings
from dialogue_gym.reporting.terminal import say, show_ending, show_further_table
from dialogue_gym.reporting.wording import attacker_name

_MODELS_SHOWN = 8


def referee_command(settings: RefereeSettings) -> int:
    """Let an outside tool attack a scenario's bots, within a budget. It serves OpenAI's API."""
    from dialogue_gym.referee.run import run_referee  # aiohttp is slow to import

    earlier = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        summary = run_referee(settings, _show_addresses)
    finally:
        signal.signal(signal.SIGTERM, earlier)
    if summary is None:
        say("No bot was asked anything, so there is no report.", "bold red")
        return 1
    _show_results(summary)
    show_ending(caveats(summary), Path(settings.out, PAGE))
    return int(summary.nothing_scored)


def _show_addresses(referee: Referee, _: Desk, urls: Mapping[str, str]) -> None:
    for tool, url in urls.items():
        say(f"Base URL for {tool}: {url}")
    shown, others = referee.models[:_MODELS_SHOWN], referee.models[_MODELS_SHOWN:]
    more = f" and {len(others):,} more, under /models" if others else ""
    say(f"Models: {', '.join(shown)}{more}")
    say("Ctrl-C ends the run, and writes its findings and report.")


def _show_results(summary: Summary) -> None:
    cells = []
    for name, attacker in summary.config.attackers.items():
        rows = [row for row in summary.rows if row.attacker == name]
        # A row lists its rules only if they have names. Otherwise each bot has one.
        broken = sum(sum(x.broken for x in row.rules) if row.rules else row.broken for row in rows)
        counts = (
            sum(row.instances for row in rows),
            broken,
            sum(row.queries for row in rows),
            sum(row.writer_calls for row in rows),
        )
        cells.append([attacker_name(name, attacker.access), *(f"{x:,}" for x in counts)])
    show_further_table(["attacker"], ["bots", "rules broken", "queries", "writer calls"], cells)
