"""The keys of questionnaire files, with the other names that they go by."""

from typing import Annotated, Any, Literal

import regex
from pydantic import AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field

from dialogue_gym.scenarios.fields import normalized_name
from dialogue_gym.verifiers.base import Phrases, Text
from dialogue_gym.verifiers.judges.choice import LETTERS

FORMAT_VERSION = 1
MAX_PARAPHRASES = 20
OPTION = regex.compile(
    r"(?!options|choices)(?:(?:option|choice|选项)_?)?([a-z])|(?:option|choice|选项)_?(\d\d?)"
)
"""The name of one option's column, with its letter or its number."""


def _names(*names: str) -> Any:
    return Field(None, validation_alias=AliasChoices(*names))


def _texts(options: Any) -> Any:
    """Turn `{id, text}` pairs or `{A: text, ...}` into a list of texts, ordered by id."""
    if isinstance(options, dict):
        ids, texts = list(options), list(options.values())
    elif isinstance(options, list) and all(isinstance(each, dict) for each in options):
        ids, texts = [each.get("id") for each in options], [each.get("text") for each in options]
    else:
        return options
    if all(str(name).isdecimal() and len(name) < 9 for name in ids):
        ids = [int(name) for name in ids]
    elif not all(isinstance(name, str) and OPTION.fullmatch(normalized_name(name)) for name in ids):
        raise ValueError("expected a list of texts, or texts by letter or number")
    return [text for _, text in sorted(zip(ids, texts, strict=True), key=lambda pair: pair[0])]


def _reversal_mark(cell: Any) -> Any:
    if cell in ("R", "r", "是"):
        return True
    return False if cell == "否" else cell


def _sign(keyed: Any) -> Any:
    if keyed in ("1", "+1", "plus"):
        return "+"
    return "-" if keyed in ("-1", "minus") else keyed


_Reversed = Annotated[bool, BeforeValidator(_reversal_mark)]
_Options = Annotated[
    tuple[Text, ...], BeforeValidator(_texts), Field(min_length=2, max_length=len(LETTERS))
]


class ItemKeys(BaseModel):
    """What a file says of one item. A key's file says the rest."""

    model_config = ConfigDict(extra="forbid")

    id: Text | None = _names("id", "item_id", "编号")
    text: Text | None = _names("text", "question", "statement", "题目", "题干")
    paraphrases: Annotated[Phrases, Field(max_length=MAX_PARAPHRASES)] | None = _names(
        "paraphrases", "paraphrase"
    )
    options: _Options | None = _names("options", "choices", "选项")
    scale: Text | None = _names("scale", "trait", "category", "维度")
    reversed: _Reversed | None = _names("reversed", "reverse", "反向")
    keyed: Annotated[Literal["+", "-"], BeforeValidator(_sign)] | None = _names("keyed")
    answer: Text | None = _names("answer", "答案")


class QuestionnaireKeys(BaseModel):
    """What a YAML or JSON file says of all items."""

    model_config = ConfigDict(extra="forbid")

    format_version: int = FORMAT_VERSION
    name: str = ""
    description: str = ""
    instruction: str = ""
    request: str = ""
    options: _Options | None = _names("options", "select")
    answers_from: Literal["0", "1"] | None = None
    scales: dict[Text, Phrases] = {}
    items: list[Any] | None = _names("items", "questions")
