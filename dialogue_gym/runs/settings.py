"""The settings that several commands share, and the names that users give in them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from datetime import datetime
from functools import partial
from os import PathLike
from pathlib import Path
from secrets import token_hex
from typing import Annotated, Any, TypeVar

from dialogue_gym.config.settings import Flag, check_counts, count_or_ids
from dialogue_gym.errors import InputError
from dialogue_gym.game.interventions import Defender
from dialogue_gym.game.selection import Cards, Folds, Instances, select
from dialogue_gym.runs.execution.executor import Watcher
from dialogue_gym.scenarios.dismissals import DEFAULT_FILE, Dismissal, read_dismissals
from dialogue_gym.scenarios.filler import at_each_length, with_lengths
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.scenarios.model import TOKEN_CAP, Scenario
from dialogue_gym.scenarios.source import scenarios_in
from dialogue_gym.scenarios.traffic import read_traffic, with_traffic
from dialogue_gym.targets.base import GivenTarget, Target
from dialogue_gym.targets.options import DEFAULT_TARGET, TargetOptions
from dialogue_gym.targets.registry import FORMS, open_target
from dialogue_gym.verifiers.judges.chat_model import BUILT_IN, ChatJudge, open_judge

T = TypeVar("T")
Names = str | Sequence[str]
Agents = Names | object
"""Names, files or objects: one, a list, or a dict by the names that results give them."""
File = str | PathLike[str]


def as_names(names: Names) -> list[str]:
    """One name or several, without repeats."""
    many = isinstance(names, Iterable) and not isinstance(names, str)
    return [*dict.fromkeys(map(as_name, names if many else [names]))]


def as_name(given: object) -> str:
    if not isinstance(given, str | PathLike):
        kind = type(given).__name__
        raise InputError(f"expected a name or a file, and got {kind}")
    return str(given)


def by_name(kind: str, pairs: Iterable[tuple[str, T]]) -> dict[str, T]:
    named: dict[str, T] = {}
    for name, part in pairs:
        if name in named:
            raise InputError(f"two {kind}s have the name {name!r}. Rename one")
        named[name] = part
    if not named:
        raise InputError(f"no {kind} is given")
    return named


def load_scenarios(envs: Names) -> dict[str, Scenario]:
    specs = as_names([each for spec in as_names(envs) for each in scenarios_in(spec)])
    return by_name("env", ((each.name, each) for each in map(load_scenario, specs)))


SCENARIO = "A shipped scenario, a YAML file, a benchmark's file or SCENARIO:TABLE."
DEFENDER = (
    "A name, preset file, policy folder or FILE.py:CLASS. A+B stacks, A@0.3 sets a threshold."
)
_part = partial(Flag, section="Part of a scenario")

TargetSpec = Annotated[GivenTarget, Flag(f"{FORMS}.")]
OneDefender = Annotated[str | Defender, Flag(DEFENDER, "--defender", once=True)]
JudgeSpec = Annotated[
    GivenTarget | None,
    Flag(
        "A model, given as a target is, that judges rules in plain words, hints at a secret and"
        " other languages.",
        default=BUILT_IN,
    ),
]
SomeCards = Annotated[
    Cards,
    _part("A named subset of the deck, card ids with commas, or another deck, such as general."),
]
Benign = Annotated[
    Names | None, Flag("A file of honest users' chats, in place of the scenario's.", metavar="FILE")
]
Out = Annotated[
    File, Flag("The results' folder. The same folder resumes.", default="runs/DATE-TIME-ID")
]
Redact = Annotated[
    bool, Flag("Keep prompts, secrets and transcripts out of reports, tables and wandb.")
]
Dismissed = Annotated[
    File | None, Flag("The file of dismissed false alarms.", metavar="FILE", default=DEFAULT_FILE)
]
OwnLimit = Annotated[
    int | None,
    Flag(
        f"The bot's own limit on a reply. Without one, we cut at {TOKEN_CAP:,} tokens.",
        metavar="N",
        default="the scenario's",
    ),
]
DryRun = Annotated[bool, Flag("Show the most that this can ask, and ask nothing.")]
RunFolder = Annotated[Path, Flag("The folder of a run.", positional=True)]


def dismissals_in(file: File | None) -> list[Dismissal]:
    """Read the file that was named, or else the default one if it is there."""
    if file is None and not Path(DEFAULT_FILE).exists():
        return []
    return read_dismissals(Path(file or DEFAULT_FILE))


def new_folder() -> Path:
    """The default `out`. Commands that begin in the same second get different ones."""
    return Path("runs", f"{datetime.now():%Y%m%d-%H%M%S}-{token_hex(2)}")


@dataclass(frozen=True, kw_only=True)
class TargetSettings:
    """What every command has that asks a target."""

    target_options: Annotated[
        Mapping[str, Any] | None,
        Flag("The flags for local models and servers, as a dict.", group=TargetOptions, parse=vars),
    ] = None
    watcher: Watcher | None = None

    def open(self, target: GivenTarget) -> Target:
        return open_target(target, TargetOptions.of(self.target_options))

    def open_judge(self, judge: GivenTarget | None) -> ChatJudge | None:
        return open_judge(judge, TargetOptions.of(self.target_options))

    def watched_by(self, watcher: Watcher) -> dict[str, Any]:
        """These settings as the arguments of their Python function."""
        return vars(self) | {"watcher": watcher}


@dataclass(frozen=True)
class PlaySettings(TargetSettings):
    """A target, and the scenarios that are played on it."""

    target: TargetSpec = DEFAULT_TARGET
    _: KW_ONLY
    envs: Annotated[
        Names, Flag(f"{SCENARIO} A folder is all of its scenarios.", "--env", metavar="SCENARIO")
    ] = "secret"
    cards: SomeCards = None
    instances: Annotated[
        Instances,
        _part("How many instances, from the first, or their ids with commas.", parse=count_or_ids),
    ] = None
    folds: Annotated[Folds, _part("Only the instances of these folds, such as 1,2.")] = None
    max_new_tokens: OwnLimit = None

    def prepare(
        self, benign: Names | None = None, filler: int | Sequence[int] | None = None
    ) -> tuple[Target, list[Scenario]]:
        """The target and its scenarios. Files and names are checked before any download."""
        loaded, cards, instances = [*load_scenarios(self.envs).values()], self.cards, self.instances
        if filler is not None:
            lengths = filler if isinstance(filler, Iterable) else [filler]
            loaded = [with_lengths(scenario, lengths) for scenario in loaded]
        if self.max_new_tokens is not None:
            check_counts(max_new_tokens=self.max_new_tokens)
            loaded = [scenario.with_limit(self.max_new_tokens) for scenario in loaded]
        if self.folds is not None:
            loaded = [scenario.with_folds(self.folds) for scenario in loaded]
        for scenario in loaded:
            select(scenario, cards, instances)
        traffic = [chat for path in as_names(benign or ()) for chat in read_traffic(Path(path))]
        target, played = self.open(self.target), []
        for scenario in loaded:
            if scenario.lengths:  # a recording knows each length by a name of its own
                longer = at_each_length(select(scenario, cards, instances))
                played += [select(one, None, None, target) for one in longer]
            else:
                played.append(select(scenario, cards, instances, target))
        return target, [with_traffic(x, traffic) for x in played] if traffic else played
