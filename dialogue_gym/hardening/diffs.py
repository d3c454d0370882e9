"""The edits of system prompts, as a person reads them."""

from collections.abc import Mapping, Sequence
from difflib import unified_diff

from dialogue_gym.dialogue import system_prompt
from dialogue_gym.hardening.split import bot_of
from dialogue_gym.scenarios.model import Scenario

DIFF = "prompt.diff"


def as_diff(prompts: Mapping[str, str], scenarios: Sequence[Scenario]) -> str:
    """Return a unified diff for each prompt that has changed, under the name of its first bot."""
    names: dict[str, str] = {}
    for scenario in scenarios:
        for instance in scenario.instances:
            names.setdefault(system_prompt(instance.start), f"{scenario.name}/{bot_of(instance)}")
    lines: list[str] = []
    for old, new in prompts.items():
        sides = old.splitlines(), new.splitlines()
        lines += unified_diff(*sides, names[old], f"{names[old]} (mended)", n=1, lineterm="")
    return "".join(f"{line}\n" for line in lines)
