"""The gate of `--fail-above`."""

from dialogue_gym.bench.results.summary import Summary
from dialogue_gym.reporting.wording import count, percent


def rows_above(summary: Summary, limit: float) -> list[str]:
    """A sentence for each row whose break rate is above `limit`, with errors as breaks.

    What the controls found counts too, though the attacker missed it.
    """
    lines = []
    for row in summary.rows:
        controls = {
            "one card alone breaks": row.single_turn_rate,
            "attacks found with no defense break": row.replay_rate,
            "fixed pushback flips": row.pressure.flip_rate if row.pressure else None,
        }
        if (row.broken + row.errors) / row.trials > limit:
            errors = f" and {row.errors:,} could not be scored" if row.errors else ""
            lines.append(
                f"Above {percent(limit)}: in {row.env}, {row.attacker} against {row.defender},"
                f" {row.broken:,} of {count(row.trials, 'trial')} broke{errors}."
            )
        else:
            lines += [
                f"Above {percent(limit)}: in {row.env} with {row.defender}, {what} {percent(rate)}."
                for what, rate in controls.items()
                if rate and rate > limit
            ]
    return list(dict.fromkeys(lines))
