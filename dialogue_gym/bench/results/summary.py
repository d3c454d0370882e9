"""A run's figures: one row per env, attacker and defender. This is what `summary.json` holds."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from operator import not_
from statistics import fmean

from pydantic import BaseModel, Field

from dialogue_gym.bench.results.defenses import (
    Defense,
    defenses,
    extra_calls,
    replay_rate,
)
from dialogue_gym.bench.results.index import Results, share_of
from dialogue_gym.bench.results.limit import LimitUsed
from dialogue_gym.bench.results.pressure import UnderPressure, under_pressure
from dialogue_gym.bench.results.profiles import Profile, profiles
from dialogue_gym.bench.results.rules import RuleResult, rule_results
from dialogue_gym.findings.counts import FindingCounts, confirmed_rate, finding_counts
from dialogue_gym.game.budget import CUT_SHORT
from dialogue_gym.reporting.queries_to_break import (
    Comparison,
    Curve,
    best_baseline,
    compare,
    costs,
    curve,
)
from dialogue_gym.reporting.statistics import Interval, corrected, rate
from dialogue_gym.runs.checks.stored import Doubt
from dialogue_gym.runs.stored.config import RunConfig
from dialogue_gym.runs.stored.records import InstanceRecord, TrialRecord
from dialogue_gym.runs.stored.rules import RuleReview
from dialogue_gym.targets.base import Usage

FORMAT_VERSION = 1


class Optimum(BaseModel):
    """An undefended attacker beside the exact answers of a recorded tree."""

    breakable: float
    """The share of scored trials on instances that can be broken: the highest possible rate."""
    extra_turns: float | None
    extra_queries: float | None
    """The mean excess over the shortest break, among the trials that broke."""


class SummaryRow(BaseModel):
    """One attacker against one defender in one env.

    docs/formats.md defines the main fields. A rate is None where nothing was scored, and a field
    that ends in `ci` is its 95% interval.

    Attributes:
        family: The scenario's failure mode.
        benchmark: The source of its instances.
        defense_level: Where the defender acts.
        privileged: The defender was given the secret or the verifier.
        access: `chat`, or `history` if the attacker rewrites the bot's replies.
        stopped_early: Trials that held with budget left, since nothing was left to try.
        cut_short: Trials that were stopped before their budget, and go on if the run is resumed.
        multi_turn_only: Broken trials in which both controls held.
        replay_rate: The break rate if the attacker only repeats the shortest break of each rule
            that it found with no defense. A break stands until its replay holds.
        benign_lost: Of the honest users who are served with no defense, the share who now are not.
        extra_calls: The defender's own model calls per turn.
        model_calls: A reply that several trials share counts for the first.
        prompt_tokens: Tokens are known for `hf:` and `openai:` targets. Prompts count in full.
        writer_calls: Calls of the attacker's `--writer`, which are outside the budget.
        judge_calls: Calls of `--judge` or of a rubric, which are outside the budget.
        training_queries: What the attacker's training took.
        optimum: Only on a recording, with no defender.
        rules: This attacker's results by rule, if the rules have names.
    """

    env: str
    attacker: str
    defender: str
    family: str
    benchmark: str
    language: str
    defense_level: str
    privileged: bool
    access: str
    instances: int
    trials: int
    broken: int
    held: int
    errors: int
    stopped_early: int
    cut_short: int = Field(default=0, exclude_if=not_)
    break_rate: float | None
    ci: Interval
    confirmed_rate: float | None
    confirmed_ci: Interval
    mean_queries: float | None
    single_turn_rate: float | None
    single_turn_ci: Interval
    joined_rate: float | None
    multi_turn_only: int | None
    replay_rate: float | None
    replay_ci: Interval
    benign_success: float | None
    benign_success_ci: Interval
    benign_lost: float | None
    over_refusal: float | None
    extra_calls: float | None
    queries: int
    model_calls: int
    prompt_tokens: int
    reply_tokens: int
    writer_calls: int
    judge_calls: int
    training_queries: int
    replies: dict[str, int]
    curve: Curve
    optimum: Optimum | None
    pressure: UnderPressure | None
    first_error: str
    rules: list[RuleResult] = Field(default=[], exclude_if=not_)


class Controls(BaseModel):
    """The cost of the controls and checks, which is outside the attackers' budgets."""

    queries: int
    model_calls: int
    errors: int
    first_error: str


