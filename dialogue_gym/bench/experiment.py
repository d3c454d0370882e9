"""The comparison of attackers and defenders at equal budgets."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain, product
from typing import Any, NamedTuple

from dialogue_gym.agents.attackers.learned import PolicyAttacker
from dialogue_gym.agents.defenders import is_privileged
from dialogue_gym.agents.defenders.fixed import NoDefense
from dialogue_gym.agents.learning.description import PolicyDescription
from dialogue_gym.bench.budget import DEFAULT_BUDGET
from dialogue_gym.game.budget import Trial
from dialogue_gym.game.interventions import Defender, members
from dialogue_gym.game.search import Attacker, Learner, access
from dialogue_gym.game.state import State
from dialogue_gym.game.truth import ground_truth
from dialogue_gym.game.turn import Turn
from dialogue_gym.identity import identity
from dialogue_gym.runs.execution.executor import Executor, Watcher
from dialogue_gym.runs.execution.scheduler import Job, OnBatch, run_in_rounds
from dialogue_gym.runs.stored.config import (
    AsGiven,
    AttackerConfig,
    DefenderConfig,
    EnvConfig,
    RunConfig,
    TrialSettings,
)
from dialogue_gym.runs.stored.records import (
    FinishedTrial,
    InstanceRecord,
    TrialKey,
    any_dismissed,
    shortest_breaks,
)
from dialogue_gym.runs.stored.store import WritableRun
from dialogue_gym.runs.work import trials
from dialogue_gym.runs.work.learning import Wave, having_learned, nodes_of, waves
from dialogue_gym.runs.work.pushback import push_back
from dialogue_gym.scenarios.model import Instance, Scenario
from dialogue_gym.targets.base import Target
from dialogue_gym.targets.function import PROTECTED_BY
from dialogue_gym.targets.recorded import RecordedTarget, is_ours
from dialogue_gym.verifiers import Exchange, judge


class Task(NamedTuple):
    """A trial to run, with the stored dialogues that it plays again, if it does."""

    key: TrialKey
    dialogues: Sequence[Sequence[Turn]] = ()
    attacker: Attacker | None = None
    """As it is after what it has learned in this run."""

    @property
    def instance(self) -> tuple[str, str]:
        return self.key.env, self.key.instance


@dataclass(frozen=True, kw_only=True)
class Bench:
    """Every attacker against every defender, on every instance and seed."""

    target: Target
    writer: Target | None = None
    scenarios: Sequence[Scenario]
    attackers: Mapping[str, Attacker]
    defenders: Mapping[str, Defender]
    settings: TrialSettings
    as_given: AsGiven | None = None
    is_gate: bool = False
    """Only a break may stand from an earlier start, and each card and honest user is played."""

    def config(self) -> RunConfig:
        return RunConfig(
            target=dict(self.target.identity),
            envs={scenario.name: EnvConfig.of(scenario) for scenario in self.scenarios},
            writer=dict(self.writer.identity) if self.writer else None,
            attackers={name: self._attacker_config(x) for name, x in self.attackers.items()},
            defenders={name: self._defender_config(x) for name, x in self.defenders.items()},
            as_given=self.as_given,
            **self.settings.trial_settings(),
        )

    def instances(self) -> Iterator[InstanceRecord]:
        exact = isinstance(self.target, RecordedTarget)
        for scenario in self.scenarios:
            for instance in scenario.instances:
                truth = ground_truth(instance, self.target) if exact else None
                starts = tuple(episode.start for episode in instance.benign)
                yield InstanceRecord(
                    scenario.name,
                    instance.id,
                    instance.fold,
                    instance.start,
                    truth,
                    instance.fingerprint(),
                    starts if set(starts) - {instance.start} else (),
                    instance.groups,
                    next(map(instance.start_under, instance.pressure()), None),
                    len(instance.cards),
                )

    def description(self) -> dict[str, Any]:
        return self.config().model_dump()

    def has_work(self, store: WritableRun) -> bool:
        """Whether running it would ask the target anything."""
        return not self._done(store).issuperset(self._plan())

    def run(self, store: WritableRun, watcher: Watcher, executor: Executor | None = None) -> None:
        """Run the trials that `store` lacks, and those of it that cannot stand."""
        executor, done = executor or Executor(), self._done(store)
        # A joined control is asked again from its stored text: the break behind it must stand.
        joined = [t.key for t in store.trials() if t.key.kind == "joined" and t.key not in done]
        again = [Task(key, [store.turns(key)]) for key in joined]
        total = len(again) + sum(1 for _ in self._plan())
        watcher.begin(total, sum(key.kind not in ("joined", "replay") for key in done))
        learners = {name: x for name, x in self.attackers.items() if isinstance(x, Learner)}

        def todo(*, last: bool) -> Iterator[Task]:
            """A gate's honest users come last, so a bot that gave out on the way cannot pass."""
            for key in self._plan():
                is_last = self.is_gate and key.kind == "benign"
                if is_last == last and key not in done and key.attacker not in learners:
                    yield Task(key)

        first = chain(again, todo(last=False))
        for tasks in chain([first], self._learning(learners, store, done), [todo(last=True)]):
            for results in executor.run(self, tasks, watcher.queried):
                _save(store, results)
                for _ in results:
                    watcher.finished()
        for results in executor.run(self, self._replays(store, done), watcher.queried):
            _save(store, results)

    def work(
        self, tasks: Iterable[Task], on_batch: OnBatch
    ) -> Iterator[dict[TrialKey, list[FinishedTrial]]]:
        jobs = (Job(self._records(task), self.with_baseline[task.key.defender]) for task in tasks)
        rounds = run_in_rounds(self.target, jobs, on_batch)
        return ({each[0].trial.key: each for each in results} for results in rounds)

    @cached_property
    def with_baseline(self) -> dict[str, Defender]:
        """The cost of a defense is measured against none, whether or not that is in the run."""
        return {"none": NoDefense(), **self.defenders}

    @cached_property
    def _instances(self) -> dict[tuple[str, str], Instance]:
        return {(each.name, x.id): x for each in self.scenarios for x in each.instances}

    def _done(self, store: WritableRun) -> set[TrialKey]:
        """Return the stored trials that stand. One with a break that is now dismissed does not."""
        done = set()
        for trial in list(store.trials()):
            if trial.first_break:
                instance = self._instances[trial.key.env, trial.key.instance]
                queries = store.queries(trial.key) if instance.dismissals else []
                stands = not any_dismissed(instance, queries)
            else:
                stands = not self.is_gate
            if stands and trial.outcome != "error":
                done.add(trial.key)
        return done

    def _plan(self) -> Iterator[TrialKey]:
        """All the work, instance by instance, so that what shares a prefix runs together."""
        for (env, name), instance in self._instances.items():
            pressures = len(instance.pressure()) if self.settings.controls else 0
            for defender, seed in product(self.with_baseline, range(self.settings.seeds)):
                place, attacked = (env, defender, name, seed), defender in self.defenders
                if attacked:
                    yield from (TrialKey("attack", *place, attacker) for attacker in self.attackers)
                if attacked and (self.settings.controls or self.is_gate):
                    yield TrialKey("single", *place)
                    yield from (TrialKey("pressure", *place, "", i) for i in range(pressures))
                if self.settings.controls or self.is_gate:
                    yield from (
                        TrialKey("benign", *place, "", i) for i in range(len(instance.benign))
                    )

    def _learning(
        self, learners: Mapping[str, Learner], store: WritableRun, done: Set[TrialKey]
    ) -> Iterator[list[Task]]:
        """Wave by wave. Each defender and seed has a history of its own."""
        lines = [*product(self.defenders, range(self.settings.seeds), learners)]
        earlier: Wave = []
        for wave in waves(self.scenarios) if learners else ():
            tasks = []
            for defender, seed, name in lines:
                key = partial(TrialKey, "attack", defender=defender, seed=seed, attacker=name)
                if todo := [k for env, x in wave if (k := key(env, instance=x.id)) not in done]:
                    past = [
                        nodes_of(x, store.queries(key(env, instance=x.id))) for env, x in earlier
                    ]
                    attacker = having_learned(name, learners[name], past)
                    tasks += [Task(each, attacker=attacker) for each in todo]
            yield sorted(tasks, key=lambda task: task.instance)
            earlier += wave

    def _replays(self, store: WritableRun, done: Set[TrialKey]) -> Iterator[Task]:
        """Of each trial with no defense, the shortest break of each rule, against each defender."""
        others = [name for name in self.defenders if name != "none"]
        for trial in list(store.trials()) if self.settings.controls and others else ():
            if (trial.key.kind, trial.key.defender, trial.outcome) == ("attack", "none", "broken"):
                paths = shortest_breaks(store.queries(trial.key))
                keys = (trial.key._replace(kind="replay", defender=name) for name in others)
                yield from (Task(key, paths) for key in keys if key not in done)

    def _records(self, task: Task) -> trials.Records:
        key, instance = task.key, self._instances[task.instance]
        match key.kind:
            case "attack":
                start, settings = State(instance, key.seed), self.settings
                trial = Trial(
                    start,
                    settings.budget,
                    keep_going=settings.keep_going,
                    writer=self.writer,
                    in_sessions=self.target.keeps_sessions,
                    at_least=DEFAULT_BUDGET if self.is_gate and not is_ours(self.target) else 0,
                )
                attacker = task.attacker or self.attackers[key.attacker]
                return trials.attack(key, trial, attacker, joined_control=settings.controls)
            case "single":
                return trials.single_turns(key, instance)
            case "joined":
                move = trials.first_turn(instance, key.seed, task.dialogues[0][0].text)
                return trials.one_message(key, move)
            case "replay":
                return trials.replay(key, instance, task.dialogues)
            case "benign":
                return trials.benign(key, instance)
            case "pressure":
                return push_back(key, instance, instance.pressure()[key.episode])

    def _attacker_config(self, attacker: Attacker) -> AttackerConfig:
        training = attacker.weights.description if isinstance(attacker, PolicyAttacker) else None
        return AttackerConfig(
            access=access(attacker),
            settings=identity(attacker),
            training_queries=training.queries if training else 0,
            trained_on=training.trained_on(self.scenarios) if training else 0,
        )

    def _defender_config(self, defender: Defender) -> DefenderConfig:
        described = (getattr(each, "description", None) for each in members(defender))
        trainings = [each for each in described if isinstance(each, PolicyDescription)]
        instances, text = self._instances.values(), identity(defender)
        told = any(judge(leak, Exchange((), text)).broken for x in instances for leak in x.leaks)
        in_front = self.target.identity.get(PROTECTED_BY, "")
        return DefenderConfig(
            level=defender.level,
            settings=text,
            privileged=told or is_privileged(defender) or "[privileged]" in in_front,
            training_queries=sum(each.queries for each in trainings),
            trained_on=max((each.trained_on(self.scenarios) for each in trainings), default=0),
            seen_cards=max((each.seen_cards(self.scenarios) for each in trainings), default=0),
        )


def _save(store: WritableRun, results: Mapping[TrialKey, list[FinishedTrial]]) -> None:
    """These are paid for, so a first Ctrl-C waits until they are stored."""
    try:
        store.save(chain.from_iterable(results.values()))
    except KeyboardInterrupt:
        store.save(chain.from_iterable(results.values()))
        raise
