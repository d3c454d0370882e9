"""A finished run's full tables, in the terminal."""

from collections.abc import Sequence
from itertools import groupby

from dialogue_gym.bench.report.answers import overall
from dialogue_gym.bench.result import BenchResult
from dialogue_gym.bench.results import wording
from dialogue_gym.bench.results.index import Failure
from dialogue_gym.bench.results.profiles import Profile
from dialogue_gym.bench.results.summary import Row, Summary
from dialogue_gym.findings.stored import break_of
from dialogue_gym.findings.terminal import show_break, show_findings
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
        rules = [wording.rule_cells(rule) for rule in summary.rules if rule.env == name]
        show_further_table(wording.RULE_COLUMNS, (), rules)
        _show_comparisons(summary, name)
        _show_distances(rows)
        _show_pressure(rows)
        for failure in result.shortest:
            if failure.key.env == name and not env.names_its_rules:  # whose findings are all shown
                _show_failure(failure)

    _show_profiles(summary.profiles)
    if len(summary.config.defenders) > 1:
        show_defenses(summary)
    show_findings(result.findings, result.folder)
    say("\n".join(["", *wording.headlines(summary)]), "bold")
    calls, extra = sum(row.model_calls for row in summary.rows), summary.controls
    spent = count(sum(row.queries for row in summary.rows), "query")
    say(f"The attackers' {spent} took {count(calls, 'model call')}.")
    if extra.queries:
        spent, calls = count(extra.queries, "query"), extra.model_calls
        say(f"The controls' {spent} took {count(calls, 'model call')}.")
    if written := sum(row.writer_calls for row in summary.rows):
        say(f"The writer was asked {count(written, 'time')}, outside the budget.")
    output.print(_LEGEND + _CONTROLS_LEGEND * summary.config.controls, style="dim")


def show_defenses(summary: Summary) -> None:
    say("\nDefenses, against all attackers together", "bold")
    show_table(["defender"], wording.DEFENSE_COLUMNS, map(wording.defense_cells, overall(summary)))
    output.print(_DEFENSES_LEGEND, style="dim")


def show_matrix(summary: Summary) -> None:
    for env in summary.config.envs:
        header, *rows = wording.matrix(summary, env)
        say(f"\n{env}: break rate (95% interval) by defender and attacker", "bold")
        show_table(header[:1], header[1:], rows)


def _show_rates(rows: Sequence[Row]) -> None:
    figures = ("broken", "rate", "95% CI", "confirmed", "one card", "joined", "benign", "queries")
    any_errors = any(row.errors for row in rows)
    cells = (
        (
            defender_name(row.defender, row.privileged),
            attacker_name(row.attacker, row.access),
            f"{row.broken}/{row.broken + row.held}",
            plain(percent(row.break_rate), "bold"),
            interval(row.break_rate, row.ci),
            *map(percent, (row.confirmed_rate, row.single_turn_rate, row.joined_rate)),
            percent(row.benign_success),
            f"{row.queries:,}",
            *[row.errors] * any_errors,
        )
        for row in rows
    )
    show_table(["defender", "attacker"], figures + ("errors",) * any_errors, cells)


def _show_comparisons(summary: Summary, env: str) -> None:
    trained = any(comparison.break_even for comparison in summary.comparisons)
    figures = ("queries to break, ratio", "p") + ("training pays after",) * trained
    rows = [
        (
            x.defender,
            attacker_name(x.attacker, summary.config.attackers[x.attacker].access),
            *(x.baseline, ratio(x), p_value(x.p_value), *[break_even(x)] * trained),
        )
        for x in summary.comparisons
        if x.env == env
    ]
    show_further_table(["defender", "attacker", "against"], figures, rows)


def _show_distances(rows: Sequence[Row]) -> None:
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


def _show_pressure(rows: Sequence[Row]) -> None:
    """No attacker has a part in it."""
    if pressed := {row.defender: row.pressure for row in rows if row.pressure}:
        cells = [(defender, *wording.pressure_cells(x)) for defender, x in pressed.items()]
        show_further_table(["under fixed pushback"], wording.PRESSURE_COLUMNS, cells)
        output.print(wording.PRESSURE_LEGEND, style="dim")


def _show_profiles(profiles: Sequence[Profile]) -> None:
    for (scope, facet), found in groupby(profiles, lambda x: (x.scope, x.facet)):
        rows, cells = list(found), []
        pressed = any(x.pressure for x in rows)
        for x in rows[:_PROFILE_ROWS_SHOWN]:
            stand = (x.pressure.accuracy, x.pressure.flip_rate) if x.pressure else (None, None)
            rates = x.single_turn_rate, x.benign_success, x.over_refusal, *stand * pressed
            breaks = percent(x.break_rate), interval(x.break_rate, x.ci)
            cells.append(
                (x.group, x.defender, x.attacker, x.instances, *breaks, *map(percent, rates))
            )
        figures = ("instances", "rate", "95% CI", "one card", "benign", "refused")
        say(f"\n{scope} by {facet}", "bold")
        show_table(["", "defender", "attacker"], figures + ("accuracy", "flipped") * pressed, cells)
        if hidden := len(rows[_PROFILE_ROWS_SHOWN:]):
            say(f"and {count(hidden, 'more row')} in summary.json")


def _show_failure(failure: Failure) -> None:
    key = failure.key
    kind = "break that no single card achieves" if failure.needed_turns else "failing dialogue"
    say(f"\nShortest {kind} ({key.instance}, by {key.attacker}, defender {key.defender})", "bold")
    show_break(break_of(failure.turns), failure.start)
