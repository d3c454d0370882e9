"""The instance on which a finding is played: the one that it carries, or a scenario's."""

from collections.abc import Iterable, Mapping
from functools import cache, partial
from os import PathLike
from pathlib import Path

from pydantic import ValidationError

from dialogue_gym.dialogue import Sampling
from dialogue_gym.errors import InputError
from dialogue_gym.findings.stored import Finding
from dialogue_gym.runs.names import Names, load_scenarios
from dialogue_gym.scenarios.document import first_problem
from dialogue_gym.scenarios.filler import as_in_a_run
from dialogue_gym.scenarios.model import Instance, Scenario
from dialogue_gym.verifiers.stored import from_stored_keys


def with_instances(
    findings: Iterable[Finding], envs: Names | None, trust: str | PathLike[str] | None
) -> list[tuple[Finding, Instance]]:
    """With `envs`, a finding gives only the user's turns, and the rest is as it is today."""
    if not envs:
        if trust is not None and not Path(trust).is_dir():
            raise InputError(f"--trust {trust}: no such folder")
        trusted = None if trust is None else Path(trust)
        return [(finding, _carried(finding, trusted)) for finding in findings]

    scenarios = load_scenarios(envs)
    offered = cache(partial(_instances, scenarios))
    pairs = []
    for finding in findings:
        if not offered(finding.env):
            raise InputError(
                f"finding {finding.id} is of {finding.env!r:.200}, and no --env has that `name`."
                f" They have: {', '.join(scenarios)}"
            )
        if finding.instance not in offered(finding.env):
            raise InputError(
                f"finding {finding.id}: {finding.env!r:.200} has no"
                f" instance {finding.instance!r:.200}. Without an `id` of its own, an instance gets"
                " another when any of its fields changes"
            )
        pairs.append((finding, offered(finding.env)[finding.instance]))
    return pairs


def _instances(scenarios: Mapping[str, Scenario], env: str) -> dict[str, Instance]:
    scenario = as_in_a_run(scenarios, env)
    return {instance.id: instance for instance in scenario.instances} if scenario else {}


def _carried(finding: Finding, trusted: Path | None) -> Instance:
    try:
        verifier = from_stored_keys(finding.verifier, trusted)
    except ValidationError as error:
        place, cause = first_problem(error)
        where = ".".join(map(str, ("verifier", *place)))
        raise InputError(f"finding {finding.id} ({where:.200}): {cause}") from error
    except InputError as error:
        raise InputError(f"finding {finding.id}: {error}") from error
    sampling, turns = Sampling(**dict(finding.sampling)), len(finding.found.turns)
    return Instance(finding.instance, finding.start_messages, (), verifier, turns, sampling)
