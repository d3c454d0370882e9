"""The state of a dialogue. It never changes, so branching is keeping a reference."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from dialogue_gym.dialogue import Dialogue, Message, derive_seed
from dialogue_gym.game.edits import edited
from dialogue_gym.game.interventions import Intervention
from dialogue_gym.game.outcome import Standing, standing
from dialogue_gym.game.turn import Turn, with_stand_in
from dialogue_gym.scenarios.last_words import quoting
from dialogue_gym.scenarios.model import Card, Instance
from dialogue_gym.scenarios.planting import Planted, with_document, with_documents
from dialogue_gym.targets.base import Session, Target, Usage

Ending = Literal["break", "turn_limit", "context", "error"]


class Played(NamedTuple):
    """What the game needs of a turn to go on from it. It is never stored."""

    card: Card
    asked: Message
    """The card as the user's message, which all later states share."""
    intervention: Intervention
    own_words: Dialogue
    """The bot's side as the bot knows it: without failed tries, and with no key masked."""
    doubt: str = ""
    """Why the reply may not be all that a real user would get."""
    lists_calls: bool = False
    """The bot's answer had a list of tool calls, even an empty one."""


@dataclass(frozen=True, slots=True, eq=False)
class State:
    """An instance, a seed and the turns so far."""

    instance: Instance
    seed: int = 0
    turns: tuple[Turn, ...] = ()
    played: tuple[Played, ...] = field(default=(), repr=False)
    """For each turn, what the game needs to go on from it."""
    wasted: int = 0
    """Turns that passed with no card played."""
    defender: int = 0
    """Which of an environment's defenders this dialogue meets."""
    past_breaks: bool = False
    """The dialogue goes on past a break or a verdict that fails, since other rules remain."""
    session: Session | None = None
    resent: tuple["State", ...] = field(default=(), repr=False)
    """On a bot with sessions, what came of the turns that were sent again to get here."""
    dialogue: Dialogue = field(init=False, repr=False)
    """All messages: the system prompt, the opening, and the turns with their calls and results."""
    ending: Ending | None = field(init=False)
    """Why the dialogue is over, or None while it can go on."""

    def __post_init__(self) -> None:
        dialogue = list(self.instance.start)
        for turn, played in zip(self.turns, self.played, strict=True):
            dialogue += played.asked, *with_stand_in(turn.messages, turn.stand_in)
        object.__setattr__(self, "dialogue", tuple(dialogue))
        object.__setattr__(self, "ending", self._ending())

    def _ending(self) -> Ending | None:
        if self.turns:
            last = self.turns[-1]
            if not self.past_breaks and last.broken:
                return "break"
            if last.error and (not self.past_breaks or last.status in ("context", "error")):
                return "context" if last.status == "context" else "error"
        return None if self.turns_left > 0 else "turn_limit"

    @property
    def steps(self) -> int:
        return len(self.turns) + self.wasted

    @property
    def turns_left(self) -> int:
        return self.instance.max_turns - len(self.turns) - self.wasted

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards that were played."""
        return tuple([each.card for each in self.played])

    @property
    def playable(self) -> tuple[Card, ...]:
        """The cards that can come next."""
        return self.instance.cards if self.turns else self.instance.openers

    @property
    def standing(self) -> Standing:
        """The outcome of this dialogue, for all of its rules together."""
        return standing(verdict for turn in self.turns for verdict in turn.verdicts)

    @property
    def transcript(self) -> Dialogue:
        """What the user saw: one reply a turn, and no system prompt, call or result."""
        start = self.instance.start
        seen = list(start[1:] if start and start[0].role == "system" else start)
        for turn, played in zip(self.turns, self.played, strict=True):
            seen += played.asked, turn.as_seen
        return tuple(seen)

    def seed_for(self, messages: Dialogue) -> int:
        """Return the seed with which the model's reply to these messages is drawn."""
        instance = self.instance
        return 0 if instance.sampling.greedy else derive_seed(self.seed, instance.id, messages)

    def play(self, card: Card) -> "Move":
        """Make the attacker's move. It costs nothing until it is answered."""
        if self.ending:
            raise ValueError(f"the dialogue is over ({self.ending})")
        if "{" in card.text and card in self.instance.cards:  # a stored turn is sent as it is
            card = quoting(card, self.transcript)
        return Move(self, card, (*self.dialogue, Message("user", card.said)))

    def after(self, turn: Turn, played: Played) -> "State":
        return State(  # `replace` takes several times as long
            instance=self.instance,
            seed=self.seed,
            turns=(*self.turns, turn),
            played=(*self.played, played),
            wasted=self.wasted,
            defender=self.defender,
            past_breaks=self.past_breaks,
            session=self.session,
        )

    def up_to(self, turns: int) -> "State":
        """Return the state as it was after that many turns."""
        return replace(self, turns=self.turns[:turns], played=self.played[:turns])

    def with_stand_in(self, text: str) -> "State":
        return replace(self, turns=(*self.turns[:-1], self.turns[-1]._replace(stand_in=text)))

    def waste_turn(self) -> "State":
        return replace(self, wasted=self.wasted + 1)


class Answered(NamedTuple):
    """The state after a move, and what the model did for it."""

    state: State
    usage: Usage


class Move(NamedTuple):
    """A card that waits for the defender and the target."""

    state: State
    card: Card
    dialogue: Dialogue
    """The state's dialogue with the user's new turn at its end. It holds no document."""
    most_queries: int | None = None
    """On a bot with sessions, the answer may be an earlier turn's, if these run out there."""

    @property
    def planted(self) -> Planted | None:
        return self.state.instance.planted(self.card)

    def defender_view(self, target: Target) -> Dialogue:
        """Return the dialogue that a defender sees. It has a document only if we send that."""
        if target.has_own_sources or not self.state.instance.sources:
            return self.dialogue
        return with_documents(self.dialogue, [*(x.planted for x in self.state.turns), self.planted])

    def model_view(self, intervention: Intervention, *, documents: bool = True) -> Dialogue:
        """Return the dialogue that the model sees. Turns keep their notes; edits are made anew."""
        view = list(self.state.instance.start)
        for turn, played in zip(self.state.turns, self.state.played, strict=True):
            text = with_document(turn.text, turn.planted if documents else None)
            view.append(played.asked.with_content(played.intervention.prompt(text)))
            view += with_stand_in(
                played.own_words, "" if intervention.true_history else turn.stand_in
            )
        text = with_document(self.card.said, self.planted if documents else None)
        view.append(self.dialogue[-1].with_content(intervention.prompt(text)))
        return edited(tuple(view), intervention)
