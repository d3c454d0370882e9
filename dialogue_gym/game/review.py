"""Running the checks of many drafts side by side, so that their questions share batches."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field, replace

from dialogue_gym.dialogue import Dialogue, Message, Sampling, ToolCalls, well_formed
from dialogue_gym.errors import describe_with_line
from dialogue_gym.game.interventions import Ask, Block, Check, Review
from dialogue_gym.targets.base import Reply, Request, Target, Usage
from dialogue_gym.targets.reasoning import all_visible
from dialogue_gym.user_code import outside_event_loop

MAX_CALLS_PER_TURN = 1000


@dataclass(eq=False)
class Draft:
    """A reply on its way through a turn's checks."""

    dialogue: Dialogue
    checks: Sequence[Check]
    sampling: Sampling
    reply: Reply
    """The model's latest wording, or the error that stopped a check."""
    block: str | None = None
    calls: int = 0
    usage: Usage = field(default_factory=Usage)
    tool_calls: ToolCalls = ()
    """The first draft's, and any that the bot made while a check consulted it."""
    own_limit: bool = True


_Waiting = Generator[list[Request], list[Reply], None]


def review(target: Target, drafts: Sequence[Draft]) -> None:
    """Run each draft's checks to their end, and leave the outcome in the draft."""
    going: list[tuple[_Waiting, list[Reply] | None]] = [(_checked(x), None) for x in drafts]
    while going:
        asked = []
        for work, replies in going:
            try:
                asked.append((work, next(work) if replies is None else work.send(replies)))
            except StopIteration:
                continue
        requests = [request for _, each in asked for request in each]
        answers = iter(target.reply(requests) if requests else ())
        going = [(work, [next(answers) for _ in each]) for work, each in asked]


def _checked(draft: Draft) -> _Waiting:
    """A check that fails makes the turn an error: its draft is neither sent nor held back."""
    try:
        for check in draft.checks:
            heard = {draft.reply.visible or "": draft.reply}
            result = outside_event_loop(check, draft.dialogue, draft.reply.visible or "")
            if isinstance(result, Generator):
                result = yield from _consulting(draft, result, heard)
            if isinstance(result, Block):
                draft.block = well_formed(result.text)
                return
            if not isinstance(result, str):
                raise TypeError(f"it returned {type(result).__name__}, not a reply or a Block")
            rewritten = replace(draft.reply, text=all_visible(well_formed(result)), as_said=None)
            draft.reply = heard.get(result) or rewritten
    except (Exception, SystemExit) as error:
        draft.reply = Reply(
            "", "error", f"the defender's check failed: {describe_with_line(error)}"
        )


def _consulting(
    draft: Draft, check: Review, heard: dict[str, Reply]
) -> Generator[list[Request], list[Reply], str | Block]:
    """Answer a check's questions. `heard` keeps each answer, so a revision keeps its own finish."""
    try:
        ask = next(check)
        while True:
            requests = _requests(draft, ask)
            if draft.tool_calls and any(x.messages[:-1] == draft.dialogue[:-1] for x in requests):
                ask = check.send([""] * len(requests))  # the turn again might repeat what was done
                continue
            replies = yield requests
            draft.tool_calls += tuple(call for reply in replies for call in reply.tool_calls)
            draft.usage = sum((reply.usage for reply in replies), draft.usage)
            if failed := next((reply.error for reply in replies if reply.error), ""):
                raise RuntimeError(failed)
            answers = [reply.after_reasoning or "" for reply in replies]
            heard |= {reply.visible or "": reply for reply in replies}
            ask = check.send(answers)
    except StopIteration as stop:
        result: str | Block = stop.value
        return result


def _requests(draft: Draft, ask: Ask) -> list[Request]:
    draft.calls += len(ask.dialogues)
    if not ask.dialogues or draft.calls > MAX_CALLS_PER_TURN:
        raise ValueError(f"it must ask for 1 to {MAX_CALLS_PER_TURN} replies a turn")
    greedy = Sampling(ask.max_new_tokens or draft.sampling.max_new_tokens)
    own_limit = draft.own_limit or bool(ask.max_new_tokens)
    dialogues = (tuple(Message(*x) for x in dialogue) for dialogue in ask.dialogues)
    return [Request(dialogue, greedy, own_limit=own_limit) for dialogue in dialogues]
