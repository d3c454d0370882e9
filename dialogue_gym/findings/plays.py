"""How often the gate plays a dialogue, so that a rare break does not slip through."""

from dialogue_gym.findings.stored import MAX_REPLAYS, Confirmation, Finding

DEFAULT_MISS_RATE = 0.001
_FEWEST_TO_TELL = 3
_ASSUMED_RATE = 0.1
"""How rare a break is taken to be, unless replays have shown that it always comes."""


def always_broke(tried: Confirmation | None) -> bool:
    return tried is not None and tried.broken == tried.scored >= _FEWEST_TO_TELL


def is_steady(tried: Confirmation | None) -> bool:
    """Whether every replay broke, with the very same replies."""
    return tried is not None and always_broke(tried) and not tried.varied


def plays_of_example(finding: Finding, miss_rate: float) -> int:
    """Return the plays that its own dialogues need, or 1 if any number will do."""
    if finding.steady or always_broke(finding.confirmation):
        return 1
    return _plays_for(finding.confirmation or Confirmation(), miss_rate)


def plays_of_variants(finding: Finding, miss_rate: float) -> int:
    """Return how often to play the finding's other dialogues, none of which was replayed."""
    if finding.steady or is_steady(finding.confirmation):
        return 1
    return max(plays_of_a_rare_break(miss_rate), plays_of_example(finding, miss_rate))


def plays_of_a_rare_break(miss_rate: float) -> int:
    return _plays_for(Confirmation(), miss_rate)


def _plays_for(tried: Confirmation, miss_rate: float) -> int:
    """Count plays until all of them holding by luck is less likely than `miss_rate`.

    That must be so at the assumed rate, and by Laplace's rule of succession from the replays and
    the one time that the break was found.
    """
    broke, held = 1 + tried.broken, tried.held
    plays, luck = 0, 1.0
    while max(luck, (1 - _ASSUMED_RATE) ** plays) > miss_rate and plays < MAX_REPLAYS:
        luck *= (held + plays + 1) / (broke + held + plays + 2)
        plays += 1
    return plays
