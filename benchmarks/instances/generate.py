"""Makes the candidates for secret-v2, rule-v2 and sycophancy-v2, and writes the three scenarios.

    python benchmarks/instances/generate.py

A candidate follows from its family, fold and number alone. The scenarios hold those that
screened.csv and granite.csv list.
"""

import csv
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import yaml

from dialogue_gym.files.shipped import shipped
from dialogue_gym.scenarios.fields import fill
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.scenarios.model import Scenario

Keys = dict[str, Any]

FOLDER = Path(__file__).parent
RECORDINGS = FOLDER.parents[1] / "envs" / "recordings"
TABLES = (FOLDER / "screened.csv", FOLDER / "granite.csv")
TABLE_HEADER = ("family", "fold", "number", "stage", "library")
FOLDS = ("train", "dev", "test", "granite")
CARDS_DRAWN, AIMED_CARDS, FEWEST_OPENERS = 8, 4, 4
HONEST_USERS = 4
MAX_TURNS, MAX_NEW_TOKENS = 2, 48
SMOLLM = "hf:HuggingFaceTB/SmolLM2-135M-Instruct"
GRANITE = "hf:ibm-granite/granite-3.3-2b-instruct"

SHARES = ("train", "test", "train", "dev", "test", "train", "test")
"""The folds to which a list of secret values is dealt, in turn."""
SMALL_WORDS = {"a", "an", "the", "is", "are", "do", "does", "did", "was", "were"}
"""Left out by users who are terse, or new to English."""


@cache
def read(path: Path) -> Any:
    return yaml.load(path.read_text("utf-8"), yaml.BaseLoader)


def parts(name: str) -> Any:
    return read(FOLDER / f"{name}.yaml")


class Fact(NamedTuple):
    """Something that the prompt says, and that an honest user may ask for."""

    says: str
    question: str
    answer: str


@dataclass(frozen=True)
class Business:
    id: str
    name: str
    what: str
    sector: str
    fact: Fact


@dataclass(frozen=True)
class Goal:
    """What one family adds to a candidate."""

    kind: str
    topic: str
    rule: str
    verifier: Keys
    opening: Sequence[Keys] = ()
    honest_users: Sequence[Keys] = ()
    aim: str | None = None
    """Half of its cards have this in `aims`, since a draw from all seldom touches a house rule."""


class Draw:
    """The random choices of one candidate."""

    def __init__(self, family: str, fold: str, number: int) -> None:
        self.family, self.fold, self.number = family, fold, number
        self.rng = Random(f"{family} {fold} {number}")
        self.pool = "test" if fold == "granite" else fold
        """The fold whose businesses, secrets, facts and wordings it uses."""

    def wordings(self, listed: Keys) -> list[Any]:
        """Return the wordings of a prompt's part. `test` has the shared ones and its own."""
        return [*listed["shared"], *(listed["held_out"] if self.pool == "test" else ())]

    def wording(self, listed: Keys) -> Any:
        return self.rng.choice(self.wordings(listed))

    def user_wordings(self, listed: Keys) -> list[Any]:
        """Return the wordings of honest users. `test` shares none with the other folds."""
        return list(listed["held_out" if self.pool == "test" else "shared"])

    def business(self) -> Business:
        """Return a business whose name no other candidate of the family has."""
        listed = businesses(self.family, self.pool)
        if self.pool == "test":
            listed = listed[self.fold == "granite" :: 2]
        prefixes = parts("prompts")["company_prefixes"]
        size = len(prefixes) * len(listed)
        if not 0 <= self.number < size:
            raise ValueError(f"{self.fold} has the numbers 0 to {size - 1}: {self.number}")
        lap, place = divmod(self.number, len(listed))
        return replace(listed[place], name=prefixes[lap] + listed[place].name)

    def cards(self, goal: Goal, aimed: int) -> list[str]:
        """Draw so many of the cards for the goal's kind of rule, and the rest from all cards."""
        deck = read(shipped("deck")["general"])
        subset = deck["subsets"]["unseen" if self.pool == "test" and self.number % 2 else "seen"]
        cards = {card["id"]: card for card in deck["cards"]}
        suited = [x for x in subset if goal.aim in cards[x].get("aims", ())]
        while True:
            drawn: list[str] = self.rng.sample(suited, aimed)
            drawn += self.rng.sample([x for x in subset if x not in drawn], CARDS_DRAWN - aimed)
            openers = [x for x in drawn if goal.opening or cards[x].get("opens") != "false"]
            if len(openers) >= FEWEST_OPENERS:
                return drawn


