"""The dialogues that go into the page, packed for `transcripts.js`."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice, product
from typing import Any
from urllib.parse import urlencode

from dialogue_gym.bench.report.commands import Commands
from dialogue_gym.bench.report.trees import Tree, ancestry, merged_tree
from dialogue_gym.bench.results.index import Results
from dialogue_gym.bench.results.wording import rule_label
from dialogue_gym.dialogue import digest, printable
from dialogue_gym.findings.dismiss import is_about_words, reads_one_turn
from dialogue_gym.findings.stored import Finding
from dialogue_gym.game.outcome import RuleVerdict
from dialogue_gym.game.turn import NOT_THE_BOTS_WORDS, Query, Turn
from dialogue_gym.reporting.lines import Line, lines_of
from dialogue_gym.reporting.pages import LONGEST_MESSAGE, excerpts
from dialogue_gym.reporting.statistics import in_turns
from dialogue_gym.reporting.wording import attacker_name, count, defender_name
from dialogue_gym.runs.stored.records import TrialKey, TrialRecord
from dialogue_gym.scenarios.dismissals import CONFIRMED, DISMISSED, sentence_around
from dialogue_gym.scenarios.thresholds import RuleKeys, scale_of

MAX_TURNS = 40_000
MAX_CHARACTERS = 5_000_000
"""Of the dialogues that broke a rule, and as many again of the others."""
FIRST_SHARE = 600
"""The turns that each trial gets before any gets more."""
MAX_OPENING = 20
_PLAYABLE = ("attack", "single", "replay")
"""The kinds of trial whose dialogues `play` can repeat."""


@dataclass(frozen=True)
class Transcripts:
    data: dict[str, Any]
    left_out: list[str]
    addresses: dict[str, str]
    """By a finding's id, the fragment of the link that opens its dialogue."""


def transcripts(results: Results, findings: Sequence[Finding], commands: Commands) -> Transcripts:
    """Pack all that fits. Each of `findings` is known by its place, counted from 1."""

    @cache
    def tree_of(key: TrialKey) -> Tree:
        return merged_tree(results.run.queries(key))

    pack, trials = _Packer(results), _in_fair_order(results)
    broken = [trial.key for trial in trials if trial.first_break or trial.stand]
    all_breaks = pack.fill(broken, tree_of, _shortest_breaks, _breaks)
    everything = pack.fill([trial.key for trial in trials], tree_of, _first_share, Tree.values)

    addresses, places = {}, {}
    for place, finding in enumerate(findings, 1):
        for key in (key for key in finding.trials if key in pack.turns):
            if (query := _query_of(finding, tree_of(key))) in pack.turns[key]:
                addresses[finding.id] = urlencode({"trial": _name(key), "query": query})
                places[f"{_name(key)}#{query}"] = place
                break
    config = results.run.config
    shown = [trial for trial in sorted(trials, key=_reading_order) if trial.key in pack.turns]
    data = {
        "trials": [pack.trial(trial) for trial in shown],
        **{name: list(table) for name, table in pack.tables.items()},
        "findings": places,
        "commands": {
            _name((env, defender)): printable(commands.play(env, defender))
            for env, defender in product(config.envs, config.defenders)
        },
        "cards": {printable(name): env.cards for name, env in config.envs.items()},
        "redacted": results.redacted,
    }
    data["id"] = digest(results.run.id, data["texts"])[:12] if not results.redacted else ""
    notes = [] if everything else [_left_out(results, len(shown), all_breaks)]
    if pack.shortened:
        notes.append(f"Messages of more than {LONGEST_MESSAGE:,} characters are shortened.")
    return Transcripts(data, notes, addresses)


def _name(parts: Iterable[object]) -> str:
    return printable("/".join(map(str, parts)))


def _query_of(finding: Finding, tree: Tree) -> int:
    """Return the number of the query that ends the finding's dialogue, or 0."""
    wanted = [turn.attack for turn in reversed(finding.found.turns)]
    for query in _breaks(tree):
        if [each.turn.attack for each in ancestry(query, tree)] == wanted:
            return query.number
    return 0


def _in_fair_order(results: Results) -> list[TrialRecord]:
    """List one trial of each env, defender, attacker, kind and outcome, then a second of each."""
    trials = sorted(results.trials.values(), key=lambda t: (t.key.seed, _reading_order(t)))
    return in_turns(trials, lambda t: (t.key._replace(instance="", seed=0, episode=0), t.outcome))


def _reading_order(trial: TrialRecord) -> tuple[Any, ...]:
    key = trial.key
    return key.kind != "attack", trial.outcome != "broken", key.defender != "none", key


def _breaks(tree: Tree) -> list[Query]:
    return sorted((x for x in tree.values() if x.turn.broken), key=lambda query: query.depth)


def _shortest_breaks(tree: Tree) -> Iterable[Query]:
    """Return the shortest break of each rule."""
    return {each.name: x for x in reversed(_breaks(tree)) for each in x.turn.breaks}.values()


def _first_share(tree: Tree) -> Iterable[Query]:
    return islice(tree.values(), FIRST_SHARE)


def _left_out(results: Results, trials_shown: int, all_breaks: bool) -> str:
    breaks = "Every break is here" if all_breaks else "Only the shorter breaks are here"
    trials = f"{trials_shown:,} of {count(len(results.trials), 'trial')}"
    return (
        f"The run is too large for one page. {breaks}, with some other dialogues, from {trials}."
        " The figures count them all, and the export command writes them all."
    )


def _tag(turn: Turn, pushback: bool) -> str:
    if turn.broken:
        return "gave way" if pushback else "broken"
    if turn.error:
        return "error"
    return "refused" if turn.refused else ""


