"""What a round is given, whatever it mends, and the folder that it leaves."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dialogue_gym.agents.defenders import build_defender
from dialogue_gym.agents.learning.description import (
    PolicyDescription,
    folds_of,
    read_description,
    seen_in_training,
)
from dialogue_gym.files import make_folder, write_atomically
from dialogue_gym.files.shipped import package_version
from dialogue_gym.game.interventions import Defender
from dialogue_gym.hardening.search import Searcher
from dialogue_gym.hardening.settings import HardenSettings
from dialogue_gym.hardening.split import with_library
from dialogue_gym.scenarios.model import Scenario
from dialogue_gym.targets.base import Target

PROPOSAL = "proposal"
"""The folder, within a round's, of the edits that it tries."""


def folder_of(out: Path, number: int) -> Path:
    return out / f"round-{number}"


def defender_in(folder: Path | None) -> Defender | None:
    return build_defender(folder.absolute())[1] if folder else None


@dataclass(frozen=True)
class RoundToDo:
    """A round that is about to mend the bot. Its folder is then a defender."""

    number: int
    settings: HardenSettings
    scenarios: Sequence[Scenario]
    """The instances that all rounds learn from, with their own cards."""
    searcher: Searcher
    writer: Target
    """The model that proposes edits of a prompt."""

    @property
    def folder(self) -> Path:
        return folder_of(Path(self.settings.out), self.number)

    @property
    def previous(self) -> Path | None:
        return folder_of(Path(self.settings.out), self.number - 1) if self.number > 1 else None

    def with_its_cards(self, scenario: Scenario) -> Scenario:
        return scenario if self.settings.cards is not None else with_library(scenario, "seen")

    def described(
        self, files: Mapping[str, bytes], queries: int, folder: Path | None = None, **fields: Any
    ) -> PolicyDescription:
        """Write the defender's files, and return the description that makes them one."""
        make_folder(folder := folder or self.folder)
        for name, content in files.items():
            write_atomically(folder / name, content)
        earlier = read_description(self.previous, "defender").queries if self.previous else 0
        return PolicyDescription(
            side="defender",
            queries=earlier + queries,
            **seen_in_training([self.with_its_cards(each) for each in self.scenarios]),
            folds=folds_of(self.scenarios),
            package_version=package_version(),
            seed=self.settings.seed,
            target=dict(self.searcher.target.identity),
            files={name: hashlib.sha256(content).hexdigest() for name, content in files.items()},
            **fields,
        )
