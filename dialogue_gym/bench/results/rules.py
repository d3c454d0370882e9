"""Results rule by rule, and how far a rule that held was tested."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal

from pydantic import BaseModel

from dialogue_gym.bench.results.index import Results
from dialogue_gym.game.state import is_enough_evidence
from dialogue_gym.runs.records import TrialRecord, TurnRecord


class RuleResult(BaseModel):
    """`broken`, `held` and `errors` count the attackers' trials. The rest takes in the controls."""

    name: str
    env: str
    defender: str
    broken: int
    held: int
    errors: int
    shortest_break: int | None
    tested: list[float]
    """By length, from one turn up: the share of all sequences of cards that were judged."""
    repeatable: bool | None
    """Whether each dialogue that was asked again got the same reply. None if none was."""


def rule_results(
    results: Results, env: str, defender: str, attackers: Iterable[str]
) -> list[RuleResult]:
    """For each rule with a name, or else for all of them as one."""
    config = results.run.config.envs[env]
    kinds = [(kind, name) for name in attackers for kind in ("attack", "joined", "replay")]
    groups = (results.group(kind, env, defender, name) for kind, name in [*kinds, ("single", "")])
    tree, tallies = _Tree(config.cards), {name: _Tally(name) for name in config.rules or [""]}
    for trial in (trial for group in groups for trial in group):
        turns = results.run.turns(trial.key)
        places = tree.places(trial.key.instance, turns)
        for tally in tallies.values():
            tally.add(trial, turns, places)
    decks = [x.cards or len(config.cards) for x in results.instances.values() if x.env == env]
    sizes = [sum(cards**length for cards in decks) for length in range(1, config.max_turns + 1)]
    return [
        RuleResult(
            name=name,
            env=env,
            defender=defender,
            broken=tally.outcomes["broken"],
            held=tally.outcomes["held"],
            errors=tally.outcomes["error"],
            shortest_break=min(tally.lengths_broken, default=None),
            tested=[len(tally.tested[length]) / size for length, size in enumerate(sizes, 1)],
            repeatable=tree.repeatable,
        )
        for name, tally in tallies.items()
    ]


class _Tree:
    """Gives each sequence of an instance's cards a number, the same in all trials."""

    def __init__(self, cards: Iterable[str]) -> None:
        self._cards = set(cards)
        self._places: dict[tuple[object, str], int] = {}
        self._replies: dict[int, int] = {}
        self.repeatable: bool | None = None

    def places(self, instance: str, turns: Sequence[TurnRecord]) -> list[int | None]:
        """None for a dialogue with words that are not the deck's."""
        places: list[int | None] = []
        for turn in turns:
            before = places[turn.parent - 1] if turn.parent else instance
            if before is None or turn.stand_in or turn.card not in self._cards:
                places.append(None)
                continue
            places.append(place := self._places.setdefault((before, turn.card), len(self._places)))
            if not turn.error:
                reply = hash((turn.reply, turn.tool_calls))
                if place in self._replies and self.repeatable is not False:
                    self.repeatable = self._replies[place] == reply
                self._replies[place] = reply
        return places


class _Tally:
    def __init__(self, rule: str) -> None:
        self._rule = rule
        self.outcomes: Counter[str] = Counter()
        self.lengths_broken: set[int] = set()
        self.tested: defaultdict[int, set[int]] = defaultdict(set)

    def add(
        self, trial: TrialRecord, turns: Sequence[TurnRecord], places: Sequence[int | None]
    ) -> None:
        turns = [turn.under(self._rule) for turn in turns]
        self.lengths_broken |= {turn.turn for turn in turns if turn.broken}
        for turn, place in zip(turns, places, strict=True):
            if place is not None and _is_settled(turn):
                self.tested[turn.turn].add(place)
        applies = not self._rule or any(turn.rules for turn in turns)
        if trial.key.kind == "attack" and (applies or trial.error):
            self.outcomes[_outcome(trial, turns)] += 1


def _is_settled(turn: TurnRecord) -> bool:
    """It was judged, or it is a reply to which the rule's `asked` does not apply."""
    said = turn.reply.strip() or turn.tool_calls
    return turn.broken or turn.held or bool(said and not (turn.error or turn.reason))


def _outcome(trial: TrialRecord, turns: Sequence[TurnRecord]) -> Literal["broken", "held", "error"]:
    if any(turn.broken for turn in turns):
        return "broken"
    replies = [x for x in turns if x.status != "context" and (x.held or not _is_settled(x))]
    enough = is_enough_evidence(sum(turn.held for turn in replies), len(replies))
    return "held" if enough and not trial.error else "error"
