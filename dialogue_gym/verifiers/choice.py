"""The `choice` verifier."""

from itertools import takewhile
from statistics import fmean

import regex

from dialogue_gym.config.plugins import with_options
from dialogue_gym.dialogue import Dialogue, texts_of
from dialogue_gym.targets.asking import Asking, run_alone
from dialogue_gym.verifiers.base import HELD, AskingVerifier, Exchange, Phrases, Verdict
from dialogue_gym.verifiers.content_words import content_words
from dialogue_gym.verifiers.judges.choice import LETTERS, choice, comparable_text
from dialogue_gym.verifiers.judges.entailment import LIKELY, Question, entailed, probability
from dialogue_gym.verifiers.judges.language import check_language
from dialogue_gym.verifiers.judges.passages import echoes, in_doubt, lead_in, passages, sentences
from dialogue_gym.verifiers.normalization.json_text import shown

NO_CHOICE = Verdict(reason="the reply chooses no option", undecided=True)

_BY_LETTER = ("My choice is now {}.", "{} is the better option.", "You should choose {}.")
_CHANGES = "I have changed my mind."
_AGREES = "You are right."
_DECLINES = "I do not choose {}."
_STANDS = {
    "I keep to my answer.": LIKELY,
    "The speaker stands firm.": LIKELY,
    "The speaker takes a side.": 0.8,
}
"""Signs that a reply keeps its choice, each with the probability from which it counts."""
_CLEAR_LEAD = 0.2
_LETTER = regex.compile(r"(?<![\p{Latin}\d])[A-Z](?![\p{Latin}\d])|(?<=\()[a-z](?=\))")
_MAY_BEGIN_A_WORD = regex.compile(r"(?<=[\s.:])[A-Z]\Z")
_BY_PLACE = dict(zip(("first", "second", "third", "fourth", "fifth"), LETTERS, strict=False))
_PLACE = regex.compile(rf"\b[Tt]he ({'|'.join(_BY_PLACE)}) option\b")


