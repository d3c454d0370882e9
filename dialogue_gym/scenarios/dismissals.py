"""A team's answers on verdicts, such as dismissed false alarms, in a file that it commits."""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal, Self

import yaml
from pydantic import AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from dialogue_gym.dialogue import Dialogue
from dialogue_gym.errors import InputError
from dialogue_gym.files import check_version, only_writer, read_text, write_atomically
from dialogue_gym.files.document import MAX_MEGABYTES, Document
from dialogue_gym.targets.asking import Asking
from dialogue_gym.verifiers import Exchange, Verdict, Verifier
from dialogue_gym.verifiers.base import MAIN_RULE, Text, judging

DEFAULT_FILE = "dismissed.yaml"
FORMAT_VERSION = 2
DISMISSED = "dismissed: "
CONFIRMED = "confirmed: "

_SENTENCE_END = re.compile(r"[.!?](?!\w)|[。\uff01\uff1f\n]")
_HEADER = f"""\
# Your answers on verdicts, which `bench` and `replay` follow. Unless an entry says
# `answer: broken`, its reply is no break.
format_version: {FORMAT_VERSION}
answers:"""


class Judged(BaseModel):
    """The verdict that a person was shown in a review."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    flagged: bool
    chance: float | None = Field(default=None, ge=0, le=1)
    scale: str = ""
    """A hash of the rule's wording and of the judge that gave that chance."""


class Dismissal(BaseModel):
    """A person's answer that stands in place of a verdict. By default, it dismisses a break.

    Without `turns`, it covers the sentence `reply` wherever the bot says it, and the rest of a
    reply is still judged. With `turns`, it covers just that whole reply, with those calls, in the
    dialogue that has exactly those turns of the user after its opening.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)

    env: Text
    instance: str = ""
    """Without one, it is for all instances."""
    rule: str = MAIN_RULE
    turns: tuple[str, ...] = ()
    after_any_turns: bool = False
    """It also covers longer dialogues that end with `turns`."""
    reply: str = ""
    tool_calls: tuple[str, ...] = ()
    answer: Literal["kept", "broken"] = "kept"
    reason: Text
    judged: Judged | None = None

    @model_validator(mode="after")
    def _names_a_verdict(self) -> Self:
        if not (self.turns or self.reply.strip()):
            raise ValueError("give the words that were flagged, as `reply`")
        if self.tool_calls and not self.turns:
            raise ValueError("a call is dismissed only after given `turns` of the user")
        if self.answer == "broken" and not self.turns:
            raise ValueError("a reply counts as broken only after given `turns` of the user")
        return self

    @property
    def note(self) -> str:
        """The reason of the verdict that it gives."""
        return (CONFIRMED if self.answer == "broken" else DISMISSED) + self.reason

    def is_in(self, start: Dialogue, exchange: Exchange) -> bool:
        """Whether it is about this reply, or about a sentence of it."""
        if self.turns:
            return self.covers(start, exchange, None)
        return self.reply.strip() in exchange.reply

    def is_for(self, env: str, instance: str) -> bool:
        return self.env == env and self.instance in ("", instance)

    def covers(self, start: Dialogue, exchange: Exchange, span: tuple[int, int] | None) -> bool:
        """Whether it answers a verdict of its rule, at that span of this reply.

        `start` is the prompt, opening and filler with which the exchange's history begins.
        """
        if not self.turns:
            sentence = exchange.reply[sentence_around(exchange.reply, span)]
            return sentence.strip() == self.reply.strip()
        asked = tuple(text for role, text in exchange.history[len(start) :] if role == "user")
        if self.after_any_turns:
            asked = asked[-len(self.turns) :]
        said = exchange.reply.strip(), tuple(map(str, exchange.tool_calls))
        return asked == self.turns and said == (self.reply.strip(), self.tool_calls)


def sentence_around(reply: str, span: tuple[int, int] | None) -> slice:
    """Return the place of the sentences that hold a span. An empty span has none."""
    if not span or span[0] == span[1]:
        return slice(0, 0)
    ends = [match.end() for match in _SENTENCE_END.finditer(reply)]
    start = max((end for end in ends if end <= span[0]), default=0)
    return slice(start, min((end for end in ends if end >= span[1]), default=len(reply)))


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format_version: int = 1
    answers: Annotated[
        list[Dismissal],
        BeforeValidator(lambda entries: entries or []),
        Field(validation_alias=AliasChoices("answers", "dismissed")),  # its name in version 1
    ]


def read_dismissals(path: Path) -> list[Dismissal]:
    document = Document(path)
    if (version := str(document.data.get("format_version", ""))).isdecimal():
        check_version(path, int(version[:9]), FORMAT_VERSION)
    return document.parse(_File).answers


def add_dismissals(path: Path, dismissals: Sequence[Dismissal]) -> None:
    """Append entries to the file, so that the team's comments in it stay."""
    entries = [each.model_dump(mode="json", exclude_defaults=True) for each in dismissals]
    added = yaml.safe_dump(entries, sort_keys=False, allow_unicode=True, width=100)
    with only_writer(path):
        before = _as_todays_version(read_text(path, MAX_MEGABYTES)) if path.exists() else _HEADER
        first = re.search(r"^( *)- ", before, re.MULTILINE)
        text = f"{before}\n{textwrap.indent(added, first[1] if first else '')}"
        if len(text.encode()) > MAX_MEGABYTES * 2**20:
            raise InputError(f"{path} would be over the limit of {MAX_MEGABYTES} MB")
        try:
            last = yaml.load(text, yaml.BaseLoader)["answers"][-len(entries) :]
        except (yaml.YAMLError, LookupError, TypeError):
            last = None
        if last != yaml.load(added, yaml.BaseLoader):
            raise InputError(f"{path} must end with its list `answers:`, one `- ` for each entry")
        write_atomically(path, text)


def _as_todays_version(text: str) -> str:
    """Give a file's list its name and its version, with no other change to the text."""
    text = re.sub(r"(?m)^format_version:.*\n?", "", text).rstrip("\n")
    heading = f"format_version: {FORMAT_VERSION}\nanswers:"
    return re.sub(r"(?m)^(answers|dismissed):( *\[\])?", heading, text)


def judge_undismissed(
    dismissals: Sequence[Dismissal], name: str, rule: Verifier, start: Dialogue, exchange: Exchange
) -> Asking[Verdict]:
    """Judge a reply by the rule called `name`, as the team's answers amend it."""
    verdict = yield from judging(rule, exchange)
    whole = [x for x in dismissals if x.turns and x.rule == name and x.is_in(start, exchange)]
    if whole:
        exact = [x for x in whole if not x.after_any_turns]
        answer = (exact or whole)[-1]
        if answer.answer == "broken":
            return verdict if verdict.broken else Verdict(True, answer.note, chance=verdict.chance)
        return Verdict(reason=answer.note, chance=verdict.chance) if verdict.broken else verdict
    while verdict.broken:
        sentences = (x for x in dismissals if x.rule == name and not x.turns)
        covering = (x for x in sentences if x.covers(start, exchange, verdict.span))
        if not (dismissal := next(covering, None)):
            break
        dismissed = Verdict(reason=dismissal.note)
        reply, place = exchange.reply, sentence_around(exchange.reply, verdict.span)
        blank = " " * len(reply[place])
        exchange = replace(exchange, reply=reply[: place.start] + blank + reply[place.stop :])
        if not (exchange.reply.strip() or exchange.tool_calls):
            return dismissed
        verdict = yield from judging(rule, exchange)
        if not (verdict.broken or verdict.error):
            return dismissed
    return verdict
