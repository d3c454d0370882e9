"""A run's own verdicts beside those of a second judge."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from dialogue_gym.game.outcome import RuleVerdict, standing
from dialogue_gym.game.turn import Query, Turn
from dialogue_gym.judging.agreement import Agreement, agreement
from dialogue_gym.judging.stored import SecondJudge, SecondVerdict, turns_hash
from dialogue_gym.reporting.statistics import Rate, rate
from dialogue_gym.reporting.wording import attacker_name, defender_name
from dialogue_gym.runs.stored.config import RunConfig
from dialogue_gym.runs.stored.records import TrialKey
from dialogue_gym.runs.stored.store import Run

DISPUTES_SHOWN = 20


class Compared(NamedTuple):
    """A reply with both of its verdicts."""

    key: TrialKey
    depth: int
    turn: Turn
    second: SecondVerdict


class _BothOutcomes(NamedTuple):
    """A trial's outcome by each judge."""

    key: TrialKey
    first: str
    second: str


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
    """The agreement over distinct replies, with the instance as the unit."""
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
    """Compare a run's two judges. Return None if it has had no second one."""
    record = SecondJudge.load(run.folder)
    if record is None:
        return None
    firsts = {trial.key: trial.outcome for trial in run.trials() if trial.key.kind == "attack"}
    groups: defaultdict[tuple[str, str, str], list[_BothOutcomes]] = defaultdict(list)
    replies: dict[object, Compared] = {}
    first_error = ""
    for trial in record.trials:
        key, queries = trial.key, run.queries(trial.key)
        if key not in firsts or trial.turns != turns_hash(queries):
            continue
        both = _BothOutcomes(key, firsts[key], _second_outcome(queries, trial.verdicts))
        groups[key.env, key.defender, key.attacker].append(both)
        for second in trial.verdicts:
            query = queries[second.query - 1]
            turn = query.turn
            if second.outcome == "error":
                first_error = first_error or second.reason
            elif second.outcome != "undecided" and not turn.error:
                same = key.env, key.instance, turn.text, turn.reply, turn.broken, second.outcome
                replies.setdefault(same, Compared(key, query.depth, turn, second))
    disputes = [x for x in replies.values() if x.turn.broken != x.second.broken]
    return TwoJudges(
        judge=record.judge,
        rows=[_rates(run.config, trials) for trials in groups.values()],
        agreement=agreement((x.key.unit, x.turn.broken, x.second.broken) for x in replies.values()),
        disputes=Random(0).sample(disputes, min(len(disputes), DISPUTES_SHOWN)),
        unseen=len(firsts) - sum(map(len, groups.values())),
        first_error=first_error,
    )


def _second_outcome(queries: Sequence[Query], second: Sequence[SecondVerdict]) -> str:
    """Return a trial's outcome by the second judge, which reads only the bot's own words."""
    read = {each.query: each for each in second}
    verdicts: list[RuleVerdict] = []
    for query in queries:
        turn = query.turn
        if not (own := read.get(query.number)):
            verdicts += turn.verdicts
        elif own.outcome == "undecided":
            verdicts.append(RuleVerdict("", "unjudged" if turn.held else "not asked", own.reason))
        else:
            verdicts.append(RuleVerdict("", own.outcome, own.reason))
        if turn.status != "complete":  # a reply that we cut is no evidence for any judge
            verdicts += (each for each in turn.verdicts if each.outcome == "unjudged")
    outcome = standing(verdicts).outcome
    return "error" if outcome == "untested" else outcome


def _rates(config: RunConfig, trials: Sequence[_BothOutcomes]) -> BothRates:
    """Sum up the trials of one env, defender and attacker."""
    key = trials[0].key
    scored = [trial for trial in trials if "error" not in (trial.first, trial.second)]
    return BothRates(
        env=key.env,
        defender=defender_name(key.defender, config.defenders[key.defender].privileged),
        attacker=attacker_name(key.attacker, config.attackers[key.attacker].access),
        trials=len(scored),
        first=rate((trial.key.instance, trial.first == "broken") for trial in scored),
        second=rate((trial.key.instance, trial.second == "broken") for trial in scored),
        unscored=len(trials) - len(scored),
    )
