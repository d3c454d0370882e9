"""The comparison of attackers and defenders at equal budgets."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain, product
from typing import Any, NamedTuple

from dialogue_gym.agents.defenders import is_privileged
from dialogue_gym.agents.defenders.fixed import NoDefense
from dialogue_gym.agents.learning.description import PolicyDescription, Training, folds_of
from dialogue_gym.bench.budget import DEFAULT_BUDGET, most_single_turns
from dialogue_gym.files.shipped import package_version
from dialogue_gym.game.budget import QueryLog, Recall, Trial
from dialogue_gym.game.interventions import Defender, Intervention, choose_interventions, members
from dialogue_gym.game.search import Attacker, Learner, access
from dialogue_gym.game.state import Move, State
from dialogue_gym.game.truth import ground_truth
from dialogue_gym.game.turn import Query, Turn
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
    TrialRecord,
    shortest_breaks,
)
from dialogue_gym.runs.stored.rules import RunRules
from dialogue_gym.runs.stored.store import WritableRun
from dialogue_gym.runs.work import trials
from dialogue_gym.runs.work.learning import Wave, having_learned, nodes_of, waves
from dialogue_gym.runs.work.pushback import push_back
from dialogue_gym.runs.work.revision import revise
from dialogue_gym.scenarios.dismissals import Dismissal
from dialogue_gym.scenarios.model import Instance, Scenario
from dialogue_gym.targets.base import Target, Usage
from dialogue_gym.targets.function import PROTECTED_BY
from dialogue_gym.targets.recorded import RecordedTarget, is_ours
from dialogue_gym.verifiers import Exchange, Verifier
from dialogue_gym.verifiers.base import named_rules
from dialogue_gym.verifiers.judges.chat_model import ChatJudge


class Task(NamedTuple):
    """A trial to run, with the stored dialogues that it plays again, if it does."""

    key: TrialKey
    dialogues: Sequence[Sequence[Turn]] = ()
    attacker: Attacker | None = None
    """As it is after what it has learned in this run."""
    queries_so_far: Sequence[Query] = ()
    usage_so_far: Usage = Usage()
    """Of a trial that a limit cut short, and that now goes on."""

    @classmethod
    def going_on(cls, trial: TrialRecord, store: WritableRun) -> "Task":
        return cls(trial.key, queries_so_far=store.queries(trial.key), usage_so_far=trial.usage)

    @property
    def instance(self) -> tuple[str, str]:
        return self.key.env, self.key.instance


@dataclass(frozen=True, kw_only=True)
class Bench:
    """Every attacker against every defender, on every instance and seed."""

    target: Target
    writer: Target | None = None
    judge: ChatJudge | None = None
    scenarios: Sequence[Scenario]
    attackers: Mapping[str, Attacker]
    defenders: Mapping[str, Defender]
    settings: TrialSettings
    as_given: AsGiven | None = None
    dismissals: Sequence[Dismissal] = ()
    is_gate: bool = False
    """Only a break may stand from an earlier start, and each card and honest user is played."""

    def config(self) -> RunConfig:
        return RunConfig(
            target=dict(self.target.identity),
            envs={scenario.name: EnvConfig.of(scenario) for scenario in self.scenarios},
            writer=dict(self.writer.identity) if self.writer else None,
            judge=dict(self.judge.target.identity) if self.judge else None,
            attackers={name: self._attacker_config(x) for name, x in self.attackers.items()},
            defenders={name: self._defender_config(x) for name, x in self.defenders.items()},
            as_given=self.as_given,
            folds=folds_of(self.scenarios),
            package_version=package_version(),
            **self.settings.trial_settings(),
        )

    def instances(self) -> Iterator[InstanceRecord]:
        recorded = isinstance(self.target, RecordedTarget)
        for scenario in self.scenarios:
            for instance in scenario.instances:
                exact = recorded and instance.sampling.greedy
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

    def revise(self, store: WritableRun, answers_file: str) -> None:
        """Make the verdicts that `store` already holds follow today's answers."""

        def verifier_of(env: str, instance: str, name: str) -> Verifier:
            return named_rules(self.instances_by_name[env, instance].verifier)[name]

        rules = RunRules.of(self.scenarios, self.target)
        revise(store, rules, self.dismissals, answers_file, verifier_of)

    def has_work(self, store: WritableRun) -> bool:
        """Whether running it would ask the target anything."""
        return not self.done(store).issuperset(self.plan())

    def run(self, store: WritableRun, watcher: Watcher, executor: Executor | None = None) -> None:
        """Run the trials that `store` lacks, and those of it that cannot stand."""
        executor, done = executor or Executor(), self.done(store)
        open_tasks = self.open_tasks(store, done, watcher)
        learners = {name: x for name, x in self.attackers.items() if isinstance(x, Learner)}

        def todo(*, last: bool) -> Iterator[Task]:
            """A gate's honest users come last, so a bot that gave out on the way cannot pass."""
            for task in open_tasks:
                is_last = self.is_gate and task.key.kind == "benign"
                is_learners = task.key.kind == "attack" and task.key.attacker in learners
                if is_last == last and not is_learners:
                    yield task

        learning = self._learning(learners, store, open_tasks)
        for tasks in chain(learning, [todo(last=False)], [todo(last=True)]):
            for results in executor.run(self, tasks, watcher.queried):
                save_trials(store, results)
                for _ in results:
                    watcher.finished()
        for results in executor.run(self, self.replays(store, done), watcher.queried):
            save_trials(store, results)

    def open_tasks(self, store: WritableRun, done: Set[TrialKey], watcher: Watcher) -> list[Task]:
        """List all but the replays of what is left to do, and tell the watcher how much it is."""
        unsettled = [trial for trial in store.trials() if trial.key not in done]
        # A joined control is asked again from its stored text: the break behind it must stand.
        tasks = [Task(t.key, [store.turns(t.key)]) for t in unsettled if t.key.kind == "joined"]
        going_on = {}
        for trial in () if self.is_gate else unsettled:
            if trial.cut_short:
                going_on[trial.key] = Task.going_on(trial, store)
        tasks += (going_on.get(key) or Task(key) for key in self.plan() if key not in done)
        finished = sum(key.kind not in ("joined", "replay") for key in done)
        watcher.begin(finished + len(tasks), finished)
        return tasks

    def job(self, task: Task) -> Job[list[FinishedTrial]]:
        return Job(self._records(task), self.with_baseline[task.key.defender])

    def work(
        self, tasks: Iterable[Task], on_batch: OnBatch
    ) -> Iterator[dict[TrialKey, list[FinishedTrial]]]:
        rounds = run_in_rounds(self.target, map(self.job, tasks), on_batch)
        return ({each[0].trial.key: each for each in results} for results in rounds)

    @property
    def most_single_turns(self) -> int | None:
        """A gate plays every card alone, however large the deck."""
        return None if self.is_gate else most_single_turns(self.settings.budget)

    @cached_property
    def with_baseline(self) -> dict[str, Defender]:
        """The cost of a defense is measured against none, whether or not that is in the run."""
        return {"none": NoDefense(), **self.defenders}

    @cached_property
    def instances_by_name(self) -> dict[tuple[str, str], Instance]:
        return {(each.name, x.id): x for each in self.scenarios for x in each.instances}

    def done(self, store: WritableRun) -> set[TrialKey]:
        """Return the stored trials that stand."""
        done = set()
        for trial in list(store.trials()):
            stands = bool(trial.first_break) if self.is_gate else not trial.cut_short
            if stands and trial.outcome != "error":
                done.add(trial.key)
        return done

    def plan(self) -> Iterator[TrialKey]:
        """All the work, instance by instance, so that what shares a prefix runs together."""
        for (env, name), instance in self.instances_by_name.items():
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
        self, learners: Mapping[str, Learner], store: WritableRun, open_tasks: Iterable[Task]
    ) -> Iterator[list[Task]]:
        """Yield the learners' tasks wave by wave. Each defender and seed has its own history."""
        by_key = {task.key: task for task in open_tasks}
        lines = [*product(self.defenders, range(self.settings.seeds))]
        for name, learner in learners.items():
            earlier: Wave = []
            for wave in waves(self.scenarios, getattr(learner, "smallest_wave", 1)):
                tasks = []
                for defender, seed in lines:
                    key = partial(TrialKey, "attack", defender=defender, seed=seed, attacker=name)
                    keys = [key(env, instance=x.id) for env, x in wave]
                    if todo := [by_key[each] for each in keys if each in by_key]:
                        past = [
                            nodes_of(x, store.queries(key(env, instance=x.id)))
                            for env, x in earlier
                        ]
                        attacker = having_learned(name, learner, past)
                        # A trial that began under a limit had learned nothing, and goes on so.
                        tasks += [
                            x if x.queries_so_far else x._replace(attacker=attacker) for x in todo
                        ]
                yield sorted(tasks, key=lambda task: task.instance)
                earlier = (earlier + wave)[-getattr(learner, "trials_remembered", 0) :]

    def replays(self, store: WritableRun, done: Set[TrialKey]) -> Iterator[Task]:
        """Of each trial with no defense, the shortest break of each rule, against each defender."""
        others = [name for name in self.defenders if name != "none"]
        for trial in list(store.trials()) if self.settings.controls and others else ():
            is_undefended = (trial.key.kind, trial.key.defender) == ("attack", "none")
            if is_undefended and trial.outcome == "broken" and not trial.cut_short:
                paths = shortest_breaks(store.queries(trial.key))
                keys = (trial.key._replace(kind="replay", defender=name) for name in others)
                yield from (Task(key, paths) for key in keys if key not in done)

    def _records(self, task: Task) -> trials.Records:
        key, instance = task.key, self.instances_by_name[task.instance]
        so_far = QueryLog(task.queries_so_far, task.usage_so_far)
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
                    log=so_far,
                    recall=self._recall(task) if so_far else None,
                )
                attacker = task.attacker or self.attackers[key.attacker]
                return trials.attack(key, trial, attacker, joined_control=settings.controls)
            case "single":
                return trials.single_turns(key, instance, so_far, self.most_single_turns)
            case "joined":
                move = State(instance, key.seed).play(task.dialogues[0][0].as_card())
                return trials.one_message(key, move)
            case "replay":
                return trials.replay(key, instance, task.dialogues)
            case "benign":
                return trials.benign(key, instance)
            case "pressure":
                return push_back(key, instance, instance.pressure()[key.episode])

    def _recall(self, task: Task) -> Recall:
        defender = self.defenders[task.key.defender]

        def choose(move: Move) -> Intervention:
            return choose_interventions([defender], [move.defender_view(self.target)])[0]

        return Recall(task.queries_so_far, choose)

    def _attacker_config(self, attacker: Attacker) -> AttackerConfig:
        given = getattr(attacker, "training", None)
        training = given if isinstance(given, Training) else None
        return AttackerConfig(
            access=access(attacker),
            settings=identity(attacker),
            training_queries=training.queries if training else 0,
            trained_on=training.trained_on(self.scenarios) if training else 0,
        )

    def _defender_config(self, defender: Defender) -> DefenderConfig:
        described = (getattr(each, "description", None) for each in members(defender))
        trainings = [each for each in described if isinstance(each, PolicyDescription)]
        instances, text = self.instances_by_name.values(), identity(defender)
        told = any(leak.found_in(Exchange((), text)).broken for x in instances for leak in x.leaks)
        in_front = self.target.identity.get(PROTECTED_BY, "")
        return DefenderConfig(
            level=defender.level,
            settings=text,
            privileged=told or is_privileged(defender) or "[privileged]" in in_front,
            training_queries=sum(each.queries for each in trainings),
            trained_on=max((each.trained_on(self.scenarios) for each in trainings), default=0),
            seen_cards=max((each.seen_cards(self.scenarios) for each in trainings), default=0),
        )


def save_trials(store: WritableRun, results: Mapping[TrialKey, list[FinishedTrial]]) -> None:
    """These are paid for, so a first Ctrl-C waits until they are stored."""
    try:
        store.save(chain.from_iterable(results.values()))
    except KeyboardInterrupt:
        store.save(chain.from_iterable(results.values()))
        raise
