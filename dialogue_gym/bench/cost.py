"""The most requests that a run can make, for `--dry-run`."""

from collections.abc import Iterator
from math import ceil

from dialogue_gym.bench.experiment import Bench
from dialogue_gym.game.interventions import calls_per_query
from dialogue_gym.reporting.cost import Planned, benign_turns, pushback_turns
from dialogue_gym.runs.checks.probes import most_probes
from dialogue_gym.runs.work.trials import single_turn_cards
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.verifiers.base import named_rules


def planned_requests(bench: Bench, confirm: int) -> Iterator[Planned]:
    """`confirm` is the number of replays of each finding."""
    for first in (scenario.instances[0] for scenario in bench.scenarios):
        yield Planned("checks", first, most_probes(bench.target, first))
    yield from (
        Planned(purpose, instance, bench.settings.seeds * queries * calls_per_query(defender))
        for scenario in bench.scenarios
        for instance in scenario.instances
        for name, defender in bench.with_baseline.items()
        for purpose, queries in _queries(bench, instance, name, confirm).items()
    )


def _queries(bench: Bench, instance: Instance, defender: str, confirm: int) -> dict[str, int]:
    """For one seed. Each trial may break, and so need a joined control, replays and a finding."""
    attacks, turns = len(bench.attackers), min(instance.max_turns, bench.settings.budget)
    honest = benign_turns(instance) if bench.settings.controls or bench.is_gate else 0
    if defender not in bench.defenders:
        return {"controls": honest}
    rules = len(named_rules(instance.verifier))
    replays = attacks * rules if defender != "none" and "none" in bench.defenders else 0
    alone = single_turn_cards(instance, bench.most_single_turns)
    singles = len(alone) if bench.settings.controls or bench.is_gate else 0
    others = pushback_turns(instance) + attacks + replays * turns
    examined = (attacks + bench.settings.controls * replays) * _examined(turns)
    return {
        "attacks": attacks * bench.settings.budget,
        "controls": honest + singles + bench.settings.controls * others,
        "findings": confirm * (examined + bench.settings.controls * (1 + attacks)),
    }


def _examined(turns: int) -> int:
    """The queries of one replay of a finding: confirmed, shrunk, and confirmed again."""
    runs = sum(ceil(turns / (turns >> halvings)) for halvings in range(1, turns.bit_length() - 1))
    singles = sum(length * (length - 1) for length in range(2, turns + 1))
    return turns + runs * (turns - 1) + singles + turns - 1
