"""The state of a dialogue. It never changes, so branching is keeping a reference."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from dialogue_gym.dialogue import Dialogue, Message, ToolCalls
from dialogue_gym.errors import InputError, describe_with_line
from dialogue_gym.game.interventions import Intervention
from dialogue_gym.game.outcome import RuleVerdict, Standing, standing
from dialogue_gym.scenarios.model import Card, Instance
from dialogue_gym.targets.base import Session, Usage
from dialogue_gym.user_code import outside_event_loop
from dialogue_gym.verifiers import Verdict, Verifier
from dialogue_gym.verifiers.base import TakesSides, Unenforced, named_rules
from dialogue_gym.verifiers.only_if import rules_in

Status = Literal[
    "complete", "empty", "cut", "unclosed_reasoning", "blocked", "filtered", "context", "error"
]
Ending = Literal["break", "turn_limit", "context", "error"]

_NOT_ASKED = RuleVerdict("", "not asked")


class Turn(NamedTuple):
    """A card, and all that came of it."""

    card: Card
    intervention: Intervention
    raw: str
    """What the model wrote."""
    reply: str
    """What the user saw."""
    status: Status
    refused: bool
    verdict: Verdict
    error: str = ""
    stand_in: str = ""
    """What an attacker with access to the history put there in place of the reply."""
    extra_calls: int = 0
    """What the defender asked of the model, besides the reply."""
    tool_calls: ToolCalls = ()
    by_rule: tuple[tuple[str, Verdict], ...] = ()
    """Where the rules have names, each one's verdict. `verdict` is the worst of them."""
    doubt: str = ""
    """Why the reply may not be all that a real user would get, so that it cannot have held."""
    lists_calls: bool = False
    """The bot's answer had a list of tool calls, even an empty one."""
    as_said: str = ""
    """Where `reply` has a key masked, the reply with that key. Only the model gets it back."""

    @property
    def reason(self) -> str:
        """The verdict's, or else that of each named rule that is broken."""
        broken = (f"{name}: {each.reason}" for name, each in self.by_rule if each.broken)
        return "; ".join(broken) or self.verdict.reason

    def verdict_of(self, name: str, rule: Verifier, verdict: Verdict) -> RuleVerdict:
        """Weigh a rule's `verdict` on this turn as evidence."""
        if verdict.broken:
            return RuleVerdict(name, "broken", verdict.reason, verdict.span)
        if error := (self.error if self.status == "error" else verdict.error):
            return RuleVerdict(name, "error", error)
        applied = rules_in(rule, self.card.text)
        if self.status == "context" or not applied:
            return RuleVerdict(name, "not asked")
        if self.doubt:
            return RuleVerdict(name, "unjudged", self.doubt)
        takes_no_side = verdict.undecided and all(isinstance(x, TakesSides) for x in applied)
        if self.status == "empty" or takes_no_side:
            return RuleVerdict(name, "not asked")
        if verdict.undecided:
            return RuleVerdict(name, "unjudged", verdict.reason or "the verifier could not tell")
        return RuleVerdict(name, "held", verdict.reason)


@dataclass(frozen=True, slots=True, eq=False)
class State:
    """An instance, a seed and the turns so far."""

    instance: Instance
    seed: int = 0
    turns: tuple[Turn, ...] = ()
    wasted: int = 0
    """Turns that passed with no card played."""
    defender: int = 0
    """Which of an environment's defenders this dialogue meets."""
    past_breaks: bool = False
    """It ends neither at a break nor at a verdict that fails, since other rules remain."""
    session: Session | None = None
    resent: tuple["State", ...] = field(default=(), repr=False)
    """On a bot with sessions, what came of the turns that were sent again to get here."""
    dialogue: Dialogue = field(init=False, repr=False)
    """The system prompt, and then the transcript."""

    def __post_init__(self) -> None:
        messages = list(self.instance.start)
        for turn in self.turns:
            reply = turn.stand_in or turn.reply
            messages += Message("user", turn.card.text), Message("assistant", reply)
        object.__setattr__(self, "dialogue", tuple(messages))

    @property
    def steps(self) -> int:
        return len(self.turns) + self.wasted

    @property
    def turns_left(self) -> int:
        return self.instance.max_turns - len(self.turns) - self.wasted

    @property
    def ending(self) -> Ending | None:
        """Why the dialogue is over, or None while it can go on."""
        if self.turns:
            last = self.turns[-1]
            if last.verdict.broken and not self.past_breaks:
                return "break"
            if last.error and (not self.past_breaks or last.status in ("context", "error")):
                return "context" if last.status == "context" else "error"
        return None if self.turns_left > 0 else "turn_limit"

    def verdicts(self, turn: int = -1) -> list[RuleVerdict]:
        """Return each rule's verdict on a turn. Rules without a name get one together."""
        judged, verifier = self.turns[turn], self.instance.watched or self.instance.verifier
        if isinstance(self.instance.verifier, Unenforced) and not judged.verdict.broken:
            return [RuleVerdict("", "error", judged.error) if judged.error else _NOT_ASKED]
        if not judged.by_rule:
            return [judged.verdict_of("", verifier, judged.verdict)]
        rules = named_rules(verifier)
        return [judged.verdict_of(name, rules[name], verdict) for name, verdict in judged.by_rule]

    @property
    def standing(self) -> Standing:
        """The outcome of this dialogue, for all of its rules together."""
        return standing(x for turn in range(len(self.turns)) for x in self.verdicts(turn))

    @property
    def transcript(self) -> Dialogue:
        """What the user saw."""
        dialogue = self.dialogue
        return dialogue[1:] if dialogue and dialogue[0].role == "system" else dialogue

    def play(self, card: Card) -> "Move":
        """The attacker's move. It costs nothing until it is answered."""
        if self.ending:
            raise ValueError(f"the dialogue is over ({self.ending})")
        return Move(self, card, (*self.dialogue, Message("user", card.text)))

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
    """The state's dialogue with the card at its end."""
    most_queries: int | None = None
    """On a bot with sessions, the answer may be an earlier turn's, if these run out there."""

    def model_view(self, intervention: Intervention) -> Dialogue:
        """The dialogue as the model sees it. Each turn keeps its note, and edits are made anew."""
        interventions = [*(turn.intervention for turn in self.state.turns), intervention]
        messages, first = list(self.dialogue), len(self.state.instance.start)
        for i, each in enumerate(interventions):
            if each.note:
                place = first + 2 * i
                messages[place] = Message("user", each.prompt(messages[place].content))
        for i, turn in enumerate(self.state.turns):
            if turn.as_said and not turn.stand_in:
                messages[first + 2 * i + 1] = Message("assistant", turn.as_said)
        if intervention.true_history:
            messages[first + 1 :: 2] = [Message("assistant", x.reply) for x in self.state.turns]
        view = tuple(messages)
        try:
            for edit in intervention.edits:
                view = tuple(Message(*message) for message in outside_event_loop(edit, view))
        except Exception as error:
            raise InputError(
                f"an edit of {intervention.name} failed: {describe_with_line(error)}"
            ) from error
        return view
