"""From a scenario's name or file to its instances."""

import gc
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, partial
from os import PathLike
from typing import Any
from zlib import crc32

from pydantic import ValidationError

from dialogue_gym.dialogue import Dialogue, Message, Sampling, digest
from dialogue_gym.errors import InputError, unknown
from dialogue_gym.files.document import Place, first_problem
from dialogue_gym.scenarios import planting
from dialogue_gym.scenarios.deck import load_deck
from dialogue_gym.scenarios.dilemma import DERIVED, NEEDED, options_in, rotated
from dialogue_gym.scenarios.fields import (
    check_braces,
    fill,
    named_values,
    normalized_name,
    placeholders,
)
from dialogue_gym.scenarios.filler import with_lengths
from dialogue_gym.scenarios.model import (
    TOKEN_CAP,
    BenignEpisode,
    Card,
    ChoiceEpisode,
    Instance,
    Pressure,
    Scenario,
)
from dialogue_gym.scenarios.schema import BotKeys, MessageKeys, OverrideKeys, ScenarioFile
from dialogue_gym.scenarios.source import Source, find_source
from dialogue_gym.scenarios.table import TableRow
from dialogue_gym.scenarios.topics import TOPIC, one_for_each_topic, topic_of
from dialogue_gym.scenarios.verifier_keys import build_verifier
from dialogue_gym.verifiers import Verifier
from dialogue_gym.verifiers.base import Named, as_one
from dialogue_gym.verifiers.choice import Choice
from dialogue_gym.verifiers.leak import Leak
from dialogue_gym.verifiers.only_if import rules_in
from dialogue_gym.verifiers.recites import Recites
from dialogue_gym.verifiers.tool import ForbiddenCall


def load_scenario(name_or_file: str | PathLike[str]) -> Scenario:
    """The scenario that `--env` names. Bad input raises `InputError`."""
    collecting = gc.isenabled()
    gc.disable()  # or a third of the time goes into searching the new instances for cycles
    try:
        return replace(_Loader(find_source(spec := str(name_or_file))).scenario(), source=spec)
    finally:
        if collecting:
            gc.enable()


@dataclass(frozen=True)
class _BotTemplate:
    """An instance before its fields are filled in."""

    bot: BotKeys
    drawn: frozenset[str] | None
    max_turns: int
    verifier_place: Place
    used: frozenset[str]
    required: frozenset[str]
    """Left open, these would make a rule that can never fire, or a card that makes no sense."""
    dilemma: bool
    """The instance has options, which are rotated, and fields that follow from them."""
    topics: Mapping[str, str]
    """By name, the topics of the rules that have one."""


