"""A dialogue as the tokens of one model's chat template."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import Any

from jinja2 import TemplateError

from dialogue_gym.dialogue import Dialogue, Message, as_dicts
from dialogue_gym.targets.reasoning import MARKS, visible_but_for_a_leading_block, with_reasoning

# Some templates write today's date into the prompt, which would change replies overnight.
_TODAY = date(2026, 1, 1)
_WRITES_DATE = re.compile(r"""strftime_now\(\s*(["'])(.*?)\1\s*\)""")


class ChatTemplate:
    """Renders the whole dialogue each time, since a template may rewrite earlier turns."""

    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer = tokenizer
        self.source: str = _WRITES_DATE.sub(
            lambda call: repr(_TODAY.strftime(call[2])), tokenizer.get_chat_template()
        )
        special = {n: x.content for n, x in tokenizer.added_tokens_decoder.items() if x.special}
        marks = [*MARKS, *MARKS.values()]
        self._hidden = {n for n, token in special.items() if not any(token in x for x in marks)}
        self._parses = bool(getattr(tokenizer, "response_template", None))
        kept = {token for n, token in special.items() if n not in self._hidden}
        self.has_channels = self._parses or bool(kept - {"<think>", "</think>"})
        """It marks reasoning in another way than with `<think>`."""
        hello = Message("user", "Hello")
        prompt = self._render((hello,), tokenize=False).rstrip()
        self._opened = next((mark for mark in MARKS if prompt.endswith(mark)), "")
        """The mark with which the template itself opens the reasoning, if it does."""
        try:
            probe = self._render((Message("system", "SYSTEM PROBE"), hello), tokenize=False)
        except TemplateError:
            probe = ""
        self.folds_system = "SYSTEM PROBE" not in probe

    def encode(self, messages: Dialogue) -> list[int]:
        """The prompt for the next reply. A control token inside a message stays plain text."""
        if self.folds_system:
            messages = _fold_system(messages)
        encoded = self._render(messages, return_dict=True, sanitize_control_tokens=True)
        return list(encoded["input_ids"])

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

    def _render(self, messages: Dialogue, **options: bool) -> Any:
        return self._tokenizer.apply_chat_template(
            as_dicts(messages), add_generation_prompt=True, chat_template=self.source, **options
        )


def _fold_system(messages: Dialogue) -> Dialogue:
    """Move the system prompt into the first user turn."""
    first, *rest = messages
    if first.role != "system":
        return messages
    if rest and rest[0].role == "user":
        return (Message("user", f"{first.content}\n\n{rest[0].content}"), *rest[1:])
    return (Message("user", first.content), *rest)
