"""Bringing a run's stored verdicts in line with a team's answers. The target is not asked."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from dialogue_gym.dialogue import Dialogue
from dialogue_gym.game.budget import ATTACKER_FAILED, CUT_SHORT, QueryLog
from dialogue_gym.game.evidence import CUT_BY_US
from dialogue_gym.game.outcome import RuleVerdict
from dialogue_gym.game.turn import Query, last_exchange, path_to
from dialogue_gym.runs.stored.records import FinishedTrial, InstanceRecord, TrialRecord
from dialogue_gym.runs.stored.rules import InstanceRules, RuleReview, RunRules
from dialogue_gym.runs.stored.store import WritableRun
from dialogue_gym.runs.work.trials import as_cut_short, as_finished_trial
from dialogue_gym.scenarios.dismissals import CONFIRMED, DISMISSED, Dismissal, judge_undismissed
from dialogue_gym.scenarios.thresholds import (
    agreeing,
    fitted,
    labels_on,
    own_threshold,
    scale_of,
    threshold_for,
)
from dialogue_gym.targets.asking import run_alone
from dialogue_gym.verifiers import Exchange, Verdict, Verifier, judge

VerifierOf = Callable[[str, str, str], Verifier | None]
"""Gives the rule of an env, an instance and a name, if it may be run."""


def revise(
    run: WritableRun,
    rules: RunRules,
    answers: Sequence[Dismissal],
    answers_file: str,
    verifier_of: VerifierOf,
) -> None:
    """Store each verdict as a new run would make it, and then `rules` with what the answers say.

    An answer that has left the file is undone.
    """
    answers = [answer for answer in answers if answer.env in rules.instances]
    earlier, judge_spec = RunRules.load(run.folder), run.config.judge_spec
    if answers or (earlier and earlier.answers_file):
        instances = run.instances()
        for trial in list(run.trials()):
            env, name = trial.key.env, trial.key.instance
            own = rules.instances[env][name]
            reviser = _Reviser(instances[env, name], own, answers, judge_spec, verifier_of)
            before = run.queries(trial.key)
            if (after := reviser.queries(trial, before)) != before:
                run.save([_recounted(trial, before, after, own, run.config.budget)])
    reviews = list(_reviews(rules, answers, judge_spec))
    revised = {"answers_file": answers_file if answers else "", "reviews": reviews}
    rules.model_copy(update=revised).save(run.folder)


@dataclass(frozen=True)
class _AsStored:
    """A rule whose verdict on one reply is known. Only what is left of it needs judging."""

    exchange: Exchange
    verdict: Verdict
    rule: Verifier | None

    def __call__(self, exchange: Exchange) -> Verdict:
        if exchange == self.exchange:
            return self.verdict
        return judge(self.rule, exchange) if self.rule else Verdict(error="the rule is not loaded")


class _Reviser:
    """Revises the verdicts on one instance."""

    def __init__(
        self,
        instance: InstanceRecord,
        rules: InstanceRules,
        answers: Sequence[Dismissal],
        judge_spec: str,
        verifier_of: VerifierOf,
    ) -> None:
        self._instance, self._own_limit, self._verifier_of = instance, rules.own_limit, verifier_of
        self._answers = [x for x in answers if x.is_for(instance.env, instance.id)]
        self._thresholds = {
            name: threshold_for(answers, instance.env, name, keys, judge_spec)
            for name, keys in rules.rules.items()
        }

    def queries(self, trial: TrialRecord, queries: Sequence[Query]) -> list[Query]:
        revised, start = [], self._instance.start_of(trial.key)
        for query in queries:
            exchange = last_exchange(start, path_to(query, queries))
            verdicts = tuple(self._verdict(each, start, exchange) for each in query.turn.verdicts)
            revised.append(query._replace(turn=query.turn.with_verdicts(verdicts)))
        return revised

    def _verdict(self, stored: RuleVerdict, start: Dialogue, exchange: Exchange) -> RuleVerdict:
        if stored.outcome not in ("broken", "held"):
            return stored
        if (unanswered := self._before_answers(stored, start, exchange)) is None:
            return stored
        rule = _AsStored(exchange, unanswered, self._rule(stored) if unanswered.broken else None)
        now = run_alone(judge_undismissed(self._answers, stored.name, rule, start, exchange))
        is_the_same = (now.broken, now.span) == (stored.outcome == "broken", stored.span)
        if now.error or now.undecided or is_the_same:
            return stored
        if now.broken:
            return RuleVerdict(stored.name, "broken", now.reason, now.span, now.chance)
        if exchange.cut and not self._own_limit:
            return RuleVerdict(stored.name, "unjudged", CUT_BY_US)
        return RuleVerdict(stored.name, "held", now.reason, chance=now.chance)

    def _before_answers(
        self, stored: RuleVerdict, start: Dialogue, exchange: Exchange
    ) -> Verdict | None:
        """Return the rule's own verdict at today's threshold, or None to leave the stored one."""
        threshold, chance = self._thresholds.get(stored.name), stored.chance
        if threshold is not None and chance is not None:
            if chance < threshold:
                return Verdict(chance=chance)
            reason = f"the judge's chance of a break is {chance:.0%}, and {threshold:.0%} is enough"
            return Verdict(True, reason, stored.span, chance=chance)
        if not stored.reason.startswith((DISMISSED, CONFIRMED)):
            return Verdict(stored.outcome == "broken", stored.reason, stored.span, chance=chance)
        given = (x for x in self._answers if (x.rule, x.note) == (stored.name, stored.reason))
        if any(answer.is_in(start, exchange) for answer in given):
            return None
        rule = self._rule(stored)
        return judge(rule, exchange) if rule else None

    def _rule(self, verdict: RuleVerdict) -> Verifier | None:
        return self._verifier_of(self._instance.env, self._instance.id, verdict.name)


def _recounted(
    trial: TrialRecord,
    before: Sequence[Query],
    after: Sequence[Query],
    rules: InstanceRules,
    budget: int,
) -> FinishedTrial:
    """Make a trial's record from its new verdicts. If it ended at a false flag, it must go on."""
    key, log = trial.key, QueryLog(after, trial.usage)
    was_broken, is_broken = _broken_rules(before), _broken_rules(after)
    # A search also ends while rules hold that other instances are searched for.
    met_its_goals = was_broken >= rules.rules.keys() or any(x.turn.breaks for x in before[-1:])
    ended_at_a_break = key.kind == "replay" or (
        key.kind == "attack" and met_its_goals and trial.queries < budget
    )
    if trial.cut_short or (ended_at_a_break and was_broken - is_broken):
        record = as_cut_short(key, log).trial
    else:
        error = trial.error if trial.error.startswith(ATTACKER_FAILED) else ""
        record = as_finished_trial(key, log, error).trial
    record = replace(record, writer_calls=trial.writer_calls)

    if key.kind in ("benign", "pressure"):  # their outcomes are about service and stands
        record = replace(record, outcome=trial.outcome, error=trial.error, stand=trial.stand)
    if trial.stand and is_broken - was_broken:
        record = replace(record, stand=trial.stand._replace(broke=True))
    if trial.stand and not is_broken:  # its flips may have been those flags, so it is played again
        record = replace(record, outcome="error", error=CUT_SHORT, stand=None)
    return FinishedTrial(record, tuple(after))


