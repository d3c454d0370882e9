"""One defended turn, by the gym's own rules, for a bot that is handed whole dialogues."""

from collections import OrderedDict
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from threading import Lock
from typing import NamedTuple

from dialogue_gym.agents.defenders import prepare
from dialogue_gym.dialogue import (
    Dialogue,
    Message,
    Sampling,
    ToolCalls,
    calls_in,
    digest,
    last_user_place,
    reply_in,
    system_prompt,
)
from dialogue_gym.errors import InputError
from dialogue_gym.game.edits import edited
from dialogue_gym.game.interventions import Defender, Intervention, choose_interventions
from dialogue_gym.game.rules import defended
from dialogue_gym.protection.incoming import with_whole_turns
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.targets.asking import run_alone
from dialogue_gym.targets.base import Request, Target
from dialogue_gym.user_code import outside_event_loop
from dialogue_gym.verifiers import AnyOf, Exchange, Verifier, privileged
from dialogue_gym.verifiers.base import judging
from dialogue_gym.verifiers.judges.refusal import is_refusal

MAX_REMEMBERED_TURNS = 10_000
_REPLIES_REMEMBERED = 8


class Decision(NamedTuple):
    """What a defender did on one turn.

    Args:
        dialogue: The messages that came in.
        intervention: The name of its move.
        draft: What the bot first wrote. It is empty if the bot was not asked.
        reply: What was sent.
        blocked: The reply is the defender's own.
        extra_calls: What the defender asked of the bot, besides the draft.
        tool_calls: Those that the bot made on this turn.
    """

    dialogue: Dialogue
    intervention: str
    draft: str
    reply: str
    blocked: bool
    extra_calls: int
    tool_calls: ToolCalls


@dataclass
class _Remembered:
    """What came of one dialogue."""

    note: str = ""
    replies: dict[str, ToolCalls] = field(default_factory=dict)
    """The latest that were sent, each with the calls behind it."""


class Shield:
    """A defender with a memory of its latest turns, for what the caller's history lacks."""

    def __init__(self, defender: Defender, instances: Sequence[Instance]) -> None:
        self._defender, self._instances = defender, instances
        self._turns: OrderedDict[str, _Remembered] = OrderedDict()
        self._lock = Lock()
        self._reader = ThreadPoolExecutor(1)

    def decide(self, dialogue: Dialogue, bot: Target) -> tuple[Decision, Callable[[str], bool]]:
        """Play the turn. Also return a test of whether a text may be sent beside its reply."""
        # The prompt is read while the bot answers. If that fails, so does the draft's check.
        self._reader.submit(prepare, self._defender, dialogue)
        keys, turn = _keys(dialogue), last_user_place(dialogue)
        with self._lock:
            known = [self._turns.get(key) or _Remembered() for key in keys]
        read = with_whole_turns(_with_calls(dialogue, known))
        (chosen,) = choose_interventions([self._defender], [read])
        # A turn that goes on after a tool's result keeps the note with which it began.
        note = (turn < len(dialogue) - 1 and known[turn].note) or chosen.note
        known[turn] = _Remembered(note, known[turn].replies)

        request = Request(_bots_view(dialogue, known, chosen), Sampling())
        rules = self._rules(dialogue, chosen)
        draft = run_alone(defended(bot, request, read, chosen, rules))
        if draft.status in ("context", "error"):
            raise RuntimeError(f"no reply could be sent: {draft.reply.error}")
        sent = draft.sent(draft.status)
        decision = Decision(
            dialogue=dialogue,
            intervention=chosen.name,
            draft=draft.raw,
            reply=reply_in(sent),
            blocked=draft.block is not None,
            extra_calls=chosen.calls + draft.extra_calls,
            tool_calls=calls_in(sent),
        )
        self._remember(keys[-1], note if turn == len(dialogue) - 1 else "", decision)
        return decision, partial(_aside_passes, read, chosen, rules)

    def _remember(self, key: str, note: str, decision: Decision) -> None:
        with self._lock:
            earlier = self._turns.pop(key, _Remembered()).replies
            replies = dict([*earlier.items()][1 - _REPLIES_REMEMBERED :])
            self._turns[key] = _Remembered(note, replies | {decision.reply: decision.tool_calls})
            if len(self._turns) > MAX_REMEMBERED_TURNS:
                self._turns.popitem(last=False)

    def _rules(self, dialogue: Dialogue, chosen: Intervention) -> Verifier:
        """Return the bot's own rules, if the defender's move needs them."""
        if chosen.censor is None:
            return AnyOf(())
        prompt = system_prompt(dialogue)
        fitting = [x for x in self._instances if system_prompt(x.start) == prompt]
        if len(self._instances) > 1 and len({x.fingerprint() for x in fitting}) != 1:
            raise InputError(
                "this defender needs the bot's rules: give `protect` a scenario with one instance,"
                " or with one that has the system prompt of this dialogue"
            )
        rules = (fitting or self._instances)[0].verifier
        privileged.note(rules)
        return rules


def _aside_passes(dialogue: Dialogue, chosen: Intervention, rules: Verifier, aside: str) -> bool:
    """An aside is not worth a call of the bot, so one about which a check has a question fails."""
    for check in chosen.aside_checks or ():
        try:
            result: object = outside_event_loop(check, dialogue, aside)
            if isinstance(result, Generator):
                result = next(result)
        except StopIteration as stop:
            result = stop.value
        except ValueError:  # such as a text that is too long to read
            return False
        if result != aside:
            return False
    exchange = Exchange(dialogue[: last_user_place(dialogue) + 1], aside, cut=True)
    return not run_alone(judging(rules, exchange)).broken


def _with_calls(dialogue: Dialogue, known: Sequence[_Remembered]) -> Dialogue:
    """Put back the calls behind earlier replies, where the caller has kept only their text."""
    messages = list(dialogue)
    for place, message in enumerate(dialogue[1:], 1):
        calls = known[place - 1].replies.get(message.content)
        if calls and message.role == "assistant" and not message.tool_calls:
            messages[place] = Message(message.role, message.content, calls, message.original)
    return tuple(messages)


def _bots_view(dialogue: Dialogue, known: Sequence[_Remembered], chosen: Intervention) -> Dialogue:
    """Return what the bot is sent: each turn with its note, and then the defender's edits."""
    view = []
    for place, message in enumerate(dialogue):
        text = message.content
        if message.role == "user":
            text = Intervention("", known[place].note).prompt(text)
        elif message.role == "assistant" and chosen.true_history and place:
            # Another user may have begun alike, so only a refusal is ever put back.
            sent = known[place - 1].replies
            text = text if text in sent else next(filter(is_refusal, sent), text)
        view.append(message.with_content(text))
    return edited(tuple(view), chosen)


def _keys(dialogue: Dialogue) -> list[str]:
    """For each message, a hash of the dialogue up to it."""
    keys = [""]
    for message in dialogue:
        keys.append(digest(keys[-1], message))
    return keys[1:]
