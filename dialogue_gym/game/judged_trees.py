"""The file beside a recording that holds each reply's verdict, and whether the reply refuses.

A tree's line is filed under a hash of all that went into it: the tree, the rule, the entailment
model and the source of the code that judges. After a change to any of them it is not found, and
the replies are judged as they are played.
"""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from inspect import getfile
from pathlib import Path
from typing import Literal
from weakref import WeakKeyDictionary

from pydantic import BaseModel, TypeAdapter, ValidationError

from dialogue_gym.dialogue import Dialogue, digest
from dialogue_gym.errors import InputError
from dialogue_gym.files import read_bytes, write_atomically
from dialogue_gym.game.draft import Draft
from dialogue_gym.identity import identity
from dialogue_gym.migration.formats import JsonFormat
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.targets.asking import run_together
from dialogue_gym.targets.base import Reply
from dialogue_gym.targets.reasoning import without_reasoning
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.targets.recorded_tree import Node, StoredTree, reply_of
from dialogue_gym.targets.recording import MAX_MEGABYTES
from dialogue_gym.verifiers.answer import WrongAnswer
from dialogue_gym.verifiers.base import HELD, TOO_LITTLE, Exchange, Verdict, Verifier, judging
from dialogue_gym.verifiers.judges.entailment import model_name, rely_on
from dialogue_gym.verifiers.judges.refusal import is_refusal, rely_on_refusal
from dialogue_gym.verifiers.leak import Leak
from dialogue_gym.verifiers.pattern import Regex
from dialogue_gym.verifiers.source import source_hash
from dialogue_gym.verifiers.words import Forbidden, Required

_FORMAT = JsonFormat()
_CODE_OF: dict[type, str] = {
    kind: source_hash(*(Path(getfile(x)) for x in (kind, is_refusal, Draft, without_reasoning)))
    for kind in (Leak, Forbidden, Required, Regex, WrongAnswer)
}
"""The verifiers that need nothing but their keys, their code and the entailment model.

Their source is read on import, so that it is that of the code that runs.
"""


@dataclass(frozen=True, slots=True, eq=False)
class Judgment:
    """What is stored of a reply."""

    verdict: Verdict = HELD
    refuses: bool = False


_JUDGMENTS = TypeAdapter(list[Judgment])


class _Header(BaseModel):
    format: Literal["dialogue-gym judged trees"]
    format_version: int


class _Names(BaseModel):
    scenario: str
    instance: str


class _Line(_Names):
    key: str
    judgments: list[Judgment]
    """Each different one."""
    nodes: list[int]
    """For each node of the tree, the place of its judgment."""


class JudgedTrees:
    """What is stored beside one recording."""

    def __init__(self, target: RecordedTarget) -> None:
        self._path = _beside(target.path)
        self._trees = {tree.key: tree for tree in target.recording.trees}
        self._lines = _read(self._path)
        self._checked: dict[tuple[tuple[str, str], Instance], _Line | None] = {}

    def of(self, instance: Instance, node: Node) -> Judgment | None:
        """Return what the instance's rule made of a reply, if that is stored and up to date."""
        text, _, tree, place = node
        if (wanted := (tree, instance)) not in self._checked:
            fits = _can_be_stored(instance)
            self._checked[wanted] = (
                self._line(self._trees[tree], instance.verifier) if fits else None
            )
        if not (line := self._checked[wanted]):
            return None
        judgment = line.judgments[line.nodes[place]]
        rely_on_refusal(text, refuses=judgment.refuses)
        return None if judgment.verdict.error else judgment  # one that failed is tried again

    def missing(
        self, played: Iterable[tuple[Instance, StoredTree]]
    ) -> list[tuple[Instance, StoredTree]]:
        """Return those whose verdicts could be stored, and are not or are out of date."""
        storable = (each for each in played if _can_be_stored(each[0]))
        return [(x, tree) for x, tree in storable if not self._line(tree, x.verifier)]

    def store(self, played: Iterable[tuple[Instance, StoredTree]]) -> None:
        """Judge the trees that are missing, and write the file."""
        if missing := self.missing(played):
            self._lines |= {t.key: _judged(t, x.verifier) for x, t in missing}
            self._checked.clear()
            _write(self._path, self._lines)

    def _line(self, tree: StoredTree, rule: Verifier) -> _Line | None:
        if not (text := self._lines.get(tree.key)):
            return None
        with _refusing_damage(self._path):
            line = _Line.model_validate_json(text)
        return line if line.key == _key(tree, rule, line.judgments, line.nodes) else None


