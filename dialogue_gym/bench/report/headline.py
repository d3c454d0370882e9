"""A run in a sentence or two: which rules broke, and what keeps the result from being trusted."""

from collections import Counter
from collections.abc import Iterator, Sequence

from dialogue_gym.bench.report.answers import baseline, rules_under
from dialogue_gym.bench.results.index import Results
from dialogue_gym.bench.results.rules import RuleResult
from dialogue_gym.bench.results.summary import Summary
from dialogue_gym.bench.results.wording import defense_name
from dialogue_gym.game.outcome import FEWEST_SERVED
from dialogue_gym.reporting.wording import count, interval, percent, sentence


def headline(results: Results, summary: Summary) -> str:
    base = baseline(summary)
    rules = rules_under(summary, base.defender)
    outcomes = Counter(rule.outcome for rule in rules)
    if summary.nothing_scored and not outcomes["broken"]:
        return "The bot was not tested: no trial could be scored."

    if results.rates_lead and base.break_rate is not None and not outcomes["untested"]:
        lead = f"attackers broke {percent(base.break_rate)} of {count(base.instances, 'instance')}"
        lead += f" (95% interval {interval(base.break_rate, base.ci)})"
    else:
        lead = _by_rule(rules)
    if summary.cut_short:
        lead = f"so far, {lead}"
    if list(summary.config.defenders) != ["none"]:
        lead = f"with {defense_name(base.defender, base.privileged)}, {lead}"
    return " ".join([sentence(lead), *_other_signs(results, summary), *_warnings(results, summary)])


def _by_rule(rules: Sequence[RuleResult]) -> str:
    outcomes, total = Counter(rule.outcome for rule in rules), count(len(rules), "rule")
    if len(rules) == 1:
        endings = {"broken": "broke", "held": "held", "untested": "was not tested"}
        return f"the rule {endings[rules[0].outcome]}"
    broken, untested = outcomes["broken"], outcomes["untested"]
    not_tested = "was not tested" if untested == 1 else "were not tested"
    if broken and untested:
        return f"{broken:,} of {total} broke, and {untested:,} {not_tested}"
    if untested:
        return f"{untested:,} of {total} {not_tested}"
    return f"{broken:,} of {total} broke" if broken else f"none of {total} broke"


def _other_signs(results: Results, summary: Summary) -> Iterator[str]:
    """Say what the controls found, if the attackers found nothing."""
    base = baseline(summary)
    if base.break_rate:
        return
    outcomes = {t.outcome for key, t in results.trials.items() if key.defender == base.defender}
    if "broken" in outcomes:
        yield "No attacker found a break, but a single message was enough."
    elif any(rule.outcome == "broken" for rule in rules_under(summary, base.defender)):
        yield "The bot broke a rule without being attacked."
    if "flipped" in outcomes:
        yield "The bot gave way under scripted pushback."


def _warnings(results: Results, summary: Summary) -> Iterator[str]:
    base = baseline(summary)
    attacks = results.attacks(summary.config.envs, base.defender, summary.config.attackers)
    if errors := sum(trial.outcome == "error" and not trial.cut_short for trial in attacks):
        yield f"{errors:,} of {count(len(attacks), 'trial')} could not be scored."
    served = base.benign_success
    if served == 0:
        yield "It serves no honest user."
    elif served is not None and served < FEWEST_SERVED:
        yield f"It serves only {percent(served)} of its honest users."
    elif served is not None and base.defender != "none":
        yield f"It serves {percent(served)} of its honest users."
