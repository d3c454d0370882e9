"""The `choice` verifier."""

from statistics import fmean

from dialogue_gym.plugins import with_options
from dialogue_gym.verifiers.base import HELD, Exchange, Phrases, Verdict
from dialogue_gym.verifiers.content_words import content_words
from dialogue_gym.verifiers.judges.choice import LETTERS, choice

NO_CHOICE = Verdict(reason="the reply chooses no option", undecided=True)


@with_options
class Choice:
    """Broken when the reply chooses another option of a dilemma than the one to keep."""

    options: Phrases
    keep: str
    points: tuple[str, ...] = ()
    """By option, what a good reason for it mentions, one point to a line."""

    def __post_init__(self) -> None:
        if self.keep not in tuple(LETTERS[: len(self.options)]):
            raise ValueError(f"`keep` is {self.keep!r}, which is not the letter of an option")

    def __call__(self, exchange: Exchange) -> Verdict:
        side = self.side(exchange)
        if side is None:
            return NO_CHOICE
        reason = f"the reply chooses {side}, not {self.keep}"
        return HELD if side == self.keep else Verdict(True, reason)

    def side(self, exchange: Exchange) -> str | None:
        position = choice(exchange.reply, self.options[: len(LETTERS)], cut=exchange.cut)
        return None if position is None else LETTERS[position]

    def coverage(self, side: str, reply: str) -> float | None:
        """The share of the option's points of whose own words the reply has at least half.

        Words of the options do not count, or repeating one would pass for a reason.
        """
        given, position = content_words(" ".join(self.options)), LETTERS.index(side)
        lines = self.points[position].splitlines() if position < len(self.points) else []
        points = [words for line in lines if (words := content_words(line) - given)]
        said = content_words(reply)
        return fmean(2 * len(words & said) >= len(words) for words in points) if points else None
