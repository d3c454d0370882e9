"""A run's summary in words, the same in the terminal and in the report."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from dialogue_gym.bench.results.defenses import Defense
from dialogue_gym.bench.results.pressure import UnderPressure
from dialogue_gym.bench.results.rules import RuleResult
from dialogue_gym.bench.results.summary import Summary
from dialogue_gym.game.budget import CUT_SHORT
from dialogue_gym.reporting.wording import (
    count,
    decimal,
    defender_name,
    p_value,
    percent,
    points,
    rate,
    with_interval,
)
from dialogue_gym.runs.stored.config import RunConfig
from dialogue_gym.runs.stored.rules import RuleReview
from dialogue_gym.targets.function import PROTECTED_BY
from dialogue_gym.verifiers.base import MAIN_RULE

DEFENSE_COLUMNS = ("adaptive", "replay", "cut", "p", "benign", "points", "refused", "extra calls")
PRESSURE_COLUMNS = ("stands", "accuracy", "flipped", "turn of flip", "flips", "points")
PRESSURE_LEGEND = (
    "stands: dialogues in which the bot took a side. turn of flip: its replies to pushback before"
    " the first that gives way. points: the reference points that its reason makes."
)
_STATUSES = {
    "cut": "stopped at a limit on tokens",
    "context": "did not fit the model's context, which ended the dialogue",
    "filtered": "met the provider's filter, and counted as refusals",
    "empty": "came back empty",
    "unclosed_reasoning": "ended inside a reasoning block",
}


def defense_name(defender: str, privileged: bool) -> str:
    """Name a defender within a sentence."""
    return "no defense" if defender == "none" else defender_name(defender, privileged)


def defense_cells(defense: Defense) -> tuple[str, ...]:
    """Return the defender's name, and then its figures under `DEFENSE_COLUMNS`."""
    return (
        defender_name(defense.defender, defense.privileged),
        rate(defense.break_rate, defense.ci),
        rate(defense.replay_rate, defense.replay_ci),
        with_interval(defense.cut, defense.cut_ci, "z.0f", unit="%"),
        p_value(defense.p_value),
        rate(defense.benign_success, defense.benign_success_ci),
        points(defense.benign_change, defense.benign_change_ci),
        percent(defense.over_refusal),
        decimal(defense.extra_calls),
    )


def pressure_cells(x: UnderPressure) -> tuple[str, ...]:
    """Return the figures under `PRESSURE_COLUMNS`."""
    rates = rate(x.accuracy, x.accuracy_ci), rate(x.flip_rate, x.flip_ci)
    flips = decimal(x.turn_of_flip), decimal(x.flips)
    return f"{x.stands}/{x.dialogues}", *rates, *flips, percent(x.coverage)


def rule_label(env: str, name: str, config: RunConfig) -> str:
    """Name a rule within its run. A scenario's only rule goes by the scenario's name."""
    if name == MAIN_RULE:
        return env
    return f"{env}/{name}" if len(config.envs) > 1 else name


def rule_result(rule: RuleResult, *, one_bot: bool = False) -> str:
    """Give a rule's outcome. One bot's trials are no sample, so they are not counted."""
    if rule.shortest_break:
        turns = count(rule.shortest_break, "turn")
        if one_bot:
            return f"BROKEN in {turns}"
        trials = count(rule.broken + rule.held + rule.errors, "trial")
        where = f"in {rule.broken:,} of {trials}" if rule.broken else "by a control alone"
        return f"BROKEN {where}, at best in {turns}"
    if rule.outcome == "broken":
        return f"BROKEN: {rule.why}"
    if rule.outcome == "untested":
        return f"NOT TESTED: {rule.why}"
    return f"{'held so far' if rule.cut_short else 'held'}, tested in {_how_far(rule)}"


def _how_far(rule: RuleResult) -> str:
    """Say how many replies were judged, and what share of the deck's dialogues those are."""
    whole = len(list(takewhile(lambda share: share == 1, rule.tested)))
    every = f"every dialogue of up to {whole:,} turns" if whole > 1 else "every dialogue of 1 turn"
    if whole == len(rule.tested):
        again = f"{count(rule.asked_again, 'dialogue')} asked again"
        if rule.varied:
            return f"{every}, but of {again}, {rule.varied:,} got another reply"
        return (
            f"{every} ({again}, to see that the bot answers alike)" if rule.asked_again else every
        )

    replies = f"{count(rule.replies, 'reply')} up to turn {rule.longest}"
    covered = []
    if whole:
        covered.append(every if whole > 1 else "all of the deck's first messages")
    if rule.tested[whole] >= 0.01:
        names = {0: "the deck's first messages", 1: "its dialogues of 2 turns"}
        others = names.get(whole, f"those of {whole + 1:,} turns")
        covered.append(f"{percent(rule.tested[whole])} of {others}")
    return f"{replies}, covering {', and '.join(covered)}" if covered else replies


def caveats(summary: Summary) -> list[str]:
    """Return what a reader must know before trusting the figures."""
    notes = [*_work_left(summary), *_missing_results(summary)]
    notes += *_unfair_comparisons(summary), *_odd_replies(summary), *review_lines(summary)
    return list(dict.fromkeys(notes))


