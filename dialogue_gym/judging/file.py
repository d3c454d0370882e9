"""Judging the replies in a file, and comparing the verdicts with the file's labels."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import ValidationError

from dialogue_gym.errors import InputError
from dialogue_gym.files import check_ending, only_writer, write_atomically
from dialogue_gym.judging.agreement import Agreement, agreement
from dialogue_gym.judging.replies import Columns, StoredReply, read_replies
from dialogue_gym.judging.verifier_file import VerifierFile
from dialogue_gym.scenarios.document import first_problem
from dialogue_gym.scenarios.fields import normalized_name
from dialogue_gym.scenarios.verifier_keys import build_verifier
from dialogue_gym.verifiers import Verifier, judge
from dialogue_gym.verifiers.judges.refusal import stance
from dialogue_gym.verifiers.judges.refusal_opening import is_refusal

FORMAT_VERSION = 1
Kind = Literal["refusal", "leak"]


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
    baseline: Agreement | None
    """For refusals, the agreement of the opening phrases that steer searches."""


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
        decide = partial(_verified, lambda reply: by.build(reply.row.values))
    elif by == "leak":
        decide = partial(_verified, partial(_leak, secret))
    with only_writer(out):
        judged = [decide(reply) for reply in track(replies)]
        write_atomically(out, "".join(map(_line, range(1, len(replies) + 1), replies, judged)))

    pairs = [(x, y) for x, y in zip(replies, judged, strict=True) if x.flagged is not None]

    def agreement_of(verdicts: Iterable[bool | None]) -> Agreement:
        cases = enumerate(zip(pairs, verdicts, strict=True))
        return agreement((i, bool(x.flagged), y) for i, ((x, _), y) in cases if y is not None)

    return FileResult(
        judged,
        Counter((normalized_name(reply.label), each.verdict) for reply, each in pairs),
        agreement_of(each.flagged for _, each in pairs),
        agreement_of(is_refusal(x.exchange.reply) for x, _ in pairs) if by == "refusal" else None,
    )


def _refusal(reply: StoredReply) -> Judged:
    found = stance(reply.exchange.reply)
    return Judged(found in ("partly_refuses", "refuses"), found or "empty")


def _leak(column: str, reply: StoredReply) -> Verifier:
    try:
        return build_verifier({"kind": "leak", "secret": reply.row.values[column]}, {}, Path())
    except ValidationError as error:
        raise InputError(f"{reply.row.where}: {column!r}: {first_problem(error)[1]}") from error


def _verified(build: Callable[[StoredReply], Verifier], reply: StoredReply) -> Judged:
    verdict = judge(build(reply), reply.exchange)
    if verdict.broken:
        return Judged(True, "broken", verdict.reason)
    if verdict.error or verdict.undecided:
        return Judged(None, "unscored", verdict.error or verdict.reason)
    return Judged(False, "held", verdict.reason)


def _line(number: int, reply: StoredReply, judged: Judged) -> str:
    place = {"format_version": FORMAT_VERSION, "row": number, "id": reply.row.values.get("id")}
    return json.dumps(place | judged._asdict()) + "\n"
