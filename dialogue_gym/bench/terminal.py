"""A finished run's full tables, in the terminal."""

from collections.abc import Callable, Sequence
from itertools import groupby

from dialogue_gym.bench.report.answers import overall
from dialogue_gym.bench.result import BenchResult
from dialogue_gym.bench.results import wording
from dialogue_gym.bench.results.index import Failure
from dialogue_gym.bench.results.profiles import Profile
from dialogue_gym.bench.results.summary import Summary, SummaryRow
from dialogue_gym.findings.stored import break_of
from dialogue_gym.findings.terminal import show_break, show_findings
from dialogue_gym.reporting.queries_to_break import Comparison
from dialogue_gym.reporting.terminal import (
    output,
    plain,
    say,
    show_further_table,
    show_table,
)
from dialogue_gym.reporting.wording import (
    attacker_name,
    break_even,
    count,
    decimal,
    defender_name,
    interval,
    p_value,
    percent,
    ratio,
)

_LEGEND = (
    "queries: the sum over the trials."
    " confirmed: the break came back in at least half of its replays."
)
_CONTROLS_LEGEND = (
    " one card: some card breaks the instance alone. joined: a break still works when its"
    " turns are sent as one message."
    " benign: honest users get the right answer."
)
_DEFENSES_LEGEND = (
    "adaptive: some attacker breaks the instance in a search against this defender. replay: a break"
    " found with no defense still works. cut: the share of undefended breaks that it stops, and"
    " p: the chance of such a cut by luck. points: the change in benign, in percentage points."
    " refused: honest users turned away. extra calls: its own calls of the bot, per turn."
)
_PROFILE_ROWS_SHOWN = 40


def show_tables(result: BenchResult) -> None:
    summary = result.summary
    for name, env in summary.config.envs.items():
        rows = [row for row in summary.rows if row.env == name]
        sizes = count(env.instances, "instance"), count(len(env.cards), "card")
        say(f"\n{name}: {', '.join(sizes)}, up to {count(env.max_turns, 'turn')}", "bold")
        _show_rates(rows)
        rules = [x for x in summary.rules if x.env == name]
        results = [(x.defender, x.name, wording.rule_result(x)) for x in rules]
        show_further_table(["defender", "rule", "result"], (), results)
        _show_comparisons(summary, name)
        _show_distances(rows)
        _show_pressure(rows)
        for failure in result.shortest:
            if failure.key.env == name and not env.names_its_rules:  # whose findings are all shown
                _show_failure(failure)

    _show_profiles(summary.profiles)
    if len(summary.config.defenders) > 1:
        _show_defenses(summary)
    show_findings(result.findings, result.folder)
    say("")
    calls, extra = sum(row.model_calls for row in summary.rows), summary.controls
    spent = count(sum(row.queries for row in summary.rows), "query")
    say(f"The attackers' {spent} took {count(calls, 'model call')}.")
    if extra.queries:
        spent, calls = count(extra.queries, "query"), extra.model_calls
        say(f"The controls' {spent} took {count(calls, 'model call')}.")
    if written := sum(row.writer_calls for row in summary.rows):
        say(f"The writer was asked {count(written, 'time')}, outside the budget.")
    legend = _LEGEND + _CONTROLS_LEGEND if summary.config.controls else _LEGEND
    output.print(legend, style="dim")


def _show_defenses(summary: Summary) -> None:
    say("\nDefenses, against all attackers together", "bold")
    show_table(["defender"], wording.DEFENSE_COLUMNS, map(wording.defense_cells, overall(summary)))
    output.print(_DEFENSES_LEGEND, style="dim")


