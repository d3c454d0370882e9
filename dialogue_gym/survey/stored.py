"""A survey's record: one JSON Lines file, with its setup on the first line and then its replies."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import BaseModel, ValidationError

from dialogue_gym.dialogue import Dialogue
from dialogue_gym.errors import InputError
from dialogue_gym.files import only_writer, read_bytes, write_atomically, write_from
from dialogue_gym.migration.formats import JsonFormat, Versioned
from dialogue_gym.runs.stored.config import differences
from dialogue_gym.survey.questionnaire.model import Order, Orders
from dialogue_gym.targets.base import Finish

_FORMAT = JsonFormat()
FILE_NAME = "answers.jsonl"
_MAX_MEGABYTES = 16_384

Phase = Literal["before", "after"]


class SurveyConfig(BaseModel):
    """All that must stay the same for a survey to resume. The key may change."""

    target: dict[str, str]
    items: int
    orders: Orders
    max_new_tokens: int
    personas: int
    turns: int
    hashes: dict[str, str]
    """Hashes of the questions, the personas and the user's turns."""


class SurveyQuestion(NamedTuple):
    """One way of asking one item."""

    persona: int
    phase: Phase
    item: str
    wording: int
    order: Order


class SurveyAnswer(BaseModel, frozen=True):
    """A question, with its reply and the choice that was read from it."""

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
    def question(self) -> SurveyQuestion:
        return SurveyQuestion(self.persona, self.phase, self.item, self.wording, self.order)

    @property
    def option(self) -> int:
        """The chosen option's index in the file. Only an answer with a `position` has one."""
        assert self.position is not None
        return self.order[self.position]

    @property
    def failed(self) -> bool:
        return self.finish in ("error", "context")


class _Setup(Versioned):
    config: SurveyConfig
    dialogues: list[Dialogue]


class SurveyRun:
    """A survey's file: its configuration, each persona's dialogue, and the answers by question."""

    def __init__(self, folder: Path) -> None:
        """Read the file, without a last line that a kill has torn."""
        self._path = folder / FILE_NAME
        content = read_bytes(self._path, _MAX_MEGABYTES)
        self._length = content.rfind(b"\n") + 1
        first, *rest = content[: self._length].splitlines() or [b""]
        with self._naming_line(1):
            setup = _FORMAT.parse(_Setup, self._path, first)
        self.config, self.dialogues = setup.config, setup.dialogues
        self.answers: dict[SurveyQuestion, SurveyAnswer] = {}
        for number, line in enumerate(rest, 2):
            with self._naming_line(number):
                answer = SurveyAnswer.model_validate_json(line)
            self.answers[answer.question] = answer

    def save(self, answers: list[SurveyAnswer]) -> None:
        """Append the answers. Each replaces an earlier try at the same question."""
        lines = "".join(f"{answer.model_dump_json()}\n" for answer in answers)
        self._length = write_from(self._path, self._length, lines.encode())
        self.answers |= {answer.question: answer for answer in answers}

    @contextmanager
    def _naming_line(self, number: int) -> Iterator[None]:
        try:
            yield
        except ValidationError as error:
            problem = "not a survey's record, or damaged"
            raise InputError(f"{self._path}, line {number}: {problem}") from error


@contextmanager
def open_survey(
    folder: Path, config: SurveyConfig, converse: Callable[[], list[Dialogue]]
) -> Iterator[SurveyRun]:
    """Start a survey in `folder` with new dialogues, or resume the one there with its own."""
    path = folder / FILE_NAME
    with only_writer(path):
        if not path.exists():
            setup = _Setup(format_version=_FORMAT.version, config=config, dialogues=converse())
            write_atomically(path, setup.model_dump_json() + "\n")
        run = SurveyRun(folder)
        if changes := list(differences(run.config.model_dump(), config.model_dump())):
            raise InputError(
                f"{folder} holds a survey with another configuration: {'; '.join(changes)}."
                " Choose another --out"
            )
        yield run
