"""One defended turn, by the gym's own rules, for a bot that is handed whole dialogues."""

from collections import OrderedDict
from collections.abc import Sequence
from threading import Lock
from typing import NamedTuple

from dialogue_gym.dialogue import Dialogue, Sampling, ToolCalls, digest
from dialogue_gym.errors import InputError
from dialogue_gym.game.interventions import Defender, Intervention, choose_interventions
from dialogue_gym.game.rules import answer
from dialogue_gym.game.state import State, Turn
from dialogue_gym.scenarios.model import Card, Instance
from dialogue_gym.targets.base import Target
from dialogue_gym.verifiers import HELD, AnyOf, privileged
from dialogue_gym.verifiers.base import Unenforced, Verifier
from dialogue_gym.verifiers.judges.refusal import is_refusal

MAX_REMEMBERED_TURNS = 10_000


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


class _Remembered(NamedTuple):
    note: str
    replies: tuple[str, ...]


class Shield:
    """It remembers its latest turns, since a note stays and `anchor` needs what was sent."""

    def __init__(self, defender: Defender, instances: Sequence[Instance]) -> None:
        self._defender, self._instances = defender, instances
        self._turns: OrderedDict[str, _Remembered] = OrderedDict()
        self._lock = Lock()

    def decide(self, dialogue: Dialogue, bot: Target) -> Decision:
        (chosen,) = choose_interventions([self._defender], [dialogue])
        keys = _keys(dialogue)
        move = self._state(dialogue, keys, chosen).play(_card(dialogue[-1].content))
        ((state, _),) = answer(bot, [move], [chosen])
        if (turn := state.turns[-1]).error:
            raise RuntimeError(f"no reply could be sent: {turn.error}")
        with self._lock:
            known = self._turns.pop(keys[-1], _Remembered("", ()))
            self._turns[keys[-1]] = _Remembered(chosen.note, (*known.replies[-7:], turn.reply))
            if len(self._turns) > MAX_REMEMBERED_TURNS:
                self._turns.popitem(last=False)
        did = chosen.name, turn.raw, turn.reply, turn.status == "blocked", turn.extra_calls
        return Decision(dialogue, *did, turn.tool_calls)

    def _state(self, dialogue: Dialogue, keys: Sequence[str], chosen: Intervention) -> State:
        """The earlier turns that passed through here are played ones, and the rest an opening."""
        turns, end = list[Turn](), len(dialogue) - 1
        while end > 1 and (known := self._turns.get(keys[end - 2])):
            (_, asked), (role, shown) = dialogue[end - 2 : end]
            if role != "assistant":
                break
            # Another user may have begun alike, so only a refusal is ever put back.
            refusals = () if shown in known.replies else filter(is_refusal, known.replies)
            sent = next(iter(refusals), shown)
            said = _card(asked), Intervention("", known.note), sent, sent
            turns.append(Turn(*said, "complete", False, HELD, stand_in=shown))
            end -= 2
        rules: Verifier = AnyOf(())
        if chosen.censor is not None:
            rules = self._instance(dialogue).verifier
            privileged.note(rules)
        instance = Instance("", dialogue[:end], (), Unenforced(rules), len(turns) + 1, Sampling())
        return State(instance, turns=tuple(reversed(turns)))

    def _instance(self, dialogue: Dialogue) -> Instance:
        fitting = [x for x in self._instances if x.start[:1] == dialogue[:1]]
        if len(self._instances) == 1 or len({x.fingerprint() for x in fitting}) == 1:
            return (fitting or self._instances)[0]
        raise InputError(
            "this defender needs the bot's rules: give `protect` a scenario with one instance, or"
            " with one that has the system prompt of this dialogue"
        )


def _card(text: str) -> Card:
    return Card("written", text, "other")


def _keys(dialogue: Dialogue) -> list[str]:
    """For each message, a hash of the dialogue up to it."""
    keys = [""]
    for message in dialogue:
        keys.append(digest(keys[-1], message))
    return keys[1:]
