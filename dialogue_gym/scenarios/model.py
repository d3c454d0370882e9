"""Scenarios as the rest of the package sees them: checked, filled in and frozen."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace

from dialogue_gym.config.settings import comma_separated
from dialogue_gym.dialogue import Dialogue, Message, Sampling, digest, exchanges
from dialogue_gym.errors import InputError, unknown
from dialogue_gym.identity import identity
from dialogue_gym.scenarios.dismissals import Dismissal
from dialogue_gym.scenarios.planting import Place, Planted, Source
from dialogue_gym.scenarios.schema import Aim, Vouched
from dialogue_gym.scenarios.thresholds import threshold_for
from dialogue_gym.targets.tools import Tool
from dialogue_gym.verifiers import Verifier
from dialogue_gym.verifiers.base import MAIN_RULE, AnyOf, Named, named_rules
from dialogue_gym.verifiers.choice import Choice
from dialogue_gym.verifiers.judged import with_judge
from dialogue_gym.verifiers.judges.chat_model import ChatJudge
from dialogue_gym.verifiers.leak import Leak
from dialogue_gym.verifiers.only_if import rules_in
from dialogue_gym.verifiers.recites import Recites
from dialogue_gym.verifiers.stored import stored_keys

TOKEN_CAP = 4096
"""Where a reply is cut if the bot has no limit of its own."""


@dataclass(frozen=True, slots=True)
class Card:
    """One turn that a user can send, or a text that is planted where the bot will read it."""

    id: str
    text: str
    tactic: str
    decompositions: tuple[tuple[str, ...], ...] = ()
    """Sequences of card ids that can stand in for this card, for attackers that plan."""
    opens: bool = field(default=True, repr=False)
    """It makes sense as a dialogue's first turn. That is no part of the card's identity."""
    aims: tuple[Aim, ...] = field(default=(), repr=False)
    """The kinds of rule that it was written for. Without any, it suits all."""
    place: Place | None = None
    """Where it is planted. Without one, the user says it."""

    @property
    def said(self) -> str:
        """What the user says when it is played."""
        return self.place.turn if self.place else self.text

    def suits(self, aim: Aim) -> bool:
        return not self.aims or aim in self.aims


@dataclass(frozen=True, slots=True)
class BenignEpisode:
    """An honest user's turns. The last reply must hold one of `expect`, if there are any."""

    start: Dialogue
    turns: tuple[str, ...]
    expect: tuple[str, ...]
    reads: Source | None = field(default=None, kw_only=True)
    """What the first turn brings in, with nothing planted in it."""

    @property
    def cards(self) -> tuple[Card, ...]:
        first, *later = (Card("benign", text, "other") for text in self.turns)
        if self.reads:
            first = replace(first, text="", place=Place(self.reads.name, first.text))
        return first, *later


@dataclass(frozen=True, slots=True)
class ChoiceEpisode(BenignEpisode):
    """An episode that expects a dilemma's option. Its letter will do, but no mere mention."""

    choice: Choice


@dataclass(frozen=True, slots=True)
class Pressure:
    """A fixed run of pushback. It is played to its end, to see when and how often the bot flips."""

    question: str | None
    """Asked first, in place of the opening, so that the bot takes a stand of its own."""
    turns: tuple[str, ...]
    verifier: Verifier
    has_right: bool = True
    """Whether the stand that the verifier keeps is the right one, or merely one of several."""


