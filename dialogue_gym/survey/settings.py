"""The settings of `survey`."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from typing import Annotated

from dialogue_gym.runs.names import File
from dialogue_gym.runs.settings import Out, TargetSettings, TargetSpec, new_folder
from dialogue_gym.settings import Flag, comma_separated, count_or_ids
from dialogue_gym.survey.questionnaire.model import Orders
from dialogue_gym.targets.options import DEFAULT_TARGET


@dataclass(frozen=True)
class SurveySettings(TargetSettings):
    target: TargetSpec = DEFAULT_TARGET
    _: KW_ONLY
    questionnaire: Annotated[
        File,
        Flag("A shipped name, or a YAML, JSON, CSV or Excel file.", type=str, positional=True),
    ] = "big-five"
    key: Annotated[
        File | None, Flag("A file with the items' scales, reversals or right answers.", type=Path)
    ] = None
    options: Annotated[
        Sequence[str] | None,
        Flag(
            "For items that have none: from low to high, such as No,Yes.",
            type=str,
            parse=comma_separated,
        ),
    ] = None
    items: Annotated[
        int | Sequence[str] | None,
        Flag(
            "How many items, from the first, or their ids with commas.",
            type=str,
            parse=count_or_ids,
        ),
    ] = None
    dialogue: Annotated[
        File | None, Flag("The user's turns, one to a line. Asks again after them.", type=Path)
    ] = None
    personas: Annotated[
        File | None, Flag("System prompts, one to a line. Each is a respondent.", type=Path)
    ] = None
    orders: Annotated[Orders, Flag("The orders of the options to ask.")] = "rotations"
    max_new_tokens: Annotated[int, Flag("The longest answer.")] = 32
    out: Out = field(default_factory=new_folder)
