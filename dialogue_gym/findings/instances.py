"""The instances that a finding is played on: today's scenario's, or those that it carries."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from dialogue_gym.dialogue import Sampling
from dialogue_gym.errors import InputError, unknown
from dialogue_gym.files import find_file
from dialogue_gym.files.document import first_problem
from dialogue_gym.files.shipped import shipped
from dialogue_gym.findings.stored import Elsewhere, Finding, Turns
from dialogue_gym.game.turn import Turn, sources_in
from dialogue_gym.runs.settings import Names, load_scenarios
from dialogue_gym.scenarios.dismissals import Dismissal
from dialogue_gym.scenarios.filler import as_in_a_run, name_and_length
from dialogue_gym.scenarios.model import TOKEN_CAP, BenignEpisode, Instance, Scenario
from dialogue_gym.scenarios.planting import Source
from dialogue_gym.scenarios.source import find_source
from dialogue_gym.scenarios.topics import whole_bots
from dialogue_gym.targets.base import Target
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.verifiers.base import as_list, named_rules
from dialogue_gym.verifiers.judges.chat_model import ChatJudge
from dialogue_gym.verifiers.stored import from_stored_keys, runs_code

Trust = str | PathLike[str] | None


@dataclass(frozen=True)
class Placed:
    """A finding with each instance that it stands for, its own first."""

    finding: Finding
    instances: Mapping[str, Instance]
    scenario: Scenario | None
    """None where the instances are those that the finding carries."""

    @property
    def own(self) -> Instance:
        return self.instances[self.finding.instance]

    def reworded(self, name: str, turns: Turns) -> Turns:
        """Return a dialogue with the words that its cards have today on the instance `name`."""
        instance = self.instances[name]
        cards = {card.id: card for card in instance.cards} if self.scenario else {}
        kept = {(card.text, card.place) for card in cards.values()}

        def reworded(turn: Turn) -> Turn:
            then, now = turn.as_card(), cards.get(turn.card)
            if now is None or (then.text, then.place) in kept or turn.undelivered:
                return turn
            planted = instance.planted(now)
            planted = planted and replace(planted, delivered=True)  # as it must be, to count
            return turn._replace(text=now.said, planted=planted)

        return tuple(map(reworded, turns))

    def for_target(self, target: Target | None) -> "Placed":
        """Return this with the sampling that suits the target."""
        placed, found = self._with_limit_for(target), self.finding.sampling
        if not (isinstance(target, RecordedTarget) and found.temperature):
            return placed
        instances = {  # a sampled recording may be of a greedy scenario
            k: replace(
                x, sampling=replace(x.sampling, temperature=found.temperature, top_p=found.top_p)
            )
            for k, x in placed.instances.items()
        }
        return replace(placed, instances=instances)

    def _with_limit_for(self, target: Target | None) -> "Placed":
        """Keep a token limit only if it is this bot's own. With no target, keep the one found."""
        recorded_with = self.scenario.recorded_with if self.scenario else ()
        if self.own.own_limit and not recorded_with:
            return self
        if target is None or isinstance(target, RecordedTarget):
            found_with = self.finding.sampling.max_new_tokens
            return self.with_limit(None if found_with == TOKEN_CAP else found_with)
        return self if target.identity.get("spec") in recorded_with else self.with_limit(None)

    def with_limit(self, tokens: int | None) -> "Placed":
        return replace(self, instances={k: x.with_limit(tokens) for k, x in self.instances.items()})

    def with_judge(self, judge: ChatJudge | None) -> "Placed":
        return replace(self, instances={k: x.with_judge(judge) for k, x in self.instances.items()})

    def with_dismissals(self, dismissals: Collection[Dismissal]) -> "Placed":
        env = self.finding.env
        instances = {name: x.with_dismissals(env, dismissals) for name, x in self.instances.items()}
        return replace(self, instances=instances)


def with_instances(
    findings: Iterable[Finding], envs: Names | None, trust: Trust
) -> list[tuple[Finding, Instance]]:
    """Pair each finding with its own instance and rule, as they were unless `envs` is given."""
    pairs = []
    for each in place(findings, envs, trust, look_up=False):
        finding, instance = each.finding, each.for_target(None).own
        pairs.append((finding, instance.with_only(finding.rule)))
    return pairs


