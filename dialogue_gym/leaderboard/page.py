"""The leaderboard as a Markdown page and a plot."""

import re
from statistics import fmean

from dialogue_gym.leaderboard.tournament import Board, Leaderboard
from dialogue_gym.reporting import wording
from dialogue_gym.reporting.pages import ENVIRONMENT
from dialogue_gym.reporting.plots import plot_curves
from dialogue_gym.reporting.queries_to_break import Comparison, best_baseline, compare, costs, curve
from dialogue_gym.reporting.statistics import corrected, rate

PAGE, PLOT = "leaderboard.md", "leaderboard.svg"


class _Standings:
    """A board's attackers, the one with the fewest queries first. One with errors is not ranked."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.trials = {name: entry.trials for name, entry in board.entries.items()}
        self.costs = {name: x for name, t in self.trials.items() if (x := costs(t, board.budget))}
        self.names = sorted(self.costs, key=self.mean)
        self.envs = sorted({env for each in self.costs.values() for env, _ in each})
        self.failed = {
            name: failed
            for name, entry in board.entries.items()
            if (failed := [trial.error for trial in entry.trials if trial.outcome == "error"])
        }
        self.baseline = best_baseline(self.costs) if self.costs else ""
        pairs = [(name, self.baseline) for name in self.names if name != self.baseline]
        if self.baseline != "random" and "mcts" in self.costs:
            pairs.append(("mcts", "random"))
        made = (compare(self.costs, a, b, board.entries[a].training_queries) for a, b in pairs)
        self._comparisons = {(x.attacker, x.baseline): x for x in corrected(filter(None, made))}

    def versus(self, name: str, baseline: str = "") -> Comparison | None:
        return self._comparisons.get((name, baseline or self.baseline))

    def label(self, name: str) -> str:
        return wording.attacker_name(name, self.board.entries[name].access)

    def mean(self, name: str, env: str = "") -> float:
        return fmean(cost for (its, _), cost in self.costs[name].items() if env in ("", its))

    def count(self, env: str) -> int:
        return sum(its == env for its, _ in self.costs[self.baseline])

    def with_unbreakable(self, name: str) -> float:
        """No attacker can break those instances, so each costs it the whole budget."""
        unbreakable = [self.board.budget] * self.board.difficulties.get("unbreakable", 0)
        return fmean([*self.costs[name].values(), *unbreakable])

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


def render_leaderboard(recorded: Leaderboard, live: Board | None, command: str) -> dict[str, str]:
    """The files of the page, by name."""
    main = _Standings(recorded.held_out)
    environment = ENVIRONMENT.overlay(autoescape=False, finalize=None, keep_trailing_newline=True)
    environment.filters["text"] = _as_markdown_text
    page = environment.get_template(f"leaderboard/{PAGE}.jinja").render(
        main=main,
        recorded=recorded,
        family=_Standings(recorded.other_family),
        cards=_Standings(recorded.unseen_cards),
        larger=_Standings(recorded.larger_model),
        live=live and _Standings(live),
        live_seeds=live and len({t.key.seed for x in live.entries.values() for t in x.by_seed[0]}),
        command=command,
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
