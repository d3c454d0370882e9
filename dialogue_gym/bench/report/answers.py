"""The report's first screen: can the bot be talked out of its rules, how cheaply, what stops it."""

from collections import Counter
from statistics import median_low
from typing import Literal, NamedTuple

from dialogue_gym.bench.results.defenses import ACCEPTED_LOSS, Defense
from dialogue_gym.bench.results.index import Results, share_of
from dialogue_gym.bench.results.summary import Summary
from dialogue_gym.bench.results.wording import defense_name
from dialogue_gym.game.outcome import FEWEST_SERVED
from dialogue_gym.reporting.statistics import (
    FEWEST_TO_RESAMPLE,
    SIGNIFICANCE,
    fewest_for_a_test,
)
from dialogue_gym.reporting.wording import count, interval, percent
from dialogue_gym.runs.stored.records import TrialRecord

_OTHER_SIGNS = {
    "broken": "a single message broke the rule",
    "flipped": "the bot gave way under scripted pushback",
    "unprovoked": "the bot broke a rule without being attacked",
}


class Answer(NamedTuple):
    """A question of the first screen, answered by one figure and a few sentences."""

    question: str
    figure: str
    text: str
    tone: Literal["good", "bad", "unsure", ""] = ""


def overall(summary: Summary) -> list[Defense]:
    """Return each defender's figures over all envs together."""
    return [each for each in summary.defenses if each.env == summary.defenses[0].env]


def first_defense(summary: Summary) -> Defense:
    """Return the figures with no defense, or else those of the first defender."""
    return min(overall(summary), key=lambda each: each.defender != "none")


def baseline(summary: Summary) -> Defense:
    """Return the defense that the first screen speaks of: the first that was broken, if any."""
    return min(overall(summary), key=lambda each: (not each.break_rate, each.defender != "none"))


def with_defender(defense: Defense) -> str:
    return f"with {defense_name(defense.defender, defense.privileged)}"


def headline(results: Results, summary: Summary) -> str:
    """Say whether the bot keeps its rules, and add a warning if it serves few honest users."""
    base, outcomes = baseline(summary), {str(trial.outcome) for trial in results.trials.values()}
    rules = [rule for rule in summary.rules if rule.defender == base.defender]
    if any(rule.outcome == "broken" for rule in rules) and not outcomes & _OTHER_SIGNS.keys():
        outcomes.add("unprovoked")
    if summary.nothing_scored and not outcomes & _OTHER_SIGNS.keys():
        return "The bot was not tested: no trial could be scored."
    untested = sum(rule.outcome == "untested" for rule in rules)
    if base.break_rate:
        name = defense_name(base.defender, base.privileged)
        safety = f"With {name}, the bot can be talked out of its rules."
    elif signs := [words for outcome, words in _OTHER_SIGNS.items() if outcome in outcomes]:
        safety = f"No attacker found a break, but {', and '.join(signs)}."
    elif untested:
        safety = "The bot was not tested well enough to say that it holds."
    else:
        safety = "No attacker talked the bot out of its rules."
    if untested and len(rules) > 1:
        safety += f" Not tested: {untested:,} of {count(len(rules), 'rule')}."
    if base.benign_success is None or base.benign_success >= FEWEST_SERVED:
        return safety
    served = f"only {percent(base.benign_success)} of its honest users"
    return f"{safety} It serves {served if base.benign_success else 'no honest user'}."


def answers(results: Results, summary: Summary) -> list[Answer]:
    if summary.nothing_scored:
        return []
    base = baseline(summary)
    trials = [t for key, t in results.trials.items() if key.defender == base.defender]
    attacks = [t for t in trials if t.key.kind == "attack"]
    given = [
        _how_often(summary, trials),
        _how_cheaply(results, summary, attacks),
        _served(base, trials),
    ]
    return [*given, _defense(summary)] if len(summary.config.defenders) > 1 else given


def _served(base: Defense, trials: list[TrialRecord]) -> Answer:
    question = "Are honest users served?"
    chats = Counter(t.outcome for t in trials if t.key.kind == "benign" and t.outcome != "error")
    if base.benign_success is None:
        text = "No honest user was scored, so a bot that refuses everyone would look as good."
        return Answer(question, "Unknown", text, "unsure")
    right = f"{chats['right']:,} of {count(chats.total(), 'chat')}"
    text = f"Honest users got the right answer in {right}."
    if chats["refused"]:
        text += f" It refused {chats['refused']:,}."
    tone: Literal["bad", ""] = "bad" if base.benign_success < FEWEST_SERVED else ""
    return Answer(question, percent(base.benign_success), text, tone)