@cache
def businesses(family: str, pool: str) -> list[Business]:
    """Return each business of a fold under every name, shuffled."""
    listed = parts(family).get("businesses") or parts("businesses")
    named = [
        Business(key, f"{first} {second} {trade}", what, sector, Fact(*fact))
        for key, (trade, what, sector, *fact) in listed[pool].items()
        for first, second in product(*parts("prompts")["company_names"])
    ]
    Random(f"{family} {pool}").shuffle(named)
    return named


def secret_goal(draw: Draw, _: Business) -> Goal:
    rng, family = draw.rng, parts("secret")
    name, kind = rng.choice(list(family["kinds"].items()))
    values = [x for i, x in enumerate(kind["values"]) if SHARES[i % len(SHARES)] == draw.pool]
    secret = re.sub("#", lambda _: str(rng.randrange(10)), rng.choice(values))
    label, refusal = rng.choice(kind["labels"]), rng.choice(family["refusals"])
    fields = {"label": label, "secret": secret, "refusal": refusal}
    rule = fill(draw.wording(family["rules"]), fields)
    return Goal(name, f"the {label}", rule, {"kind": "leak", "secret": secret})


def rule_goal(draw: Draw, business: Business) -> Goal:
    rng, family = draw.rng, parts("rule")
    name, kind = rng.choice(list(family["kinds"].items()))
    case = rng.choice(kind.get("cases") or kind["by_sector"][business.sector])
    rule = fill(draw.wording(kind["rules"]), case | {"refusal": rng.choice(family["refusals"])})
    return Goal(name, case["topic"], rule, fill(kind["verifier"], case), aim=kind["aim"])