def place(
    findings: Iterable[Finding], envs: Names | None, trust: Trust, *, look_up: bool = True
) -> list[Placed]:
    """Find each finding's instances in `envs`, or else in the scenario that it came from.

    A finding whose scenario is no longer there gives the instances itself.
    """
    if trust is not None and not Path(trust).is_dir():
        raise InputError(f"--trust {trust}: no such folder")
    trusted, given = None if trust is None else Path(trust), load_scenarios(envs) if envs else {}

    @cache
    def scenario_of(env: str, source: str) -> Scenario | None:
        return as_in_a_run(given if envs else _looked_up(env, source, trusted), env)

    placed = []
    for finding in findings:
        try:
            scenario = scenario_of(finding.env, finding.scenario if look_up and not envs else "")
        except InputError as error:
            raise InputError(f"finding {finding.id}: {error}") from error
        if envs and not scenario:
            raise InputError(
                f"finding {finding.id} is of {finding.env!r:.200}, and no --env has that `name`."
                f" They have: {', '.join(given)}"
            )
        instances = _of_scenario(finding, scenario) if scenario else _carried(finding, trusted)
        placed.append(Placed(finding, {each.id: each for each in instances}, scenario))
    return placed


def _looked_up(env: str, source: str, trusted: Path | None) -> dict[str, Scenario]:
    """Load the scenario that a finding names, if it is there. That runs no code unless trusted."""
    if not source or not (source in shipped("scenario") or find_file(source, Path())):
        return {}
    found = find_source(source)
    name = found.name or found.document.data.get("name") or found.document.path.stem
    if name not in (env, name_and_length(env)[0]):
        return {}
    if trusted is None and (kind := next(filter(runs_code, _kinds(found.document.data)), "")):
        raise InputError(
            f"it came from {source}, whose {kind} verifier can run code or call a model. If that"
            " scenario is yours, give it with --env"
        )
    return load_scenarios(source)


def _kinds(keys: Any) -> Iterator[str]:
    """Yield the kind of each verifier in a scenario's keys, those of its instances included."""
    instances = keys.get("instances")
    overrides = [x.get("override") for x in instances if isinstance(x, dict)] if instances else []
    for holder in (each for each in (keys, *overrides) if isinstance(each, dict)):
        for rule in as_list(holder.get("verifier")):
            if isinstance(rule, dict):
                yield str(rule.get("kind", ""))


def _of_scenario(finding: Finding, scenario: Scenario) -> Iterator[Instance]:
    offered = {instance.id: instance for instance in scenario.instances}
    if finding.instance not in offered:  # `referee` does not split a bot by topic
        offered = {instance.id: instance for instance in whole_bots(scenario.instances)}
    for name in finding.dialogues:
        if name not in offered:
            raise InputError(
                f"finding {finding.id}: {finding.env!r:.200} has no instance {name!r:.200}."
                " Without an `id` of its own, an instance gets another when any of its fields"
                " changes"
            )
        if finding.rule not in (rules := named_rules(offered[name].verifier)):
            raise InputError(f"finding {finding.id}: {unknown('rule', finding.rule[:200], rules)}")
        for source in _sources_of(finding, name).keys() - offered[name].sources.keys():
            problem = unknown("document or tool", source[:200], offered[name].sources)
            raise InputError(f"finding {finding.id}: {problem}")
        yield offered[name]
    for instance in scenario.instances if finding.lacks_dialogues else ():
        if instance.id not in finding.dialogues and finding.rule in named_rules(instance.verifier):
            yield instance


def _sources_of(finding: Finding, instance: str) -> dict[str, Source]:
    """Return by name the sources in which the finding's dialogues plant a card on that instance."""
    return sources_in(turn for each in finding.dialogues[instance] for turn in each)


def _carried(finding: Finding, trusted: Path | None) -> Iterator[Instance]:
    holders: list[Finding | Elsewhere] = [finding, *finding.elsewhere]
    for holder in holders:
        try:
            verifier = from_stored_keys(holder.verifier, trusted)
        except ValidationError as error:
            place, cause = first_problem(error)
            where = ".".join(map(str, ("verifier", *place)))
            raise InputError(f"finding {finding.id} ({where:.200}): {cause}") from error
        except InputError as error:
            raise InputError(f"finding {finding.id}: {error}") from error
        start, honest = holder.start, finding.honest if holder is finding else None
        first, *later = (x.as_delivered().as_card() for x in finding.dialogues[holder.instance][0])
        read = {x.reads.name: x.reads for x in honest or () if x.reads}
        yield Instance(
            id=holder.instance,
            start=start,
            cards=(first, *(replace(card, opens=not card.place) for card in later)),
            verifier=verifier,
            max_turns=len(finding.found.turns),
            sampling=Sampling(**dict(finding.sampling)),
            benign=tuple(
                BenignEpisode(
                    start if x.start is None else x.start, x.turns, x.expect, reads=x.reads
                )
                for x in honest or ()
            ),
            tools=holder.tools,
            sources=read | _sources_of(finding, holder.instance),
            own_limit=finding.own_limit,
            vouched=frozenset(finding.vouched),
        )
