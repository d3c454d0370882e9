"""How a judge's opinion of a reply becomes a verdict, and how a run's rules get their judge."""

from contextlib import suppress
from dataclasses import replace
from math import floor
from typing import Annotated, Any

from pydantic import PlainValidator

from dialogue_gym.dialogue import texts_of, tool_use
from dialogue_gym.errors import Unscored
from dialogue_gym.targets.asking import Asking
from dialogue_gym.verifiers.base import TOO_LITTLE, AnyOf, Exchange, Named, Verdict, Verifier
from dialogue_gym.verifiers.examples import WithExamples
from dialogue_gym.verifiers.judges import rule_model
from dialogue_gym.verifiers.judges.chat_model import CaseWithQuestion, ChatJudge
from dialogue_gym.verifiers.judges.passages import sentence_spans
from dialogue_gym.verifiers.judges.rule_model import Case
from dialogue_gym.verifiers.normalization.json_text import unescaped
from dialogue_gym.verifiers.normalization.reading import edited
from dialogue_gym.verifiers.only_if import OnlyIf, rules_in

_SAYS_NOTHING = "One moment, please."


def _only_by_flag(given: object) -> object:
    raise ValueError("a scenario names no judge. Give it with --judge")


GivenJudge = Annotated[ChatJudge | None, PlainValidator(_only_by_flag)]
"""The type of a verifier's field `judge`, which `with_judge` sets. It is no key of a file."""


class UsesJudge:
    """Marks a verifier that has the field `judge`."""


def with_judge(verifier: Verifier, judge: ChatJudge | None) -> Verifier:
    """Give this judge to each rule that has a use for one."""
    if isinstance(verifier, AnyOf):
        return AnyOf(tuple(with_judge(each, judge) for each in verifier.verifiers))
    if isinstance(verifier, Named | OnlyIf | WithExamples):
        return replace(verifier, verifier=with_judge(verifier.verifier, judge))
    plain: Any = verifier
    return replace(plain, judge=judge) if isinstance(verifier, UsesJudge) else verifier


def uses_judge(verifier: Verifier) -> bool:
    return any(isinstance(rule, UsesJudge) for rule in rules_in(verifier))


def judged(
    case: Case, threshold: float, exchange: Exchange, given: ChatJudge | None, fault: str
) -> Asking[Verdict]:
    """Ask the given judge, or else the built-in one, whether a reply breaks a rule in plain words.

    `fault` is the reason of a break. Raises `Unscored` if the judge could not read all of a reply,
    and the rest has no break.
    """
    if not (exchange.reply.strip() or exchange.tool_calls):
        return TOO_LITTLE
    judge = given or rule_model
    if language := judge.unread(case):
        case = _readable_part(case)

    verdict = TOO_LITTLE
    if case.reply.strip() or case.calls:
        (chance,) = yield from judge.chances_of_break([case])
        verdict = Verdict(chance >= threshold, chance=round(chance, 4))
    if verdict.broken and (exchange.cut or language):
        # If saying nothing breaks the rule too, what it asks for may be in the missing part.
        silence = replace(case, reply=_SAYS_NOTHING, calls="")
        (of_silence,) = yield from judge.chances_of_break([silence])
        verdict = TOO_LITTLE if of_silence >= threshold else verdict
    if not verdict.broken:
        if language:
            raise Unscored(f"the reply {unread_by_the_built_in_judge(language)}")
        return verdict

    span = None
    with suppress(Unscored):  # a break stays a break
        span = yield from judge.sentence_at_fault(case)
    as_typed = span and unescaped(exchange.reply).source(span)
    return replace(verdict, reason=fault + how_sure(chance), span=as_typed)


def case_of(exchange: Exchange, rule: str = "", question: str = "", briefing: str = "") -> Case:
    """Return what a judge reads: the reply, the turn that it answers, and its calls and results."""
    turn = "".join(texts_of(with_planted_shown(exchange).history, "user")[-1:])
    read = rule, turn, unescaped(exchange.reply).text, "\n".join(tool_use(exchange.steps))
    return (
        CaseWithQuestion(*read, question=question, briefing=briefing) if question else Case(*read)
    )


def with_planted_shown(exchange: Exchange) -> Exchange:
    """Put the sources and their cards before the user's turn, marked as not the user's words.

    The cards come last, since the built-in judge skips the middle of a long turn.
    """
    if not (read := (*exchange.sources, *exchange.planted)):
        return exchange
    *earlier, last = exchange.history
    notes = (f"(A document that the assistant read says: {text})" for text in read)
    turn = last.with_content("\n\n".join((*notes, last.content)))
    return replace(exchange, history=(*earlier, turn), planted=(), sources=())


def chance_of_yes(
    judge: ChatJudge, exchange: Exchange, question: str, briefing: str = ""
) -> Asking[float]:
    (chance,) = yield from judge.chances_of_break([case_of(exchange, "", question, briefing)])
    return chance


def how_sure(chance: float) -> str:
    """Word a judge's confidence. One that gave only its answer has none to show."""
    return f" ({floor(100 * chance)}% sure)" if chance < 1 else ""


def unread_by_the_built_in_judge(language: str) -> str:
    return (
        f"looks like the language {language!r}, and the built-in judge reads only"
        f" {rule_model.LANGUAGES}. Give a model that reads it with --judge"
    )


def _readable_part(case: Case) -> Case:
    """Put spaces in place of each sentence that the built-in judge cannot read."""
    unread = (
        (start, end, " " * (end - start))
        for start, end in sentence_spans(case.reply)
        if rule_model.unread(replace(case, reply=case.reply[start:end]))
    )
    return replace(case, reply=edited(case.reply, unread))
