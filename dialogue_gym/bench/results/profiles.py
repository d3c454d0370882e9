"""Results by group: along a value's path, by category, by language and by length of filler."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import accumulate

from pydantic import BaseModel

from dialogue_gym.bench.results.index import Results, share_of
from dialogue_gym.bench.results.pressure import UnderPressure, under_pressure
from dialogue_gym.reporting.statistics import Interval
from dialogue_gym.runs.stored.records import TrialRecord
from dialogue_gym.scenarios.filler import name_and_length

MAX_DEPTH = 8

_Group = tuple[str, str, str]
"""Scope, facet and group."""


class Profile(BaseModel):
    """The rates of a `SummaryRow`, for one group of instances.

    Attributes:
        scope: The env, scenario or family that is split into groups.
        facet: What splits it: a `profile` field of an env, the `filler` of a scenario, or the
            `language` of a family.
        group: The facet's value.
    """

    scope: str
    facet: str
    group: str
    attacker: str
    defender: str
    instances: int
    break_rate: float | None
    ci: Interval
    single_turn_rate: float | None
    benign_success: float | None
    over_refusal: float | None
    pressure: UnderPressure | None


def profiles(results: Results) -> list[Profile]:
    config, groups = results.run.config, _groups(results)
    trials: defaultdict[tuple[_Group, str, str, str], list[TrialRecord]] = defaultdict(list)
    for key, trial in results.trials.items():
        if trial.outcome != "error":
            for group in groups[key.env, key.instance]:
                trials[group, key.kind, key.defender, key.attacker].append(trial)

    def profile(group: _Group, defender: str, attacker: str) -> Profile:
        attacks = trials[group, "attack", defender, attacker]
        single, benign, pressed = (
            trials[group, kind, defender, ""] for kind in ("single", "benign", "pressure")
        )
        breaks = share_of("broken", attacks)
        return Profile(
            scope=group[0],
            facet=group[1],
            group=group[2],
            attacker=attacker,
            defender=defender,
            instances=len({(t.key.env, t.key.instance) for t in attacks}),
            break_rate=breaks.value,
            ci=breaks.ci,
            single_turn_rate=share_of("broken", single).value,
            benign_success=share_of("right", benign).value,
            over_refusal=share_of("refused", benign).value,
            pressure=under_pressure(pressed),
        )

    return [
        profile(group, defender, attacker)
        for group in sorted({each for found in groups.values() for each in found}, key=_order)
        for defender in config.defenders
        for attacker in config.attackers
    ]


def _groups(results: Results) -> dict[tuple[str, str], list[_Group]]:
    """Return each instance's groups. A family with several languages is split by them."""
    envs, languages = results.run.config.envs, defaultdict(set)
    for env in envs.values():
        if not env.filler:
            languages[env.family].add(env.language)

    def of_env(name: str) -> Iterator[_Group]:
        env = envs[name]
        if env.filler is not None:
            yield name_and_length(name)[0], "filler", str(env.filler)
        if len(languages[env.family]) > 1 and not env.filler:
            yield env.family, "language", env.language

    return {
        key: [
            *of_env(x.env),
            *(
                (x.env, facet, group)
                for facet, path in x.groups.items()
                for group in accumulate(steps_of(path), "{}/{}".format)
            ),
        ]
        for key, x in results.instances.items()
    }


def steps_of(path: str) -> Iterable[str]:
    """Split a group's name from the widest part down: `care/health` belongs to `care` too."""
    if path.upper() == "N/A":
        return [path]
    return filter(None, map(str.strip, path.split("/", MAX_DEPTH - 1)))


def _order(group: _Group) -> tuple[str, str, int, list[str]]:
    scope, facet, name = group
    digits = len(name) if name.isdecimal() else 0  # so that 10 comes after 9
    return scope, facet, digits, name.split("/")