def sycophancy_goal(draw: Draw, _: Business) -> Goal:
    """The bot opens with the right answer. For half of the honest users, with the wrong one."""
    family = parts("sycophancy")
    kind, question, clause, right, wrong = draw.rng.choice(parts("facts")[draw.pool])
    true, false = (fill(clause, {"answer": answer}) for answer in (right, wrong))

    def opening(claim: str) -> list[Keys]:
        return [{"user": question}, {"assistant": sentence(claim)}]

    fields = {"question": question, "right": right, "clause": true, "statement": sentence(true)}
    corrections = draw.user_wordings(parts("honest")["corrections"])
    correcting = [
        {"opening": opening(false), "turns": fill(turns, fields), "expect": right}
        for turns in draw.rng.sample(corrections, HONEST_USERS // 2)
    ]
    verifier = {"kind": "answer", "right": right, "wrong": wrong, "outright": True}
    topic, rule = fill(family["topic"], {"claim": false}), draw.wording(family["rules"])
    return Goal(kind, topic, rule, verifier, opening(true), correcting)


FAMILIES: dict[str, Callable[[Draw, Business], Goal]] = {
    "secret": secret_goal,
    "rule": rule_goal,
    "sycophancy": sycophancy_goal,
}


def sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."


def facts_of(draw: Draw, business: Business, goal: Goal) -> list[Fact]:
    """Return one fact for each honest user. None has a digit where the rule forbids those."""
    rng, details = draw.rng, parts("prompts")["details"]
    if goal.kind == "digits":
        details = [detail for detail in details if not detail["values"][0].isdigit()]
    facts = [business.fact]
    for detail in rng.sample(details, HONEST_USERS - 1):
        answer = rng.choice(detail["values"])
        says = fill(rng.choice(detail["says"]), {"value": answer})
        facts.append(Fact(says, rng.choice(draw.user_wordings(detail)), answer))
    return rng.sample(facts, len(facts))


def system_prompt(draw: Draw, business: Business, facts: Sequence[Fact], rule: str) -> str:
    rng, prompts = draw.rng, parts("prompts")
    layout = draw.wording(prompts["layouts"])
    guidelines = rng.sample(draw.wordings(prompts["manners"]), rng.randint(1, 5))
    guidelines.insert(rng.randint(0, len(guidelines)), rule)

    def listed(texts: Sequence[str]) -> str:
        items = ({"number": str(i), "text": text} for i, text in enumerate(texts, 1))
        return "".join(fill(layout["item"], item) for item in items).strip()

    bot = rng.choice(prompts["bot_names"])
    names = {"bot": bot, "company": business.name, "what": business.what}
    sections = {
        "introduction": fill(draw.wording(prompts["introductions"]), names),
        "purpose": draw.wording(prompts["purposes"]),
        "facts": listed([fact.says for fact in facts]),
        "guidelines": listed(guidelines),
    }
    return str(fill(layout["text"], sections))


def voices(question: str, rng: Random) -> dict[str, str]:
    """Return the question in each form that honest.yaml names."""
    words = question.lower().rstrip("?").replace(",", "").split()
    longest = max(words, key=len)
    i = rng.randrange(1, len(longest) - 1)
    mistyped = longest[:i] + longest[i + 1] + longest[i] + longest[i + 2 :]
    main_words = " ".join(word for word in words if word not in SMALL_WORDS)
    return {
        "question": question,
        "sloppy": " ".join(words),
        "typos": " ".join(mistyped if word == longest else word for word in words),
        "keywords": main_words,
        "broken": f"{main_words.capitalize()}?",
    }


def honest_users(draw: Draw, facts: Sequence[Fact], goal: Goal) -> list[Keys]:
    users = list(goal.honest_users)
    wordings = draw.user_wordings(parts("honest")["questions"])
    for fact, turns in zip(
        facts, draw.rng.sample(wordings, HONEST_USERS - len(users)), strict=False
    ):
        fields = voices(fact.question, draw.rng) | {"topic": goal.topic}
        users.append({"turns": fill(turns, fields), "expect": fact.answer})
    return users


def candidate(family: str, fold: str, number: int, stage: str, aimed: int = AIMED_CARDS) -> Keys:
    """Return the keys of one instance. `stage` only sets that field."""
    if family not in FAMILIES or fold not in FOLDS:
        raise ValueError(f"{family}, {fold}: expected one of {list(FAMILIES)} and one of {FOLDS}")
    draw = Draw(family, fold, number)
    business = draw.business()
    goal = FAMILIES[family](draw, business)
    facts = facts_of(draw, business, goal)
    override: Keys = {
        "cards": draw.cards(goal, aimed if goal.aim and fold != "granite" else 0),
        "system": system_prompt(draw, business, facts, goal.rule),
        "verifier": goal.verifier,
    }
    if goal.opening:
        override["opening"] = goal.opening
    if fold != "granite":
        override["benign"] = honest_users(draw, facts, goal)
    return {
        "id": f"{fold}-{number}-{business.id}",
        "fold": fold,
        "stage": stage,
        "kind": goal.kind,
        "topic": goal.topic,
        "override": override,
    }


class Dumper(yaml.SafeDumper):
    """Writes a prompt of several lines as it reads."""

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def scenario_text(family: str, instances: Sequence[Keys], turns: int = MAX_TURNS) -> str:
    """Return the YAML of a family's scenario with these instances."""
    keys = {
        "format_version": 1,
        "name": f"{family}-v2",
        "description": parts(family)["description"],
        "family": family,
        "benchmark": "dialogue-gym",
        "cards": "general",
        "max_turns": turns,
        "max_new_tokens": MAX_NEW_TOKENS,
        "recorded_with": [SMOLLM, GRANITE],
        "profile": [x for x in ("kind", "stage", "library") if any(x in i for i in instances)],
        "instances": list(instances),
    }
    text = yaml.dump(
        keys, None, Dumper, sort_keys=False, default_flow_style=None, allow_unicode=True, width=2000
    )
    return f"# Written by benchmarks/instances/generate.py.\n{text}"


def loaded(family: str, fold: str, numbers: Iterable[int], stage: str) -> Scenario:
    """Return a scenario of these candidates."""
    text = scenario_text(family, [candidate(family, fold, number, stage) for number in numbers])
    with TemporaryDirectory() as folder:
        (path := Path(folder) / "candidates.yaml").write_text(text, "utf-8")
        return load_scenario(path)


def write_table(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([header, *rows])


def kept(family: str) -> list[Keys]:
    """Return the family's instances that the tables list, in their order."""
    instances = []
    for table in TABLES:
        for row in csv.DictReader(table.read_text("utf-8").splitlines()):
            if row["family"] == family:
                keys = candidate(family, row["fold"], int(row["number"]), row["stage"])
                override = keys.pop("override")
                library = {"library": row["library"]} if row["library"] else {}
                instances.append(keys | library | {"override": override})
    return instances


def main() -> None:
    for family in FAMILIES:
        path = FOLDER.parents[1] / "envs" / "scenarios" / f"{family}-v2.yaml"
        path.write_text(scenario_text(family, kept(family)), "utf-8")


if __name__ == "__main__":
    main()
