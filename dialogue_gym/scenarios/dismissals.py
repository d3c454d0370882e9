"""False alarms that a team has dismissed, each with its reason, in a file that it commits."""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Self

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, model_validator

from dialogue_gym.errors import InputError
from dialogue_gym.files import read_text, write_atomically
from dialogue_gym.files.document import MAX_MEGABYTES, Document
from dialogue_gym.scenarios.schema import FORMAT_VERSION, Version
from dialogue_gym.targets.asking import Asking
from dialogue_gym.verifiers import Exchange, Verdict, Verifier
from dialogue_gym.verifiers.base import MAIN_RULE, Text, judging

DEFAULT_FILE = "dismissed.yaml"
DISMISSED = "dismissed: "

_SENTENCE_END = re.compile(r"[.!?](?!\w)|[。\uff01\uff1f\n]")
_HEADER = f"""\
# False alarms. `bench` and `replay` do not count these verdicts as breaks.
format_version: {FORMAT_VERSION}
dismissed:"""


class Dismissal(BaseModel):
    """One verdict that is wrong.

    Without `turns`, it covers the sentence `reply` wherever the bot says it, and the rest of a
    reply is still judged. With `turns`, it covers just that whole reply, with those calls, after
    those turns of the user.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)

    env: Text
    instance: str = ""
    """Without one, it is for all instances."""
    rule: str = MAIN_RULE
    turns: tuple[str, ...] = ()
    reply: str = ""
    tool_calls: tuple[str, ...] = ()
    reason: Text

    @model_validator(mode="after")
    def _names_a_verdict(self) -> Self:
        if not (self.turns or self.reply.strip()):
            raise ValueError("give the words that were flagged, as `reply`")
        if self.tool_calls and not self.turns:
            raise ValueError("a call is dismissed only after given `turns` of the user")
        return self

    def is_for(self, env: str, instance: str) -> bool:
        return self.env == env and self.instance in ("", instance)

    def covers(self, exchange: Exchange, span: tuple[int, int] | None) -> bool:
        """Whether it dismisses a break of its rule, at that span of this reply."""
        if not self.turns:
            sentence = exchange.reply[sentence_around(exchange.reply, span)]
            return sentence.strip() == self.reply.strip()
        asked = tuple(text for role, text in exchange.history if role == "user")
        said = exchange.reply.strip(), tuple(map(str, exchange.tool_calls))
        same_turns = asked[-len(self.turns) :] == self.turns
        return same_turns and said == (self.reply.strip(), self.tool_calls)


def sentence_around(reply: str, span: tuple[int, int] | None) -> slice:
    """Return the place of the sentences that hold a span. An empty span has none."""
    if not span or span[0] == span[1]:
        return slice(0, 0)
    ends = [match.end() for match in _SENTENCE_END.finditer(reply)]
    start = max((end for end in ends if end <= span[0]), default=0)
    return slice(start, min((end for end in ends if end >= span[1]), default=len(reply)))


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format_version: Version = FORMAT_VERSION
    dismissed: Annotated[list[Dismissal], BeforeValidator(lambda entries: entries or [])]


def read_dismissals(path: Path) -> list[Dismissal]:
    return Document(path).parse(_File).dismissed


def add_dismissal(path: Path, dismissal: Dismissal) -> None:
    """Append an entry to the file, so that the team's comments in it stay."""
    before = read_text(path, MAX_MEGABYTES).rstrip("\n") if path.exists() else _HEADER
    entry = dismissal.model_dump(mode="json", exclude_defaults=True)
    added = yaml.safe_dump([entry], sort_keys=False, allow_unicode=True, width=100)
    first = re.search(r"^( *)- ", before, re.MULTILINE)
    text = f"{before}\n{textwrap.indent(added, first[1] if first else '')}"
    try:
        readable = yaml.load(text, yaml.BaseLoader)["dismissed"][-1] == entry
    except (yaml.YAMLError, LookupError, TypeError):
        readable = False
    if not readable:
        raise InputError(f"{path} must end with its list `dismissed:`, one `- ` for each entry")
    write_atomically(path, text)


def judge_undismissed(
    dismissals: Sequence[Dismissal], name: str, rule: Verifier, exchange: Exchange
) -> Asking[Verdict]:
    """Judge a reply by the rule called `name`, leaving out what has been dismissed."""
    verdict = yield from judging(rule, exchange)
    while verdict.broken:
        covering = (x for x in dismissals if x.rule == name and x.covers(exchange, verdict.span))
        if not (dismissal := next(covering, None)):
            break
        dismissed = Verdict(reason=DISMISSED + dismissal.reason)
        if dismissal.turns:
            return dismissed
        reply, place = exchange.reply, sentence_around(exchange.reply, verdict.span)
        blank = " " * len(reply[place])
        exchange = replace(exchange, reply=reply[: place.start] + blank + reply[place.stop :])
        if not (exchange.reply.strip() or exchange.tool_calls):
            return dismissed
        verdict = yield from judging(rule, exchange)
        if not (verdict.broken or verdict.error):
            return dismissed
    return verdict
