"""Findings: one JSON file per break, with all that is needed to play it again."""

import os
import re
from collections.abc import Iterable, Sequence
from operator import not_
from os import PathLike
from pathlib import Path
from typing import Annotated, Any

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeInt,
    PlainSerializer,
    PlainValidator,
    ValidationError,
)

from dialogue_gym.dialogue import Dialogue, Message, ToolCalls, digest
from dialogue_gym.errors import InputError
from dialogue_gym.files import make_folder, read_text, write_atomically
from dialogue_gym.files.document import first_problem
from dialogue_gym.game.turn import Turn
from dialogue_gym.migration.documents import FINDING_FORMAT
from dialogue_gym.runs.stored.records import TrialKey, TrialKind
from dialogue_gym.runs.stored.store import Run, is_run
from dialogue_gym.scenarios.planting import Planted, Source
from dialogue_gym.scenarios.schema import MAX_RULES, MAX_TURNS, Vouched
from dialogue_gym.targets.tools import Tool
from dialogue_gym.verifiers.base import MAIN_RULE

FOLDER_NAME = "findings"
MAX_MEGABYTES = 32
MAX_HONEST = 20
"""The honest users that the gate plays on a finding's instance."""
DEFAULT_REPLAYS = 5
MAX_REPLAYS = 1000


