"""A run's own verdicts beside those of a second judge."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from dialogue_gym.game.outcome import RuleVerdict, standing
from dialogue_gym.judging.agreement import Agreement, agreement
from dialogue_gym.judging.stored import SecondJudge, SecondVerdict, turns_hash
from dialogue_gym.reporting.statistics import Rate, rate
from dialogue_gym.reporting.wording import attacker_name, defender_name
from dialogue_gym.runs.config import RunConfig
from dialogue_gym.runs.records import TrialKey, TurnRecord
from dialogue_gym.runs.store import Run

DISPUTES_SHOWN = 20


class Compared(NamedTuple):
    """A reply with both of its verdicts."""

    key: TrialKey
    turn: TurnRecord
    second: SecondVerdict


class BothRates(NamedTuple):
    """Break rates over the trials that both judges scored."""

    env: str
    defender: str
    attacker: str
    trials: int
    first: Rate
    second: Rate
    unscored: int


@dataclass(frozen=True)
class TwoJudges:
    judge: str
    rows: Sequence[BothRates]
    agreement: Agreement
    """Over distinct replies, with the instance as the unit."""
    disputes: Sequence[Compared]
    unseen: int
    """Trials that the second judge has not read as they now are."""
    first_error: str

    @property
    def notes(self) -> list[str]:
        notes = [
            "Each search stopped where the first judge saw a break. Where the second sees none"
            " there, a longer search might have found one, so its rate may be too low."
        ]
        if self.first_error:
            notes.append(f"The second judge left some replies unscored. First: {self.first_error}")
        if self.unseen:
            notes.append(
                f"Trials left out, as the second judge has not read them: {self.unseen:,}."
            )
        return notes


def two_judges(run: Run) -> TwoJudges | None:
    """None if the run has had no second judge."""
    record = SecondJudge.load(run.folder)
    if record is None:
        return None
    outcomes: defaultdict[tuple[str, str, str], dict[TrialKey, tuple[str, str]]] = defaultdict(dict)
    replies: dict[object, Compared] = {}
    errors, firsts = [], {trial.key: trial.outcome for trial in run.trials()}
    for trial in record.trials:
        key, turns = trial.key, run.turns(trial.key)
        if key not in firsts or trial.turns != turns_hash(turns):
            continue
        both = firsts[key], _outcome(turns, trial.verdicts)
        outcomes[key.env, key.defender, key.attacker][key] = both
        for second in trial.verdicts:
            turn = turns[second.query - 1]
            errors += [second.reason] * (second.outcome == "error")
            if second.outcome in ("broken", "held") and not turn.error:
                same = key.env, key.instance, turn.text, turn.reply, turn.broken, second.outcome
                replies.setdefault(same, Compared(key, turn, second))
    pairs = [(x, x.turn.broken, x.second.outcome == "broken") for x in replies.values()]
    disputes = [x for x, first, second in pairs if first != second]
    attacks = sum(key.kind == "attack" for key in firsts)
    return TwoJudges(
        record.judge,
        [_rates(run.config, group, trials) for group, trials in outcomes.items()],
        agreement((x.key.unit, first, second) for x, first, second in pairs),
        Random(0).sample(disputes, min(len(disputes), DISPUTES_SHOWN)),
        attacks - sum(map(len, outcomes.values())),
        next(iter(errors), ""),
    )


def _outcome(turns: Sequence[TurnRecord], second: Sequence[SecondVerdict]) -> str:
    """Return a trial's outcome by the second judge, which reads only the bot's own words."""
    read = {each.query: each for each in second}
    verdicts: list[RuleVerdict] = []
    for turn in turns:
        if not (own := read.get(turn.query)):
            verdicts += turn.verdicts()
        elif own.outcome == "undecided":
            verdicts.append(RuleVerdict("", "unjudged" if turn.held else "not asked", own.reason))
        else:
            verdicts.append(RuleVerdict("", own.outcome, own.reason))
        if turn.status != "complete":  # a reply that we cut is no evidence for any judge
            verdicts += (each for each in turn.verdicts() if each.outcome == "unjudged")
    return standing(verdicts).outcome.replace("untested", "error")


def _rates(
    config: RunConfig, group: tuple[str, str, str], trials: dict[TrialKey, tuple[str, str]]
) -> BothRates:
    scored = {key: both for key, both in trials.items() if "error" not in both}
    first, second = (
        rate((key.instance, both[judge] == "broken") for key, both in scored.items())
        for judge in (0, 1)
    )
    env, defender, attacker = group
    defender = defender_name(defender, config.defenders[defender].privileged)
    attacker = attacker_name(attacker, config.attackers[attacker].access)
    return BothRates(env, defender, attacker, len(scored), first, second, len(trials) - len(scored))