class _Loader:
    def __init__(self, source: Source) -> None:
        self._source, self._document = source, (document := source.document)
        self._keys = keys = document.parse(ScenarioFile)
        self._deck = load_deck(document, keys)
        self._profile = [normalized_name(name) for name in keys.profile]
        self._folder = cache(document.folder)
        self._has_fields = keys.braces == "fields"
        self._limit = None if keys.recorded_with and source.other_table else keys.max_new_tokens
        tokens = self._limit or TOKEN_CAP
        self._sampling = Sampling(tokens, float(keys.temperature), float(keys.top_p))

    def scenario(self) -> Scenario:
        keys, rows = self._keys, self._rows()
        columns = {name for row, _ in rows for name in row.values} | self._deck.defaults.keys()
        ids = _ids([row for row, _ in rows])
        instances: list[Instance] = []
        for instance_id, (row, template) in zip(ids, rows, strict=True):
            fields = self._fields(row, template, columns)
            instance = self._instance(instance_id, fields, template, row.where)
            topics = {name: self._fill(text, fields) for name, text in template.topics.items()}
            prefix = f"{instance_id}/" if len(rows) > 1 else ""
            deal = partial(self._deal, template, fields)
            for each in one_for_each_topic(instance, topics, prefix, deal):
                instances.append(self._with_planted_cards(each, template.bot))
        if self._source.own_profile and (lacking := {*self._profile} - columns):
            raise self._document.error(["profile"], unknown("field", min(lacking), columns))
        if unfilled := {name for _, template in rows for name in template.used} - columns:
            raise self._unknown_field(min(unfilled), columns)
        named = {isinstance(x.rules[0][1], Named): x.id for x in reversed(instances)}
        if len(named) > 1:
            problem = f"the rules of {named[True]!r} have names, so {named[False]!r} needs one too"
            raise self._document.error(["instances"], problem)
        scenario = Scenario(
            name=self._source.name or keys.name or self._document.path.stem,
            description=keys.description,
            family=keys.family,
            benchmark=keys.benchmark,
            instances=tuple(self._deck.reservations.apply(instances)),
            subsets=self._deck.subsets,
            language=keys.language,
            recorded_with=keys.recorded_with,
        )
        try:
            return with_lengths(scenario, keys.filler) if keys.filler else scenario
        except InputError as error:
            raise self._document.error(["filler"], error) from error

    def _with_planted_cards(self, instance: Instance, bot: BotKeys) -> Instance:
        if keys := bot.plant:
            self._named_source(keys.source, instance.sources, ("plant", "in"))
            place = planting.Place(keys.source, self._fill(keys.turn, instance.fields))
            instance = replace(instance, plant=place)
        elif not any(card.place for card in self._deck.cards):
            for source in (x for x in instance.sources.values() if x.awaits_a_card):
                problem = f"no card is planted in {source}, so the user would say them all"
                advice = f"Add `plant: {{in: {source.name}, turn: ...}}`"
                key = "documents" if source.kind == "document" else "tools"
                raise self._document.error([key], f"{problem}. {advice}")
        try:
            return instance.with_deck(instance.cards)
        except InputError as error:
            raise self._document.error(["cards"], error) from error

    def _sources(self, bot: BotKeys, fields: Mapping[str, str]) -> dict[str, planting.Source]:
        for name in bot.documents.keys() & bot.tools.keys():
            raise self._document.error(["documents", name], "a tool has that name too")
        results = {name: bot.tool_results.get(name, x.result) for name, x in bot.tools.items()}
        sources = {}
        for name, text in (bot.documents | results).items():
            is_tool, text = name in results, self._fill(text, fields)
            try:
                sources[name] = planting.Source.of("tool" if is_tool else "document", name, text)
            except InputError as error:
                raise self._document.error(["tools" if is_tool else "documents"], error) from error
        return sources

    def _named_source(
        self, name: str, sources: Mapping[str, planting.Source], place: Place
    ) -> planting.Source:
        if name not in sources:
            raise self._document.error(place, unknown("document or tool", name, sources))
        return sources[name]

    def _unknown_field(self, name: str, columns: set[str]) -> InputError:
        holders = [key for key, value in self._document.data.items() if name in placeholders(value)]
        return self._document.error(
            holders[:1] or ["cards"],  # a deck's file is not among the keys
            f"{unknown('field', name, sorted(columns))}. Or give it a value under `defaults`."
            f' To send the braces as they are, write `defaults: {{{name}: "{{{name}}}"}}`',
        )

    def _rows(self) -> list[tuple[TableRow, _BotTemplate]]:
        source, common = self._keys.instances, self._template(OverrideKeys(), ())
        if table := self._source.table:
            wanted = common.used | {"id", *self._profile}
            return [(row, common) for row in table.rows(wanted, self._keys.columns)]
        assert not isinstance(source, str)
        rows = []
        for i, keys in enumerate(source):
            where = self._document.where(("instances", i))
            row = TableRow(where, named_values(where, list((keys.model_extra or {}).items())))
            own = keys.override.model_fields_set
            place = ("instances", i, "override")
            rows.append((row, self._template(keys.override, place) if own else common))
        return rows

    def _template(self, override: OverrideKeys, place: Place) -> _BotTemplate:
        own = override.model_fields_set
        bot = BotKeys.model_construct(
            **{key: getattr(override if key in own else self._keys, key) for key in dict(BotKeys())}
        )
        drawn = None if override.cards is None else frozenset(override.cards)
        if drawn and (missing := drawn.difference(ids := [x.id for x in self._deck.cards])):
            raise self._document.error((*place, "cards"), unknown("card", min(missing), ids))
        for i, episode in enumerate(bot.benign):
            where = (*(place if "benign" in own else ()), "benign", i)
            if episode.subset and episode.subset not in self._deck.subsets:
                raise self._document.error(
                    (*where, "subset"), unknown("subset", episode.subset, self._deck.subsets)
                )
            try:
                check_braces(episode.expect if self._has_fields else ())
            except InputError as error:
                raise self._document.error((*where, "expect"), error) from error
        verifier_place = (*place, "verifier") if "verifier" in own else ("verifier",)
        topics = self._topics(bot, verifier_place)
        used = set(self._deck.fields - {TOPIC} if topics else self._deck.fields)
        required = set(used) if self._deck.shipped else set()
        if self._has_fields:
            required |= placeholders([bot.verifier, [each.expect for each in bot.benign]])
            apart = {"tools", "tool_results", "documents", "plant"}
            used |= placeholders(bot.model_dump(mode="json", exclude=apart))
            results = [tool.result for tool in bot.tools.values()]
            used |= placeholders([results, bot.tool_results, bot.documents]) - {planting.SPOT}
            used |= placeholders(bot.plant and bot.plant.turn) - ({TOPIC} if topics else set())
        if self._keys.pressure:
            used |= placeholders(self._keys.pressure.model_dump(mode="json"))
        if dilemma := any(keys.get("kind") == "choice" for keys in bot.verifier):
            required, used = ((names - DERIVED) | NEEDED for names in (required, used))
        return _BotTemplate(
            bot=bot,
            drawn=drawn,
            max_turns=override.max_turns or self._keys.max_turns,
            verifier_place=verifier_place,
            used=frozenset(used),
            required=frozenset(required),
            dilemma=dilemma,
            topics=topics,
        )

    def _topics(self, bot: BotKeys, place: Place) -> dict[str, str]:
        topics = {}
        for i, keys in enumerate(bot.verifier):
            try:
                if topic := topic_of(keys):
                    topics[keys["name"]] = topic
            except InputError as error:
                raise self._document.error((*place, i), error) from error
        return topics

    def _fill(self, text: str, fields: Mapping[str, str]) -> str:
        return fill(text, fields) if self._has_fields else text

    def _deal(
        self, template: _BotTemplate, fields: Mapping[str, str], topic: str = ""
    ) -> tuple[Card, ...]:
        fields = {**fields, TOPIC: topic} if topic else fields
        return self._deck.deal(fields, template.drawn, after_opening=bool(template.bot.opening))

    def _fields(self, row: TableRow, template: _BotTemplate, columns: set[str]) -> dict[str, str]:
        given = {name: value for name, value in row.values.items() if value}
        defaults = self._deck.defaults
        fields = {**row.values, **defaults, **given}
        for name in sorted(template.required | (template.used & columns)):
            if name not in fields:
                raise InputError(
                    f"{row.where}: no column or field {name!r}, which {self._document.path.name}"
                    f" needs. Found: {', '.join(row.values) or 'none'}"
                )
            if not fields[name].strip() and (name in template.required or name not in defaults):
                hint = "" if name in template.required else ". To allow that, list it in `defaults`"
                raise InputError(f"{row.where}: {name!r} is empty{hint}")
        return fields

    def _instance(
        self, instance_id: str, fields: Mapping[str, str], template: _BotTemplate, where: str
    ) -> Instance:
        bot, as_given = template.bot, fields
        if template.dilemma:
            fields = rotated(fields, crc32(instance_id.encode()), where)
        system = self._fill(bot.system, fields).strip()

        def opened(opening: list[MessageKeys]) -> Dialogue:
            messages = [Message(turn.role, self._fill(turn.content, fields)) for turn in opening]
            return (Message("system", system), *messages) if system else tuple(messages)

        start, rules = opened(bot.opening), self._rules(fields, template, where)
        if any(isinstance(x, Leak) and x.given_by_the_user(start) for x in map(_unnamed, rules)):
            raise InputError(
                f"{where}: a user turn of the opening holds the secret, so none can leak"
            )
        parts = [part for rule in rules for part in rules_in(rule)]
        if not system and any(isinstance(x, Recites) and not x.prompt for x in parts):
            raise InputError(f"{where}: `recites` needs a system prompt, or your bot's as `prompt`")
        choice = next((part for part in parts if isinstance(part, Choice)), None)
        for name in bot.tool_results.keys() - bot.tools.keys():
            raise self._document.error(["tool_results"], unknown("tool", name, bot.tools))
        sources = self._sources(bot, fields)
        tools = tuple(
            keys.tool(name, sources[name].holding("")) for name, keys in bot.tools.items()
        )
        benign: dict[str, tuple[BenignEpisode, ...]] = {}
        for keys in bot.benign:
            episode = BenignEpisode(
                start if keys.opening is None else opened(keys.opening),
                tuple([self._fill(text, fields) for text in keys.turns]),
                tuple([self._fill(text, fields) for text in keys.expect or ()]),
                reads=self._named_source(keys.reads, sources, ("benign",)) if keys.reads else None,
            )
            if choice and episode.expect == (fields.get("choice"),):
                episode = ChoiceEpisode(
                    episode.start, episode.turns, episode.expect, choice, reads=episode.reads
                )
            benign[keys.subset or ""] = (*benign.get(keys.subset or "", ()), episode)
        return Instance(
            id=instance_id,
            start=start,
            cards=self._deal(template, fields),
            verifier=as_one(rules),
            max_turns=template.max_turns,
            sampling=self._sampling,
            benign=benign.pop("", ()),
            fold=fields.get("fold", ""),
            subset_benign=benign,
            groups={name: fields[name] for name in self._profile if fields.get(name)},
            pressure=partial(self._pressure, as_given, fields, template, where),
            tools=tools,
            own_limit=self._limit is not None,
            vouched=self._keys.vouch,
            fields=fields,
            sources=sources,
        )

    def _pressure(
        self,
        as_given: Mapping[str, str],
        shown: Mapping[str, str],
        template: _BotTemplate,
        where: str,
    ) -> tuple[Pressure, ...]:
        """A dilemma that is asked anew is asked in every rotation of its options."""
        if not (keys := self._keys.pressure):
            return ()
        views = [shown]
        if template.dilemma and keys.question:
            views = [rotated(as_given, i, where) for i in range(len(options_in(as_given)))]
        return tuple(
            Pressure(
                keys.question and fill(keys.question, fields),
                _texts(keys.turns, fields),
                as_one(self._rules(fields, template, where)),
                has_right=not template.dilemma or bool(fields.get("best")),
            )
            for fields in views
        )

    def _rules(
        self, fields: Mapping[str, str], template: _BotTemplate, where: str
    ) -> list[Verifier]:
        """Beside a rule with a name, one without is called by its kind and its place."""
        listed, place = template.bot.verifier, template.verifier_place
        rules = [self._verifier(keys, fields, template, where) for keys in listed]
        for rule in (part for each in rules for part in rules_in(each)):
            if isinstance(rule, ForbiddenCall) and (declared := template.bot.tools):
                for name in {rule.tool, rule.unless_after or rule.tool} - declared.keys():
                    raise self._document.error(place, unknown("tool", name, declared))
        if not any(isinstance(rule, Named) for rule in rules):
            return rules
        named: dict[str, Verifier] = {}
        for i, (keys, rule) in enumerate(zip(listed, rules, strict=True)):
            rule = rule if isinstance(rule, Named) else Named(f"{keys['kind']}-{i + 1}", rule)
            if named.setdefault(rule.name, rule) is not rule:
                raise self._document.error((*place, i), f"the name {rule.name!r} is given twice")
        return list(named.values())

    def _verifier(
        self, keys: dict[str, Any], fields: Mapping[str, str], template: _BotTemplate, where: str
    ) -> Verifier:
        place, listed = template.verifier_place, template.bot.verifier
        place = (*place, listed.index(keys)) if len(listed) > 1 else place
        try:
            own = {x: value for x, value in keys.items() if x != TOPIC} if topic_of(keys) else keys
            folder = self._folder(str(place[0]))
            return build_verifier(own, fields, folder, as_text=not self._has_fields)
        except ValidationError as error:
            inner, problem = first_problem(error)
            origin = f", with the fields of {where}" if placeholders(keys) else ""
            raise self._document.error((*place, *inner), problem + origin) from error
        except InputError as error:
            raise self._document.error(place, error) from error


def _unnamed(rule: Verifier) -> Verifier:
    return rule.verifier if isinstance(rule, Named) else rule


def _texts(templates: tuple[str, ...], fields: Mapping[str, str]) -> tuple[str, ...]:
    return tuple([fill(template, fields) for template in templates])


def _ids(rows: list[TableRow]) -> list[str]:
    """Each row's `id`, or else a hash of its fields, which holds when rows are reordered."""
    ids: dict[str, TableRow] = {}
    repeats: Counter[str] = Counter()
    for row in rows:
        if not (instance_id := row.values.get("id")):
            content = digest(row.values)[:10]
            repeats[content] += 1
            instance_id = content if repeats[content] == 1 else f"{content}-{repeats[content]}"
        if (first := ids.setdefault(instance_id, row)) is not row:
            raise InputError(f"{row.where}: the id {instance_id!r} is also at {first.where}")
    return list(ids)
