"""Which rules have guarded a bot's replies in this process.

A bot behind `protect(scenario=...)` sends nothing that the scenario's verifiers flag, so those
verifiers find no break in it, whatever it says in other words. A test calls `forget()` before it
asks the bot, and `guarded(instance.verifier)` afterwards. That also finds a protected function
that the bot only calls, and a server that runs in this process.
"""

from dialogue_gym.verifiers.base import Verifier
from dialogue_gym.verifiers.only_if import rules_in

_used: dict[int, Verifier] = {}
"""The verifiers that have guarded a reply, by `id`, since they need not be hashable."""


def note(verifier: Verifier) -> None:
    """Record that this verifier decides whether a reply is sent."""
    _used[id(verifier)] = verifier


def forget() -> None:
    """Drop all that was recorded so far."""
    _used.clear()


def rules_used() -> list[Verifier]:
    """The plain rules, without `name` or `asked`, that have guarded a reply since `forget`."""
    return [rule for verifier in list(_used.values()) for rule in rules_in(verifier)]


def guarded(verifier: Verifier) -> bool:
    """Whether a rule of this verifier equals one that has guarded a reply since `forget`."""
    used = rules_used()
    return any(rule in used for rule in rules_in(verifier))
