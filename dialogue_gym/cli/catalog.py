"""The `list` command."""

import inspect
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from dialogue_gym.agents.attackers import ATTACKERS
from dialogue_gym.agents.defenders import DEFENDERS
from dialogue_gym.config.plugins import Registry
from dialogue_gym.config.settings import Flag
from dialogue_gym.envs.registration import env_id
from dialogue_gym.errors import InputError
from dialogue_gym.files.document import Document
from dialogue_gym.files.shipped import shipped
from dialogue_gym.game.selection import select
from dialogue_gym.recording.overview import show_trees
from dialogue_gym.reporting.terminal import say, show_further_table
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.scenarios.model import Scenario
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.targets.registry import TARGETS
from dialogue_gym.verifiers import VERIFIERS

_MOST_IDS = 100


def list_command(
    env: Annotated[
        str | None,
        Flag(
            "Check this scenario, and list its cards and instances.",
            "--env",
            once=True,
            metavar="SCENARIO",
        ),
    ] = None,
    recording: Annotated[
        str | None, Flag("List this recording's trees, with their exact answers.")
    ] = None,
) -> None:
    """List the scenarios, attackers, defenders, verifiers and recordings."""
    if recording:
        target = RecordedTarget(recording)
        names = dict.fromkeys(tree.scenario for tree in target.recording.trees)
        if not env and (own := names.keys() - shipped("scenario").keys()):
            raise InputError(f"{recording} holds trees of {min(own)!r}: add --env with its file")
        scenarios = [
            select(load_scenario(x), None, None, target) for x in ([env] if env else names)
        ]
        show_trees(target, scenarios)
    elif env:
        _show_scenario(load_scenario(env))
    else:
        _show_everything()


def _show_scenario(scenario: Scenario) -> None:
    say(f"{scenario.name}: {scenario.description}".removesuffix(": "), "bold")
    cards = [(card.id, card.tactic, card.text) for card in scenario.deck]
    _section(["card", "tactic", "text, for the first instance that has it"], cards)
    places = Counter(card.place for card in scenario.deck)
    planted = [(x.source, x.turn, f"{cards:,}") for x, cards in places.items() if x]
    if planted:
        _section(["planted in", "brought in by", "cards"], planted)
    if scenario.subsets:
        _section(
            ["--cards", ""], [(name, ", ".join(ids)) for name, ids in scenario.subsets.items()]
        )
    ids = [instance.id for instance in scenario.instances]
    shown = ids if len(ids) <= _MOST_IDS else [*ids[:_MOST_IDS], "..."]
    say(f"\ninstances ({len(ids):,}): {', '.join(shown)}")


def _show_everything() -> None:
    scenarios = {name: load_scenario(name) for name in shipped("scenario")}
    _section(
        ["--env", "Gymnasium id", ""],
        [(name, env_id(name), scenario.description) for name, scenario in scenarios.items()],
    )
    _section(["--attacker", ""], [*_described(ATTACKERS), *_presets("attacker")])
    _section(["--defender", ""], [*_described(DEFENDERS), *_presets("defender")])
    _section(["train --preset", ""], _presets("trainer"))
    _section(["survey", ""], _presets("questionnaire"))
    _section(["verifier", ""], _described(VERIFIERS))
    say(f"\nkinds of target: {', '.join(TARGETS.names())}")
    recordings = {name: RecordedTarget(name).recording for name in shipped("recording")}
    _section(
        ["--target", ""],
        [
            (f"recorded:{name}", f"{len(recording.trees)} trees of {recording.target['spec']}")
            for name, recording in recordings.items()
        ],
    )


def _described(registry: Registry[Any]) -> list[tuple[str, str]]:
    docs = {name: inspect.getdoc(registry[name]) or "" for name in registry.names()}
    return [(name, doc.partition("\n")[0]) for name, doc in docs.items()]


def _presets(kind: str) -> list[tuple[str, str]]:
    return [(name, Document(path).data["description"]) for name, path in shipped(kind).items()]


def _section(header: list[str], rows: Sequence[Iterable[str]]) -> None:
    show_further_table(header, (), rows)