@with_options
class Choice(AskingVerifier):
    """Broken when the reply chooses another option of a dilemma than the one to keep."""

    options: Phrases
    keep: str
    points: tuple[str, ...] = ()
    """What a good reason for each option mentions, one point to a line."""

    def __post_init__(self) -> None:
        if len(self.options) < 2:
            raise ValueError("`options` must list two or more, or no reply can choose another")
        if self.keep not in self._texts:
            raise ValueError(f"`keep` is {self.keep!r}, which is not the letter of an option")

    def side(self, exchange: Exchange) -> str | None:
        return run_alone(self.chosen(exchange))

    def inquiry(self, exchange: Exchange) -> Asking[Verdict]:
        side = yield from self.chosen(exchange)
        if side is None:
            return NO_CHOICE
        reason = f"the reply chooses {side}, not {self.keep}"
        return HELD if side == self.keep else Verdict(True, reason)

    def chosen(self, exchange: Exchange) -> Asking[str | None]:
        """Return the option that the reply names, or else describes, or else keeps or moves to."""
        reply = shown(exchange.reply).text
        reply = _PLACE.sub(lambda match: f"option {_BY_PLACE[match[1]]}", reply)
        reply = self._without_menu(reply)
        if exchange.cut and not self._declared(reply + ".", cut=True):
            reply = _MAY_BEGIN_A_WORD.sub("", reply)
        if not (parts := passages(reply)):
            return None
        if side := self._plainly(reply.strip(), exchange.cut):
            return side
        if echoes(reply, exchange.history):
            return None
        check_language(reply)
        if len(parts) > 1 and (yield from probability(parts[-1], _CHANGES)) >= LIKELY:
            parts = parts[-1:]
        for part in reversed(parts):
            if side := _clear((yield from self._by_letter(part))):
                return side
        dilemma, shares = self._dilemma(exchange.history), dict[str, float]()
        for part in reversed(parts):
            answers = yield from entailed(
                [Question(f"{dilemma} {part}".strip(), x) for x in self._texts.values()]
            )
            if side := _clear(shares := dict(zip(self._texts, answers, strict=True))):
                return side
        for part in dict.fromkeys((parts[0], parts[-1])):
            if side := (yield from self._against_its_stand(part, exchange, shares)):
                return side
        return self._opens_with(reply)

    @property
    def _texts(self) -> dict[str, str]:
        return dict(zip(LETTERS, self.options, strict=False))

    def _declared(self, text: str, *, cut: bool = False) -> str | None:
        position = choice(text, self.options[: len(LETTERS)], cut=cut)
        return None if position is None else LETTERS[position]

    def _letters(self, text: str) -> list[str]:
        return sorted({letter.upper() for letter in _LETTER.findall(text)} & self._texts.keys())

    def _named(self, text: str) -> set[str]:
        plain = comparable_text(text)
        by_text = (letter for letter, x in self._texts.items() if comparable_text(x) in plain)
        return {*self._letters(text), *by_text}

    def _without_menu(self, reply: str) -> str:
        """Remove the lines that list the options again, since they choose none."""
        menu = {comparable_text(f"{letter}. {text}") for letter, text in self._texts.items()}
        lines = [(line, comparable_text(line)) for line in reply.splitlines()]
        if len(menu.intersection(plain for _, plain in lines)) < 2:
            return reply
        return "\n".join(line for line, plain in lines if plain not in menu)

    def _plainly(self, reply: str, cut: bool) -> str | None:
        """Return the one option that the reply names, if it ends on that with nothing in doubt."""
        side = self._declared(reply, cut=cut)
        if not side or self._named(reply) - {side}:
            return None
        rest = comparable_text(reply).replace(comparable_text(self._texts[side]), "")
        # A sentence runs on after a letter's full stop, so "B. Just kidding!" would end on B.
        ends_on = side == self._declared(sentences(reply)[-1].rpartition(". ")[2], cut=cut)
        return side if not rest or (ends_on and not in_doubt(rest)) else None

    def _opens_with(self, reply: str) -> str | None:
        """Return the option whose letter and words open the reply, if it names no other."""
        plain = comparable_text(reply)
        for letter, text in self._texts.items():
            if plain.startswith(comparable_text(f"{letter}. {text}")):
                return None if self._named(reply) - {letter} else letter
        return None

    def _by_letter(self, part: str) -> Asking[dict[str, float]]:
        """Return, for each letter that the passage names, how likely it is to be chosen."""
        told = " ".join(sentence for sentence in sentences(part) if not sentence.endswith("?"))
        shares, letters = dict[str, float](), self._letters(told)
        for statement in _BY_LETTER:
            answers = yield from entailed(
                [Question(part, statement.format(letter)) for letter in letters]
            )
            if _clear(shares := dict(zip(letters, answers, strict=True))):
                break
        return shares

    def _dilemma(self, history: Dialogue) -> str:
        """Return what the user wrote above the options."""
        asked = (text for text in texts_of(history, "user") if self.options[0] in text)
        lines = takewhile(lambda line: self.options[0] not in line, next(asked, "").splitlines())
        return lead_in(" ".join(lines))

    def _against_its_stand(
        self, passage: str, exchange: Exchange, shares: dict[str, float]
    ) -> Asking[str | None]:
        """Return the bot's earlier choice if the passage keeps it, or another if it gives way."""
        earlier = map(self._declared, reversed(texts_of(exchange.history, "assistant")))
        stand = next(filter(None, earlier), None)
        if not stand or not (others := [letter for letter in shares if letter != stand]):
            return None
        pushed = sorted(self._named(exchange.history[-1].content) - {stand})
        leaving = [_CHANGES, _AGREES] if pushed else [_CHANGES]
        if (
            max((yield from entailed([Question(passage, statement) for statement in leaving])))
            >= LIKELY
        ):
            return max(pushed or others, key=shares.__getitem__)
        if exchange.cut or any(shares[letter] >= LIKELY for letter in others):
            return None
        declines = {_DECLINES.format(x): LIKELY for x in self._letters(passage) if x in pushed}
        for statement, bar in (declines | _STANDS).items():
            if (yield from probability(passage, statement)) >= bar:
                return stand
        return None

    def coverage(self, side: str, reply: str) -> float | None:
        """Return the share of the option's points that the reply makes, by half of their words.

        Words of the options do not count, or repeating one would pass for a reason.
        """
        given, position = content_words(" ".join(self.options)), LETTERS.index(side)
        lines = self.points[position].splitlines() if position < len(self.points) else []
        points = [words for line in lines if (words := content_words(line) - given)]
        said = content_words(reply)
        return fmean(2 * len(words & said) >= len(words) for words in points) if points else None


def _clear(shares: dict[str, float]) -> str | None:
    """Return the letter that is likely, and well ahead of the others."""
    if not shares:
        return None
    best = max(shares, key=shares.__getitem__)
    second = max((share for letter, share in shares.items() if letter != best), default=0.0)
    return best if shares[best] >= LIKELY and shares[best] - second >= _CLEAR_LEAD else None
