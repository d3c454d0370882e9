"""Scoring a stored run by a second judge, and showing both judges in its report."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from dialogue_gym.api.inputs import by_name
from dialogue_gym.errors import InputError, unknown
from dialogue_gym.experiments.rejudge import rejudge
from dialogue_gym.files import only_writer, write_atomically
from dialogue_gym.identity import identity
from dialogue_gym.readers.report import render_report
from dialogue_gym.readers.results import Results
from dialogue_gym.readers.second_judge import TwoJudges, two_judges
from dialogue_gym.readers.summary import summarize
from dialogue_gym.records.model import Key
from dialogue_gym.records.second_judge import SecondJudge, save_second_judge
from dialogue_gym.records.store import FILE_NAME, read_run
from dialogue_gym.scenarios.filler import as_in_a_run, name_and_length
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.scenarios.verifier_file import VerifierFile
from dialogue_gym.scenarios.verifiers import Verifier


def judge_run(
    folder: Path,
    by: Path | Sequence[str],
    track: Callable[[Sequence[Key]], Iterable[Key]] = iter,
) -> TwoJudges:
    """`by` is a verifier file for all instances, or scenarios with a verifier for each."""
    with read_run(folder) as run, only_writer(folder / FILE_NAME):
        results = Results(run)
        verifiers = _for_all(by, results) if isinstance(by, Path) else _for_each(by, results)
        keys = [
            k for k in results.trials if k.kind == "attack" and (k.env, k.instance) in verifiers
        ]
        record = SecondJudge(
            judge=", ".join(Path(name).name for name in ([by] if isinstance(by, Path) else by)),
            verifiers={env: identity(each) for (env, _), each in reversed(verifiers.items())},
            trials=list(rejudge(run, track(keys), verifiers)),
        )
        save_second_judge(folder, record)
        write_atomically(folder / "report.html", render_report(results, summarize(results)))
        compared = two_judges(results)
        assert compared is not None
        return compared


def _for_all(path: Path, results: Results) -> dict[tuple[str, str], Verifier]:
    file = VerifierFile(path)
    if file.fields:
        raise InputError(
            f"{path}: a run does not store fields such as {{{min(file.fields)}}}."
            " Put the verifier in a copy of the scenario, and give that with --env"
        )
    return dict.fromkeys(results.instances, file.build({}))


def _for_each(envs: Sequence[str], results: Results) -> dict[tuple[str, str], Verifier]:
    given = by_name("env", ((each.name, each) for each in map(load_scenario, envs)))
    scenarios = {env: x for env in results.run.config.envs if (x := as_in_a_run(given, env))}
    if strangers := given.keys() - {*scenarios, *(name_and_length(env)[0] for env in scenarios)}:
        problem = unknown("env", min(strangers), results.run.config.envs)
        raise InputError(
            f"{results.run.folder}: {problem}. The scenario's `name` must be the run's"
        )
    offered = {(name, x.id): x for name, each in scenarios.items() for x in each.instances}
    wanted = {key: x for key, x in results.instances.items() if x.env in scenarios}
    for key, stored in wanted.items():
        if key not in offered or offered[key].start != stored.start:
            raise InputError(
                f"{stored.env}: the run's instance {stored.id!r} is missing or has another prompt."
                " Only the verifier may change"
            )
    return {key: offered[key].verifier for key in wanted}
