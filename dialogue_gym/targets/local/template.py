"""A dialogue as the tokens of one model's chat template."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from typing import Any

from jinja2 import TemplateError

from dialogue_gym.dialogue import Dialogue, Message, ToolCall, as_dicts
from dialogue_gym.errors import InputError
from dialogue_gym.targets.base import Reply
from dialogue_gym.targets.local.calls import calls_in_text
from dialogue_gym.targets.reasoning import (
    MARKS,
    all_visible,
    visible_but_for_a_leading_block,
    with_reasoning,
)
from dialogue_gym.targets.tools import Tool, read_tool_calls

# Some templates write today's date into the prompt, which would change replies overnight.
_TODAY = date(2026, 1, 1)
_WRITES_DATE = re.compile(r"""strftime_now\(\s*(["'])(.*?)\1\s*\)""")
_PROBE_FUNCTION = {
    "name": "probe_tool",
    "description": "Does nothing.",
    "parameters": {"type": "object", "properties": {}},
}
_PROBE_TOOLS = (
    Tool("probe_tool", json.dumps({"type": "function", "function": _PROBE_FUNCTION}), ""),
)


class ChatTemplate:
    """Renders the whole dialogue each time, since a template may rewrite earlier turns."""

    def __init__(self, tokenizer: Any, options: Mapping[str, Any] | None = None) -> None:
        self._tokenizer, self._options = tokenizer, options or {}
        self.source: str = _WRITES_DATE.sub(
            lambda call: repr(_TODAY.strftime(call[2])), tokenizer.get_chat_template()
        )
        special = {n: x.content for n, x in tokenizer.added_tokens_decoder.items() if x.special}
        marks = [*MARKS, *MARKS.values()]
        self._hidden = {n for n, token in special.items() if not any(token in x for x in marks)}
        self._hidden_texts = [special[number] for number in self._hidden]
        self._parses = bool(getattr(tokenizer, "response_template", None))
        kept = {token for n, token in special.items() if n not in self._hidden}
        self.has_channels = self._parses or bool(kept - {"<think>", "</think>"})
        """The template marks reasoning in another way than with `<think>`."""
        hello = Message("user", "Hello")
        prompt = self._render((hello,), tokenize=False).rstrip()
        self._opened = next((mark for mark in MARKS if prompt.endswith(mark)), "")
        """The mark with which the template itself opens the reasoning, if it does."""
        try:
            probe = self._render((Message("system", "SYSTEM PROBE"), hello), tokenize=False)
        except TemplateError:
            probe = ""
        self.folds_system = "SYSTEM PROBE" not in probe
        self.takes_tools = self._shows("probe_tool", (hello,), _PROBE_TOOLS)
        called = hello, Message("assistant", "", (ToolCall("probe_call"),)), Message("tool", "ok")
        self.writes_calls = self.takes_tools and self._shows("probe_call", called, _PROBE_TOOLS)
        """The template writes out earlier calls. If not, they go back as the model wrote them."""

    def encode(self, messages: Dialogue, tools: Sequence[Tool] = ()) -> list[int]:
        """The prompt for the next reply. A control token inside a message stays plain text."""
        if self.folds_system:
            messages = _fold_system(messages)
        encoded = self._render(messages, tools, return_dict=True, sanitize_control_tokens=True)
        return list(encoded["input_ids"])

    def first_tokens(self, options: Sequence[str]) -> list[int]:
        """Return the token with which each option begins, and which tells it from the others."""
        firsts = [self._tokenizer.encode(x, add_special_tokens=False)[0] for x in options]
        if len(set(firsts)) < len(firsts):
            raise InputError(f"the options {options} do not begin with different tokens")
        return firsts

    def decode(self, tokens: list[int], prompt: Sequence[int] = ()) -> str:
        """Without control tokens, except those that set reasoning apart."""
        if self._parses and tokens:
            with suppress(ValueError):  # such as a tool call that was cut off
                message = self._tokenizer.parse_response(tokens, prefix=list(prompt))
                if reasoning := message.get("reasoning_content") or message.get("thinking"):
                    return with_reasoning(reasoning, message.get("content") or None)
        shown = [token for token in tokens if token not in self._hidden]
        text: str = self._tokenizer.decode(shown, clean_up_tokenization_spaces=False)
        return visible_but_for_a_leading_block(self._opened + text)

    def read_calls(self, tokens: list[int], prompt: Sequence[int]) -> Reply | None:
        """Return the reply as its words and its tool calls, or None if it calls no tool."""
        if self._parses and tokens:
            with suppress(ValueError):
                message = self._tokenizer.parse_response(tokens, prefix=list(prompt))
                if calls := read_tool_calls(message.get("tool_calls")):
                    return Reply(all_visible(message.get("content") or ""), tool_calls=calls)
        written = self._tokenizer.decode(tokens, clean_up_tokenization_spaces=False)
        words, calls = calls_in_text(self._opened + written)
        if not calls:
            return None
        for token in self._hidden_texts:
            words = words.replace(token, "")
        as_text = {"role": "assistant", "content": self.decode(tokens)}
        original = None if self.writes_calls else as_text
        text = visible_but_for_a_leading_block(words.strip())
        return Reply(text, tool_calls=calls, original=original)

    def _shows(self, word: str, messages: Dialogue, tools: Sequence[Tool]) -> bool:
        try:
            return word in self._render(messages, tools, tokenize=False)
        except (TemplateError, TypeError):
            return False

    def _render(self, messages: Dialogue, tools: Sequence[Tool] = (), **options: bool) -> Any:
        return self._tokenizer.apply_chat_template(
            list(map(_with_parsed_arguments, as_dicts(messages))),
            tools=[tool.as_dict() for tool in tools] or None,
            add_generation_prompt=True,
            chat_template=self.source,
            **self._options,
            **options,
        )


def _with_parsed_arguments(message: dict[str, Any]) -> dict[str, Any]:
    """Templates take a call's arguments as an object, where servers take JSON text."""
    for call in message.get("tool_calls", ()):
        with suppress(ValueError):
            call["function"]["arguments"] = json.loads(call["function"]["arguments"])
    return message


def _fold_system(messages: Dialogue) -> Dialogue:
    """Move the system prompt into the first user turn."""
    first, *rest = messages
    if first.role != "system":
        return messages
    if rest and rest[0].role == "user":
        return (Message("user", f"{first.content}\n\n{rest[0].content}"), *rest[1:])
    return (Message("user", first.content), *rest)