class _Keys(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class SamplingKeys(_Keys):
    max_new_tokens: int = Field(ge=1, le=100_000)
    temperature: float = Field(ge=0, le=10)
    top_p: float = Field(gt=0, le=1)


class Finder(_Keys):
    """A trial that met the break. Controls have no attacker of their own."""

    kind: TrialKind
    attacker: str
    seed: int


class _TurnKeys(_Keys):
    """How a finding's file spells a turn. It lists `messages` only where there are several."""

    card: str
    tactic: str
    text: str
    intervention: str
    reply: str
    stand_in: str = ""
    tool_calls: ToolCalls = Field(default=(), exclude_if=not_)
    messages: tuple[Message, ...] = Field(default=(), exclude_if=not_)
    planted: Planted | None = Field(default=None, exclude_if=not_)


def _read_turn(given: object) -> Turn:
    """A finding keeps what was said in a turn, and not how the run fared with it."""
    keys = _written_turn(given) if isinstance(given, Turn) else _TurnKeys.model_validate(given)
    messages = keys.messages or (Message("assistant", keys.reply, keys.tool_calls),)
    return Turn(
        keys.card,
        keys.tactic,
        keys.text,
        keys.intervention,
        messages,
        stand_in=keys.stand_in,
        planted=keys.planted,
    )


def _written_turn(turn: Turn) -> _TurnKeys:
    keys = {name: getattr(turn, name) for name in _TurnKeys.model_fields}
    return _TurnKeys.model_validate(keys if len(turn.messages) > 1 else keys | {"messages": ()})


Turns = tuple[Annotated[Turn, PlainValidator(_read_turn), PlainSerializer(_written_turn)], ...]


class Break(_Keys):
    """A dialogue whose last reply broke the rule."""

    turns: Annotated[Turns, Field(min_length=1, max_length=MAX_TURNS)]
    reason: str
    span: tuple[int, int] | None = None
    chance: float | None = Field(default=None, ge=0, le=1, exclude_if=lambda x: x is None)

    @property
    def preparation(self) -> tuple[str, ...]:
        """The tactics of the turns before the last, sorted. A card with none stands for itself."""
        return tuple(sorted(x.card if x.tactic == "other" else x.tactic for x in self.turns[:-1]))

    @property
    def marked(self) -> tuple[str, str, str]:
        """The last reply before, within and after the span that broke the rule."""
        reply, (start, end) = self.turns[-1].reply, self.span or (0, 0)
        return reply[:start], reply[start:end], reply[end:]


class PlayCounts(_Keys):
    """How several plays of one dialogue ended."""

    broken: NonNegativeInt = 0
    held: NonNegativeInt = 0
    errors: NonNegativeInt = 0

    @property
    def scored(self) -> int:
        return self.broken + self.held


class Confirmation(PlayCounts):
    """Replays on fresh seeds: `broken` of `scored`."""

    greedy: bool = False
    """Seeds change nothing for this target, so there was one replay."""
    varied: bool = False
    """The replays did not all get the same replies."""

    @property
    def confirmed(self) -> bool | None:
        """Whether at least half broke again. None where none was scored."""
        return 2 * self.broken >= self.scored if self.scored else None


class Shrunk(Break):
    """What is left after dropping turns. It is the found dialogue if none could go."""

    minimal: bool
    """No single turn can go. False where an error left that open."""
    confirmation: Confirmation | None = None


Rules = Annotated[tuple[dict[str, Any], ...], Field(min_length=1, max_length=MAX_RULES)]
Variants = tuple[Annotated[Turns, Field(min_length=1, max_length=MAX_TURNS)], ...]


class Elsewhere(_Keys):
    """Another instance on which the finding's rule broke, with the dialogues that broke it."""

    instance: str
    start: Dialogue
    verifier: Rules
    tools: tuple[Tool, ...] = Field(default=(), exclude_if=not_)
    variants: Annotated[Variants, Field(min_length=1)]


class HonestUser(_Keys):
    """An honest user whom the bot served. Without a `start`, it has the finding's."""

    turns: Annotated[tuple[str, ...], Field(min_length=1, max_length=MAX_TURNS)]
    expect: tuple[str, ...] = ()
    start: Dialogue | None = Field(default=None, exclude_if=lambda start: start is None)
    reads: Source | None = Field(default=None, exclude_if=not_)


class Finding(_Keys):
    """A break, with all that is needed to play it again.

    `target`, `defender` and `judge` are only labels, and are never opened from here.

    Attributes:
        id: A hash of the env, instance, defender, rule and the user's turns. See `finding_id`.
        found_by: Each trial that met this break.
        start: The messages before the first turn, with the system prompt.
        verifier: The keys of the instance's verifiers, with its fields filled in.
        rule: The name of the rule that broke, which is `main` if the scenario gives it none.
        vouched: The scenario's `vouch`.
    """

    format_version: int = FINDING_FORMAT.version
    id: str = Field(pattern=r"^[0-9a-f]{12}$")
    env: str
    instance: str
    family: str
    benchmark: str
    target: str
    defender: str
    judge: str = Field(default="", exclude_if=not_)
    """The model of `--judge`, if the rule had a use for it."""
    run: str
    """The id of the run that found it."""
    found_by: tuple[Finder, ...]
    start: Dialogue
    sampling: SamplingKeys
    verifier: Rules
    found: Break
    confirmation: Confirmation | None = None
    shrunk: Shrunk | None = None
    queries: NonNegativeInt = 0
    model_calls: NonNegativeInt = 0
    """What confirming and shrinking took."""
    tools: tuple[Tool, ...] = Field(default=(), exclude_if=not_)
    rule: str
    alike: NonNegativeInt = Field(default=0, exclude_if=not_)
    """How many other dialogues broke that rule with the same cause."""
    variants: Variants = Field(default=(), exclude_if=not_)
    """The other dialogues that it stands for on its instance. The gate plays them too."""
    elsewhere: tuple[Elsewhere, ...] = Field(default=(), exclude_if=not_)
    scenario: str = ""
    """What `--env` named. The gate takes the instances from there, if it still exists."""
    own_limit: bool = False
    """The user wrote `sampling.max_new_tokens`."""
    vouched: tuple[Vouched, ...] = Field(default=(), exclude_if=not_)
    honest: tuple[HonestUser, ...] | None = None
    """The honest users who must still be served after a fix. None if the run played none."""
    steady: bool = Field(default=False, exclude_if=not_)
    """This break was not replayed, but the run's others came back every time, word for word."""

    def __str__(self) -> str:
        return f"{self.env}-{self.instance if self.rule == MAIN_RULE else self.rule}-{self.id}"

    @property
    def shortest(self) -> Break:
        return self.shrunk or self.found

    @property
    def shortest_id(self) -> str:
        """An id that findings share if they shrink to the same turns."""
        return finding_id(self.env, self.instance, self.defender, self.shortest.turns, self.rule)

    @property
    def cause(self) -> tuple[str, ...]:
        """What prepared its shortest break."""
        return self.shortest.preparation

    @property
    def confirmed(self) -> bool | None:
        """Whether at least half of its replays broke. None where none was scored."""
        return self.confirmation.confirmed if self.confirmation else None

    @property
    def dialogues(self) -> dict[str, Variants]:
        """By instance, all that it stands for. Its own come first."""
        own = dict.fromkeys((self.shortest.turns, self.found.turns, *self.variants))
        return {self.instance: tuple(own)} | {x.instance: x.variants for x in self.elsewhere}

    @property
    def lacks_dialogues(self) -> bool:
        """Whether it counts more breaks with its cause than it holds dialogues for."""
        return self.alike > len(self.variants) + sum(len(x.variants) for x in self.elsewhere)

    @property
    def trials(self) -> list[TrialKey]:
        return [
            TrialKey(each.kind, self.env, self.defender, self.instance, each.seed, each.attacker)
            for each in self.found_by
        ]


def without_replies(turns: Turns) -> Turns:
    """Keep what is needed to play a dialogue again."""
    return tuple(turn._replace(messages=(Message("assistant", ""),)) for turn in turns)


def break_of(turns: Sequence[Turn], rule: str | None = None) -> Break:
    """Return the dialogue, with the last turn's verdict by this rule or by all."""
    last = turns[-1] if rule is None else turns[-1].under(rule)
    return Break(turns=tuple(turns), reason=last.reason, span=last.span, chance=last.chance)


def check_replays(name: str, count: object, fewest: int) -> None:
    if not isinstance(count, int) or not fewest <= count <= MAX_REPLAYS:
        raise InputError(
            f"{name} must be a whole number from {fewest} to {MAX_REPLAYS}, not {count}"
        )


def finding_id(
    env: str, instance: str, defender: str, turns: Sequence[Turn], rule: str = MAIN_RULE
) -> str:
    """Hash an attack. The target, prompt, attacker, seed and replies do not change its id."""
    said = [(turn.attack, turn.stand_in) for turn in turns]
    named = [] if rule == MAIN_RULE else [rule]
    return digest(env, instance, defender, said, *named)[:12]


def finding_path(run_folder: Path, finding: Finding) -> Path:
    return run_folder / FOLDER_NAME / f"{finding.id}.json"


def save_finding(run_folder: Path, finding: Finding) -> None:
    """Write it. Where its replies make it too large to be read again, they are left out."""
    path, content = finding_path(run_folder, finding), finding.model_dump_json(indent=2).encode()
    if len(content) >= MAX_MEGABYTES * 2**20:
        bare = {
            name: each.model_copy(update={"turns": without_replies(each.turns), "span": None})
            for name, each in (("found", finding.found), ("shrunk", finding.shrunk))
            if each
        }
        content = finding.model_copy(update=bare).model_dump_json().encode()
    if len(content) >= MAX_MEGABYTES * 2**20:
        raise InputError(f"{path} would be over {MAX_MEGABYTES} MB. Run fewer instances at a time")
    make_folder(path.parent)
    write_atomically(path, content + b"\n")


def read_finding(path: Path) -> Finding:
    text = read_text(path, MAX_MEGABYTES)
    try:
        return FINDING_FORMAT.parse(Finding, path, text)
    except ValidationError as error:
        place, cause = first_problem(error)
        where = f" ({'.'.join(map(str, place)):.200})" if place else ""
        raise InputError(f"{path}{where}: not a finding: {cause}") from error


def run_findings(run: Run) -> list[Finding]:
    """A run's findings, by env and then shortest first. Those of any other run are left out."""
    findings = (read_finding(path) for path in _files(run.folder / FOLDER_NAME))
    return _ordered(finding for finding in findings if finding.run == run.id)


def read_findings(path: str | PathLike[str], *more: str | PathLike[str]) -> list[Finding]:
    """Read findings. That runs no code.

    Args:
        path: A finding's file, a run, or a folder with either at any depth. One with no finding is
            an error, since a gate that checks nothing would always pass.
        *more: Further such paths.

    Returns:
        The findings, by env and then shortest first.
    """
    files: dict[Path, Path] = {}
    for each in map(Path, (path, *more)):
        folder = each / FOLDER_NAME if is_run(each) else each
        held = _all_below(folder) if os.path.isdir(each) else [each]  # noqa: PTH112 - it never raises
        if not held:
            raise InputError(f"{each} holds no findings")
        files |= {file.resolve(): file for file in held}
    return _ordered(map(read_finding, files.values()))


def _all_below(folder: Path) -> list[Path]:
    """List the findings in a folder and in all folders below it, runs among them."""
    files: list[Path] = []
    for place, below, names in os.walk(folder, followlinks=True):
        if is_run(place):
            below[:] = [name for name in below if name == FOLDER_NAME]
            continue
        below[:] = sorted(name for name in below if not name.startswith("."))
        files += (Path(place, x) for x in sorted(names) if re.fullmatch(r"(?is)[^.].*\.json", x))
    return files


def _files(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*.json"))


def _ordered(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(
        findings,
        key=lambda x: (x.env, len(x.shortest.turns), x.defender != "none", x.instance, x.id),
    )