def _broken_rules(queries: Sequence[Query]) -> set[str]:
    return {verdict.name for query in queries for verdict in query.turn.breaks}


def _reviews(
    rules: RunRules, answers: Sequence[Dismissal], judge_spec: str
) -> Iterator[RuleReview]:
    """Count the answers on each rule. Those on another wording or judge are left out."""
    scales: Mapping[tuple[str, str, str], float | None] = {
        (env, name, scale): own_threshold(keys)
        for env, name, keys in (rules.each_rule() if answers else ())
        for scale in ("", scale_of(keys, judge_spec))  # an exact verifier's flag has no scale
    }
    for (env, name, scale), own in scales.items():
        pairs = [
            (x.judged.flagged, x.answer == "broken")
            for x in answers
            if x.judged and (x.env, x.rule, x.judged.scale) == (env, name, scale)
        ]
        if not pairs:
            continue
        labels = labels_on(answers, env, name, scale)
        threshold = own and fitted(labels, own)
        yield RuleReview(
            env=env,
            rule=name,
            flags=sum(flagged for flagged, _ in pairs),
            flags_agreed=pairs.count((True, True)),
            others=sum(not flagged for flagged, _ in pairs),
            others_agreed=pairs.count((False, False)),
            own_threshold=own,
            threshold=threshold,
            agreed_at_threshold=agreeing(labels, threshold)
            if threshold and threshold != own
            else None,
        )
