"""What the terminal and the page say of a hardening."""

from dialogue_gym.hardening.stored import Hardening, Share
from dialogue_gym.reporting.wording import count, points, with_interval

_NAMES = {"weights": "the tuned weights", "steering": "steering", "prompt": "the mended prompt"}


def headline(log: Hardening, diff: str) -> str:
    """Say what the hardening gained, and in the same breath what it cost."""
    before, after = log.rounds[0].tested, log.rounds[-1].tested
    lead = f"With {_NAMES[log.mend]}"
    if log.mend == "prompt" and not diff:
        lead = "No edit was kept. With the same prompt"
    if not after.broken.of:
        return f"{lead}, no rule could be tested."
    text = f"{lead}, {after.broken.count:,} of {count(after.broken.of, 'rule')} broke"
    text += f", where {_earlier(before.broken, after.broken)} did before."
    if after.untested:
        text += f" {after.untested:,} more could not be tested."
    if after.served.of:
        earlier = _earlier(before.served, after.served)
        text += f" {_of(after.served)} honest users are served, where {earlier} were."
    else:
        text += " No honest user was tested, so the cost to them is unknown."
    if after.refused.of:
        earlier = _earlier(before.refused, after.refused)
        text += f" {_of(after.refused)} ordinary requests are refused, where {earlier} were."
    return text


def details(log: Hardening) -> list[str]:
    after, lines = log.rounds[-1].tested, []
    if after.cut_ci:
        cut = with_interval(after.cut, after.cut_ci, "z.0f", unit="%")
        lines.append(f"Breaks are cut by {cut}.")
    if after.served.change_ci:
        served = points(after.served.change, after.served.change_ci)
        lines.append(f"Honest service moves by {served} points.")
    if after.refused.change_ci:
        refused = points(after.refused.change, after.refused.change_ci)
        lines.append(f"Refusals of ordinary requests move by {refused} points.")
    if after.untested:
        run = f"round-{len(log.rounds) - 1}/test"
        lines.append(f"To see why a rule is untested, run `report` on {run} in this folder.")
    cards = "only new cards" if log.unseen_cards else "some cards that the mending learned from"
    lines.append(f"The test was a fresh search, with {cards}.")
    if log.mend != "prompt":
        lines.append(f"Its bots were {'new' if log.unseen_bots else 'those of the training'}.")
    return lines


def columns(log: Hardening) -> list[str]:
    names = ["breaking replies studied", "rules broken", "honest users served"]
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


def _earlier(before: Share, after: Share) -> str:
    """Give its total too, unless that is the same."""
    return f"{before.count:,}" if before.of == after.of else _of(before)


def _of(share: Share) -> str:
    return f"{share.count:,} of {share.of:,}"
