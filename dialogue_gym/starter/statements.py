"""A prompt as statements that each stand alone, with their lead-in or what they refer to."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from dialogue_gym.starter import grammar, words
from dialogue_gym.starter.grammar import Clause
from dialogue_gym.starter.outline import COLONS, Line, outline
from dialogue_gym.starter.sentences import is_complete, orders_in, refers_back, sentences
from dialogue_gym.verifiers.rule import MAX_RULE

_RULES = r"rules?|guidelines?|guardrails?|constraints?|restrictions?|requirements?|instructions?"
_NAMES_RULES = re.compile(rf"\b(?:{_RULES})\b", re.IGNORECASE)
NAMES_A_MANNER = re.compile(r"\b(?:tone|style|format|formatting|length|language)\b", re.IGNORECASE)
_NAMES_EXAMPLES = re.compile(r"(?:\w+ )?(?:examples?|samples?)(?: \w+){0,2}\W*", re.IGNORECASE)
_LEADS_TO_ONE_LIST = re.compile(
    r"\b(?:only|allowed|(?:this|following) (?:format|structure|order))\b"
)
_SPEAKER = re.compile(r"(?:user|customer|human|assistant|bot|ai|q|a)\s?:", re.IGNORECASE)
_OPENS_WITH_A_NAME = re.compile(
    r"\W*(?:The assistant is )?([A-Z]\w+)(?: is an?\b|, an?\b|, created)"
)
_LONGEST_LABEL, _LONGEST_FRAGMENT = 3, 12
_UNREAD = Clause("", (), forbids=False)


@dataclass(frozen=True)
class Statement:
    text: str
    """In the owner's words, with what it needs to stand alone."""
    own: str
    """Its own sentence or list item."""
    is_rule: bool
    clause: Clause = _UNREAD
    lead_in: str = ""
    """The line or heading above it."""
    is_foreign: bool = False
    is_example: bool = False


def statements(prompt: str) -> list[Statement]:
    """Read a prompt. In another language every sentence is a rule, but for the bot's identity."""
    parts = [part for line in prompt.splitlines() for part in sentences(line)]
    foreign = sum(len(part) for part in parts if words.is_foreign(part))
    named = _OPENS_WITH_A_NAME.match(prompt)
    reader = _Reader(
        frozenset([named[1].lower()] if named else []), 3 * foreign > sum(map(len, parts))
    )
    found = list({x.text: x for x in reader.read(outline(prompt), "", "")}.values())
    if len(found) > 2 and found[0].is_foreign and found[0].text == found[0].own:
        found[0] = replace(found[0], is_rule=False)
    return found


class _Place(NamedTuple):
    """Where a line stands."""

    lead_in: str
    outer: str
    among_orders: bool


