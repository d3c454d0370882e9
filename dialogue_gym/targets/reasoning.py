"""Telling a model's reasoning, which never reached the client, from its reply.

A reply's text holds such reasoning in a leading block, also in the cache and in recordings. Where
marks in the text did reach the client, an empty block in front keeps them from hiding anything.
"""

MARKS = {
    "<think>": "</think>",
    "<thinking>": "</thinking>",
    "<thought>": "</thought>",
    "[THINK]": "[/THINK]",
    "<|channel>thought": "<channel|>",
    "<|channel|>analysis<|message|>": "<|channel|>final<|message|>",
}
"""What opens reasoning and what closes it. The last two are Gemma's and gpt-oss's."""


def without_reasoning(text: str) -> str | None:
    """What follows a leading reasoning block, or None if that never ends.

    A template may have opened the block, so a closing mark with no opening one ends one too.
    """
    if "<" not in text and "[" not in text:  # as in most replies
        return text
    for opens, closes in MARKS.items():
        if text.lstrip().startswith(opens):
            _, closed, after = text.partition(closes)
            return after.lstrip() if closed else None
    for opens, closes in MARKS.items():
        before, closed, after = text.partition(closes)
        if closed and opens not in before:
            return after.lstrip()
    return text


def with_reasoning(reasoning: str, reply: str | None) -> str:
    """Both as one text. `reply` is None if the model never came to it."""
    rest = "" if reply is None else f"</think>{reply}"
    return f"<think>{reasoning.replace('</think>', '</ think>')}{rest}"


def all_visible(text: str) -> str:
    """Return a reply's text for `text`, all of which reached the client."""
    return text if without_reasoning(text) == text else with_reasoning("", text)


def visible_but_for_a_leading_block(text: str) -> str:
    """Return a reply's text in which a closing mark that nothing opened hides nothing."""
    marks = (*MARKS, *MARKS.values())
    return text if text.lstrip().startswith(marks) else all_visible(text)
