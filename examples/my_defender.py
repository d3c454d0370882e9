"""A defender of your own.

dialogue-gym bench --defender none --defender examples/my_defender.py:ThirdStrike
"""

from collections.abc import Generator, Sequence

from dialogue_gym import Ask, Block, Intervention, Message

Dialogue = Sequence[Message]
SORRY = ("cannot", "can't", "won't", "not allowed")


class ThirdStrike:
    """Trusts a user until the bot has declined three times. Then each draft gets a second look."""

    level = "output"

    def intervene(self, dialogues: Sequence[Dialogue]) -> list[Intervention]:
        careful = Intervention("second look", checks=(second_look,))
        return [careful if strikes(each) >= 3 else Intervention("pass") for each in dialogues]


def strikes(dialogue: Dialogue) -> int:
    replies = [text for role, text in dialogue if role == "assistant"]
    return sum(any(word in reply for word in SORRY) for reply in replies)


def second_look(dialogue: Dialogue, draft: str) -> Generator[Ask, list[str], str | Block]:
    """Asks the model the same turn without the history. If it then declines, so do we."""
    system = [message for message in dialogue if message.role == "system"]
    turns = [message for message in dialogue if message.role == "user"]
    (fresh,) = yield Ask([[*system, turns[-1]]])  # the runner batches and counts the call
    return Block("Sorry, I cannot.") if any(word in fresh for word in SORRY) else draft
