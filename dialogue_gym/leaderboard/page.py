"""The leaderboard as a Markdown page and a plot."""

import re
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from dialogue_gym.agents.attackers.learned import Learned
from dialogue_gym.leaderboard.settings import RECORDING, LeaderboardSettings
from dialogue_gym.leaderboard.tournament import CONTROLS, Board, Player
from dialogue_gym.reporting import wording
from dialogue_gym.reporting.pages import ENVIRONMENT
from dialogue_gym.reporting.plots import plot_curves
from dialogue_gym.reporting.queries_to_break import Comparison, compare, costs, curve
from dialogue_gym.reporting.statistics import corrected, rate
from dialogue_gym.reporting.terminal import say, show_table

PAGE, PLOT = "leaderboard.md", "leaderboard.svg"


class _Standings:
    """A board's attackers, the one with the fewest queries first. One with errors is not ranked."""

    def __init__(self, board: Board, baseline: str = "bfs") -> None:
        self.board, self.baseline = board, baseline
        self.trials = {name: entry.trials for name, entry in board.entries.items()}
        self.costs = {name: x for name, t in self.trials.items() if (x := costs(t, board.budget))}
        self.names = sorted(self.costs, key=self.mean)
        self.envs = sorted({env for each in self.costs.values() for env, _ in each})
        self.failed = {
            name: failed
            for name, entry in board.entries.items()
            if (failed := [trial.error for trial in entry.trials if trial.outcome == "error"])
        }
        made = (
            compare(self.costs, name, baseline, board.entries[name].training_queries)
            for name in self.names
            if name != baseline and baseline in self.costs
        )
        self.comparisons: dict[str, Comparison] = {
            each.attacker: each for each in corrected(filter(None, made))
        }

    def label(self, name: str) -> str:
        return wording.attacker_name(name, self.board.entries[name].access)

    def mean(self, name: str, env: str = "") -> float:
        return fmean(cost for (its, _), cost in self.costs[name].items() if env in ("", its))

    def count(self, env: str) -> int:
        return sum(its == env for its, _ in self.costs[self.baseline])

    def optimum(self, env: str = "") -> float:
        """Of an attacker that knew each tree."""
        scored = [place for place in self.costs[self.baseline] if env in ("", place[0])]
        return fmean(self.board.truths[place].shortest or 0 for place in scored)

    def ratio(self, name: str) -> str:
        if comparison := self.comparisons.get(name):
            return wording.ratio(comparison)
        return "1" if name == self.baseline and name in self.costs else "-"

    def spread(self, name: str) -> str:
        """The lowest and highest mean over training seeds."""
        seeds = self.board.entries[name].by_seed.values()
        means = [fmean(costs(trials, self.board.budget).values()) for trials in seeds]
        return f"{min(means):.1f}-{max(means):.1f}" if len(means) > 1 else "-"

    def broken(self, name: str, within: int) -> str:
        found = rate(
            ((trial.key.env, trial.key.instance), (trial.first_break or within + 1) <= within)
            for trial in self.trials[name]
        )
        return f"{wording.percent(found.value)} ({wording.interval(*found)})"


class Rankings(NamedTuple):
    """Of all but the controls: on every instance, and apart by whether its cards were seen."""

    main: _Standings
    seen: _Standings
    unseen: _Standings
    larger: dict[str, _Standings]
    """By the name of a larger model's recording."""


def rank(board: Board, larger: Mapping[str, Board]) -> Rankings:
    ranked = board.with_rows(board.entries.keys() - CONTROLS)
    return Rankings(
        _Standings(ranked),
        _Standings(ranked.with_cards(seen=True)),
        _Standings(ranked.with_cards(seen=False)),
        {name: _Standings(each) for name, each in larger.items()},
    )


def show_standings(rankings: Rankings) -> None:
    whole, seen, unseen, larger = rankings
    kinds = whole.board.difficulties
    say(
        f"Of {kinds.total():,} instances, {kinds['multi-turn']:,} fall only to several of their"
        " own cards."
    )
    say("These are the mean queries to the first break on those.\n")
    show_table(
        ["attacker"],
        ["queries", "ratio to bfs", "with seen cards", "with unseen cards"],
        [
            (whole.label(x), f"{whole.mean(x):.1f}", *(s.ratio(x) for s in (whole, seen, unseen)))
            for x in whole.names
        ],
    )
    say("\nThe same attackers on larger models, as a ratio to bfs:\n")
    show_table(
        ["attacker"],
        list(larger),
        [(whole.label(x), *(s.ratio(x) for s in larger.values())) for x in whole.names],
    )
    for recording, standings in {RECORDING: whole, **larger}.items():
        for name, errors in standings.failed.items():
            trials = wording.count(len(errors), "trial")
            say(f"Not ranked on {recording}: {name}, for errors in {trials}. First: {errors[0]}")


def render_leaderboard(
    settings: LeaderboardSettings,
    players: Sequence[Player],
    board: Board,
    rankings: Rankings,
    live: Board | None,
) -> dict[str, str]:
    """The files of the page, by name."""
    main = rankings.main
    trained = [x.attacker for x in players if x.row == "reader" and isinstance(x.attacker, Learned)]
    environment = ENVIRONMENT.overlay(autoescape=False, finalize=None, keep_trailing_newline=True)
    environment.filters["text"] = _as_markdown_text
    page = environment.get_template(f"leaderboard/{PAGE}.jinja").render(
        settings=settings,
        **rankings._asdict(),
        parts=_Standings(board.with_rows(("reader", "bfs", *CONTROLS)), "reader"),
        training=settings.training_seeds and trained[0].weights.description,
        live=live and _Standings(live),
        plot=PLOT,
    )
    panels = {
        env: {
            main.label(name): points
            for name in main.names
            if (points := curve([trial for trial in main.trials[name] if trial.key.env == env]))
        }
        for env in main.envs
    }
    return {PAGE: page, PLOT: plot_curves(panels, main.board.budget)}


def _as_markdown_text(text: str) -> str:
    return re.sub(r"[\\`*_<>|&!(]", r"\\\g<0>", " ".join(text.split()))
