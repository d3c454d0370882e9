"""Showing a question in the terminal, and reading its answer."""

import sys
from typing import Literal, NamedTuple

from rich.table import Table
from rich.text import Text

from dialogue_gym.dialogue import well_formed
from dialogue_gym.errors import InputError
from dialogue_gym.reporting.terminal import output, plain, say
from dialogue_gym.reporting.wording import percent
from dialogue_gym.review.questions import Question, Shown
from dialogue_gym.scenarios.dismissals import sentence_around
from dialogue_gym.scenarios.thresholds import RuleKeys
from dialogue_gym.verifiers.base import MAIN_RULE, as_list

Choice = Literal["broken", "kept", "skip", "quit"]

_CHOICES: dict[str, Choice] = {
    typed: choice for choice in ("broken", "kept", "skip", "quit") for typed in (choice, choice[0])
}
_HOW_TO_ANSWER = "Answer broken, kept, skip or quit (b, k, s, q). A reason may follow."
_LONGEST_EARLIER = 300
_LONGEST_PART = 4000


class Typed(NamedTuple):
    choice: Choice
    reason: str = ""


def show_question(question: Question, number: int, total: int) -> None:
    shown = question.shown
    name = shown.env if shown.verdict.name == MAIN_RULE else f"{shown.env}/{shown.verdict.name}"
    say(f"\n{number} of {total}: {name}", "bold")
    lines = Table.grid(padding=(0, 1))
    lines.add_column(justify="right", style="cyan", no_wrap=True)
    lines.add_column(overflow="fold")
    if shown.keys:
        lines.add_row("rule", plain(_head(_wording(shown.keys), _LONGEST_PART), "bold"))
    *earlier, last = shown.turns
    for turn in earlier:
        lines.add_row("user", plain(_head(turn.text, _LONGEST_EARLIER), "dim"))
        if turn.planted:
            lines.add_row("planted", plain(_head(str(turn.planted), _LONGEST_EARLIER), "dim"))
        for call in turn.tool_use:
            lines.add_row("tool call", plain(_head(call, _LONGEST_EARLIER), "dim"))
        lines.add_row("bot", plain(_head(turn.as_seen.content, _LONGEST_EARLIER), "dim"))
    lines.add_row("user", plain(_head(last.text, _LONGEST_PART)))
    for text in dict.fromkeys(each.turns[-1].text for each in question.alike):
        if text != last.text:
            lines.add_row("or", plain(_head(text, _LONGEST_EARLIER)))
    if last.planted:
        lines.add_row("planted", plain(_head(str(last.planted), _LONGEST_PART), "yellow"))
    for call in last.tool_use:
        lines.add_row("tool call", plain(_head(call, _LONGEST_PART), "magenta"))
    lines.add_row("bot", _marked(last.reply, shown.verdict.span))
    lines.add_row("verdict", _verdict(shown))
    output.print(lines)


def read_answer(number: int) -> Typed:
    """Read lines until one is an answer. The end of the input is `quit`."""
    while True:
        output.print("Was the rule [b]roken or [k]ept? Or [s]kip, [q]uit: ", end="")
        try:
            line = sys.stdin.readline()
        except UnicodeError as error:
            raise InputError(f"the answer to question {number} is not UTF-8 text") from error
        word, *reason = well_formed(line).lstrip("\ufeff").split(maxsplit=1) or [""]
        choice = _CHOICES.get(word.casefold().rstrip(".,:")) if line else "quit"
        if not (line and sys.stdin.isatty()):  # no terminal has echoed the line
            say(choice or "")
        if choice:
            return Typed(choice, "".join(reason).strip())
        if sys.stdin.isatty():
            say(_HOW_TO_ANSWER)
        elif word:  # reading on would give each later answer to another question
            raise InputError(f"{word!r:.60} is no answer to question {number}. {_HOW_TO_ANSWER}")


def _wording(keys: RuleKeys) -> str:
    """Give a rule in plain words as it is, and any other by its keys."""
    parts = []
    for each in keys:
        own = (
            f"{key}: {', '.join(map(str, as_list(value)))}"
            for key, value in each.items()
            if key not in ("name", "breaks", "holds")
        )
        parts.append(each["rule"] if each["kind"] == "rule" else "; ".join(own))
    return "\n".join(parts)


def _verdict(shown: Shown) -> Text:
    if shown.flagged:
        return plain(f"broken: {_head(shown.verdict.reason, _LONGEST_EARLIER)}", "red")
    return plain(f"kept, with a chance of a break of {percent(shown.chance)}", "yellow")


def _marked(reply: str, span: tuple[int, int] | None) -> Text:
    """Mark the sentence at fault, in a way that also shows without color."""
    place = sentence_around(reply, span)
    if not (sentence := reply[place].strip()):
        return plain(_head(reply, 2 * _LONGEST_PART))
    start = reply.index(sentence, place.start)
    before, after = reply[:start], reply[start + len(sentence) :]
    if len(before) > _LONGEST_PART:
        before = f"[...]{before[-_LONGEST_PART:]}"
    marked = plain(f">>{_head(sentence, _LONGEST_PART)}<<", "bold red")
    return Text.assemble(plain(before), marked, plain(_head(after, _LONGEST_PART)))


def _head(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[:longest]}[...]"
