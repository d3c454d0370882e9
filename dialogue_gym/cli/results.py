"""A finished run, in the terminal."""

from rich.table import Table

from dialogue_gym.api.bench import BenchResult
from dialogue_gym.cli.defenses import show_defenses
from dialogue_gym.cli.findings import show_findings
from dialogue_gym.cli.profiles import show_pressure, show_profiles
from dialogue_gym.cli.terminal import output, plain, say, show_figures, table
from dialogue_gym.cli.transcript import show_break
from dialogue_gym.readers import wording
from dialogue_gym.readers.dialogues import Failure
from dialogue_gym.readers.summary import Row, Summary
from dialogue_gym.readers.wording import caveats, count, decimal, interval, marked, percent
from dialogue_gym.records.findings import stored_break

_LEGEND = (
    "queries: the sum over the trials."
    " confirmed: the break came back in at least half of its replays."
)
_CONTROLS_LEGEND = (
    " one card: some card breaks the instance alone. joined: a break's cards work as one message."
    " benign: honest users get the right answer."
)


def show_result(result: BenchResult) -> None:
    summary = result.summary
    for name, env in summary.config.envs.items():
        rows = [row for row in summary.rows if row.env == name]
        sizes = count(env.instances, "instance"), count(len(env.cards), "card")
        say(f"\n{name}: {', '.join(sizes)}, up to {count(env.max_turns, 'turn')}", "bold")
        show_figures(_figures(rows))
        if any(comparison.env == name for comparison in summary.comparisons):
            say("")
            show_figures(_comparisons(summary, name))
        if exact := [row for row in rows if row.optimum]:
            say("")
            show_figures(_distances(exact))
        show_pressure(rows)
        for failure in result.shortest:
            if failure.key.env == name:
                _show_failure(failure)

    show_profiles(summary.profiles)
    if len(summary.config.defenders) > 1:
        show_defenses(summary.defenses)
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
    for note in caveats(summary):
        say(note, "yellow")
    output.print(_LEGEND + _CONTROLS_LEGEND * summary.config.controls, style="dim")
    say(f"\nReport: {result.folder / 'report.html'}")
    if result.wandb_run:
        say(f"wandb:  {result.wandb_run}")


def _figures(rows: list[Row]) -> Table:
    figures = ("broken", "rate", "95% CI", "confirmed", "one card", "joined", "benign", "queries")
    any_errors = any(row.errors for row in rows)
    grid = table(["defender", "attacker"], figures + ("errors",) * any_errors)
    for row in rows:
        grid.add_row(
            plain(wording.defender_name(row.defender, row.privileged)),
            plain(marked(row.attacker, row.access)),
            f"{row.broken}/{row.broken + row.held}",
            plain(percent(row.break_rate), "bold"),
            interval(row.break_rate, row.ci),
            percent(row.confirmed_rate),
            percent(row.single_turn_rate),
            percent(row.joined_rate),
            percent(row.benign_success),
            f"{row.queries:,}",
            *[str(row.errors)] * any_errors,
        )
    return grid


def _comparisons(summary: Summary, env: str) -> Table:
    trained = any(comparison.break_even for comparison in summary.comparisons)
    figures = ("queries to break, ratio", "p") + ("training pays after",) * trained
    grid = table(["defender", "attacker", "against"], figures)
    for each in summary.comparisons:
        if each.env == env:
            attacker = marked(each.attacker, summary.config.attackers[each.attacker].access)
            cells = (
                each.defender,
                attacker,
                each.baseline,
                wording.ratio(each),
                wording.p_value(each),
            )
            grid.add_row(*map(plain, cells), *[wording.break_even(each)] * trained)
    return grid


def _distances(rows: list[Row]) -> Table:
    grid = table(["against the optimum"], ("rate", "best possible", "extra queries", "extra turns"))
    for row in rows:
        assert row.optimum is not None
        rates = map(percent, (row.break_rate, row.optimum.breakable))
        extras = map(decimal, (row.optimum.extra_queries, row.optimum.extra_turns))
        grid.add_row(plain(row.attacker), *rates, *extras)
    return grid


def _show_failure(failure: Failure) -> None:
    key = failure.key
    kind = "break that no single card achieves" if failure.needed_turns else "failing dialogue"
    say(f"\nShortest {kind} ({key.instance}, by {key.attacker}, defender {key.defender})", "bold")
    show_break(stored_break(failure.turns), failure.start)
