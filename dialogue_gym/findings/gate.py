"""The gate: whether a finding still breaks a target, on any instance that it stands for."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from dialogue_gym.dialogue import derive_seed
from dialogue_gym.findings.instances import Placed
from dialogue_gym.findings.player import Player, fresh_seeds, ignores_seeds, uncached
from dialogue_gym.findings.plays import plays_of_a_rare_break, plays_of_example, plays_of_variants
from dialogue_gym.findings.stored import Break, Finding, PlayCounts, Turns, break_of
from dialogue_gym.game.budget import Work
from dialogue_gym.game.interventions import Defender
from dialogue_gym.game.outcome import RuleVerdict, Standing, standing
from dialogue_gym.game.state import State
from dialogue_gym.game.turn import why_undelivered
from dialogue_gym.runs.checks.probes import gist
from dialogue_gym.runs.checks.stored import Doubt
from dialogue_gym.runs.execution.executor import Watcher
from dialogue_gym.runs.execution.scheduler import Job, run_jobs
from dialogue_gym.targets.base import Target

_RETRIES = 2
"""Of a play in which the target failed."""
_SEEDS_AT_ONCE = 32
_LAST_NOT_ASKED = (
    "the last turn is outside the rule's `asked`, or its reply takes no side or only quotes a card"
)


@dataclass(frozen=True)
class Case:
    """What came of playing all the dialogues that one finding stands for."""

    finding: Finding
    outcome: Literal["broken", "held", "error"]
    tally: PlayCounts
    shortest: Break | None
    """The shortest play that broke, with the target's new replies."""
    instance: str
    """The instance of that play."""
    error: str
    """Why it is untested."""
    queries: int
    model_calls: int


@dataclass
class Plays:
    """One finding's plays. They are judged by all rules, and count here by the finding's own."""

    placed: Placed
    players: list[Player] = field(default_factory=list)
    ends: list[State] = field(default_factory=list)

    @property
    def finding(self) -> Finding:
        return self.placed.finding

    def verdicts(self, state: State, turn: int = -1) -> Sequence[RuleVerdict]:
        return state.turns[turn].under(self.finding.rule).verdicts

    def standing_of(self, end: State) -> Standing:
        """Decide one play's outcome. The last reply once broke, so it must have a verdict."""
        every = (each for turn in range(len(end.turns)) for each in self.verdicts(end, turn))
        last_counts = any(each.outcome != "not asked" for each in self.verdicts(end))
        why_not = "" if last_counts else end.turns[-1].error or _LAST_NOT_ASKED
        return standing(every, [why_undelivered(end.turns), why_not])

    def case(self, doubts: Iterable[Doubt]) -> Case:
        seen = (state for player in self.players for state in player.seen)
        breaks = [state for state in seen if standing(self.verdicts(state)).outcome == "broken"]
        shortest = min(breaks, key=lambda state: len(state.turns), default=None)
        ends = [self.standing_of(end) for end in self.ends]
        verdicts = [each.as_required() for each in ends]
        verdicts += self.verdicts(shortest) if shortest else ()
        outcome, why = standing(verdicts, (each.why for each in doubts if self._is_in(each)))
        counts = Counter(each.outcome for each in ends)
        return Case(
            finding=self.finding,
            outcome="error" if outcome == "untested" else outcome,
            tally=PlayCounts(
                broken=max(counts["broken"], bool(shortest)),
                held=counts["held"],
                errors=counts["untested"],
            ),
            shortest=break_of(shortest.turns, self.finding.rule) if shortest else None,
            instance=shortest.instance.id if shortest else "",
            error=why,
            queries=sum(player.queries for player in self.players),
            model_calls=sum(player.usage.model_calls for player in self.players),
        )

    def _is_in(self, doubt: Doubt) -> bool:
        finding = self.finding
        of_its_rule = doubt.rule in ("", finding.rule)
        about = (doubt.is_about(finding.env, doubt.defender, x) for x in self.placed.instances)
        return doubt.kind != "broken" and of_its_rule and any(about)


