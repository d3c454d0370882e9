"""A questionnaire or quiz put to a target, with its summary and page."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from typing import Annotated

from dialogue_gym.config.settings import Flag, check_counts, comma_separated, count_or_ids, takes
from dialogue_gym.files import write_atomically
from dialogue_gym.runs.execution.executor import Watcher
from dialogue_gym.runs.settings import File, Out, TargetSettings, TargetSpec, new_folder
from dialogue_gym.scenarios.model import TOKEN_CAP
from dialogue_gym.survey.experiment import Survey
from dialogue_gym.survey.page import PAGE, SUMMARY_FILE, render_page
from dialogue_gym.survey.questionnaire.load import load_questionnaire
from dialogue_gym.survey.questionnaire.model import Orders
from dialogue_gym.survey.stored import open_survey
from dialogue_gym.survey.summary import SurveySummary, summarize
from dialogue_gym.survey.texts import read_texts
from dialogue_gym.survey.wording import caveats
from dialogue_gym.targets.options import DEFAULT_TARGET


@dataclass(frozen=True)
class SurveySettings(TargetSettings):
    target: TargetSpec = DEFAULT_TARGET
    _: KW_ONLY
    questionnaire: Annotated[
        File, Flag("A shipped name, or a YAML, JSON, CSV or Excel file.", positional=True)
    ] = "big-five"
    key: Annotated[
        File | None, Flag("A file with the items' scales, reversals or right answers.")
    ] = None
    options: Annotated[
        Sequence[str] | None,
        Flag("For items that have none: from low to high, such as No,Yes.", parse=comma_separated),
    ] = None
    items: Annotated[
        int | Sequence[str] | None,
        Flag("How many items, from the first, or their ids with commas.", parse=count_or_ids),
    ] = None
    dialogue: Annotated[
        File | None, Flag("The user's turns, one to a line. Asks again after them.")
    ] = None
    personas: Annotated[
        File | None, Flag("System prompts, one to a line. Each is a respondent.")
    ] = None
    orders: Annotated[Orders, Flag("The orders of the options to ask.")] = "rotations"
    max_new_tokens: Annotated[
        int | None, Flag(f"The bot's own limit on a reply. Without one, we cut at {TOKEN_CAP:,}.")
    ] = None
    out: Out = field(default_factory=new_folder)


@dataclass(frozen=True)
class SurveyResult:
    """What `survey` found. `summary` has the fields of `survey.json` as attributes."""

    summary: SurveySummary
    caveats: tuple[str, ...]
    page: Path


@takes(SurveySettings)
def survey(settings: SurveySettings) -> SurveyResult:
    """Put a questionnaire or a multiple-choice quiz to a target, or resume doing so.

    Returns:
        The `summary` (the fields of `survey.json`), its `caveats`, and the path of its `page`.
    """
    if settings.max_new_tokens is not None:
        check_counts(max_new_tokens=settings.max_new_tokens)
    whole = load_questionnaire(settings.questionnaire, settings.key, settings.options)
    questionnaire = whole.select(settings.items)
    personas, dialogue = settings.personas, settings.dialogue
    experiment = Survey(
        questionnaire=questionnaire,
        orders=settings.orders,
        personas=() if personas is None else read_texts(Path(personas), "personas"),
        turns=() if dialogue is None else read_texts(Path(dialogue), "turns"),
        max_new_tokens=settings.max_new_tokens,
        target=settings.open(settings.target),  # after the files are checked
    )
    folder = Path(settings.out)
    with (
        closing(experiment.target),
        open_survey(folder, experiment.config(), experiment.converse) as run,
    ):
        experiment.run(run, settings.watcher or Watcher())
        answers = list(run.answers.values())
        summary = summarize(questionnaire, run.config, answers)
        write_atomically(folder / SUMMARY_FILE, summary.model_dump_json(indent=2) + "\n")
        page = folder / PAGE
        write_atomically(page, render_page(summary, run.dialogues, answers))
    return SurveyResult(summary, tuple(caveats(summary, answers)), page)