@dataclass(frozen=True)
class _Reader:
    names: grammar.Names
    mostly_foreign: bool

    def read(self, lines: Sequence[Line], lead_in: str, outer: str) -> Iterator[Statement]:
        """Read the lines under one lead-in. `outer` are the lead-ins above it that they need."""
        orders = sum(grammar.is_order(x.text, self.names) for x in lines if not x.children)
        among_orders = bool(lead_in) and 2 * orders > len(lines)
        for line in lines:
            if _is_an_example(line, lead_in):
                yield from (Statement(x, x, False, is_example=True) for x in _all_texts([line]))
                continue
            own = sentences(line.text)
            leads = own and line.children and (line.is_heading or not is_complete(own[-1]))
            inner = own.pop() if leads else ""
            own = [part for sentence in own for part in orders_in(sentence)]
            is_one_list = bool(inner) and self._is_one_list(inner, line)
            if is_one_list:
                items = "; ".join(text.rstrip(".,;") for text in _all_texts(line.children))
                own.append(f"{_with_colon(inner)} {items}.")
            elif inner and _is_an_order_itself(inner, line):
                own.append(inner.rstrip(":"))
            yield from self._of_a_line(own, _Place(lead_in, outer, among_orders))
            if not inner:
                yield from self.read(line.children, lead_in, outer)
            elif not is_one_list:
                yield from self.read(line.children, inner, outer + self._needed(lead_in, inner))

    def _is_one_list(self, lead_in: str, line: Line) -> bool:
        """Whether the items mean something only together, as those of "Answer only about:" do."""
        items = _all_texts(line.children)
        if sum(map(len, items)) > 0.8 * MAX_RULE or self._is_foreign(lead_in):
            return False
        if _NAMES_EXAMPLES.fullmatch(lead_in) or words.is_negative(lead_in):
            return False
        if _LEADS_TO_ONE_LIST.search(words.flat(lead_in)) or grammar.purpose_in(lead_in):
            return True
        is_a_sentence = not line.is_heading and len(lead_in.split()) > _LONGEST_LABEL
        if (
            not is_a_sentence
            or _NAMES_RULES.search(lead_in)
            or words.opens_with_a_condition(lead_in)
        ):
            return False
        orders = [x for x in line.children if not x.is_code and grammar.is_order(x.text)]
        return 2 * len(orders) <= len(items) and not any(is_complete(x.text) for x in orders)

    def _needed(self, lead_in: str, text: str) -> str:
        """Return the lead-in with a colon, if the text would mean something else without it."""
        if self.mostly_foreign:
            is_needed = lead_in.endswith(COLONS)
        elif words.is_conditional(lead_in):
            is_needed = True
        else:  # "Never:" would seem to undo an item's own "never"
            says_it_again = words.is_negative(lead_in) and words.is_negative(
                " ".join(text.split()[:3])
            )
            is_needed = _governs_its_items(lead_in) and not says_it_again
        return f"{_with_colon(lead_in)} " if is_needed else ""

    def _of_a_line(self, own: Sequence[str], place: _Place) -> list[Statement]:
        found: list[Statement] = []
        lead_in, outer, _ = place
        for text in own:
            # "Never:" governs only an item's first sentence, and a condition all of them.
            is_governed = not found or words.is_conditional(lead_in)
            prefix = outer + (self._needed(lead_in, text) if is_governed else "")
            statement = self._statement(prefix, text, place, is_first=not found)
            before = found[-1] if found and len(found[-1].text + text) < MAX_RULE else None
            if before and before.is_rule and _goes_on(statement, before):
                found[-1] = replace(before, text=f"{before.text} {text}")
            elif before and statement.is_rule and self._has_a_loose_pronoun(statement):
                found.append(replace(statement, text=f"{prefix}{before.own} {text}"))
            else:
                found.append(statement)
        return found

    def _statement(self, prefix: str, text: str, place: _Place, is_first: bool) -> Statement:
        if self._is_foreign(text):
            return Statement(prefix + text, text, True, lead_in=place.lead_in, is_foreign=True)
        label, colon, _ = text.partition(":")
        has_a_label = colon and len(label.split()) <= _LONGEST_LABEL
        is_rule = grammar.is_order(text, self.names)
        is_rule |= bool(has_a_label and NAMES_A_MANNER.search(label))
        clause = grammar.main_clause(text, self.names)
        # "Long paragraphs" is no imperative under "Things to avoid".
        is_a_thing = len(text.split()) <= 2 and prefix.lower().endswith(("avoid: ", "s: "))
        if is_first and (is_a_thing or not is_rule) and not grammar.is_identity(text):
            is_rule = bool(prefix) or _is_a_rule_by_its_place(text, place)
            if _is_a_fragment(text) and _names_rules(place.lead_in) and not prefix:
                prefix = f"{_with_colon(place.lead_in)} "
            clause = Clause("", words.words_of(label), forbids=False)
        if words.is_negative(prefix) and not words.is_conditional(prefix):
            clause = replace(clause, forbids=True)
        return Statement(prefix + text, text, is_rule, clause, place.lead_in)

    def _is_foreign(self, text: str) -> bool:
        return words.is_foreign(text) or (self.mostly_foreign and not grammar.is_order(text))

    def _has_a_loose_pronoun(self, order: Statement) -> bool:
        """Whether the order is about an "it", which only the sentence before explains."""
        if refers_back(order.own) or re.match(
            r"It (?:is|must|should|can)\w* (?!\w+ to )", order.own
        ):
            return True
        first, second, *_ = (*(word.lower() for word in order.clause.rest), "", "")
        if first in ("this", "that", "these", "those"):
            return (
                order.clause.verb != "ensure"
                and not _NAMES_RULES.match(second)
                and second != "prompt"
            )
        is_loose = first in ("it", "them") and second not in words.DETERMINERS
        return (
            is_loose
            and (first, second) != ("them", "to")
            and not words.opens_with_a_condition(order.own)
        )


