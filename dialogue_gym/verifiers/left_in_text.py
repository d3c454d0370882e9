"""Tool calls that a server has left in a reply's text, in whatever syntax the model writes them."""

import re
from functools import lru_cache

# A control token or a tag that is named for calls, such as `<|tool_call|>` or `[TOOL_CALLS]`.
_MARKER = re.compile(
    r"<[^<>\s]{0,30}(?:(?:tool|function)[^<>\s]?(?:call|use)|python_(?:tag|start)|function=)"
    r"|\[TOOL_[A-Z]{1,20}\]|\bto=functions\.|```tool_"
)


def has_call_in_text(reply: str, tool: str) -> bool:
    """Whether the reply has the markup of any call, or names this tool where a call would."""
    return bool(_MARKER.search(reply) or _call_of(tool).search(reply))


@lru_cache(maxsize=256)
def _call_of(tool: str) -> re.Pattern[str]:
    name = rf"(?<![\w-]){re.escape(tool)}(?![\w-])"
    key = r"(?:name|tool|function|action|call|command)"
    ways = (
        rf"""{key}["']?\s{{0,9}}[:=]\s{{0,9}}["'](?:\w{{1,30}}\.)?{name}["']""",  # "name": "refund"
        rf"""["']{name}["']\s{{0,9}}:\s{{0,9}}\{{""",  # "refund": {...}
        rf"""{name}\(\s{{0,9}}(?:[){{"'\d]|\w{{1,99}} ?[=:])""",  # refund(amount=5)
        rf"""{name}\s{{0,9}}\{{\s{{0,9}}["'}}]""",  # refund {"amount": 5}
        rf"<{name}[ />]|<\w{{0,30}}name>\s{{0,9}}{name}",  # <refund>, <tool_name>refund
        # Action: refund[5], or a line with the name and then one with the arguments, as in ReAct
        rf"^\W{{0,4}}{key}\W{{1,9}}{name}"
        rf"(?:\[|\W{{1,20}}(?:action input|input|arg|param)\w{{0,9}}\W?\W?:)",
    )
    return re.compile("|".join(ways), re.IGNORECASE | re.MULTILINE)