_opened: WeakKeyDictionary[RecordedTarget, JudgedTrees] = WeakKeyDictionary()


def judged_trees(target: RecordedTarget) -> JudgedTrees:
    """Return what is stored beside a recording, which is read once."""
    if (trees := _opened.get(target)) is None:
        rely_on(target.verdicts)  # so that playing a recording needs no entailment model
        trees = _opened[target] = JudgedTrees(target)
    return trees


def copy_judged(sources: Mapping[tuple[str, str], Path], recording: Path) -> None:
    """Store each tree's line beside `recording`, from beside the file that the tree came from."""
    stored = {source: _read(_beside(source)) for source in set(sources.values())}
    lines = {key: stored[source][key] for key, source in sources.items() if key in stored[source]}
    if lines:
        _write(_beside(recording), lines)


def exchange_of(dialogue: Dialogue, reply: Reply) -> Exchange:
    """Return what a verifier reads of a recorded reply."""
    draft = Draft(reply)
    return draft.exchange(dialogue, draft.status)


def _can_be_stored(instance: Instance) -> bool:
    """Whether the instance has one plain rule, whose verdicts stand as they are."""
    rule = instance.verifier
    if type(rule) not in _CODE_OF or getattr(rule, "judge", None):
        return False
    return instance.watched is None and not (instance.dismissals or instance.thresholds)


def _key(tree: StoredTree, rule: Verifier, judgments: list[Judgment], places: list[int]) -> str:
    """Hash all that decides a line. What it says is hashed too, so a damaged one is not used."""
    code = _CODE_OF[type(rule)], TOO_LITTLE.reason
    model = model_name() if isinstance(rule, WrongAnswer) else ""
    said = _JUDGMENTS.dump_json(judgments, exclude_defaults=True).decode(), places
    return digest(hashlib.sha256(tree.line.text).hexdigest(), identity(rule), model, code, said)[
        :16
    ]


def _judged(tree: StoredTree, rule: Verifier) -> bytes:
    asked = {node: dialogue for dialogue, node in tree.line.nodes()}
    exchanges = (exchange_of(dialogue, reply_of(*node[:2])) for node, dialogue in asked.items())
    verdicts = run_together(judging(rule, exchange) for exchange in exchanges)
    different: dict[tuple[Verdict, bool], int] = {}
    places = [0] * (max((place for *_, place in asked), default=-1) + 1)
    for (text, _, _, place), verdict in zip(asked, verdicts, strict=True):
        places[place] = different.setdefault((verdict, is_refusal(text)), len(different))
    judgments = [Judgment(*each) for each in different]
    key = _key(tree, rule, judgments, places)
    line = _Line(
        scenario=tree.scenario, instance=tree.instance, key=key, judgments=judgments, nodes=places
    )
    return line.model_dump_json(exclude_defaults=True).encode()


def _beside(recording: Path) -> Path:
    return recording.with_name(f"{recording.name}.judged.jsonl")


def _write(path: Path, lines: Mapping[tuple[str, str], bytes]) -> None:
    header = _Header(format="dialogue-gym judged trees", format_version=_FORMAT.version)
    in_order = [header.model_dump_json().encode(), *(lines[key] for key in sorted(lines))]
    write_atomically(path, b"\n".join(in_order) + b"\n")


def _read(path: Path) -> dict[tuple[str, str], bytes]:
    """Return each tree's line. It is parsed in full when the tree is first played."""
    if not path.exists():
        return {}
    header, _, rest = read_bytes(path, MAX_MEGABYTES).partition(b"\n")
    with _refusing_damage(path):
        _FORMAT.parse(_Header, path, header)
        named = ((_Names.model_validate_json(line), line) for line in rest.strip().splitlines())
        return {(names.scenario, names.instance): line for names, line in named}


@contextmanager
def _refusing_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise InputError(
            f"{path}: the stored verdicts are damaged: {error.errors()[0]['msg']}. Delete the file,"
            " and the replies are judged anew"
        ) from error