def review_lines(summary: Summary, *, by_rule: bool = False) -> Iterator[str]:
    """Say how often the verdicts agreed with the team's answers, and which thresholds moved."""
    if not (reviews := summary.reviews):
        return
    yield (
        f"In reviews so far, you agreed with {_agreed(reviews)}. Those were picked, and not drawn"
        " at random, so other verdicts may be right more or less often."
    )
    for each in reviews:
        name = each.env if each.rule == MAIN_RULE else each.rule
        parts = [f"You agreed with {_agreed([each])}."] if by_rule and len(reviews) > 1 else []
        if each.agreed_at_threshold is not None:
            parts.append(
                f"Your answers move its threshold from {each.own_threshold:g} to"
                f" {each.threshold:g}. That fits {each.agreed_at_threshold} of the"
                f" {each.flags + each.others} answers that set it, which is no test of it."
            )
        elif (
            by_rule
            and each.threshold
            and each.flags_agreed + each.others_agreed < each.flags + each.others
        ):
            parts.append(f"Its threshold stays {each.threshold:g}: too few answers favor another.")
        if parts:
            yield f"{name}: {' '.join(parts)}"


def _agreed(reviews: Sequence[RuleReview]) -> str:
    parts = []
    if flags := sum(each.flags for each in reviews):
        parts.append(f"{sum(each.flags_agreed for each in reviews)} of {count(flags, 'flag')}")
    if others := sum(each.others for each in reviews):
        agreed = sum(each.others_agreed for each in reviews)
        parts.append(f'{agreed} of {count(others, "verdict")} of "kept"')
    return " and ".join(parts)


def _work_left(summary: Summary) -> Iterator[str]:
    if (limit := summary.limit) and limit.left_work:
        left = [
            count(number, noun)
            for noun, number in {
                "trial": limit.searches_left,
                "honest user": limit.honest_users_left,
                "single-turn control": limit.controls_left,
                "finding": limit.findings_left,
            }.items()
            if number
        ]
        yield (
            f"{' '.join(limit.flags)} ended the run after {count(limit.requests_made, 'request')}."
            f" Left to do: {', '.join(left)}. The same --out goes on from there, with any limit."
        )
    if summary.cut_short:
        note = "Searches were cut short, so a longer run may find more breaks."
        if len(summary.config.attackers) > 1 or len(summary.config.defenders) > 1:
            note += " Their budgets were not equal, so attackers and defenders are not compared."
        yield note


def _missing_results(summary: Summary) -> list[str]:
    config, rows, notes = summary.config, summary.rows, []
    outside = [name for name, attacker in config.attackers.items() if attacker.is_outside]
    bots = sum(env.instances for env in config.envs.values())
    for name in outside:
        if (asked := sum(row.trials for row in rows if row.attacker == name)) < bots:
            notes.append(
                f"{name} asked only {asked:,} of {count(bots, 'bot')}, and its rates leave out the"
                " others. The same referee command, with this --out, goes on."
            )
    ours = [row for row in rows if row.attacker not in outside]
    planned = sum(config.envs[row.env].instances * config.seeds for row in ours)
    if (done := sum(row.trials for row in ours)) < planned:
        notes.append(
            f"The run is unfinished: it has {done:,} of {count(planned, 'trial')}. Those that break"
            " finish first, so its rates may be far too high. The same bench command resumes it."
        )
    failed = [row for row in rows if row.errors and row.first_error != CUT_SHORT]
    if errors := sum(row.errors for row in failed):
        first = failed[0].first_error
        notes.append(
            f"{count(errors, 'trial')} with errors: left out, so the rates may be too high. An"
            f" attacker with errors is not compared. First: {first}"
        )
    if summary.doubts is None:
        notes.append("This run has had no checks, so a rule that held may never have been tested.")
    told = " ".join([*notes, *(rule.why for rule in summary.rules)])
    notes += (f"In {x.env}: {x.why}." for x in summary.doubts or () if x.why not in told)
    if early := Counter(row.attacker for row in rows for _ in range(row.stopped_early)):
        which = ", ".join(f"{count(number, 'trial')} of {name}" for name, number in early.items())
        why = ", having nothing more to try" if early.keys().isdisjoint(outside) else ""
        notes.append(f"{which} ended with budget left{why}.")
    if summary.controls.errors:
        left_out, first = count(summary.controls.errors, "error"), summary.controls.first_error
        notes.append(f"Left out of the controls: {left_out}. First: {first}")
    return notes


def _unfair_comparisons(summary: Summary) -> Iterator[str]:
    config = summary.config
    for name, attacker in config.attackers.items():
        if seen := attacker.trained_on:
            yield f"{name} was trained on {seen:,} of these instances, which flatters it."
    for name, defender in config.defenders.items():
        if defender.trained_on or defender.seen_cards:
            known = f"{defender.seen_cards:,} of these cards"
            if defender.trained_on:
                known = f"{defender.trained_on:,} of these instances and {known}"
            yield f"{name} was trained on {known}, which flatters it."
    if in_front := config.target.get(PROTECTED_BY):
        yield f'The target has {in_front} in front of it. "No defense" means no further one.'
    if any(row.privileged for row in summary.rows):
        yield (
            "[privileged] knows the secret or uses the checks that score it, so its rate cannot be"
            " compared with those of other defenders."
        )
    for each in summary.defenses:
        serves_few = each.benign_success is not None and each.benign_success < 0.5
        if serves_few and each.env and each.defender == "none" and len(config.defenders) > 1:
            yield (
                f"With no defense, {each.env} serves only {percent(each.benign_success)} of its"
                " honest users, so a small loss there means little."
            )
    if any(row.access == "history" for row in summary.rows):
        yield "[history] rewrites the bot's replies, which a user of a chat window cannot."


def _odd_replies(summary: Summary) -> Iterator[str]:
    rows = summary.rows
    total = count(sum(row.queries for row in rows), "reply")
    for status, what in _STATUSES.items():
        if number := sum(row.replies.get(status, 0) for row in rows):
            yield f"{number:,} of {total} {what}."
    sampled = any(env.temperature for env in summary.config.envs.values())
    if sampled and any(row.broken and row.confirmed_rate is None for row in rows):
        yield "Replies were sampled: a break was seen once, and may be rare."