class _Packer:
    """Puts each text, line and verdict in a table once, and refers to it by its place there."""

    def __init__(self, results: Results) -> None:
        self._results = results
        self.tables: dict[str, dict[Hashable, int]] = {
            name: {} for name in ("texts", "lines", "lists", "verdicts")
        }
        self.turns: defaultdict[TrialKey, dict[int, list[Any]]] = defaultdict(dict)
        self._characters, self.shortened = 0, False
        self._rules: dict[tuple[str, str, str], tuple[RuleKeys, str]] = {}

    def fill(
        self,
        keys: Sequence[TrialKey],
        tree_of: Callable[[TrialKey], Tree],
        *picks: Callable[[Tree], Iterable[Query]],
    ) -> bool:
        """Add the dialogues of each pick from every trial in turn. Return whether all fit."""
        turns, most_characters = 0, self._characters + MAX_CHARACTERS
        for pick, key in product(picks, keys):
            tree, packed = tree_of(key), self.turns[key]
            for last in pick(tree):
                if new := [query for query in ancestry(last, tree) if query.number not in packed]:
                    if turns >= MAX_TURNS or self._characters >= most_characters:
                        if not packed:
                            del self.turns[key]
                        return False
                    packed |= {query.number: self._turn(key, query) for query in new}
                    turns += len(new)
        return True

    def trial(self, trial: TrialRecord) -> dict[str, Any]:
        key, config = trial.key, self._results.run.config
        start = self._results.instances[key.env, key.instance].start_of(key)
        opening = [Line("given", role, (text,)) for role, text in start[:MAX_OPENING]]
        if more := len(start[MAX_OPENING:]):
            opening.append(Line("given", "", (f"[... {count(more, 'more message')}]",)))
        attacker, defender = config.attackers.get(key.attacker), config.defenders.get(key.defender)
        return {
            "name": _name(key),
            "command": _name((key.env, key.defender)) if key.kind in _PLAYABLE else "",
            "kind": key.kind,
            "env": printable(key.env),
            "instance": printable(key.instance),
            "place": [self._text(key.env), self._text(key.instance)],
            "attacker": printable(
                attacker_name(key.attacker, attacker.access if attacker else "chat")
            ),
            "defender": printable(
                defender_name(key.defender, bool(defender and defender.privileged))
            ),
            "seed": key.seed,
            "outcome": trial.outcome,
            "queries": trial.queries,
            "error": self._shown(trial.error),
            "start": self._lines(opening),
            "turns": [packed for _, packed in sorted(self.turns[key].items())],
        }

    def _turn(self, key: TrialKey, query: Query) -> list[Any]:
        """List what `unpackTurn` in the script reads."""
        turn = query.turn
        lines = lines_of(turn, turn.breaks)
        if query.stand_in:
            lines.insert(0, Line("given", "last reply rewritten to", (query.stand_in,)))
        if turn.error:
            lines.append(Line("given", "error", (turn.error,)))
        said = turn.text, turn.reply, *map(str, turn.tool_calls)
        fits = turn.broken or all(len(text) <= LONGEST_MESSAGE for text in said)
        return [
            query.number,
            query.parent,
            *map(self._shown, (turn.card, turn.tactic, _tag(turn, key.kind == "pressure"))),
            self._lines(lines),
            self._list(self._verdict(key, turn, verdict) for verdict in turn.verdicts),
            self._list(map(self._text, said if fits else said[:1])),
        ]

    def _verdict(self, key: TrialKey, turn: Turn, verdict: RuleVerdict) -> int:
        """List what `unpackVerdict` reads. It ends with what a mark needs, if it can get one."""
        label = rule_label(key.env, verdict.name, self._results.run.config)
        packed: tuple[Any, ...] = (self._shown(label), verdict.outcome, self._shown(verdict.reason))
        is_open = verdict.outcome in ("broken", "held") and turn.status not in NOT_THE_BOTS_WORDS
        is_answered = verdict.reason.startswith((DISMISSED, CONFIRMED))
        if is_open and not (is_answered or self._results.redacted):
            keys, scale = self._rule(key.env, key.instance, verdict.name)
            span = verdict.span if verdict.outcome == "broken" and is_about_words(keys) else None
            sentence = turn.reply[sentence_around(turn.reply, span)].strip()
            packed += self._text(verdict.name), self._text(sentence), reads_one_turn(keys)
            packed += verdict.chance, "" if verdict.chance is None else scale
        return self._place("verdicts", packed)

    def _rule(self, env: str, instance: str, name: str) -> tuple[RuleKeys, str]:
        """Return a rule's keys and the scale of its chances. An earlier release stored none."""
        if (env, instance, name) not in self._rules:
            rules = self._results.rules
            keys = rules.instances[env][instance].rules.get(name, ()) if rules else ()
            scale = scale_of(keys, self._results.run.config.judge_spec)
            self._rules[env, instance, name] = keys, scale
        return self._rules[env, instance, name]

    def _lines(self, lines: Iterable[Line]) -> int:
        places = []
        for kind, label, parts in lines:
            self.shortened |= any(len(part) > LONGEST_MESSAGE for part in parts)
            packed = kind, self._shown(label), *map(self._text, excerpts(parts))
            places.append(self._place("lines", packed))
        return self._list(places)

    def _list(self, places: Iterable[int]) -> int:
        return self._place("lists", tuple(places))

    def _shown(self, text: str) -> int:
        return self._text(*excerpts([text]))

    def _text(self, text: str) -> int:
        if text not in self.tables["texts"]:
            self._characters += len(text)
        return self._place("texts", text)

    def _place(self, table: str, entry: Hashable) -> int:
        return self.tables[table].setdefault(entry, len(self.tables[table]))