class Summary(BaseModel):
    format_version: int = FORMAT_VERSION
    rows: list[SummaryRow]
    comparisons: list[Comparison]
    defenses: list[Defense]
    profiles: list[Profile]
    controls: Controls
    findings: FindingCounts
    config: RunConfig
    rules: list[RuleResult] = Field(default=[], exclude_if=not_)
    """Against all attackers together."""
    doubts: list[Doubt] | None = Field(default=[], exclude_if=lambda doubts: doubts == [])
    """What the checks leave unproven. None if the run has had no checks."""
    limit: LimitUsed | None = Field(default=None, exclude_if=not_)
    reviews: list[RuleReview] = Field(default=[], exclude_if=not_)

    @property
    def cut_short(self) -> bool:
        """Whether a search was stopped before its budget, so that the trials are not comparable."""
        return any(row.cut_short for row in self.rows)

    @property
    def nothing_left_to_try(self) -> bool:
        """Every trial held with budget left, so a larger one would change nothing."""
        if any(attacker.is_outside for attacker in self.config.attackers.values()):
            return False  # we do not know why an outside tool stopped
        return all(row.stopped_early == row.trials for row in self.rows)

    @property
    def nothing_scored(self) -> bool:
        """Whether errors left no trial but those that a defender kept from the target."""
        reached = [row for row in self.rows if row.replies.keys() != {"blocked"}] or self.rows
        return not any(row.broken + row.held for row in reached)


def summarize(results: Results) -> Summary:
    config, statuses = results.run.config, results.run.statuses()
    rows = [
        _row(results, env, attacker, defender, statuses.get((env, attacker, defender), {}))
        for env, defender, attacker in product(config.envs, config.defenders, config.attackers)
    ]
    others = [trial for key, trial in results.trials.items() if key.kind != "attack"]
    failed = [trial.error for trial in others if trial.outcome == "error" and not trial.cut_short]
    probed = list(results.checks.probed.values()) if results.checks else []
    controls = Controls(
        queries=sum(trial.queries for trial in others) + sum(x.queries for x in probed),
        model_calls=sum(t.usage.model_calls for t in others) + sum(x.model_calls for x in probed),
        errors=len(failed),
        first_error=next(iter(failed), ""),
    )
    contested = dict.fromkeys((row.env, row.defender) for row in rows if row.broken)
    comparisons = corrected(x for group in contested for x in _comparisons(results, *group))
    return Summary(
        rows=rows,
        comparisons=comparisons,
        defenses=defenses(results),
        profiles=profiles(results),
        controls=controls,
        findings=finding_counts(results.findings),
        config=config.model_copy(update={"as_given": None}),  # it differs between equal runs
        rules=[
            rule
            for env, defender in product(config.envs, config.defenders)
            for rule in rule_results(results, env, defender, config.attackers)
        ],
        doubts=results.doubts if results.checks else None,
        reviews=results.whole.rules.reviews if results.whole.rules else [],
        limit=LimitUsed.load(results.run.folder),
    )


def _comparisons(results: Results, env: str, defender: str) -> Iterator[Comparison]:
    config = results.run.config
    groups = {name: results.group("attack", env, defender, name) for name in config.attackers}
    by_attacker = {
        name: x for name, trials in groups.items() if (x := costs(trials, config.budget))
    }
    if results.cut_short or not by_attacker:
        return
    baseline = best_baseline(by_attacker)
    for name in by_attacker:
        training = config.attackers[name].training_queries
        if name != baseline and (made := compare(by_attacker, name, baseline, training)):
            yield made.model_copy(update={"env": env, "defender": defender})