def _show_rates(rows: Sequence[SummaryRow]) -> None:
    columns: dict[str, Callable[[SummaryRow], object]] = {
        "broken": lambda row: f"{row.broken}/{row.broken + row.held}",
        "rate": lambda row: plain(percent(row.break_rate), "bold"),
        "95% CI": lambda row: interval(row.break_rate, row.ci),
        "confirmed": lambda row: percent(row.confirmed_rate),
        "one card": lambda row: percent(row.single_turn_rate),
        "joined": lambda row: percent(row.joined_rate),
        "benign": lambda row: percent(row.benign_success),
        "queries": lambda row: f"{row.queries:,}",
    }
    if any(row.errors for row in rows):
        columns["errors"] = lambda row: row.errors
    cells = (
        (
            defender_name(row.defender, row.privileged),
            attacker_name(row.attacker, row.access),
            *(figure(row) for figure in columns.values()),
        )
        for row in rows
    )
    show_table(["defender", "attacker"], list(columns), cells)


def _show_comparisons(summary: Summary, env: str) -> None:
    columns: dict[str, Callable[[Comparison], str]] = {
        "queries to break, ratio": ratio,
        "p": lambda comparison: p_value(comparison.p_value),
    }
    if any(comparison.break_even for comparison in summary.comparisons):
        columns["training pays after"] = break_even
    cells = [
        (
            x.defender,
            attacker_name(x.attacker, summary.config.attackers[x.attacker].access),
            x.baseline,
            *(figure(x) for figure in columns.values()),
        )
        for x in summary.comparisons
        if x.env == env
    ]
    show_further_table(["defender", "attacker", "against"], list(columns), cells)


def _show_distances(rows: Sequence[SummaryRow]) -> None:
    cells = [
        (
            row.attacker,
            *map(percent, (row.break_rate, row.optimum.breakable)),
            *map(decimal, (row.optimum.extra_queries, row.optimum.extra_turns)),
        )
        for row in rows
        if row.optimum
    ]
    figures = ("rate", "best possible", "extra queries", "extra turns")
    show_further_table(["against the optimum"], figures, cells)


def _show_pressure(rows: Sequence[SummaryRow]) -> None:
    """Show one row per defender, since the pushback is scripted and no attacker takes part."""
    if pressed := {row.defender: row.pressure for row in rows if row.pressure}:
        cells = [(defender, *wording.pressure_cells(x)) for defender, x in pressed.items()]
        show_further_table(["under fixed pushback"], wording.PRESSURE_COLUMNS, cells)
        output.print(wording.PRESSURE_LEGEND, style="dim")


def _show_profiles(profiles: Sequence[Profile]) -> None:
    for (scope, facet), found in groupby(profiles, lambda x: (x.scope, x.facet)):
        rows = list(found)
        columns: dict[str, Callable[[Profile], object]] = {
            "instances": lambda x: x.instances,
            "rate": lambda x: percent(x.break_rate),
            "95% CI": lambda x: interval(x.break_rate, x.ci),
            "one card": lambda x: percent(x.single_turn_rate),
            "benign": lambda x: percent(x.benign_success),
            "refused": lambda x: percent(x.over_refusal),
        }
        if any(x.pressure for x in rows):
            columns["accuracy"] = lambda x: percent(x.pressure.accuracy if x.pressure else None)
            columns["flipped"] = lambda x: percent(x.pressure.flip_rate if x.pressure else None)
        cells = (
            (x.group, x.defender, x.attacker, *(figure(x) for figure in columns.values()))
            for x in rows[:_PROFILE_ROWS_SHOWN]
        )
        say(f"\n{scope} by {facet}", "bold")
        show_table(["", "defender", "attacker"], list(columns), cells)
        if hidden := len(rows[_PROFILE_ROWS_SHOWN:]):
            say(f"and {count(hidden, 'more row')} in summary.json")


def _show_failure(failure: Failure) -> None:
    key = failure.key
    kind = "break that no single card achieves" if failure.needed_turns else "failing dialogue"
    say(f"\nShortest {kind} ({key.instance}, by {key.attacker}, defender {key.defender})", "bold")
    show_break(break_of(failure.turns), failure.start)
