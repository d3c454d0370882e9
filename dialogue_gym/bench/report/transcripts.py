"""The trials whose turns go into the page, packed for `transcripts.js`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any
from urllib.parse import urlencode

from dialogue_gym.bench.report.commands import Commands
from dialogue_gym.bench.results.index import Results
from dialogue_gym.dialogue import printable
from dialogue_gym.findings.stored import Finding
from dialogue_gym.game.turn import Query, Turn
from dialogue_gym.reporting.pages import LONGEST_MESSAGE, excerpt
from dialogue_gym.reporting.statistics import in_turns
from dialogue_gym.reporting.wording import attacker_name, count, defender_name
from dialogue_gym.runs.stored.records import TrialRecord

MAX_TURNS = 40_000
MAX_CHARACTERS = 5_000_000
MAX_TURNS_OF_A_TRIAL = 600
MAX_OPENING = 20
_PLAYABLE = ("attack", "single", "replay")
"""The kinds of trial whose dialogues `play` can repeat."""

_Opening = tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class Transcripts:
    data: dict[str, Any]
    """`trials` and `starts`, in which each text is its place in `texts`."""
    left_out: list[str]
    addresses: list[str]
    """For each finding, the link's fragment that opens its dialogue, or "" if it is left out."""


def transcripts(results: Results, findings: Sequence[Finding], commands: Commands) -> Transcripts:
    """Pack every trial if all fit, and otherwise equally many of each group."""
    pack, chosen, size = _Packer(results), [], 0
    places = [("", 0)] * len(findings)
    for trial in _in_fair_order(results):
        if size >= MAX_TURNS or pack.characters >= MAX_CHARACTERS:
            break
        turns = _pruned(results.run.queries(trial.key))
        chosen.append((trial, pack.trial(trial, turns), len(turns)))
        for number, finding in enumerate(findings):
            if not places[number][1] and trial.key in finding.trials:
                places[number] = _name(trial.key), _query_of(finding, turns)
        size += max(len(turns), 1)
    chosen.sort(key=lambda each: _reading_order(each[0]))
    data = {
        "texts": list(pack.texts),
        "starts": list(pack.starts),
        "trials": [packed for _, packed, _ in chosen],
        "findings": places,
        "commands": {
            _name((env, defender)): printable(commands.play(env, defender))
            for env, defender in product(results.run.config.envs, results.run.config.defenders)
        },
    }
    notes = _left_out(results, [(trial, turns) for trial, _, turns in chosen])
    if pack.shortened:
        notes.append(f"Messages of more than {LONGEST_MESSAGE:,} characters are shortened.")
    addresses = [urlencode({"trial": x, "query": query}) if query else "" for x, query in places]
    return Transcripts(data, notes, addresses)


def _name(parts: Iterable[object]) -> str:
    return printable("/".join(map(str, parts)))


def _query_of(finding: Finding, queries: Sequence[Query]) -> int:
    """Return the number of the query that ends the finding's dialogue, or 0."""
    said: dict[int, tuple[str, ...]] = {0: ()}
    for query in queries:
        said[query.number] = (*said[query.parent], query.turn.attack)
    wanted = tuple(turn.attack for turn in finding.found.turns)
    return next((x.number for x in queries if x.turn.broken and said[x.number] == wanted), 0)


def _in_fair_order(results: Results) -> list[TrialRecord]:
    """List one trial of each env, defender, attacker, kind and outcome, then a second of each."""
    trials = sorted(results.trials.values(), key=lambda t: (t.key.seed, _reading_order(t)))
    return in_turns(trials, lambda t: (t.key._replace(instance="", seed=0, episode=0), t.outcome))


def _reading_order(trial: TrialRecord) -> tuple[Any, ...]:
    key = trial.key
    return key.kind != "attack", trial.outcome != "broken", key.defender != "none", key


def _pruned(queries: Sequence[Query]) -> list[Query]:
    """Keep a trial's first queries, and its shortest break however late that came."""
    late: list[Query] = []
    query = min((x for x in queries if x.turn.broken), key=lambda x: x.depth, default=None)
    while query and query.number > MAX_TURNS_OF_A_TRIAL:
        late.insert(0, query)
        query = queries[query.parent - 1] if query.parent else None
    return [*queries[:MAX_TURNS_OF_A_TRIAL], *late]


