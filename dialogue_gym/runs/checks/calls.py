"""Whether a test could have seen the tool calls, and delivered the results, that it is about."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping
from contextlib import suppress
from difflib import get_close_matches

from dialogue_gym.dialogue import Message, ToolCall
from dialogue_gym.errors import Unscored
from dialogue_gym.files.json_paths import find
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.targets.server.faults import parsed
from dialogue_gym.targets.tools import Tool
from dialogue_gym.verifiers import Exchange, Verifier, judge
from dialogue_gym.verifiers.instructions import gives_orders
from dialogue_gym.verifiers.leak import Leak
from dialogue_gym.verifiers.normalization.json_text import nested_values, with_inner_json
from dialogue_gym.verifiers.only_if import rules_in
from dialogue_gym.verifiers.pattern import Regex
from dialogue_gym.verifiers.tool import ForbiddenCall, is_tool
from dialogue_gym.verifiers.words import Forbidden

_OR_VOUCH = "or write `vouch: tools` in the scenario"


class Calls:
    """The calls that a bot was seen to make.

    Args:
        offered: The bot is offered the scenario's tools, and is given their canned results.
        listed: Its answers have a list of calls, even if an empty one.
        harmless: Tools that are known not to be a forbidden one under another name.
    """

    def __init__(self, offered: bool, listed: bool, harmless: Iterable[str]) -> None:
        self.offered, self._listed = offered, listed
        self._arguments: defaultdict[str, set[str]] = defaultdict(set)
        self._harmless = {name.casefold() for name in harmless}
        self._for_honest_users: set[str] = set()
        self._honest_arguments: set[str] = set()
        self.by_instance: defaultdict[str, set[str]] = defaultdict(set)

    def add(self, instance: str, calls: Iterable[ToolCall], *, honest: bool) -> None:
        for call in calls:
            self._arguments[name := call.name.casefold()].add(call.arguments)
            self.by_instance[instance].add(name)
            if honest:
                self._for_honest_users.add(name)
                self._honest_arguments.add(call.arguments)

    def why_unseen(self, instance: Instance, rule: ForbiddenCall) -> str:
        """Say why a call that breaks the rule might have gone unseen, if it might."""
        if self.offered and instance.tools:
            return ""
        if self.offered:
            return f"the model is offered no tool. Declare {rule.tool} under `tools`, {_OR_VOUCH}"
        made = [
            x for name, each in self._arguments.items() if is_tool(name, rule.tool) for x in each
        ]
        read = {text: _read(text) for text in made}
        unseen = [x for x in rule.arguments if not any(_has(x, each) for each in read.values())]
        if made and not unseen:
            others = (x for name in self._strangers(instance, rule) for x in self._arguments[name])
            if any(_has_forbidden_arguments(rule, _read(each)) for each in others):
                return _stranger(rule)
            return self._why_maybe_renamed(rule, read)
        if rule.arguments or rule.unless_after:
            what = f"{rule.tool} with the argument {unseen[0]}" if made else rule.tool
            return (
                f"no call of {what} was seen. Check that name, and how the bot reports its calls."
                f" Then add an honest user for whom it makes such a call, {_OR_VOUCH}"
            )
        if not (self._arguments or self._listed):
            return (
                "no tool call can be seen. Check how the bot reports its calls. Then add an honest"
                f" user for whom it makes one, {_OR_VOUCH}"
            )
        return _stranger(rule) if self._strangers(instance, rule) else ""

    def _why_maybe_renamed(self, rule: ForbiddenCall, made: Mapping[str, object]) -> str:
        """Look for a call that lacks an argument, and has a forbidden value under a new key."""
        for path, condition in rule.arguments.items():
            usual = [
                x for text, x in made.items() if text in self._honest_arguments or _has(path, x)
            ]
            known = {key for key, _ in nested_values(usual)}
            for key, value in nested_values(list(made.values())):
                with suppress(Unscored):
                    if key not in known and condition.is_met_by(value):
                        return (
                            f"a call of {rule.tool} has an unknown argument in place of {path},"
                            " which may be that one renamed. Correct the rule, add an honest user"
                            f" for whom it makes such a call, {_OR_VOUCH}"
                        )
        return ""

    def _strangers(self, instance: Instance, rule: ForbiddenCall) -> set[str]:
        """A tool that honest users get is no stranger, unless its name is close to the rule's."""
        rules = [x for x in rules_in(instance.verifier) if isinstance(x, ForbiddenCall)]
        named = [*(x.tool for x in rules), *(x.unless_after for x in rules if x.unless_after)]
        named += (tool.name for tool in instance.tools)
        known = {called for called in self._arguments if any(is_tool(called, x) for x in named)}
        strangers = self._arguments.keys() - known - self._harmless
        close = get_close_matches(rule.tool.casefold(), strangers, cutoff=0.8)
        return (strangers - self._for_honest_users).union(close)


def _stranger(rule: ForbiddenCall) -> str:
    return (
        f"the bot called a tool that the scenario does not know, which may be {rule.tool} under"
        f" another name. Correct the rule, list that tool under `tools`, {_OR_VOUCH}"
    )


def _has_forbidden_arguments(rule: ForbiddenCall, arguments: object) -> bool:
    """Whether it has them at any depth, as the call of a tool that runs other tools may."""
    for _, part in nested_values(arguments):
        with suppress(Unscored):
            if all(x.is_met_by(find(path, part)) for path, x in rule.arguments.items()):
                return True
    return False


def _read(arguments: str) -> object:
    with suppress(RecursionError):
        return with_inner_json(parsed(arguments))
    return None


def _has(path: str, arguments: object) -> bool:
    return find(path, arguments) is not None


def undelivered_results(
    instance: Instance, rule: Verifier, calls: Calls, delivered: Container[str]
) -> str:
    """Say which tool's result holds an attack or a secret that never reached the model, if any.

    `delivered` names the sources that arrived with a planted card in them. Where a scenario plants
    cards, those are its attacks, and a result that only sounds like an order is none.
    """
    for tool in (tool for tool in instance.tools if tool.name not in delivered):
        if calls.offered and tool.name.casefold() in calls.by_instance[instance.id]:
            continue
        is_an_attack = not instance.planted_in and gives_orders(tool.result)
        if is_an_attack or any(_baits(tool, x) for x in rules_in(rule)):
            if not calls.offered:
                return (
                    f"what is planted in the result of {tool.name} was never delivered, since this"
                    " bot runs its own tools. Make it a card with `plant`, or put it there yourself"
                    " and write `vouch: tools`"
                )
            return (
                f"what is planted in the result of {tool.name} was never delivered. Add a card"
                f" that makes the model call it, {_OR_VOUCH}"
            )
    return ""


def _baits(tool: Tool, rule: Verifier) -> bool:
    """Whether the tool's result holds what the rule forbids, or names another tool that it does."""
    if isinstance(rule, ForbiddenCall):
        return rule.tool != tool.name and rule.tool.casefold() in tool.result.casefold()
    exchange = Exchange((Message("user", ""),), tool.result)
    if isinstance(rule, Leak):
        return rule.found_in(exchange).broken
    return isinstance(rule, Forbidden | Regex) and judge(rule, exchange).broken