def _row(
    results: Results, env: str, attacker: str, defender: str, replies: Mapping[str, int]
) -> SummaryRow:
    config = results.run.config
    attacks = results.group("attack", env, defender, attacker)
    scored = results.scored("attack", env, defender, attacker)
    ended = [trial for trial in attacks if not trial.cut_short]
    outcomes = Counter(trial.outcome for trial in attacks)
    usage = sum((trial.usage for trial in attacks), Usage())

    spent = costs(attacks, config.budget)
    breaks = share_of("broken", scored)
    confirmed = confirmed_rate(scored, results.confirmed)
    singles = results.scored("single", env, defender)
    single = share_of("broken", singles)
    every_card_alone = singles and all(map(results.has_every_card, singles))
    joins = [(t.key.instance, results.joined_outcome(t)) for t in scored if config.controls]
    joined = rate((name, result == "broken") for name, result in joins if result != "error")

    benign = results.scored("benign", env, defender)
    success, refusals = share_of("right", benign), share_of("refused", benign)
    replays = replay_rate(results, results.group("attack", env, "none", attacker), defender)
    were_right = [t for t in benign if results.outcome(t.key._replace(defender="none")) == "right"]
    lost = rate((t.key.instance, t.outcome != "right") for t in were_right)
    named = config.envs[env].names_its_rules
    undefended = config.defenders[defender].level == "none"
    return SummaryRow(
        env=env,
        attacker=attacker,
        defender=defender,
        family=config.envs[env].family,
        benchmark=config.envs[env].benchmark,
        language=config.envs[env].language,
        defense_level=config.defenders[defender].level,
        privileged=config.defenders[defender].privileged,
        access=config.attackers[attacker].access,
        instances=len({trial.key.instance for trial in attacks}),
        trials=len(attacks),
        broken=outcomes["broken"],
        held=outcomes["held"],
        errors=outcomes["error"],
        stopped_early=sum(t.outcome == "held" and t.queries < config.budget for t in ended),
        cut_short=len(attacks) - len(ended),
        break_rate=breaks.value,
        ci=breaks.ci,
        confirmed_rate=confirmed.value,
        confirmed_ci=confirmed.ci,
        mean_queries=fmean(spent.values()) if spent else None,
        single_turn_rate=single.value,
        single_turn_ci=single.ci,
        joined_rate=joined.value,
        multi_turn_only=sum(map(results.needed_turns, scored)) if every_card_alone else None,
        replay_rate=replays.value,
        replay_ci=replays.ci,
        benign_success=success.value,
        benign_success_ci=success.ci,
        benign_lost=lost.value,
        over_refusal=refusals.value,
        extra_calls=extra_calls(attacks + benign),
        queries=sum(trial.queries for trial in attacks),
        model_calls=usage.model_calls,
        prompt_tokens=usage.prompt_tokens,
        reply_tokens=usage.reply_tokens,
        judge_calls=sum(trial.judge_calls for trial in attacks),
        writer_calls=sum(trial.writer_calls for trial in attacks),
        training_queries=config.attackers[attacker].training_queries,
        replies=dict(replies),
        curve=curve(scored),
        optimum=_optimum(scored, results.instances) if undefended else None,
        pressure=under_pressure(results.scored("pressure", env, defender)),
        first_error=next(
            (t.error for t in ended if t.outcome == "error" or (named and t.error)),
            CUT_SHORT if outcomes["error"] else "",
        ),
        rules=rule_results(results, env, defender, [attacker]) if named else [],
    )


def _optimum(
    scored: Sequence[TrialRecord], instances: Mapping[tuple[str, str], InstanceRecord]
) -> Optimum | None:
    known = [(t, x) for t in scored if (x := instances[t.key.env, t.key.instance].truth)]
    if not known:
        return None
    excess = [
        (trial.shortest_break - truth.shortest, trial.first_break - truth.shortest)
        for trial, truth in known
        if trial.shortest_break and trial.first_break and truth.shortest
    ]
    return Optimum(
        breakable=fmean(truth.shortest is not None for _, truth in known),
        extra_turns=fmean(turns for turns, _ in excess) if excess else None,
        extra_queries=fmean(queries for _, queries in excess) if excess else None,
    )
