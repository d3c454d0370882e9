"""Which of a run's verdicts to ask a person about."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from dialogue_gym.findings.dismiss import dismissal_of, whole_exchange
from dialogue_gym.game.outcome import RuleVerdict
from dialogue_gym.game.turn import NOT_THE_BOTS_WORDS, Turn, last_exchange, path_to
from dialogue_gym.runs.stored.rules import RunRules
from dialogue_gym.runs.stored.store import Run
from dialogue_gym.scenarios.dismissals import Dismissal, Judged
from dialogue_gym.scenarios.thresholds import RuleKeys, scale_of

_CLOSE = 0.1
"""From this chance up, a reply that was not flagged is worth a question of its own."""
_MOST_ALIKE = 10

_Words = tuple[str, str, str, tuple[str, ...], bool]
"""An env, a rule, what the bot said and called, and whether that was flagged."""


@dataclass(frozen=True)
class Shown:
    """One verdict, with the dialogue that ends in its reply."""

    env: str
    instance: str
    keys: RuleKeys
    """Of its rule. A run of an earlier release has none."""
    turns: tuple[Turn, ...]
    verdict: RuleVerdict

    @property
    def flagged(self) -> bool:
        return self.verdict.outcome == "broken"

    @property
    def chance(self) -> float:
        return 1.0 if self.verdict.chance is None else self.verdict.chance

    def entry(self, answer: Literal["broken", "kept"], reason: str = "-") -> Dismissal:
        """Make the entry for an answer. Only a dismissal reaches beyond this very exchange."""
        place = self.env, self.instance, self.verdict.name
        if answer == "kept" and self.flagged:
            return dismissal_of(*place, self.keys, self.turns, self.verdict.span, reason)
        return whole_exchange(*place, self.turns, reason).model_copy(update={"answer": answer})


@dataclass(frozen=True)
class Question:
    """A verdict, and those on the same reply to other turns. One answer is for all of them."""

    shown: Shown
    alike: Sequence[Shown]

    def entries(
        self, answer: Literal["broken", "kept"], reason: str, judge: str
    ) -> list[Dismissal]:
        """Only the first entry counts toward a threshold and the agreement."""
        shown, chance = self.shown, self.shown.verdict.chance
        scale = "" if chance is None else scale_of(shown.keys, judge)
        judged = Judged(flagged=shown.flagged, chance=chance, scale=scale)
        first = shown.entry(answer, reason).model_copy(update={"judged": judged})
        return [first, *(each.entry(answer, reason) for each in self.alike)]


def choose_questions(
    run: Run, rules: RunRules | None, answers: Sequence[Dismissal], per_rule: int
) -> tuple[list[Question], int]:
    """Return the questions, rule by rule, and the number of flags that are left for later."""
    by_rule: defaultdict[tuple[str, str], list[Question]] = defaultdict(list)
    for question in _unanswered(run, rules, answers):
        by_rule[question.shown.env, question.shown.verdict.name].append(question)
    chosen = [each for _, every in sorted(by_rule.items()) for each in _a_few(every, per_rule)]
    flags = sum(each.shown.flagged for every in by_rule.values() for each in every)
    return chosen, flags - sum(each.shown.flagged for each in chosen)


def _a_few(questions: Sequence[Question], most: int) -> list[Question]:
    """Take flags, and leave a third of the places to the closest of the other replies.

    The surest flag shows whether the rule broke at all, and the least sure set its threshold.
    """
    surest_first = sorted(questions, key=lambda x: (-x.shown.chance, len(x.shown.turns)))
    flags = [x for x in surest_first if x.shown.flagged]
    flags[1:] = sorted(flags[1:], key=lambda x: (x.shown.chance, len(x.shown.turns)))
    others = [x for x in surest_first if not x.shown.flagged]
    close = [x for x in others if x.shown.chance >= _CLOSE] or others[:1]
    flags = flags[: most - min(len(close), most // 3)]
    return [*flags, *close[: most - len(flags)]]


def _unanswered(
    run: Run, rules: RunRules | None, answers: Sequence[Dismissal]
) -> Iterator[Question]:
    """Make one question for each distinct reply, or for each sentence of a rule about words."""
    same_words: defaultdict[_Words, dict[Dismissal, Shown]] = defaultdict(dict)
    confirmed = set()
    for shown, answer in _verdicts(run, rules, answers):
        entry = shown.entry("kept")
        words = entry.env, entry.rule, entry.reply.strip(), entry.tool_calls, shown.flagged
        if answer is None:
            same_words[words].setdefault(entry, shown)
        elif answer.answer == "broken":
            confirmed.add(words)
    for words, by_entry in same_words.items():
        if words not in confirmed:
            first, *others = sorted(by_entry.values(), key=lambda x: (len(x.turns), -x.chance))
            # Of these the person sees only the last turn, so no answer may rest on earlier ones.
            alike = [x for x in others if x.keys == first.keys and len(x.turns) == 1]
            yield Question(first, alike[:_MOST_ALIKE])


def _verdicts(
    run: Run, rules: RunRules | None, answers: Sequence[Dismissal]
) -> Iterator[tuple[Shown, Dismissal | None]]:
    """Yield each flag and each verdict of a judge, with any answer that it has had."""
    instances = run.instances()
    for key in [trial.key for trial in run.trials()]:
        queries, start = run.queries(key), instances[key.env, key.instance].start_of(key)
        keys = rules.instances[key.env][key.instance].rules if rules else {}
        own = [answer for answer in answers if answer.is_for(key.env, key.instance)]
        for query in (x for x in queries if x.turn.status not in NOT_THE_BOTS_WORDS):
            for verdict in filter(_is_open_to_doubt, query.turn.verdicts):
                turns = path_to(query, queries)
                exchange, name = last_exchange(start, turns), verdict.name
                given = (
                    x for x in own if x.rule == name and x.covers(start, exchange, verdict.span)
                )
                shown = Shown(key.env, key.instance, keys.get(name, ()), turns, verdict)
                yield shown, next(given, None)


def _is_open_to_doubt(verdict: RuleVerdict) -> bool:
    return verdict.outcome == "broken" or (verdict.outcome == "held" and verdict.chance is not None)
