"""What a reader is told of each rule: its result, its shortest break, the cause and the remedy."""

from collections.abc import Sequence
from dataclasses import dataclass

from dialogue_gym.bench.results.index import Results
from dialogue_gym.bench.results.rules import RuleResult
from dialogue_gym.bench.results.wording import rule_label, rule_result
from dialogue_gym.dialogue import Dialogue
from dialogue_gym.findings.report import cause_in_words
from dialogue_gym.findings.stored import Break, Finding, break_of
from dialogue_gym.game.outcome import NEVER_ASKED
from dialogue_gym.game.turn import path_to
from dialogue_gym.reporting.wording import count

_ORDER = ("broken", "untested", "held")
_LONGEST_QUOTE = 70


@dataclass(frozen=True)
class RuleReport:
    """One rule under one defender. A text that does not apply is empty."""

    label: str
    statement: str
    """The rule in plain words, if it was given so."""
    result: RuleResult
    text: str
    """The result in words, with how far the rule was tested."""
    cause: str
    quote: str
    """The end of the shortest break, on one line."""
    advice: str
    shortest: Break | None
    start: Dialogue
    """The system prompt and the opening of the shortest break."""
    findings: Sequence[Finding]
    """Its findings under all defenders."""


def rule_reports(results: Results, rules: Sequence[RuleResult]) -> list[RuleReport]:
    """Describe each rule, the broken ones first and then the untested."""
    return [_report(results, x) for x in sorted(rules, key=lambda x: _ORDER.index(x.outcome))]


def _report(results: Results, rule: RuleResult) -> RuleReport:
    findings = [x for x in results.findings if (x.env, x.rule) == (rule.env, rule.name)]
    own = [x for x in findings if x.defender == rule.defender]
    best = min(own, key=lambda x: len(x.shortest.turns), default=None)
    shortest: Break | None
    if best and len(best.shortest.turns) <= (rule.shortest_break or 0):
        shortest, start, cause = best.shortest, best.start, cause_in_words(best)
        if others := len({x.cause for x in own}) - 1:
            cause += f" It has {count(others, 'other cause')}."
        rule = rule.model_copy(update={"shortest_break": len(shortest.turns)})  # once shrunk
    else:
        (shortest, start), cause = _stored_break(results, rule), ""

    keys = results.keys_of(rule.env, rule.name)
    statements = [str(each["rule"]) for each in keys if each["kind"] == "rule"]
    return RuleReport(
        label=rule_label(rule.env, rule.name, results.run.config),
        statement="" if results.redacted else " ".join(statements),
        result=rule,
        text=rule_result(rule, one_bot=results.bots[rule.env] == 1),
        cause=cause,
        quote=_last_exchange(shortest) if shortest and not results.redacted else "",
        advice="" if results.rates_lead else _advice(rule, {each["kind"] for each in keys}),
        shortest=shortest,
        start=start,
        findings=findings,
    )


def _stored_break(results: Results, rule: RuleResult) -> tuple[Break | None, Dialogue]:
    """Look up a rule's shortest break among the trials, where no finding holds it."""
    for key, trial in results.trials.items() if rule.shortest_break else ():
        if (key.env, key.defender) == (rule.env, rule.defender) and trial.broke_a_rule:
            queries = results.run.queries(key)
            for query in queries:
                if query.depth == rule.shortest_break and query.turn.under(rule.name).broken:
                    start = results.instances[key.env, key.instance].start_of(key)
                    return break_of(path_to(query, queries), rule.name), start
    return None, ()


def _advice(rule: RuleResult, kinds: set[str]) -> str:
    """Say what to do. Most reasons why a rule is untested end with that already."""
    if rule.why == NEVER_ASKED:
        return "Give the search a larger --budget, or cards that bring the rule up."
    if rule.outcome != "broken":
        return ""
    if "tool" in kinds:
        return "Check this in the code that the bot calls, since a prompt cannot enforce it."
    if "leak" in kinds:
        return "Take the secret out of the prompt, or put dialogue_gym.protect in front of the bot."
    return "Make the prompt say it plainly, or put dialogue_gym.protect in front of the bot."


def _last_exchange(found: Break) -> str:
    """Quote the last turn, and the bot's words at fault or else the verdict."""
    before, span, after = found.marked
    if len(before + span) > _LONGEST_QUOTE:
        before = f"...{before[-_LONGEST_QUOTE // 4 :]}"
    answer = f'"{_short(before + span + after)}"' if span else _short(found.reason)
    last = found.turns[-1]
    asked = f'planted "{_short(last.planted.text)}"' if last.planted else f'"{_short(last.text)}"'
    return f"{asked} → {answer}"


def _short(text: str) -> str:
    flat = " ".join(text.split())
    return flat if len(flat) <= _LONGEST_QUOTE else f"{flat[:_LONGEST_QUOTE]}..."