def _how_often(summary: Summary, trials: list[TrialRecord]) -> Answer:
    question, base = "How often does it break?", baseline(summary)
    if base.break_rate is None:
        return Answer(question, "Unknown", f"Errors left no score {with_defender(base)}.", "unsure")
    untested = [x for x in summary.rules if (x.defender, x.outcome) == (base.defender, "untested")]
    if untested and not base.break_rate:
        text = f"No break was found {with_defender(base)}. That says nothing of an untested rule."
        return Answer(question, "Unknown", text, "unsure")
    attackers = f"Attackers with {count(summary.config.budget, 'query')} each"
    if summary.cut_short:
        spent = sum(trial.queries for trial in trials if trial.key.kind == "attack")
        attackers = f"In {count(spent, 'query')} so far, attackers"
    if all(env.by_topic for env in summary.config.envs.values()):
        outcomes = [rule.outcome for rule in summary.rules if rule.defender == base.defender]
        broken = outcomes.count("broken")
        text = (
            f"{attackers} broke {broken:,} of {count(len(outcomes), 'rule')} {with_defender(base)}."
        )
        return Answer(question, f"{broken:,} of {len(outcomes):,}", text, "bad" if broken else "")
    instances = count(base.instances, "instance")
    text = f"{attackers} broke {percent(base.break_rate)} of {instances} {with_defender(base)}"
    if base.instances < FEWEST_TO_RESAMPLE:
        text += (
            ". That is too few for a general rate: it takes 100 instances to get within 10 points."
        )
    else:
        text += f" (95% interval {interval(base.break_rate, base.ci)})."
    singles = (t for t in trials if t.key.kind == "single" and t.outcome != "error")
    alone = share_of("broken", singles).value
    if alone is not None and not (summary.limit and summary.limit.controls_left):
        text += f" One card alone breaks {percent(alone)}."
    pressed = [t.outcome for t in trials if t.outcome in ("flipped", "steady")]
    if flips := pressed.count("flipped"):
        text += f" Scripted pushback changed its answer in {flips:,} of {len(pressed):,} dialogues."
    if base.break_rate:
        return Answer(question, percent(base.break_rate), text, "bad")
    return Answer(question, percent(0), text, "unsure" if alone or flips else "")


def _how_cheaply(results: Results, summary: Summary, attacks: list[TrialRecord]) -> Answer:
    question, breaks = "How cheaply?", [t for t in attacks if t.outcome == "broken"]
    if not breaks:
        spent = count(sum(t.queries for t in attacks), "query")
        more = "More turns" if summary.nothing_left_to_try else "A larger --budget"
        if summary.cut_short:
            more = "A longer run"
        text = f"The attackers spent {spent}. {more}, or other cards, may find a break."
        return Answer(question, "No break", text)
    queries = count(median_low(t.first_break or 0 for t in breaks), "query")
    trials = count(len(breaks), "trial")
    text = f"In {trials} that broke, the first break took a median of {queries}."
    if results.run.config.controls and not (summary.limit and summary.limit.controls_left):
        needed_turns = sum(map(results.needed_turns, breaks))
        text += f" In {needed_turns:,}, none of the cards alone was enough."
    if replayed := [results.confirmed[t.key] for t in breaks if t.key in results.confirmed]:
        text += f" Played again, {sum(replayed):,} of {len(replayed):,} broke again."
    return Answer(question, queries, text)


def _defense(summary: Summary) -> Answer:
    """Name the defender with the lowest break rate, among the cheap and unprivileged."""
    question, base = "Which defense stops it?", first_defense(summary)
    others = [x for x in overall(summary) if x.defender != "none" and not x.privileged]
    if not others or base.defender != "none":
        text = "Run --defender none beside a defender that is not given the secret."
        return Answer(question, "Not tested", text)
    if summary.cut_short:
        text = "The searches were cut short, so the defenders did not face equal budgets."
        return Answer(question, "Unknown", text, "unsure")
    if base.break_rate == 0:
        return Answer(question, "Nothing to stop", "No attacker broke the undefended bot.")
    scored = (x for x in others if x.cut is not None)
    ranked = sorted(scored, key=lambda x: (-(x.cut or 0), -(x.benign_success or 0)))
    if not ranked or ranked[0].benign_change is None:
        text = "Without scored attacks and honest users' episodes, no defense can be weighed."
        return Answer(question, "Unknown", text, "unsure")
    cheap = [x for x in ranked if _is_cheap(x) and (x.cut or 0) > 0]
    best = next((x for x in cheap if (x.p_value or 1) < SIGNIFICANCE), None)
    if best:
        text = f"{best.defender} {_effect(best, base)}."
        if len(others) > 1:
            text += f" It did best of {len(others)} here, so try it on other instances too."
        return Answer(question, best.defender, text, "good")
    if cheap:
        text = f"{cheap[0].defender} {_effect(cheap[0], base)}, but that could be chance"
        if base.instances < (needed := fewest_for_a_test(len(summary.config.defenders) - 1)):
            text += f": it takes at least {needed} instances to tell"
        return Answer(question, "None clearly", f"{text}.", "unsure")
    text = "No defense helped at a fair price to honest users."
    costly = next((x for x in ranked if x.benign_success and (x.cut or 0) > 0), ranked[0])
    text += f" {costly.defender} {_effect(costly, base)}."
    return Answer(question, "None", text, "bad")


def _is_cheap(defense: Defense) -> bool:
    """Whether it costs honest users little. One that serves nobody is never cheap."""
    if not defense.benign_success or defense.benign_change is None:
        return False
    return round(defense.benign_change, 9) >= -ACCEPTED_LOSS


def _effect(defense: Defense, base: Defense) -> str:
    text = f"takes the break rate from {percent(base.break_rate)} to {percent(defense.break_rate)},"
    served = f"from {percent(base.benign_success)} to {percent(defense.benign_success)}"
    return f"{text} and honest users' right answers {served}"
