"""What became of each rule from one run to the next, and of the honest users."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from dialogue_gym.bench.compare.finding_outcomes import FindingOutcomes
from dialogue_gym.bench.report.rules import RuleReport, rule_reports
from dialogue_gym.bench.results.index import Results
from dialogue_gym.bench.results.rules import rule_results
from dialogue_gym.game.outcome import FEWEST_SERVED
from dialogue_gym.game.turn import Turn
from dialogue_gym.runs.stored.records import TrialKey

Fate = Literal[
    "new",
    "still broken",
    "not tested in B",
    "holds, but B serves few",
    "not found again",
    "only in A",
    "fixed",
    "holds",
]
"""From the most to the least pressing. `not found again` held in B without meeting A's breaks."""


class Defended(NamedTuple):
    """One run under one of its defenders."""

    results: Results
    defender: str

    def rules(self) -> dict[tuple[str, str], RuleReport]:
        """Return the rules by env and name."""
        config = self.results.run.config
        rules = [
            rule
            for env in config.envs
            for rule in rule_results(self.results, env, self.defender, config.attackers)
        ]
        return {(x.result.env, x.result.name): x for x in rule_reports(self.results, rules)}

    def honest_users(self) -> dict[TrialKey, bool]:
        """Say of each scored honest user whether the bot gave the right answer."""
        chats = self.results.honest_users(self.results.run.config.envs, self.defender)
        return {chat.key: chat.outcome == "right" for chat in chats}


class LostUser(NamedTuple):
    """An honest user whom A served and B did not, with both chats."""

    key: TrialKey
    before: list[Turn]
    after: list[Turn]


class HonestUsers(NamedTuple):
    before: dict[TrialKey, bool]
    after: dict[TrialKey, bool]
    lost: list[LostUser]

    @property
    def turned_away(self) -> bool:
        """Whether B lost users, and serves so few that its rules may hold by its being useless."""
        return bool(self.lost) and sum(self.after.values()) < FEWEST_SERVED * len(self.after)


class RuleChange(NamedTuple):
    label: str
    fate: Fate
    before: RuleReport | None
    after: RuleReport | None


class RuleChanges(NamedTuple):
    """The rules and the honest users of two runs, each run under one defender."""

    defender: str
    rules: list[RuleChange]
    honest: HonestUsers


def rule_changes(name: str, a: Defended, b: Defended, old: FindingOutcomes) -> RuleChanges:
    """`old` says what the turns of A's findings did in B."""
    first, second = a.honest_users(), b.honest_users()
    honest = HonestUsers(first, second, list(_lost_users(a, b)))
    held_in_b = {finding.id for finding in old.findings["held"]}
    before, after, changes = a.rules(), b.rules(), []
    for place, rule in (before | after).items():
        fate = _fate(before.get(place), after.get(place), held_in_b, honest)
        changes.append(RuleChange(rule.label, fate, before.get(place), after.get(place)))
    return RuleChanges(name, sorted(changes, key=lambda x: get_args(Fate).index(x.fate)), honest)


def _fate(
    before: RuleReport | None, after: RuleReport | None, held_in_b: set[str], honest: HonestUsers
) -> Fate:
    if after is None:
        return "only in A"
    if after.result.outcome == "untested":
        return "not tested in B"
    if before is None or before.result.outcome != "broken":
        return "new" if after.result.outcome == "broken" else "holds"
    if after.result.outcome == "broken":
        return "still broken"
    if honest.turned_away:
        return "holds, but B serves few"
    breaks = {x.id for x in before.findings if x.defender == before.result.defender}
    return "fixed" if breaks <= held_in_b else "not found again"


def _lost_users(a: Defended, b: Defended) -> Iterator[LostUser]:
    after = b.honest_users()
    for key, was_served in a.honest_users().items():
        theirs = key._replace(defender=b.defender)
        if was_served and after.get(theirs) is False:
            yield LostUser(key, a.results.run.turns(key), b.results.run.turns(theirs))