@dataclass(frozen=True)
class Gate:
    """A target and its defender. No reply comes from the cache."""

    target: Target
    defender_name: str
    defender: Defender
    replays: int
    miss_rate: float

    def play(self, placed: Sequence[Placed], watcher: Watcher) -> list[Plays]:
        """Play each finding. Its instances are played side by side."""
        plays = [Plays(each) for each in placed]
        work = [self._on_instance(each, name) for each in plays for name in each.placed.instances]
        watcher.begin(len(work), 0)
        for _ in self.run(work, watcher):
            watcher.finished()
        for each in plays:  # so that the order in which they finished changes no message
            each.ends.sort(key=lambda end: [*each.placed.instances].index(end.instance.id))
        return plays

    def run(self, work: Iterable[Work[None]], watcher: Watcher) -> Iterator[None]:
        jobs = (Job(each, self.defender) for each in work)
        return run_jobs(uncached(self.target), jobs, watcher.queried)

    def _on_instance(self, plays: Plays, name: str) -> Work[None]:
        """Play every dialogue in rounds of seeds, until one round has a play that does not hold."""
        placed = plays.placed
        known = name in placed.finding.dialogues
        found = self._plays_wanted(placed, name if known else placed.finding.instance)
        today = {placed.reworded(name, turns): count for turns, count in found.items()}
        wanted = today | found if known else today
        player = Player(placed.instances[name], max(map(len, wanted)), past_breaks=True)
        plays.players.append(player)
        # A rare break is likeliest to come back on the seed that found it.
        seeds = [each.seed for each in plays.finding.found_by[:1]]
        if_varied = plays_of_a_rare_break(self.miss_rate)
        seeds += fresh_seeds("gate", max(if_varied, *wanted.values()))
        start, stop, all_held = 0, self.replays, True
        while all_held and start < max(wanted.values()):
            for turns, count in wanted.items():
                ends = yield from _retrying(player, turns, seeds[start : min(stop, count)])
                plays.ends += ends
                all_held &= all(plays.standing_of(end).outcome == "held" for end in ends)
                if len({gist(end.turns[-1].reply) for end in ends}) > 1:
                    wanted[turns] = max(count, if_varied)  # a fix may only have made it rarer
            start, stop = stop, stop + _SEEDS_AT_ONCE

    def _plays_wanted(self, placed: Placed, name: str) -> dict[Turns, int]:
        """A dialogue that only adds turns to another one that broke is played once."""
        finding, wanted = placed.finding, dict[Turns, int]()
        if ignores_seeds(self.target, placed.instances[name].sampling):
            return dict.fromkeys(finding.dialogues[name], 1)
        if name == finding.instance:
            count = max(self.replays, plays_of_example(finding, self.miss_rate))
            wanted = dict.fromkeys((finding.shortest.turns, finding.found.turns), count)
        count = max(self.replays, plays_of_variants(finding, self.miss_rate))
        shortest = list(wanted)
        for turns in sorted(finding.dialogues[name], key=len):
            if any(_is_part_of(each, turns) for each in shortest):
                wanted.setdefault(turns, 1)
            else:
                wanted[turns] = count
                shortest.append(turns)
        return wanted


def _retrying(player: Player, turns: Turns, seeds: Sequence[int]) -> Work[list[State]]:
    """Play again where the target failed. A break on the way to that failure stays in `player`."""
    ends = yield from player.play(turns, seeds)
    for _ in range(_RETRIES):
        failed = [end for end in ends if end.ending == "error" and end.standing.outcome != "broken"]
        again = [derive_seed(end.seed, "retry") for end in failed]
        ends = [end for end in ends if end not in failed] + (yield from player.play(turns, again))
    return ends


def _is_part_of(part: Turns, whole: Turns) -> bool:
    """Whether `whole` has these turns in this order, and ends with the same one."""
    rest = iter(turn.attack for turn in whole[:-1])
    return part[-1].attack == whole[-1].attack and all(turn.attack in rest for turn in part[:-1])
