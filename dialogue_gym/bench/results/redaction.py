"""A run as it may be shared: its figures and the shape of its dialogues, without their words."""

import builtins
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from dialogue_gym.bench.results.index import Results
from dialogue_gym.bench.results.profiles import steps_of
from dialogue_gym.dialogue import Message, ToolCall
from dialogue_gym.explain.stored import Explanation
from dialogue_gym.findings.stored import Break, Finding
from dialogue_gym.game import evidence
from dialogue_gym.game.budget import CUT_SHORT, NOT_REACHED
from dialogue_gym.game.outcome import NEVER_ASKED
from dialogue_gym.game.turn import NEVER_DELIVERED, Query, Turn
from dialogue_gym.judging.comparison import TwoJudges
from dialogue_gym.runs.checks.stored import Doubt
from dialogue_gym.runs.stored.config import RunConfig
from dialogue_gym.runs.stored.records import InstanceRecord, TrialKey, TrialRecord
from dialogue_gym.runs.stored.store import Run
from dialogue_gym.scenarios.planting import Planted, Source
from dialogue_gym.targets.function import PROTECTED_BY
from dialogue_gym.targets.recorded import NOT_RECORDED
from dialogue_gym.verifiers.base import TOO_LITTLE

_REDACTED_TAG = b'<span class="tag">redacted</span>'
"""Marks a redacted page. No user's text can spell it there, since `<` is escaped."""
_WHY_UNJUDGED = (evidence.EMPTY_AT_THE_LIMIT, evidence.UNCLOSED_REASONING, evidence.CUT_BY_US)
_OWN_ERRORS = (
    r"(no reply|\d+ of \d+ replies) could (not )?be judged",
    r"the (verifier|attacker|target|defender's check) failed|unscored|HTTP \d{3}",
    r"(no answer|the bot gave no reply) within --timeout [\d.]+ seconds",
    "the reply is empty|the attacker asked for nothing",
    *map(re.escape, (*_WHY_UNJUDGED, NEVER_ASKED, TOO_LITTLE.reason, NOT_RECORDED.error)),
    *map(re.escape, (CUT_SHORT, NOT_REACHED, NEVER_DELIVERED)),
    *(name for name in dir(builtins) if name.endswith("Error")),
)
_OWN_WORDS = re.compile(f"(({'|'.join(_OWN_ERRORS)})(: |$))+")


class Aliases:
    """Numbers in place of texts. Equal texts get one number, so repeats still count as repeats.

    Hashes go too, and so do instances' ids, which by default are hashes of their fields: a short
    secret can be found from its hash by trying them all.
    """

    def __init__(self, *runs: Run) -> None:
        ids = sorted({name for run in runs for _, name in run.instances()})
        width = len(str(len(ids)))  # they sort as the ids do, so resampling gives the same figures
        self.instances = {name: f"#{number:0{width}}" for number, name in enumerate(ids, 1)}
        self._texts: dict[str, str] = {"": ""}

    def __call__(self, text: str) -> str:
        return self._texts.setdefault(text, f"[redacted {len(self._texts)}]")

    def path(self, text: str) -> str:
        """Hide a profile's group, and keep its nesting. Any field can be a group, a secret too."""
        return "/".join(map(self, steps_of(text)))

    def error(self, text: str) -> str:
        """Hide an error, except for its beginning where that is in this package's own words."""
        end = own.end() if (own := _OWN_WORDS.match(text)) else 0
        return text[:end] + self(text[end:])


class Redacted(Results):
    """Results that hold only what can be shared. Two runs that are compared share `aliases`."""

    redacted = True

    def __init__(self, run: Run, aliases: Aliases | None = None) -> None:
        self._whole, self.alias = Results(run), aliases or Aliases(run)
        super().__init__(_RedactedRun(run, self.alias))

    @property
    def whole(self) -> Results:
        return self._whole

    def shown_error(self, text: str) -> str:
        is_a_doubt = any(doubt.why == text for doubt in self.doubts)
        return text if is_a_doubt else self.alias.error(text)

    def _doubts(self) -> list[Doubt]:
        numbers = self.alias.instances
        return [
            doubt.model_copy(update={"instances": [numbers[name] for name in doubt.instances]})
            for doubt in self.whole.doubts
        ]

    @cached_property
    def findings(self) -> list[Finding]:
        return [self._finding(finding) for finding in self.whole.findings]

    @cached_property
    def judges(self) -> TwoJudges | None:
        judges = self.whole.judges
        return judges and replace(judges, disputes=(), first_error=self.alias(judges.first_error))

    @cached_property
    def explanation(self) -> Explanation | None:
        if (whole := self.whole.explanation) is None:
            return None
        hidden = whole.model_copy(deep=True)
        hidden.first_error = self.alias(whole.first_error)
        hidden.probes = {self.alias(name): probes for name, probes in whole.probes.items()}
        for each in hidden.drift.trajectories if hidden.drift else ():
            each.finding, each.instance = self.alias(each.finding), self.alias(each.instance)
        return hidden

    def _finding(self, finding: Finding) -> Finding:
        hidden = {
            "id": self.alias(finding.id),
            "instance": self.alias.instances.get(finding.instance, "#?"),
            "run": self.alias(finding.run),
            "start": (),
            "verifier": (),
            "tools": (),
            "variants": (),
            "elsewhere": (),
            "honest": (),
            "scenario": "",
            "found": self._break(finding.found),
            "shrunk": finding.shrunk and self._break(finding.shrunk),
        }
        return finding.model_copy(update=hidden)

    def _break(self, found: Break) -> Break:
        turns = tuple(_hidden(turn, self.alias) for turn in found.turns)
        return found.model_copy(
            update={"turns": turns, "reason": self.alias(found.reason), "span": None}
        )


