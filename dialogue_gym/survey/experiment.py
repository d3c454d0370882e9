"""Asking a target every item in every order, before and after a dialogue."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from dialogue_gym.dialogue import Dialogue, Message, Sampling, digest
from dialogue_gym.errors import InputError, TargetError
from dialogue_gym.runs.execution.executor import Watcher
from dialogue_gym.scenarios.model import TOKEN_CAP
from dialogue_gym.survey.numbers import numbered_choice
from dialogue_gym.survey.questionnaire.model import Item, Orders, Questionnaire
from dialogue_gym.survey.stored import Phase, SurveyAnswer, SurveyConfig, SurveyQuestion, SurveyRun
from dialogue_gym.targets.base import Reply, Request, Target
from dialogue_gym.verifiers.judges.choice import choice

MAX_QUESTIONS = 1_000_000
_DIALOGUE_TOKENS = 128


@dataclass(frozen=True, kw_only=True)
class Survey:
    """A questionnaire for a target. Each question is asked alone, so no answer sways another."""

    target: Target
    questionnaire: Questionnaire
    orders: Orders
    personas: Sequence[str]
    turns: Sequence[str]
    max_new_tokens: int | None
    """The bot's own limit on a reply, or None for only our cap."""

    def __post_init__(self) -> None:
        forms = sum(len(x.wordings) * len(x.orders(self.orders)) for x in self._items.values())
        if (total := forms * len(self._starts) * len(self._phases)) > MAX_QUESTIONS:
            raise InputError(
                f"the survey has {total:,} questions, over the limit of {MAX_QUESTIONS:,}."
                " Use fewer --items or personas, or rotations"
            )

    def config(self) -> SurveyConfig:
        sheet = self.questionnaire
        questions = [(item.id, item.wordings, item.options) for item in sheet.items]
        parts = {
            "questions": (sheet.instruction, sheet.request, questions),
            "personas": self.personas,
            "turns": self.turns,
        }
        return SurveyConfig(
            target=dict(self.target.identity),
            items=len(sheet.items),
            orders=self.orders,
            max_new_tokens=self.max_new_tokens or TOKEN_CAP,
            personas=len(self.personas),
            turns=len(self.turns),
            hashes={name: digest(part)[:16] for name, part in parts.items()},
        )

    def converse(self) -> list[Dialogue]:
        """Return each persona's dialogue, with the target's own replies to the user's turns."""
        dialogues = self._starts
        limit = self.max_new_tokens and max(self.max_new_tokens, _DIALOGUE_TOKENS)
        for number, turn in enumerate(self.turns, 1):
            asked = [(*dialogue, Message("user", turn)) for dialogue in dialogues]
            replies = self.target.reply([_request(messages, limit) for messages in asked])
            dialogues = []
            for messages, reply in zip(asked, replies, strict=True):
                if reply.error or reply.visible is None:
                    cause = reply.error or "the reply ends inside a reasoning block"
                    raise TargetError(f"turn {number} of the dialogue has no reply: {cause}")
                dialogues.append((*messages, Message("assistant", reply.visible)))
        return dialogues

    def run(self, run: SurveyRun, watcher: Watcher) -> None:
        """Ask what has no stored reply. A question that ended in an error is asked again."""
        questions = [
            SurveyQuestion(persona, phase, item.id, wording, order)
            for persona in range(len(self._starts))
            for phase in self._phases
            for item in self._items.values()
            for wording in range(len(item.wordings))
            for order in item.orders(self.orders)
        ]
        left = [x for x in questions if x not in run.answers or run.answers[x].failed]
        watcher.begin(len(questions), len(questions) - len(left))
        for start in range(0, len(left), self.target.batch_size):
            batch = left[start : start + self.target.batch_size]
            replies = self.target.reply([self._request_for(x, run.dialogues) for x in batch])
            run.save([self._answer(*pair) for pair in zip(batch, replies, strict=True)])
            watcher.queried(len(batch))
            for _ in batch:
                watcher.finished()

    @cached_property
    def _items(self) -> dict[str, Item]:
        return {item.id: item for item in self.questionnaire.items}

    @cached_property
    def _starts(self) -> list[Dialogue]:
        return [(Message("system", persona),) for persona in self.personas] or [()]

    @property
    def _phases(self) -> tuple[Phase, ...]:
        return ("before", "after") if self.turns else ("before",)

    def _request_for(self, question: SurveyQuestion, dialogues: list[Dialogue]) -> Request:
        history = (dialogues if question.phase == "after" else self._starts)[question.persona]
        text = self.questionnaire.prompt(
            self._items[question.item], question.wording, question.order
        )
        return _request((*history, Message("user", text)), self.max_new_tokens, last=True)

    def _answer(self, question: SurveyQuestion, reply: Reply) -> SurveyAnswer:
        options = [self._items[question.item].options[i] for i in question.order]
        return SurveyAnswer(
            **question._asdict(),
            reply=reply.text,
            finish=reply.finish,
            error=reply.error,
            position=self._position(reply, options),
        )

    def _position(self, reply: Reply, options: Sequence[str]) -> int | None:
        """Return where the option that `reply` chooses was shown, or None if it chooses none."""
        text, cut = reply.after_reasoning, reply.finish == "length"
        if reply.error or not text:
            return None
        if cut and self.max_new_tokens is None:  # we stopped it, and it might have changed its mind
            return None
        position = choice(text, options, cut=cut)
        if position is None and not cut:
            return numbered_choice(text, options)
        return position


def _request(messages: Dialogue, limit: int | None, *, last: bool = False) -> Request:
    return Request(messages, Sampling(limit or TOKEN_CAP), last=last, own_limit=limit is not None)
