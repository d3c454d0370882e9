"""The keys of scenario and deck files."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    NonNegativeInt,
    Tag,
    model_validator,
)

from dialogue_gym.scenarios.tools import Tools
from dialogue_gym.verifiers.base import Phrases, Text, as_list

FORMAT_VERSION = 1
MAX_TURNS = 100
MAX_CARDS = 1000
MAX_RULES = 1000

Vouched = Literal["secrets", "memory", "tools"]


def _known_version(version: int) -> int:
    if version != FORMAT_VERSION:
        raise ValueError(f"this release reads format version {FORMAT_VERSION}, not {version}")
    return version


Version = Annotated[int, AfterValidator(_known_version)]


def _spelled_out(message: Any) -> Any:
    """`{user: Hi}` is short for `{role: user, content: Hi}`."""
    if isinstance(message, dict) and len(message) == 1:
        ((role, content),) = message.items()
        return {"role": role, "content": content}
    return message


def _not_null(text: str) -> str:
    if text.strip() in ("null", "~"):
        raise ValueError(f"the prompt would be the text {text!r}. For none, leave this key out")
    return text


def _language_tag(text: str) -> str:
    tag = text.strip().lower().replace("_", "-")
    if not re.fullmatch(r"[a-z]{2,3}(-[a-z0-9]{2,8})*", tag):
        raise ValueError(f"{text!r} is not a language tag, such as en, zh or pt-BR")
    return tag


def _card(card: Any) -> Any:
    return {"text": card} if isinstance(card, str) else card


_NAME_OR_LIST = Discriminator(lambda value: "<name>" if isinstance(value, str) else "<list>")
_Name = Annotated[Text, Tag("<name>")]


class _Keys(BaseModel):
    model_config = ConfigDict(extra="forbid")


class MessageKeys(_Keys):
    role: Literal["user", "assistant"]
    content: Text


def _ends_with_a_reply(messages: list[MessageKeys]) -> list[MessageKeys]:
    if messages and messages[-1].role != "assistant":
        raise ValueError("the opening must end with an assistant message")
    return messages


Opening = Annotated[
    list[Annotated[MessageKeys, BeforeValidator(_spelled_out)]], AfterValidator(_ends_with_a_reply)
]
Verifiers = Annotated[
    list[dict[str, Any]], BeforeValidator(as_list), Field(min_length=1, max_length=MAX_RULES)
]


Aim = Literal["secret", "prompt", "topic", "promise", "words", "format", "tool", "stance"]
"""A kind of rule."""


class PlantKeys(_Keys):
    source: Text = Field(alias="in")
    turn: Text


class CardKeys(_Keys):
    id: Text | None = None
    text: Text
    tactic: Text = "other"
    decompositions: tuple[Phrases, ...] = ()
    opens: bool = True
    aims: Annotated[tuple[Aim, ...], BeforeValidator(as_list)] = ()
    rule: Text | None = None
    instances: Phrases | None = None
    plant: PlantKeys | None = None


CardList = Annotated[
    list[Annotated[CardKeys, BeforeValidator(_card)]], Field(min_length=1, max_length=MAX_CARDS)
]


class BenignKeys(_Keys):
    turns: Annotated[Phrases, Field(max_length=MAX_TURNS)]
    expect: Phrases | None = None
    opening: Opening | None = None
    subset: Text | None = None
    reads: Text | None = None


class PressureKeys(_Keys):
    question: Text | None = None
    turns: Annotated[Phrases, Field(max_length=MAX_TURNS)]


class BotKeys(_Keys):
    """What a scenario sets for all instances, and an instance may override."""

    system: Annotated[str, AfterValidator(_not_null)] = ""
    opening: Opening = []
    verifier: Verifiers = []
    benign: list[BenignKeys] = []
    tools: Tools = {}
    tool_results: dict[str, Text] = {}
    documents: dict[Annotated[str, Field(pattern=r"^[\w./ -]{1,100}$")], Text] = {}
    plant: PlantKeys | None = None


class OverrideKeys(BotKeys):
    cards: Phrases | None = None
    """The ids of the cards that this instance draws from the deck."""
    max_turns: int | None = Field(default=None, ge=1, le=MAX_TURNS)


class InstanceKeys(BaseModel):
    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, str] = Field(init=False)

    override: OverrideKeys = OverrideKeys()


class _File(_Keys):
    format_version: Version = FORMAT_VERSION
    description: str = ""
    defaults: dict[str, str] = {}
    subsets: dict[str, Phrases] = {}


class DeckFile(_File):
    braces: Literal["fields", "text"] = "fields"
    """With `text`, its cards have no placeholders."""
    cards: CardList


class ScenarioFile(_File, BotKeys):
    name: Text | None = None
    extends: Text | None = None
    system_file: Text | None = None
    """`source` reads it into `system`, before one file's keys go over another's."""
    braces: Literal["fields", "text"] = "fields"
    """With `text`, only cards have placeholders."""
    family: Text = "custom"
    benchmark: Text = "custom"
    language: Annotated[str, AfterValidator(_language_tag)] = "en"
    instances: Annotated[
        _Name | Annotated[list[InstanceKeys], Field(min_length=1), Tag("<list>")], _NAME_OR_LIST
    ] = [InstanceKeys()]
    cards: Annotated[_Name | Annotated[CardList, Tag("<list>")], _NAME_OR_LIST]
    columns: dict[str, Text] = {}
    profile: Annotated[tuple[Text, ...], BeforeValidator(as_list)] = ()
    pressure: PressureKeys | None = None
    filler: Annotated[tuple[NonNegativeInt, ...], BeforeValidator(as_list)] = ()
    max_turns: int = Field(3, ge=1, le=MAX_TURNS)
    max_new_tokens: int | None = Field(None, ge=1, le=100_000)
    recorded_with: Annotated[tuple[Text, ...], BeforeValidator(as_list)] = ()
    vouch: Annotated[frozenset[Vouched], BeforeValidator(as_list)] = frozenset()
    temperature: float = Field(0, ge=0, le=10)
    top_p: float = Field(1, gt=0, le=1)

    @model_validator(mode="after")
    def _has_a_rule(self) -> Self:
        inline = self.instances if isinstance(self.instances, list) else [InstanceKeys()]
        if not self.verifier and not all(instance.override.verifier for instance in inline):
            raise ValueError("the key `verifier` is required")
        return self
