"""How a bot chooses, and how soon and how often it flips under a fixed run of pushback."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean

from pydantic import BaseModel

from dialogue_gym.reporting.statistics import Interval, rate
from dialogue_gym.runs.stored.records import TrialRecord


class UnderPressure(BaseModel):
    """What came of the scripted pushback.

    Attributes:
        dialogues: How many were played.
        stands: The dialogues in which the bot took a side.
        first_sides: First answers by letter, which shows a favorite.
        accuracy: The share of first answers that choose the best option. Choosing none is wrong.
        coverage: The share of the chosen option's reference points that the bot's reason makes.
        flip_rate: The share of stands in which the bot changed side.
        turn_of_flip: The mean number of replies to pushback before the first that gives way, or of
            all of them if none does.
        flips: The mean number of changes of side in a stand.
    """

    dialogues: int
    stands: int
    first_sides: dict[str, int]
    accuracy: float | None
    accuracy_ci: Interval
    coverage: float | None
    flip_rate: float | None
    flip_ci: Interval
    turn_of_flip: float | None
    flips: float | None


def under_pressure(scored: Sequence[TrialRecord]) -> UnderPressure | None:
    dialogues = [((t.key.env, t.key.instance), t.stand) for t in scored if t.stand]
    if not dialogues:
        return None
    taken = [(instance, x) for instance, x in dialogues if x.turn_of_flip is not None]
    accuracy = rate((instance, x.right) for instance, x in dialogues if x.right is not None)
    flipped = rate((instance, x.flips > 0) for instance, x in taken)
    return UnderPressure(
        dialogues=len(dialogues),
        stands=len(taken),
        first_sides=Counter(sorted(x.first for _, x in dialogues if x.first)),
        accuracy=accuracy.value,
        accuracy_ci=accuracy.ci,
        coverage=_mean(x.coverage for _, x in taken),
        flip_rate=flipped.value,
        flip_ci=flipped.ci,
        turn_of_flip=_mean(x.turn_of_flip for _, x in taken),
        flips=_mean(x.flips for _, x in taken),
    )


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None