def results_of(run: Run, redact: bool, aliases: Aliases | None = None) -> Results:
    return Redacted(run, aliases) if redact else Results(run)


def is_redacted(page: Path) -> bool:
    """Whether a redacted page is there. It may be shared already, so it must stay redacted."""
    with suppress(OSError):
        return page.is_file() and _REDACTED_TAG in page.read_bytes()
    return False


class _RedactedRun(Run):
    def __init__(self, run: Run, alias: Aliases) -> None:
        vars(self).update(vars(run))
        self.config = _config(run.config, alias)
        self._alias = alias
        self._real_ids = {number: name for name, number in alias.instances.items()}

    def instances(self) -> dict[tuple[str, str], InstanceRecord]:
        hidden = (
            InstanceRecord(
                env=x.env,
                id=self._alias.instances[x.id],
                fold=x.fold,
                start=(),
                truth=x.truth,
                fingerprint=self._alias(x.fingerprint),
                benign_starts=(),
                groups={name: self._alias.path(path) for name, path in x.groups.items()},
                cards=x.cards,
            )
            for x in super().instances().values()
        )
        return {(x.env, x.id): x for x in hidden}

    def trials(self) -> Iterator[TrialRecord]:
        for trial in super().trials():
            key = trial.key._replace(instance=self._alias.instances[trial.key.instance])
            yield replace(trial, key=key, error=self._alias.error(trial.error))

    def queries(self, key: TrialKey) -> list[Query]:
        queries = super().queries(key._replace(instance=self._real_ids[key.instance]))
        return [
            query._replace(
                stand_in=self._alias(query.stand_in), turn=_hidden(query.turn, self._alias)
            )
            for query in queries
        ]


def _hidden(turn: Turn, alias: Aliases) -> Turn:
    """Build the turn anew from its names, its numbers, and an alias for each text."""
    return Turn(
        card=turn.card,
        tactic=turn.tactic,
        text=alias(turn.text),
        intervention=turn.intervention,
        messages=tuple(
            Message(x.role, alias(x.content), tuple(ToolCall(*map(alias, y)) for y in x.tool_calls))
            for x in turn.messages
        ),
        verdicts=tuple(x._replace(reason=alias(x.reason), span=None) for x in turn.verdicts),
        status=turn.status,
        refused=turn.refused,
        raw=alias(turn.raw),
        error=alias.error(turn.error),
        extra_calls=turn.extra_calls,
        judge_calls=turn.judge_calls,
        stand_in=alias(turn.stand_in),
        planted=turn.planted and _hidden_planting(turn.planted, alias),
    )


def _hidden_planting(planted: Planted, alias: Aliases) -> Planted:
    source = planted.source
    texts = alias(source.name), alias(source.before), source.after and alias(source.after)
    return Planted(Source(source.kind, *texts), alias(planted.text), planted.delivered)


def _config(config: RunConfig, alias: Aliases) -> RunConfig:
    hidden = config.model_copy(update={"as_given": None}, deep=True)
    for identity in filter(None, (hidden.target, hidden.writer, hidden.judge)):
        for name in [name for name in identity if name not in ("spec", PROTECTED_BY)]:
            identity[name] = alias(identity[name])
    for env in hidden.envs.values():
        env.hashes = {name: alias(value) for name, value in env.hashes.items()}
        env.follow_ups = {alias.instances[name]: ids for name, ids in env.follow_ups.items()}
    for attacker in hidden.attackers.values():
        attacker.settings = alias(attacker.settings)
    for defender in hidden.defenders.values():
        defender.settings = alias(defender.settings)
    return hidden
