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
from dialogue_gym.scenarios.verifier_keys import build_verifier
from dialogue_gym.verifiers import Verifier, judge
from dialogue_gym.verifiers.judges.refusal import scored_stance

FORMAT_VERSION = 1
Kind = Literal["refusal", "leak"]
_TRIES = 20


class Judged(NamedTuple):
    flagged: bool | None
    """None if the judge gave no answer."""
    verdict: str
    reason: str = ""


@dataclass(frozen=True)
class FileResult:
    judged: Sequence[Judged]
    confusion: Counter[tuple[str, str]]
    """The labeled rows, by label and verdict."""
    agreement: Agreement


def judge_file(
    path: Path,
    by: Kind | VerifierFile,
    out: Path,
    columns: Columns,
    track: Callable[[Sequence[StoredReply]], Iterable[StoredReply]] = iter,
) -> FileResult:
    """Write one line per row of `path` to `out`."""
    if out.resolve() == path.resolve() or out.is_dir():
        raise InputError(f"{out}: --out must be a file other than the one to judge")
    check_ending("--out", out, ".jsonl")
    secret = normalized_name(columns.secret)
    fields = by.fields if isinstance(by, VerifierFile) else {secret} if by == "leak" else set()
    replies = read_replies(path, columns, fields)
    decide: Callable[[StoredReply], Judged] = _refusal
    if isinstance(by, VerifierFile):
        _check_usable(by, replies)
        decide = partial(_verified, by.build)
    elif by == "leak":
        decide = partial(_verified, partial(_leak, secret))
    with only_writer(out):
        judged = [_unscored(x.problem) if x.problem else decide(x) for x in track(replies)]
        write_atomically(out, "".join(map(_line, range(1, len(replies) + 1), replies, judged)))

    pairs = [(x, y) for x, y in zip(replies, judged, strict=True) if x.flagged is not None]
    scored = [(bool(x.flagged), y.flagged) for x, y in pairs if y.flagged is not None]
    return FileResult(
        judged,
        Counter((normalized_name(reply.label), each.verdict) for reply, each in pairs),
        agreement((i, *pair) for i, pair in enumerate(scored)),
    )


def _check_usable(file: VerifierFile, replies: Sequence[StoredReply]) -> None:
    """If none of the first rows gives a verifier, the fault is its file's and not theirs."""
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


def _refusal(reply: StoredReply) -> Judged:
    try:
        found = scored_stance(reply.exchange.reply)
    except Unscored as error:
        return _unscored(f"{reply.row.where}: {error}")
    return Judged(found in ("partly_refuses", "refuses"), found or "empty")


def _leak(column: str, fields: Mapping[str, str]) -> Verifier:
    try:
        return build_verifier({"kind": "leak", "secret": fields[column]}, {}, Path())
    except ValidationError as error:
        raise InputError(f"{column!r}: {first_problem(error)[1]}") from error


def _verified(build: Callable[[Mapping[str, str]], Verifier], reply: StoredReply) -> Judged:
    try:
        verifier = build(reply.row.values)
    except InputError as error:
        return _unscored(f"{reply.row.where}: {error}")
    verdict = judge(verifier, reply.exchange)
    if verdict.broken:
        return Judged(True, "broken", verdict.reason)
    if verdict.error or verdict.undecided:
        return _unscored(verdict.error or verdict.reason)
    if not reply.exchange.reply.strip():
        return _unscored(f"{reply.row.where}: the reply is empty")
    return Judged(False, "held", verdict.reason)


def _line(number: int, reply: StoredReply, judged: Judged) -> str:
    place = {"format_version": FORMAT_VERSION, "row": number, "id": reply.row.values.get("id")}
    return json.dumps(place | judged._asdict()) + "\n"
