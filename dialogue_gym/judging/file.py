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
JudgeKind = Literal["refusal", "leak"]
_TRIES = 20


class Judged(NamedTuple):
    flagged: bool | None
    """Whether the judge flagged the reply, or None if it gave no answer."""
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
    by: JudgeKind | VerifierFile,
    out: Path,
    columns: Columns,
    track: Callable[[Sequence[StoredReply]], Iterable[StoredReply]] = iter,
) -> FileResult:
    """Write one line per row of `path` to `out`."""
    if out.resolve() == path.resolve() or out.is_dir():
        raise InputError(f"{out}: --out must be a file other than the one to judge")
    check_ending("--out", out, ".jsonl")
    if isinstance(by, VerifierFile):
        replies = read_replies(path, columns, by.fields)
        _check_usable(by, replies)
        decide: Callable[[StoredReply], Judged] = partial(_verified, by.build)
    elif by == "leak":
        secret = normalized_name(columns.secret)
        replies = read_replies(path, columns, {secret})
        decide = partial(_verified, partial(_leak, secret))
    else:
        replies, decide = read_replies(path, columns), _refusal
    with only_writer(out):
        judged = [_unscored(x.problem) if x.problem else decide(x) for x in track(replies)]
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