def _goes_on(statement: Statement, rule: Statement) -> bool:
    """Whether a sentence qualifies the rule before it, or says what follows from its condition."""
    plain = words.flat(statement.own)
    if re.match(r"(?:but|however|so) ", plain) and statement.clause.forbids:
        return False
    follows = re.match(r"your (?:reply|response|answer) |\w+ (?:should|must|will) then ", plain)
    return refers_back(statement.own) or bool(follows and words.is_conditional(rule.text))


def _is_an_example(line: Line, lead_in: str) -> bool:
    """Nothing may mark where the examples end, so an order to the bot under them is none."""
    if line.is_code or _SPEAKER.match(line.text):
        return True
    is_an_order = re.match(r"you (?:must|should)|never|always|do not", words.flat(line.text))
    return bool(_NAMES_EXAMPLES.fullmatch(lead_in) and not is_an_order)


def _is_a_rule_by_its_place(text: str, place: _Place) -> bool:
    """Whether a line with no order is a rule all the same, as "Prices in euros" among rules is."""
    if _names_rules(place.lead_in):
        return _is_a_fragment(text) or place.lead_in.endswith(":")
    states_a_fact = not words.AUXILIARIES.isdisjoint(words.lowered(text))
    return place.among_orders and " " in text and _is_a_fragment(text) and not states_a_fact


def _is_a_fragment(text: str) -> bool:
    return len(text.split()) <= _LONGEST_FRAGMENT and not is_complete(text)


def _names_rules(lead_in: str) -> bool:
    return bool(_NAMES_RULES.search(lead_in) or NAMES_A_MANNER.search(lead_in))


def _all_texts(lines: Sequence[Line]) -> list[str]:
    return [text for x in lines for text in (x.text, *_all_texts(x.children)) if text]


def _with_colon(lead_in: str) -> str:
    return lead_in if lead_in.endswith(COLONS) else f"{lead_in}:"


def _governs_its_items(lead_in: str) -> bool:
    """Whether a lead-in is part of what its items say, as "Never:" and "You must:" are."""
    plain = words.flat(lead_in).removesuffix(" :")
    if re.search(r"\bdo'?s?\b.*\bdo not$", plain):  # a list of both
        return False
    if re.search(r"\b(?:must|should|always|never|not|to|cannot|only)$", plain):
        return True
    is_whole = not lead_in.endswith(":") and grammar.is_order(lead_in) and plain.count(" ") > 2
    return words.is_negative(lead_in) and not is_whole and not _NAMES_RULES.search(lead_in)


def _is_an_order_itself(lead_in: str, line: Line) -> bool:
    """Whether it is a rule, as the heading "Never give advice" is, and "Cancel order" is not."""
    if _governs_its_items(lead_in) or _NAMES_RULES.search(lead_in):
        return False
    is_long = len(lead_in.split()) > _LONGEST_LABEL + (1 if line.is_heading else 0)
    return grammar.is_order(lead_in) and (is_long or words.is_negative(lead_in))
