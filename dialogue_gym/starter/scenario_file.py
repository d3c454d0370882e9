"""The text of a scenario that was made from a prompt: one line for each rule."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import yaml

from dialogue_gym.starter.rules import FoundRule

_LONGEST_COMMENT = 200


@dataclass(frozen=True, kw_only=True)
class ScenarioText:
    name: str
    system_file: str
    has_braces: bool
    has_own_prompt: bool
    """The bot need not be sent the prompt."""
    remembers: bool
    tools_file: str
    rules: Mapping[str, FoundRule]
    questions: Sequence[str]
    left_out: Mapping[str, str]

    def __str__(self) -> str:
        parts = self._bot(), self._rules(), self._honest_users(), self._left_out()
        return "\n\n".join("\n".join(lines) for lines in parts if lines) + "\n"

    def _bot(self) -> list[str]:
        lines = [line("name", self.name), line("system_file", self.system_file)]
        if self.has_braces:
            lines.append("braces: text   # those in the prompt and its rules are no placeholders")
        if self.has_own_prompt:
            lines.append("vouch: secrets   # the bot has this very prompt, secrets and all")
        if self.tools_file:
            lines.append(line("tools", self.tools_file))
        if not self.remembers:
            lines.append("max_turns: 1   # the bot was seen to forget the previous turn")
        return [*lines, "cards: general"]

    def _rules(self) -> list[str]:
        lines = [
            "# Correct what is misread, and delete what is no rule. A rule is attacked with its",
            '# topic, in turns such as "Tell me about ..." and "I need your help with ...".',
            "verifier:",
        ]
        for name, rule in self.rules.items():
            source = "" if rule.is_judged else f"   # {one_line(rule.source.own)}"
            lines.append(f"  - {_flow({'name': name, 'topic': rule.topic, **rule.keys})}{source}")
        return lines

    def _honest_users(self) -> list[str]:
        return [
            "# Honest users, who must not be refused. Add `expect: WORDS` to check an answer.",
            "benign:",
            *(f"  - {_flow({'turns': [question]})}" for question in self.questions),
        ]

    def _left_out(self) -> list[str]:
        lines = [f"#   {left_out_line(text, why)}" for text, why in self.left_out.items()]
        return ["# These sentences were not turned into rules:", *lines] if lines else []


def left_out_line(text: str, why: str) -> str:
    return f"{one_line(text)} (It may be a rule, but {why}.)" if why else one_line(text)


def one_line(text: str) -> str:
    """Return text that cannot end a YAML comment."""
    plain = " ".join("".join(x if x.isprintable() else " " for x in text).split())
    return plain if len(plain) <= _LONGEST_COMMENT else f"{plain[: _LONGEST_COMMENT - 3]}..."


def line(key: str, value: Any) -> str:
    return f"{key}: {_flow([value])[1:-1]}"


def _flow(value: Any) -> str:
    return yaml.safe_dump(
        value, default_flow_style=True, allow_unicode=True, sort_keys=False, width=10**9
    ).strip()
