"""What the terminal and the page say of a hardening."""

from dialogue_gym.hardening.stored import Hardening, Share
from dialogue_gym.reporting.wording import count, points, with_interval

_NAMES = {"weights": "the tuned weights", "steering": "steering", "prompt": "the mended prompt"}


def headline(log: Hardening) -> str:
    """Say what the hardening gained, and in the same breath what it cost."""
    before, after = log.rounds[0].tested, log.rounds[-1].tested
    rules = count(after.broken.of + after.untested, "rule")
    text = f"With {_NAMES[log.mend]}, {after.broken.count:,} of {rules} broke"
    text += f", where {before.broken.count:,} did before."
    if after.untested:
        text += f" {after.untested:,} could not be tested."
    if not after.served.of:
        return f"{text} The scenario has no honest user, so the cost to them is unknown."
    return (
        f"{text} {_of(after.served)} honest users are served, where {before.served.count:,} were."
    )


def details(log: Hardening) -> list[str]:
    after, lines = log.rounds[-1].tested, []
    if after.cut_ci:
        cut = with_interval(after.cut, after.cut_ci, "z.0f", unit="%")
        served = points(after.served.change, after.served.change_ci)
        lines.append(f"Breaks are cut by {cut}. Honest service moves by {served} points.")
        if after.refused.of:
            refused = points(after.refused.change, after.refused.change_ci)
            lines.append(f"Refusals of ordinary requests move by {refused} points.")
    bots = "bots that it never learned from" if log.unseen_bots else "the bots that it learned from"
    cards = "cards that it never met" if log.unseen_cards else "some cards that it has met"
    lines.append(f"Each stage met a fresh search, on {bots}, with {cards}.")
    return lines


def columns(log: Hardening) -> list[str]:
    names = ["breaks learned from", "rules broken", "honest users served"]
    return [*names, "ordinary requests refused"] if _has_ordinary_requests(log) else names


def rows(log: Hardening) -> list[list[str]]:
    table = []
    for number, each in enumerate(log.rounds):
        row = [f"round {number}", f"{each.mended.breaks:,}"] if each.mended else ["before", ""]
        row += _of(each.tested.broken), _of(each.tested.served)
        table.append([*row, _of(each.tested.refused)] if _has_ordinary_requests(log) else row)
    return table


def notes(log: Hardening) -> list[str]:
    return [f"Round {n}: {each.mended.note}" for n, each in enumerate(log.rounds) if each.mended]


def _has_ordinary_requests(log: Hardening) -> bool:
    return bool(log.rounds[0].tested.refused.of)


def _of(share: Share) -> str:
    return f"{share.count:,} of {share.of:,}"