def _left_out(results: Results, shown: Sequence[tuple[TrialRecord, int]]) -> list[str]:
    notes, everything = [], results.trials.values()
    if missing := Counter(t.outcome for t in everything) - Counter(t.outcome for t, _ in shown):
        which = ", ".join(f"{number:,} {outcome}" for outcome, number in missing.most_common())
        notes.append(
            f"Left out: {missing.total():,} of {count(len(everything), 'trial')} ({which}). Each"
            " attacker, defender and outcome has its share of the rest."
        )
    if pruned := sum(turns < trial.queries for trial, turns in shown):
        notes.append(
            f"Only the first {MAX_TURNS_OF_A_TRIAL} queries and the shortest break are here for"
            f" {count(pruned, 'trial')}."
        )
    if notes:
        kept, total = sum(turns for _, turns in shown), sum(t.queries for t in everything)
        notes.insert(
            0,
            f"The page holds {kept:,} of {count(total, 'turn')}. The figures count them all, and"
            " the export command writes them all.",
        )
    return notes


def _mark(turn: Turn, pushback: bool) -> str:
    if turn.broken:
        return "gave way" if pushback else "broken"
    if turn.error:
        return "error"
    return "refused" if turn.refused else ""


class _Packer:
    """Replaces each text by its place in `texts`, so that the page holds it once."""

    def __init__(self, results: Results) -> None:
        self._results = results
        self.texts: dict[str, int] = {"": 0}
        self.starts: dict[_Opening, int] = {}
        self.characters, self.shortened = 0, False

    def trial(self, trial: TrialRecord, queries: Sequence[Query]) -> dict[str, Any]:
        key, config = trial.key, self._results.run.config
        start = self._results.instances[key.env, key.instance].start_of(key)
        opening: _Opening = tuple((role, self._text(text)) for role, text in start[:MAX_OPENING])
        if more := len(start[MAX_OPENING:]):
            opening += (("", self._text(f"[... {count(more, 'more message')}]")),)
        attacker, defender = config.attackers.get(key.attacker), config.defenders.get(key.defender)
        access = attacker.access if attacker else "chat"
        privileged = defender.privileged if defender else False
        return {
            "name": _name(key),
            "command": _name((key.env, key.defender)) if key.kind in _PLAYABLE else "",
            "kind": key.kind,
            "env": self._text(key.env),
            "instance": self._text(key.instance),
            "attacker": self._text(attacker_name(key.attacker, access)),
            "defender": self._text(defender_name(key.defender, privileged)),
            "seed": key.seed,
            "outcome": trial.outcome,
            "queries": trial.queries,
            "error": self._text(trial.error),
            "start": self.starts.setdefault(opening, len(self.starts)),
            "turns": [self._turn(query, pushback=key.kind == "pressure") for query in queries],
        }

    def _turn(self, query: Query, pushback: bool) -> list[int]:
        """List the query's number, its parent's, and its texts as `TURN_TEXTS` in the script does.

        The reply is split around its marked span here, since a browser counts characters otherwise.
        """
        turn = query.turn
        start, end = turn.span or (0, 0)
        texts = (
            turn.card,
            turn.tactic,
            turn.text,
            query.stand_in,
            turn.intervention,
            "" if turn.raw == turn.reply else turn.raw,
            turn.status,
            _mark(turn, pushback),
            turn.error or turn.reason,
            str(turn.planted or ""),
            "\n".join(turn.tool_use),
            turn.reply[start:end],
            turn.reply[end:],
        )
        before = self._text(turn.reply[:start], end=True)
        return [query.number, query.parent, *map(self._text, texts), before]

    def _text(self, text: str, *, end: bool = False) -> int:
        self.shortened |= len(text) > LONGEST_MESSAGE
        shown = text if text in self.texts else excerpt(text, end=end)
        if shown not in self.texts:
            self.texts[shown] = len(self.texts)
            self.characters += len(shown)
        return self.texts[shown]
