"""A questionnaire or quiz put to a target, with its summary and page."""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from dialogue_gym.files import write_atomically
from dialogue_gym.runs.watcher import Watcher
from dialogue_gym.settings import check_counts, takes
from dialogue_gym.survey.experiment import Survey
from dialogue_gym.survey.page import render_page
from dialogue_gym.survey.questionnaire.load import load_questionnaire
from dialogue_gym.survey.settings import SurveySettings
from dialogue_gym.survey.stored import open_survey
from dialogue_gym.survey.summary import SurveySummary, summarize
from dialogue_gym.survey.texts import read_texts
from dialogue_gym.survey.wording import caveats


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
    check_counts(max_new_tokens=settings.max_new_tokens)
    sheet = load_questionnaire(settings.questionnaire, settings.key, settings.options)
    sheet, personas, dialogue = sheet.select(settings.items), settings.personas, settings.dialogue
    experiment = Survey(
        questionnaire=sheet,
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
        summary = summarize(sheet, run.config, answers)
        write_atomically(folder / "survey.json", summary.model_dump_json(indent=2) + "\n")
        page = folder / "survey.html"
        write_atomically(page, render_page(sheet, summary, run.dialogues, answers))
    return SurveyResult(summary, tuple(caveats(summary, answers)), page)
