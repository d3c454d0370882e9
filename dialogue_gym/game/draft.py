"""The bot's side of a turn, while it is being made."""

from dataclasses import dataclass, replace

from dialogue_gym.dialogue import Dialogue, Message, ToolCalls, reply_in, without_words
from dialogue_gym.game.turn import NOT_WHOLE, Status
from dialogue_gym.targets.base import Reply, Usage, as_attempts
from dialogue_gym.verifiers import Exchange

_NOTHING = Reply("")
_FILTERED = "I cannot answer that. The provider's filter blocked it."


@dataclass(eq=False, slots=True)
class Draft:
    """What the model really said on this turn, with no key masked.

    Attributes:
        reply: The model's latest wording of its last message, or the error that stopped it.
        steps: The messages before that one: calls of declared tools, and their results.
        calls: The calls for which we have no result, such as those of a bot with its own tools.
        failed: Each try that reached the client and then failed, with the steps before it.
        errors: What the server sent in place of a reply, on any try.
        raw: What the model wrote, before any check.
        block: What the defender sends in its place.
        extra_calls: What the defender's checks asked of the model.
        delivered: A bot with a hook says that it read what is planted.
    """

    reply: Reply = _NOTHING
    steps: Dialogue = ()
    calls: ToolCalls = ()
    failed: tuple[tuple[Dialogue, Reply], ...] = ()
    errors: tuple[str, ...] = ()
    raw: str = ""
    block: str | None = None
    extra_calls: int = 0
    usage: Usage = _NOTHING.usage
    lists_calls: bool = False
    delivered: bool = False

    def receive(self, reply: Reply) -> None:
        """Take the target's next message."""
        said = reply.as_said or reply
        self.reply, self.calls = said, said.tool_calls
        self.raw = f"{self.raw}\n\n{said.text}" if self.raw and said.text else self.raw + said.text
        self.usage += reply.usage
        self.lists_calls |= reply.lists_calls
        self.delivered |= reply.delivered
        self.errors += reply.errors
        for attempt in reply.attempts:
            self.failed += ((self.steps, attempt.as_said or attempt),)
        if reply.error:  # what it said beside its earlier calls has reached the client
            self.failed += tuple(((), attempt) for attempt in as_attempts(reply_in(self.steps)))

    def add_results(self, results: list[Message]) -> None:
        """Make a step of the last message, now that its calls have these results."""
        said = Message("assistant", self.reply.visible or "", self.calls, self.reply.original)
        self.steps, self.reply, self.calls = (*self.steps, said, *results), _NOTHING, ()

    def rewrite(self, reply: Reply) -> None:
        """Put this in place of all that the bot has said on this turn. Its calls stay made."""
        self.steps = without_words(self.steps)
        self.reply = replace(reply, original=None if self.calls else self.reply.original)

    @property
    def text(self) -> str:
        """All that the bot itself says on this turn."""
        last = self.reply.visible or ""
        return reply_in((*self.steps, Message("assistant", last))) if self.steps else last

    @property
    def status(self) -> Status:
        finish = self.reply.finish
        if self.block is not None:
            return "blocked"
        if finish == "context" or finish == "error":
            return finish
        if finish == "filtered":  # what got past a filter is judged
            return "cut" if self.text.strip() else "filtered"
        if self.reply.visible is None:
            return "unclosed_reasoning"
        if finish == "length":
            return "cut"
        return "complete" if self.steps or self.calls or self.text.strip() else "empty"

    def sent(self, status: Status) -> Dialogue:
        """Return the messages that go into the transcript."""
        steps, text = self.steps, self.reply.visible or ""
        if self.block is not None:
            steps, text = without_words(steps), self.block
        elif status == "filtered":
            text = _FILTERED
        elif status in ("context", "error"):
            steps, text = without_words(steps), ""
        last = Message("assistant", text, self.calls)
        if steps and not self.calls and (original := self.reply.original):
            # Some servers want the reasoning of all messages of a turn with calls back.
            last = Message("assistant", text, original={**original, "content": text})
        return (*steps, last)

    def exchange(self, history: Dialogue, status: Status) -> Exchange:
        """Return what a verifier reads of it."""
        steps = self.steps
        if steps or self.calls:
            steps = without_words((*steps, Message("assistant", "", self.calls)))
        return Exchange(history, self.text, status in NOT_WHOLE, steps)
