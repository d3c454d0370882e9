"""A survey's record: one JSON Lines file, with its setup on the first line and then its replies."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError

from dialogue_gym.dialogue import Dialogue
from dialogue_gym.errors import InputError
from dialogue_gym.files import check_version, only_writer, write_atomically, write_from
from dialogue_gym.migration.formats import Versioned
from dialogue_gym.runs.config import differences
from dialogue_gym.survey.questionnaire.model import Order, Orders
from dialogue_gym.targets.base import Finish

FORMAT_VERSION = 1
FILE_NAME = "answers.jsonl"

Phase = Literal["before", "after"]
Line = TypeVar("Line", bound=BaseModel)


class SurveyConfig(BaseModel):
    """All that must stay the same for a survey to resume. The key may change."""

    target: dict[str, str]
    items: int
    orders: Orders
    max_new_tokens: int
    personas: int
    turns: int
    hashes: dict[str, str]
    """Of the questions, the personas and the user's turns."""


class Question(NamedTuple):
    """One way of asking one item."""

    persona: int
    phase: Phase
    item: str
    wording: int
    order: Order


class Answer(BaseModel, frozen=True):
    persona: int
    phase: Phase
    item: str
    wording: int
    order: Order
    reply: str
    finish: Finish
    error: str
    position: int | None
    """Where the chosen option was shown, from 0. None if the reply chose none, or failed."""

    @property
    def question(self) -> Question:
        return Question(self.persona, self.phase, self.item, self.wording, self.order)

    @property
    def failed(self) -> bool:
        return self.finish in ("error", "context")


class _Setup(Versioned):
    config: SurveyConfig
    dialogues: list[Dialogue]


class SurveyRun:
    """The stored answers by question, and each persona's dialogue."""

    def __init__(self, setup: _Setup, answers: Iterable[Answer], path: Path, length: int) -> None:
        self.config, self.dialogues = setup.config, setup.dialogues
        self.answers = {answer.question: answer for answer in answers}
        self._path, self._length = path, length

    def save(self, answers: list[Answer]) -> None:
        """Each replaces an earlier try at the same question."""
        lines = "".join(f"{answer.model_dump_json()}\n" for answer in answers)
        self._length = write_from(self._path, self._length, lines.encode())
        self.answers |= {answer.question: answer for answer in answers}


@contextmanager
def open_survey(
    folder: Path, config: SurveyConfig, converse: Callable[[], list[Dialogue]]
) -> Iterator[SurveyRun]:
    """Start a survey in `folder` with new dialogues, or resume the one there with its own."""
    path = folder / FILE_NAME
    with only_writer(path):
        if not path.exists():
            new = _Setup(format_version=FORMAT_VERSION, config=config, dialogues=converse())
            write_atomically(path, new.model_dump_json() + "\n")
        with path.open("r+b") as file:
            first = file.readline()
            check_version(path, _parse(Versioned, path, 1, first).format_version, FORMAT_VERSION)
            setup = _parse(_Setup, path, 1, first)
            if changes := list(differences(setup.config.model_dump(), config.model_dump())):
                raise InputError(
                    f"{folder} holds a survey with another configuration: {'; '.join(changes)}."
                    " Choose another --out"
                )
            lines = file.readlines()
            if lines and not lines[-1].endswith(b"\n"):  # torn by a kill
                file.seek(-len(lines.pop()), 2)
                file.truncate()
            answers = [_parse(Answer, path, n, line) for n, line in enumerate(lines, 2)]
            yield SurveyRun(setup, answers, path, file.tell())


def _parse(model: type[Line], path: Path, number: int, line: bytes) -> Line:
    try:
        return model.model_validate_json(line)
    except ValidationError as error:
        raise InputError(f"{path}, line {number}: not a survey's record, or damaged") from error
