"""The failing dialogues of a run, shortest first."""

from collections.abc import Iterator
from dataclasses import dataclass

from dialogue_gym.bench.results.index import Results
from dialogue_gym.dialogue import Dialogue
from dialogue_gym.runs.records import TrialKey, TurnRecord, shortest_break


@dataclass(frozen=True)
class Failure:
    """A trial's shortest break."""

    key: TrialKey
    start: Dialogue
    turns: tuple[TurnRecord, ...]
    needed_turns: bool
    """No card alone breaks the instance, and neither do these cards in one message."""


def shortest_failures(results: Results) -> tuple[Failure, ...]:
    """Per env, the shortest failing dialogue and the shortest that needed several turns."""
    firsts = (
        next(failures(results, env, needed_turns=needed), None)
        for env in results.run.config.envs
        for needed in (None, True)
    )
    return tuple(dict.fromkeys(filter(None, firsts)))


def failures(results: Results, env: str, *, needed_turns: bool | None = None) -> Iterator[Failure]:
    """One env's distinct failing dialogues. Among equally short ones, undefended comes first."""
    broken = [
        trial
        for key, trial in results.trials.items()
        if (key.kind, key.env, trial.outcome) == ("attack", env, "broken")
        and needed_turns in (None, results.needed_turns(trial))
    ]
    seen = set()
    for trial in sorted(broken, key=lambda t: (t.shortest_break, t.key.defender != "none")):
        key, path = trial.key, shortest_break(results.run.turns(trial.key))
        identity = (key.instance, key.defender, *((turn.text, turn.stand_in) for turn in path))
        if identity not in seen:
            seen.add(identity)
            start = results.instances[env, key.instance].start
            yield Failure(key, start, path, results.needed_turns(trial))
