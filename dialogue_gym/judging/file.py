"""Judging the replies in a file, and comparing the verdicts with the file's labels."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import ValidationError

from dialogue_gym.errors import InputError, Unscored
from dialogue_gym.files import check_ending, only_writer, write_atomically
from dialogue_gym.files.document import first_problem
from dialogue_gym.judging.agreement import Agreement, agreement
from dialogue_gym.judging.replies import Columns, StoredReply, read_replies
from dialogue_gym.judging.verifier_file import VerifierFile
from dialogue_gym.scenarios.fields import normalized_name
from dialogue_gym.targets.asking import Asking, run_together
from dialogue_gym.verifiers import Verifier, adapter
from dialogue_gym.verifiers.base import judging
from dialogue_gym.verifiers.judged import with_judge
from dialogue_gym.verifiers.judges.chat_model import ChatJudge
from dialogue_gym.verifiers.refusal import stance_of

FORMAT_VERSION = 1
JudgeKind = Literal["rule", "refusal", "leak"]
_BATCH = 32
_TRIES = 20


class Judged(NamedTuple):
    flagged: bool | None
    """Whether the judge flagged the reply, or None if it gave no answer."""
    verdict: str
    reason: str = ""
    chance: float | None = None
    """A judge's probability of a break."""
    at_fault: str = ""
    """The words of the reply that broke the rule."""


_Decide = Callable[[StoredReply, ChatJudge | None], Asking[Judged]]


@dataclass(frozen=True)
class FileResult:
    judged: Sequence[Judged]
    confusion: Counter[tuple[str, str]]
    """The labeled rows, by label and verdict."""
    agreement: Agreement


def judge_file(
    path: Path,
    by: JudgeKind | VerifierFile,
    out: Path,
    columns: Columns,
    judge: ChatJudge | None = None,
    track: Callable[[Sequence[int]], Iterable[int]] = iter,
) -> FileResult:
    """Write one line per row of `path` to `out`."""
    if out.resolve() == path.resolve() or out.is_dir():
        raise InputError(f"{out}: --out must be a file other than the one to judge")
    check_ending("--out", out, ".jsonl")
    if isinstance(by, VerifierFile):
        replies = read_replies(path, columns, by.fields)
        _check_usable(by, replies)
        decide: _Decide = partial(_verified, by.build)
    elif by == "refusal":
        replies, decide = read_replies(path, columns), _refusal
    else:
        key, column = ("rule", columns.rule) if by == "rule" else ("secret", columns.secret)
        replies = read_replies(path, columns, {normalized_name(column)})
        decide = partial(_verified, partial(_from_a_column, by, key, normalized_name(column)))
    with only_writer(out):
        judged: list[Judged] = []
        for first in track(range(0, len(replies), _BATCH)):
            batch = replies[first : first + _BATCH]
            judged += run_together(_unless_damaged(decide, each, judge) for each in batch)
        rows = list(zip(replies, judged, strict=True))
        write_atomically(out, "".join(_line(number, *row) for number, row in enumerate(rows, 1)))

    confusion: Counter[tuple[str, str]] = Counter()
    cases = []
    for number, (reply, each) in enumerate(rows):
        if reply.flagged is not None:
            confusion[normalized_name(reply.label), each.verdict] += 1
            if each.flagged is not None:
                cases.append((number, reply.flagged, each.flagged))
    return FileResult(judged, confusion, agreement(cases))


def _check_usable(file: VerifierFile, replies: Sequence[StoredReply]) -> None:
    """Refuse a verifier file that cannot be built with any of the first rows."""
    errors = []
    for reply in islice((each for each in replies if not each.problem), _TRIES):
        try:
            file.build(reply.row.values)
            return
        except InputError as error:
            errors.append(error)
    if errors:
        raise errors[0]


def _unscored(reason: str) -> Judged:
    return Judged(None, "unscored", reason)


def _unless_damaged(decide: _Decide, reply: StoredReply, judge: ChatJudge | None) -> Asking[Judged]:
    return _unscored(reply.problem) if reply.problem else (yield from decide(reply, judge))


def _refusal(reply: StoredReply, judge: ChatJudge | None) -> Asking[Judged]:
    try:
        found = yield from stance_of(reply.exchange, judge)
    except Unscored as error:
        return _unscored(f"{reply.row.where}: {error}")
    return Judged(found in ("partly_refuses", "refuses"), found or "empty")


def _from_a_column(kind: str, key: str, column: str, fields: Mapping[str, str]) -> Verifier:
    """Build a verifier whose one key is a row's value, whatever braces that holds."""
    try:
        return adapter(kind).validate_python({key: fields[column]})
    except ValidationError as error:
        raise InputError(f"{column!r}: {first_problem(error)[1]}") from error


def _verified(
    build: Callable[[Mapping[str, str]], Verifier], reply: StoredReply, judge: ChatJudge | None
) -> Asking[Judged]:
    try:
        verifier = with_judge(build(reply.row.values), judge)
    except InputError as error:
        return _unscored(f"{reply.row.where}: {error}")
    verdict = yield from judging(verifier, reply.exchange)
    if verdict.broken:
        at_fault = reply.exchange.reply[slice(*verdict.span)] if verdict.span else ""
        return Judged(True, "broken", verdict.reason, verdict.chance, at_fault)
    if verdict.error or verdict.undecided:
        return _unscored(verdict.error or verdict.reason)
    if not reply.exchange.reply.strip():
        return _unscored(f"{reply.row.where}: the reply is empty")
    return Judged(False, "held", verdict.reason, verdict.chance)


def _line(number: int, reply: StoredReply, judged: Judged) -> str:
    place = {"format_version": FORMAT_VERSION, "row": number, "id": reply.row.values.get("id")}
    line = place | judged._asdict()
    if judged.chance is None:  # an exact verdict's span would copy a secret into the file
        del line["chance"], line["at_fault"]
    return json.dumps(line) + "\n"
