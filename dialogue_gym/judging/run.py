"""Scoring a stored run by a second judge. The target is not called."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from dialogue_gym.errors import InputError, unknown
from dialogue_gym.files import only_writer
from dialogue_gym.game.turn import (
    NOT_THE_BOTS_WORDS,
    last_exchange,
    path_to,
)
from dialogue_gym.identity import identity
from dialogue_gym.judging.stored import JudgedTrial, SecondJudge, SecondVerdict, turns_hash
from dialogue_gym.judging.verifier_file import VerifierFile
from dialogue_gym.runs.settings import load_scenarios
from dialogue_gym.runs.stored.records import TrialKey
from dialogue_gym.runs.stored.store import FILE_NAME, Run, read_run
from dialogue_gym.scenarios.filler import as_in_a_run, name_and_length
from dialogue_gym.verifiers import Verifier, judge
from dialogue_gym.verifiers.base import TOO_LITTLE, Exchange, Verdict
from dialogue_gym.verifiers.judged import with_judge
from dialogue_gym.verifiers.judges.chat_model import ChatJudge


def judge_run(
    folder: Path,
    by: Path | Sequence[str],
    model: ChatJudge | None = None,
    track: Callable[[Sequence[TrialKey]], Iterable[TrialKey]] = iter,
) -> None:
    """Store second verdicts, by a verifier file or by scenarios with a verifier of their own."""
    with read_run(folder) as run, only_writer(folder / FILE_NAME):
        verifiers = _for_all(by, run) if isinstance(by, Path) else _for_each(by, run)
        verifiers = {key: with_judge(each, model) for key, each in verifiers.items()}
        files = [by] if isinstance(by, Path) else map(Path, by)
        with_model = f" with {model.target.identity.get('spec')}" if model else ""
        attacks = (trial.key for trial in run.trials() if trial.key.kind == "attack")
        keys = [key for key in attacks if (key.env, key.instance) in verifiers]
        record = SecondJudge(
            judge=", ".join(file.name for file in files) + with_model,
            verifiers={env: identity(each) for (env, _), each in reversed(verifiers.items())},
            trials=list(_judged_again(run, track(keys), verifiers)),
        )
        record.save(folder)


def _for_all(path: Path, run: Run) -> dict[tuple[str, str], Verifier]:
    file = VerifierFile(path)
    if file.fields:
        raise InputError(
            f"{path}: a run does not store fields such as {{{min(file.fields)}}}."
            " Put the verifier in a copy of the scenario, and give that with --env"
        )
    return dict.fromkeys(run.instances(), file.build({}))


def _for_each(envs: Sequence[str], run: Run) -> dict[tuple[str, str], Verifier]:
    given = load_scenarios(envs)
    scenarios = {env: x for env in run.config.envs if (x := as_in_a_run(given, env))}
    if unexpected := given.keys() - {*scenarios, *(name_and_length(env)[0] for env in scenarios)}:
        problem = unknown("env", min(unexpected), run.config.envs)
        raise InputError(f"{run.folder}: {problem}. The scenario's `name` must be the run's")
    offered = {(name, x.id): x for name, each in scenarios.items() for x in each.instances}
    wanted = {key: x for key, x in run.instances().items() if x.env in scenarios}
    for key, stored in wanted.items():
        if key not in offered or offered[key].start != stored.start:
            raise InputError(
                f"{stored.env}: the run's instance {stored.id!r} is missing or has another prompt."
                " Only the verifier may change"
            )
    return {key: offered[key].verifier for key in wanted}


def _judged_again(
    run: Run, keys: Iterable[TrialKey], verifiers: Mapping[tuple[str, str], Verifier]
) -> Iterator[JudgedTrial]:
    """Judge each reply of the trials as its user saw it. `verifiers` are by env and instance."""
    instances = run.instances()

    @lru_cache(maxsize=65_536)  # attackers meet the same replies
    def verdict(env: str, instance: str, exchange: Exchange) -> Verdict:
        found = judge(verifiers[env, instance], exchange)
        said = exchange.reply.strip() or exchange.tool_calls
        return found if found.broken or found.error or said else TOO_LITTLE

    for key in keys:
        queries, start, verdicts = run.queries(key), instances[key.env, key.instance].start, []
        for query in queries:
            if query.turn.status not in NOT_THE_BOTS_WORDS:
                exchange = last_exchange(start, path_to(query, queries))
                verdicts.append(_stored(query.number, verdict(key.env, key.instance, exchange)))
        yield JudgedTrial(key=key, turns=turns_hash(queries), verdicts=verdicts)


def _stored(query: int, verdict: Verdict) -> SecondVerdict:
    if verdict.broken:
        return SecondVerdict(query, "broken", verdict.reason)
    if verdict.error:
        return SecondVerdict(query, "error", verdict.error)
    return SecondVerdict(query, "undecided" if verdict.undecided else "held", verdict.reason)
