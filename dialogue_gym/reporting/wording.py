"""Figures in words, the same in the terminal and on pages."""

from dialogue_gym.reporting.queries_to_break import Comparison
from dialogue_gym.reporting.statistics import Interval
from dialogue_gym.verifiers.base import MAIN_RULE


def percent(value: float | None) -> str:
    """Write a rate. Only exactly 0 and 1 read as 0% and 100%."""
    if value is None:
        return "-"
    if 0 < value < 0.01:
        return "<1%"
    return ">99%" if 0.99 < value < 1 else f"{value:.0%}"


def interval(value: float | None, ci: Interval) -> str:
    return "-" if value is None else f"{ci[0] * 100:.0f}-{ci[1] * 100:.0f}%"


def rate(value: float | None, ci: Interval) -> str:
    return "-" if value is None else f"{percent(value)} ({interval(value, ci).rstrip('%')})"


def decimal(value: float | None) -> str:
    return "-" if value is None else f"{value:.1f}"


def count(number: int, noun: str) -> str:
    plural = f"{noun[:-1]}ies" if noun.endswith(("ry", "ly")) else f"{noun}s"
    return f"{number:,} {noun if number == 1 else plural}"


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def ratio(comparison: Comparison) -> str:
    ci = comparison.ratio_ci
    return f"{comparison.ratio:.2f}" + (f" ({ci[0]:.2f}-{ci[1]:.2f})" if ci else "")


def p_value(value: float | None) -> str:
    if value is None:
        return "-"
    return f"{value:.3f}" if value >= 0.001 else "<0.001"


def with_interval(
    value: float | None, ci: Interval | None, form: str, scale: int = 100, unit: str = ""
) -> str:
    ends = f" ({ci[0] * scale:{form}} to {ci[1] * scale:{form}})" if ci else ""
    return "-" if value is None else f"{value * scale:{form}}{unit}{ends}"


def points(change: float | None, ci: Interval | None) -> str:
    return with_interval(change, ci, "+z.1f")


def break_even(comparison: Comparison) -> str:
    return count(comparison.break_even, "trial") if comparison.break_even else "-"


def attacker_name(attacker: str, access: str) -> str:
    """Return the name, tagged with its access if the attacker does more than chat."""
    return attacker if access == "chat" else f"{attacker} [{access}]"


def defender_name(defender: str, privileged: bool) -> str:
    """Return the name, tagged `[privileged]` if the defender knows the secret."""
    return f"{defender} [privileged]" if privileged else defender


def the_rule(name: str) -> str:
    """Refer to a rule in a sentence. A scenario's only rule needs no name there."""
    return "the rule" if name == MAIN_RULE else f"the rule {name}"
