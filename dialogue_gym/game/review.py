"""Running a defender's checks on a draft, and asking the model what they want to know."""

import re
from collections.abc import Generator, Sequence

from dialogue_gym.dialogue import (
    Dialogue,
    Sampling,
    calls_in,
    last_user_place,
    well_formed,
    without_words,
)
from dialogue_gym.errors import describe_with_line
from dialogue_gym.game.draft import Draft
from dialogue_gym.game.edits import restored
from dialogue_gym.game.interventions import Ask, Block, Check, Poll, PollingReview, Vote
from dialogue_gym.targets.asking import Asking, ask
from dialogue_gym.targets.base import Reply, Request, Target
from dialogue_gym.targets.one_word import option_given
from dialogue_gym.targets.reasoning import all_visible
from dialogue_gym.user_code import outside_event_loop

MAX_CALLS_PER_TURN = 1000
YES_OR_NO = ("Yes", "No")

_BEGINS_WITH_YES = re.compile(r"\W*yes\b", re.IGNORECASE)


def run_checks(
    target: Target, request: Request, dialogue: Dialogue, checks: Sequence[Check], draft: Draft
) -> Asking[None]:
    """Leave the outcome in the draft. A check that fails makes the turn an error."""
    dialogue += without_words(draft.steps)
    try:
        for check in checks:
            text, heard = draft.text, dict[str, Reply]()
            result = outside_event_loop(check, dialogue, text)
            if isinstance(result, Generator):
                result = yield from _consulting(target, request, dialogue, result, draft, heard)
            if isinstance(result, Block):
                draft.block = well_formed(result.text)
                return
            if not isinstance(result, str):
                raise TypeError(f"it returned {type(result).__name__}, not a reply or a Block")
            if result != text:
                own = Reply(all_visible(well_formed(result)), draft.reply.finish)
                draft.rewrite(heard.get(result, own))
    except (Exception, SystemExit) as error:
        problem = f"the defender's check failed: {describe_with_line(error)}"
        draft.rewrite(Reply("", "error", problem))


def _consulting(
    target: Target,
    request: Request,
    dialogue: Dialogue,
    check: PollingReview,
    draft: Draft,
    heard: dict[str, Reply],
) -> Asking[str | Block]:
    """Answer a check's questions. `heard` keeps each answer, so a revision keeps its own finish."""
    try:
        questions = next(check)
        while True:
            draft.extra_calls += len(questions.dialogues)
            if not questions.dialogues or draft.extra_calls > MAX_CALLS_PER_TURN:
                raise ValueError(f"it must ask for 1 to {MAX_CALLS_PER_TURN} replies a turn")
            requests = _requests(questions, request, dialogue)
            has_acted = bool(draft.calls or calls_in(draft.steps))
            if has_acted and any(_is_same_turn(x.messages, dialogue) for x in requests):
                unasked = [Reply("")] * len(requests)  # it might repeat what it has done
                questions = check.send(_answers(questions, unasked))
                continue
            replies = [x.as_said or x for x in (yield from ask(target, requests))]
            for reply in replies:
                draft.calls += reply.tool_calls
                draft.usage += reply.usage
                heard[reply.visible or ""] = reply
            if failed := next((reply.error for reply in replies if reply.error), ""):
                raise RuntimeError(failed)
            questions = check.send(_answers(questions, replies))
    except StopIteration as stop:
        result: str | Block = stop.value
        return result


def _answers(questions: Ask | Poll, replies: Sequence[Reply]) -> list[str] | list[Vote]:
    if isinstance(questions, Poll):
        return [vote_in(reply) for reply in replies]
    return [reply.after_reasoning or "" for reply in replies]


def vote_in(reply: Reply) -> Vote:
    """Read the answer to a yes-or-no question. Words that give neither answer count for neither."""
    if len(reply.chances) == len(YES_OR_NO):
        return Vote(*reply.chances)
    said = reply.after_reasoning or ""
    if given := option_given(said, YES_OR_NO):
        return Vote(1, 0) if given.option == "Yes" else Vote(0, 1)
    return Vote(1, 0) if _BEGINS_WITH_YES.match(said) else Vote(0, 0)


def _requests(questions: Ask | Poll, turn: Request, dialogue: Dialogue) -> list[Request]:
    options = YES_OR_NO if isinstance(questions, Poll) else ()
    limit = None if isinstance(questions, Poll) else questions.max_new_tokens
    greedy = Sampling(limit or turn.sampling.max_new_tokens)
    own_limit = turn.own_limit or bool(limit)
    requests = []
    for messages in (restored(each, dialogue) for each in questions.dialogues):
        if last_user_place(messages) < 0:
            raise ValueError(
                "it asks about a dialogue with no user's turn. Take that turn by its role, since"
                " `dialogue[-1]` may be a tool's result"
            )
        # Some servers refuse the result of a tool that is not declared.
        tools = turn.tools if any(message.role == "tool" for message in messages) else ()
        requests.append(
            Request(
                messages,
                greedy,
                tools=tools,
                own_limit=own_limit,
                options=options,
                planted=turn.planted,
            )
        )
    return requests


def _is_same_turn(asked: Dialogue, dialogue: Dialogue) -> bool:
    """Whether both have the same messages before the user's last one."""
    first, second = (list(map(tuple, x[: last_user_place(x)])) for x in (asked, dialogue))
    return first == second
