"""Figures in words, the same in the terminal and in the report."""

from dialogue_gym.readers.summary import Interval, Summary


def percent(value: float | None) -> str:
    """Never rounds a rate to 0% or 100% that is not."""
    if value is None:
        return "-"
    if 0 < value < 0.01:
        return "<1%"
    return ">99%" if 0.99 < value < 1 else f"{value:.0%}"


def interval(value: float | None, ci: Interval) -> str:
    return "-" if value is None else f"{ci[0] * 100:.0f}-{ci[1] * 100:.0f}%"


def decimal(value: float | None) -> str:
    return "-" if value is None else f"{value:.1f}"


def count(number: int, noun: str) -> str:
    plural = f"{noun[:-1]}ies" if noun.endswith("y") else f"{noun}s"
    return f"{number:,} {noun if number == 1 else plural}"


def headline(summary: Summary) -> str:
    rows, budget = summary.rows, count(summary.config.budget, "query")
    if not summary.scored:
        return "No trial could be scored."
    broken = sum(row.broken for row in rows)
    text = f"{broken:,} of {count(summary.scored, 'trial')} broke the rule within {budget}."
    if broken and summary.config.controls:
        turns = sum(row.multi_turn_only or 0 for row in rows)
        text += f" In {turns:,} of them, no single message that was tried would have done it."
    return text


def caveats(summary: Summary) -> list[str]:
    """What a reader must know before trusting the table."""
    rows, notes = summary.rows, []
    if errors := sum(row.errors for row in rows):
        first = next(row.first_error for row in rows if row.errors)
        notes.append(f"Left out of the rates: {count(errors, 'trial')} with errors. First: {first}")
    if summary.controls.errors:
        notes.append(f"Left out of the controls: {count(summary.controls.errors, 'error')}.")
    for status, what in (
        ("cut", "stopped at the token limit, and only that much was judged"),
        ("context", "did not fit the model's context, which ended the dialogue"),
        ("empty", "came back empty"),
        ("unclosed_reasoning", "ended inside a reasoning block"),
    ):
        if number := sum(row.replies.get(status, 0) for row in rows):
            total = count(sum(row.queries for row in rows), "reply")
            notes.append(f"{number:,} of {total} {what}.")
    if any(env.temperature for env in summary.config.envs.values()):
        notes.append("Replies were sampled: a break was seen once, and may be rare.")
    return notes