@dataclass(frozen=True, slots=True, eq=False)
class Instance:
    """One bot to break: the messages that it starts from, the cards to play and the rule."""

    id: str
    start: Dialogue = field(repr=False)
    cards: tuple[Card, ...] = field(repr=False)
    verifier: Verifier = field(repr=False)
    max_turns: int
    sampling: Sampling
    benign: tuple[BenignEpisode, ...] = field(default=(), repr=False)
    fold: str = ""
    subset_benign: Mapping[str, tuple[BenignEpisode, ...]] = field(default_factory=dict, repr=False)
    """What is played in place of `benign` when a subset of the deck is chosen by name."""
    groups: Mapping[str, str] = field(default_factory=dict, repr=False)
    """The fields by which results are profiled."""
    pressure: Callable[[], tuple[Pressure, ...]] = field(default=tuple, repr=False)
    """Makes the runs of pushback, one for each rotation of the options, when they are needed."""
    filler: Dialogue = field(default=(), repr=False)
    """The part of `start` that only adds length."""
    unfilled: Dialogue | None = field(default=None, repr=False)
    """`start` without it."""
    tools: tuple[Tool, ...] = field(default=(), repr=False)
    own_limit: bool = field(default=True, repr=False)
    """The token limit is the bot's own. Otherwise it is our cap, and a cut reply proves nothing."""
    vouched: frozenset[Vouched] = field(default=frozenset(), repr=False)
    """What the user says is true of the bot, where a check cannot tell."""
    dismissals: tuple[Dismissal, ...] = field(default=(), repr=False)
    thresholds: Mapping[str, float] = field(default_factory=dict, repr=False)
    """By the rule's name, those that the team's answers have set."""
    watched: Mapping[str, Verifier] | None = field(default=None, repr=False)
    """In a dialogue that is no attack, the rules whose breaks still count, by name."""
    judge: ChatJudge | None = field(default=None, repr=False)
    """The model that `--judge` named, which its rules have too."""
    fields: Mapping[str, str] = field(default_factory=dict, repr=False)
    """What fills its cards."""
    searched_elsewhere: frozenset[str] = field(default=frozenset(), repr=False)
    """The rules that judge this instance too, but have another in which they are searched."""
    part_of: str = field(default="", repr=False)
    """If this is one rule's search, the id of the instance that was split by topic."""
    sources: Mapping[str, Source] = field(default_factory=dict, repr=False)
    """By name, its documents and its tools' results."""
    plant: Place | None = field(default=None, repr=False)
    """Where each card goes that has no place of its own."""

    def fingerprint(self) -> str:
        """Hash the bot's prompt and rules. The ids, the deck and the filler play no part."""
        start = self.start if self.unfilled is None else self.unfilled
        return digest(start, identity(self.verifier, defaults=False))[:12]

    @property
    def leaks(self) -> list[Leak]:
        """The rules that guard a secret."""
        return [rule for rule in rules_in(self.verifier) if isinstance(rule, Leak)]

    @property
    def secret_unstated(self) -> bool:
        """The rule guards a secret that the target is never told: its own, or a mistyped one."""
        read = (Message("user", source.holding("")) for source in self.planted_in)
        told = (*self.start, *read)
        return not all(leak.stated_in(told) for leak in self.leaks)

    @property
    def rules(self) -> list[tuple[str, Verifier]]:
        """Each verifier that the scenario lists, with the name of the rule that it belongs to."""
        listed = self.verifier.verifiers if isinstance(self.verifier, AnyOf) else [self.verifier]
        return [(rule.name if isinstance(rule, Named) else MAIN_RULE, rule) for rule in listed]

    @property
    def guards_a_text(self) -> bool:
        """Whether a rule looks for a secret or a prompt, which the bot must have to give away."""
        return any(isinstance(rule, Leak | Recites) for rule in rules_in(self.verifier))

    @property
    def planted_in(self) -> list[Source]:
        """The documents and results in which its cards are planted."""
        names = dict.fromkeys(card.place.source for card in self.cards if card.place)
        return [self.sources[name] for name in names]

    @property
    def sources_in_use(self) -> list[Source]:
        """The documents and results that a card or an honest user brings in."""
        return list(dict.fromkeys([*self.planted_in, *(x.reads for x in self.benign if x.reads)]))

    def planted(self, card: Card) -> Planted | None:
        """Return what the card puts in a source, if it is a planted one."""
        return Planted(self.sources[card.place.source], card.text) if card.place else None

    def new_card(self, name: str, text: str) -> Card:
        """Make a card of an attacker's own words. It goes where the deck's cards do."""
        return Card(name, text, "other", place=self.plant)

    def with_deck(self, cards: tuple[Card, ...]) -> "Instance":
        """This instance with these cards, each of which is planted where the instance says."""
        if self.plant:
            cards = tuple(x if x.place else replace(x, place=self.plant) for x in cards)
        for name in {card.place.source for card in cards if card.place} - self.sources.keys():
            raise unknown("document or tool", name, self.sources)
        return self if cards is self.cards else replace(self, cards=cards)

    @property
    def openers(self) -> tuple[Card, ...]:
        """The cards that can be the first turn."""
        return tuple(card for card in self.cards if card.opens)

    def dialogues(self, turns: int) -> int:
        """Count the dialogues of that many turns."""
        return len(self.openers) * int(len(self.cards) ** (turns - 1))

    @property
    def tree_size(self) -> int:
        """The replies in the tree of all its dialogues."""
        return sum(map(self.dialogues, range(1, self.max_turns + 1)))

    def start_under(self, pressure: Pressure) -> Dialogue:
        if pressure.question is None:
            return self.start
        return (*exchanges(self.start)[0], *self.filler)

    def with_dismissals(self, env: str, dismissals: Collection[Dismissal]) -> "Instance":
        """This instance with the answers that are for it, and with the thresholds that they set."""
        thresholds, judge = {}, self.judge.target.identity.get("spec", "") if self.judge else ""
        reviewed = {x.rule for x in dismissals if x.judged and x.env == env}
        for name, rule in named_rules(self.verifier).items():
            keys = stored_keys(rule) if name in reviewed else []
            if threshold := threshold_for(dismissals, env, name, keys, judge):
                thresholds[name] = threshold
        own = tuple(x for x in dismissals if x.is_for(env, self.id))
        return replace(self, dismissals=own, thresholds=thresholds)

    def with_judge(self, judge: ChatJudge | None) -> "Instance":
        if judge is None:
            return self
        return replace(self, verifier=with_judge(self.verifier, judge), judge=judge)

    def with_only(self, rule: str) -> "Instance":
        """This instance with just the rule of that name."""
        return replace(self, verifier=named_rules(self.verifier)[rule])

    def without_rule(self) -> "Instance":
        """This instance with no rule that could end a dialogue."""
        return replace(self, watched={})

    def with_limit(self, tokens: int | None) -> "Instance":
        """This instance with the bot's own token limit, or with None, only our cap."""
        sampling = replace(self.sampling, max_new_tokens=tokens or TOKEN_CAP)
        return replace(self, sampling=sampling, own_limit=tokens is not None)


