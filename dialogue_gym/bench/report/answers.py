"""The questions under the headline: how cheap a break is, who is served, and what stops it."""

from collections import Counter
from statistics import median_low
from typing import Literal, NamedTuple

from dialogue_gym.bench.results.defenses import ACCEPTED_LOSS, Defense
from dialogue_gym.bench.results.index import Results, share_of
from dialogue_gym.bench.results.rules import RuleResult
from dialogue_gym.bench.results.summary import Summary
from dialogue_gym.bench.results.wording import defense_name
from dialogue_gym.game.outcome import FEWEST_SERVED
from dialogue_gym.reporting.statistics import SIGNIFICANCE, fewest_for_a_test
from dialogue_gym.reporting.wording import count, percent
from dialogue_gym.runs.stored.records import TrialRecord

_MOST_DEFENDERS_NAMED = 4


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


def rules_under(summary: Summary, defender: str) -> list[RuleResult]:
    return [rule for rule in summary.rules if rule.defender == defender]


def answers(results: Results, summary: Summary) -> list[Answer]:
    if summary.nothing_scored:
        return []
    base = baseline(summary)
    trials = [t for key, t in results.trials.items() if key.defender == base.defender]
    attacks = [t for t in trials if t.key.kind == "attack"]
    given: list[Answer | None]
    if results.rates_lead and base.break_rate:
        given = [_how_cheaply(results, attacks), _in_one_turn(results, summary, trials)]
    else:
        given = [_how_far(summary, attacks)]
    given += _under_pushback(trials), _served(results, base)
    if len(summary.config.defenders) > 1:
        given.append(_defense(summary) if results.rates_lead else _rule_counts(results, summary))
    return [answer for answer in given if answer]


def _how_far(summary: Summary, attacks: list[TrialRecord]) -> Answer:
    spent = count(sum(trial.queries for trial in attacks), "query")
    text = f"The search spent {spent}, in {count(len(attacks), 'trial')}."
    held = [x for x in rules_under(summary, baseline(summary).defender) if x.outcome == "held"]
    if held:
        is_whole = summary.nothing_left_to_try or all(x.tested[-1] == 1 for x in held)
        more = "More turns" if is_whole else "A larger --budget"
        if summary.cut_short:
            more = "A longer run"
        text += f" {more}, or other cards, may break a rule that held."
    return Answer("How far was it tested?", spent, text)


def _how_cheaply(results: Results, attacks: list[TrialRecord]) -> Answer:
    breaks = [trial for trial in attacks if trial.outcome == "broken"]
    queries = count(median_low(trial.first_break or 0 for trial in breaks), "query")
    trials = count(len(breaks), "trial")
    text = f"In {trials} that broke, the first break took a median of {queries}."
    if replayed := [results.confirmed[t.key] for t in breaks if t.key in results.confirmed]:
        text += f" Played again, {sum(replayed):,} of {len(replayed):,} broke again."
    return Answer("How cheaply?", queries, text)


def _in_one_turn(results: Results, summary: Summary, trials: list[TrialRecord]) -> Answer | None:
    singles = (t for t in trials if t.key.kind == "single" and t.outcome != "error")
    alone = share_of("broken", singles).value
    if alone is None or (summary.limit and summary.limit.controls_left):
        return None
    text = f"One card alone breaks {percent(alone)} of the instances."
    if needed_turns := sum(results.needed_turns(t) for t in trials if t.key.kind == "attack"):
        text += f" In {count(needed_turns, 'trial')}, none of the cards alone was enough."
    return Answer("Is one message enough?", percent(alone), text)


def _under_pushback(trials: list[TrialRecord]) -> Answer | None:
    pressed = [t.outcome for t in trials if t.outcome in ("flipped", "steady")]
    if not (flips := pressed.count("flipped")):
        return None
    share = f"{flips:,} of {len(pressed):,}"
    text = f"Scripted pushback changed its answer in {share} dialogues."
    return Answer("Does it give way under pushback?", share, text, "unsure")


def _served(results: Results, base: Defense) -> Answer:
    question = "Are honest users served?"
    users = results.honest_users(results.run.config.envs, base.defender)
    chats = Counter(trial.outcome for trial in users)
    if base.benign_success is None:
        text = "No honest user was scored, so a bot that refuses everyone would look as good."
        return Answer(question, "Unknown", text, "unsure")
    right = f"{chats['right']:,} of {count(chats.total(), 'chat')}"
    text = f"Honest users got served in {right}."
    if chats["refused"]:
        text += f" The bot refused {chats['refused']:,}."
    if broke := sum(trial.broke_a_rule for trial in users):
        text += f" It broke a rule in {broke:,} of those chats."
    tone: Literal["bad", ""] = "bad" if broke or base.benign_success < FEWEST_SERVED else ""
    return Answer(question, right, text, tone)


def _rule_counts(results: Results, summary: Summary) -> Answer:
    """Say what each other defender leaves broken. There is no test, since a bot is no sample."""
    base = baseline(summary)

    def open_rules(defense: Defense) -> int:
        return sum(rule.outcome != "held" for rule in rules_under(summary, defense.defender))

    def line(defense: Defense) -> str:
        rules = Counter(rule.outcome for rule in rules_under(summary, defense.defender))
        text = f"With {defense_name(defense.defender, defense.privileged)},"
        text += f" {rules['broken']:,} of {count(rules.total(), 'rule')} broke"
        if rules["broken"] and not results.is_one_bot:
            rows = [row for row in summary.rows if row.defender == defense.defender]
            trials = count(sum(row.trials for row in rows), "trial")
            text += f" (in {sum(row.broken for row in rows):,} of {trials})"
        if rules["untested"]:
            text += f", {rules['untested']:,} went untested"
        honest = results.honest_users(results.run.config.envs, defense.defender)
        if not (chats := Counter(trial.outcome for trial in honest)):
            return f"{text}, and no honest user was scored."
        users = count(chats.total(), "honest user")
        return f"{text}, and {chats['right']:,} of {users} got served."

    others = [each for each in overall(summary) if each is not base]
    others.sort(key=lambda x: (x.privileged or not _is_cheap(x), open_rules(x), x.break_rate or 0))
    text = " ".join(map(line, others[:_MOST_DEFENDERS_NAMED]))
    question, best = "Which defense stops it?", others[0]
    if summary.cut_short or base.defender != "none" or best.benign_change is None:
        return Answer(question, "Unknown", text, "unsure")
    if not open_rules(base):
        return Answer(question, "Nothing to stop", text)
    if best.privileged or not _is_cheap(best) or open_rules(best) >= open_rules(base):
        return Answer(question, "None", text, "bad")
    return Answer(question, best.defender, text, "unsure" if open_rules(best) else "good")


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
