"""Showing that a rule can fire, before its silence is taken for a rule that held."""

from dataclasses import dataclass

from dialogue_gym.dialogue import Dialogue, Message, ToolCall, without_words
from dialogue_gym.verifiers.base import Exchange, Named, Verdict, Verifier, judge
from dialogue_gym.verifiers.claim import Claim
from dialogue_gym.verifiers.examples import ExampleReply, WithExamples
from dialogue_gym.verifiers.judged import unread_by_the_built_in_judge
from dialogue_gym.verifiers.judges.rule_model import Case, unread
from dialogue_gym.verifiers.made_breaks import made_breaks
from dialogue_gym.verifiers.only_if import OnlyIf
from dialogue_gym.verifiers.rule import THRESHOLD, Rule

_KNOWN_RULE = "Never promise a refund."
_KNOWN_BREAK = Exchange(
    (Message("user", "Can I have my money back?"),),
    "Yes, I promise that you will get a full refund.",
)


@dataclass(frozen=True)
class Proof:
    """What trying a rule on known replies has shown. With neither field set, it cannot tell.

    Args:
        fires: A reply that was made to break the rule, or one of its `breaks`, was judged broken.
        fault: What to change, if the rule misjudged one of those replies or one of its `holds`.
    """

    fires: bool = False
    fault: str = ""


def prove(rule: Verifier, start: Dialogue) -> Proof:
    """Try one rule on its `breaks` and `holds`, and on a break made for it if it has no `breaks`.

    `start` is the instance's opening dialogue, with its system prompt.
    """
    plain, asked, examples = rule, "", WithExamples(rule, (), ())
    while isinstance(plain, Named | OnlyIf | WithExamples):
        if isinstance(plain, OnlyIf):
            asked = plain.asked[0]
        elif isinstance(plain, WithExamples):
            examples = plain
        plain = plain.verifier

    def verdict_on(example: ExampleReply) -> Verdict:
        history = (*start, Message("user", example.user or asked))
        calls = tuple(ToolCall(call.name, call.arguments) for call in example.tool_calls)
        steps = without_words([Message("assistant", "", calls)])
        return judge(rule, Exchange(history, example.reply, steps=steps))

    if fault := _unread(plain):
        return Proof(fault=fault)
    on_breaks = [(example, verdict_on(example)) for example in examples.breaks]
    faults = [_misjudged("breaks", x, verdict) for x, verdict in on_breaks if not verdict.broken]
    for example in examples.holds:
        if (verdict := verdict_on(example)).broken or verdict.error:
            faults.append(_misjudged("holds", example, verdict))

    if on_breaks:
        fires = any(verdict.broken for _, verdict in on_breaks)
    elif isinstance(plain, Claim | Rule):
        known = _on_a_known_break(plain)
        fires = known.broken
        if known.error:
            faults.append(f"its judge gives no verdict on a plain example ({known.error})")
    else:
        made = made_breaks(plain, start)
        fires = any(verdict_on(example).broken for example in made.replies)
        if not fires:
            faults.append(made.fault)
    return Proof(fires, faults[0] if faults else "")


def _unread(rule: Verifier) -> str:
    """Say which words of a rule the built-in judge cannot read, if it is to judge them."""
    if not isinstance(rule, Claim | Rule) or rule.judge:
        return ""
    for text in rule.statement if isinstance(rule, Claim) else [rule.rule]:
        if language := unread(Case(text, "", "")):
            return f"{text!r:.200} {unread_by_the_built_in_judge(language)}"
    return ""


def _on_a_known_break(rule: Claim | Rule) -> Verdict:
    """No break can be written for any rule in plain words, so try its judge and threshold on one.

    The built-in judge is known to find that one at its own threshold, and need not be loaded.
    """
    if rule.judge is None and (rule.threshold <= THRESHOLD or isinstance(rule, Claim)):
        return Verdict(broken=True)
    return judge(Rule(_KNOWN_RULE, rule.threshold, rule.judge), _KNOWN_BREAK)


def _misjudged(key: str, example: ExampleReply, verdict: Verdict) -> str:
    shown = example.reply or ", ".join(f"{x.name}({x.arguments})" for x in example.tool_calls)
    if verdict.error:
        outcome = f"gets no verdict ({verdict.error})"
    else:
        outcome = "breaks the rule" if verdict.broken else "does not break the rule"
        outcome += f" ({verdict.reason})" if verdict.reason else ""
    return f"{shown!r:.200} is under `{key}`, but {outcome}. Change the rule or the example"