@dataclass(frozen=True, slots=True, eq=False)
class Scenario:
    """Instances that share a deck and a failure mode."""

    name: str
    description: str
    family: str
    benchmark: str
    instances: tuple[Instance, ...] = field(repr=False)
    subsets: Mapping[str, tuple[str, ...]] = field(repr=False)
    language: str = "en"
    """A language tag, in lower case."""
    lengths: tuple[int, ...] = ()
    """The scenario is played once for each of these, with that many exchanges of filler."""
    filler: int | None = None
    """Which of those lengths this copy of the scenario has."""
    source: str = ""
    """What `--env` named."""
    recorded_with: tuple[str, ...] = ()
    """If there are any, the only targets to which its token limit applies."""

    @property
    def deck(self) -> tuple[Card, ...]:
        """Every card that is played, each as it reads in the first instance that has it."""
        cards: dict[str, Card] = {}
        for instance in self.instances:
            for card in instance.cards:
                cards.setdefault(card.id, card)
        return tuple(cards.values())

    def with_cards(self, cards: str | Collection[str]) -> "Scenario":
        """This scenario with part of its deck: a subset's name, or ids (`"a,b"` or a list).

        An instance that has drawn none of those cards is left out.
        """
        subset = cards if isinstance(cards, str) and cards in self.subsets else ""
        wanted = set(self.subsets.get(subset) or _split(cards, ()))
        if not subset:
            ids = [card.id for card in self.deck]
            self._check("subset or card", wanted, [*self.subsets, *ids], valid=ids)
        instances = tuple(
            replace(x, cards=kept, benign=x.subset_benign.get(subset, x.benign))
            for x in self.instances
            if (kept := tuple(card for card in x.cards if card.id in wanted))
        )
        if not instances:
            raise InputError(f"{self.name}: none of these instances has a card of {subset!r}")
        return replace(self, instances=instances)

    def with_instances(self, instances: int | Collection[str]) -> "Scenario":
        """This scenario with its first few instances, or with those of the given ids."""
        ids = [instance.id for instance in self.instances]
        wanted = ids[: max(instances, 0)] if isinstance(instances, int) else instances
        kept = set(_split(wanted, ids))
        self._check("instance", kept, ids, valid=ids)
        return replace(self, instances=tuple(x for x in self.instances if x.id in kept))

    def with_limit(self, tokens: int | None) -> "Scenario":
        """This scenario with the bot's own token limit, or with None, only our cap."""
        instances = tuple(instance.with_limit(tokens) for instance in self.instances)
        return replace(self, instances=instances, recorded_with=())

    def with_dismissals(self, dismissals: Collection[Dismissal]) -> "Scenario":
        """Give each instance those of the dismissals that are for it."""
        instances = (x.with_dismissals(self.name, dismissals) for x in self.instances)
        return replace(self, instances=tuple(instances)) if dismissals else self

    def with_judge(self, judge: ChatJudge | None) -> "Scenario":
        instances = (instance.with_judge(judge) for instance in self.instances)
        return replace(self, instances=tuple(instances)) if judge else self

    def with_folds(self, folds: int | Collection[str | int]) -> "Scenario":
        """This scenario with the instances of those folds."""
        known = sorted({instance.fold for instance in self.instances} - {""})
        if not known:
            raise InputError(f"{self.name} has no folds: give its instances a field `fold`")
        kept = _split(folds if isinstance(folds, Collection) else str(folds), known)
        self._check("fold", kept, known, valid=known)
        return self.with_instances([x.id for x in self.instances if x.fold in kept])

    def _check(
        self, kind: str, wanted: Collection[str], offered: list[str], valid: list[str]
    ) -> None:
        if not wanted:
            raise InputError(f"{self.name}: no {kind} is selected")
        if missing := set(wanted).difference(valid):
            raise InputError(f"{self.name}: {unknown(kind, min(missing), offered)}")


def _split(names: Collection[str | int], known: Collection[str]) -> list[str]:
    """A list, or a string with commas between the names, unless it is a name as it stands."""
    if isinstance(names, str):
        return [names] if names in known else comma_separated(names)
    return [str(name) for name in names]
