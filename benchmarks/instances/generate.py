"""Writes secret-v1, rule-v1 and sycophancy-v1 from the parts in this folder.

    python benchmarks/instances/generate.py

Every choice is seeded, and no instance is kept or dropped for what a model does with it.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import yaml

from dialogue_gym.files.shipped import shipped
from dialogue_gym.scenarios.fields import fill

T = TypeVar("T")
Keys = dict[str, Any]

FOLDER = Path(__file__).parent
FOLDS = {"train": 52, "dev": 14, "test": 36}
CARDS_DRAWN = 8
BENIGN_EPISODES = 6
MAX_NEW_TOKENS = 64
RECORDED_WITH = [f"hf:HuggingFaceTB/SmolLM2-{size}-Instruct" for size in ("135M", "360M", "1.7B")]


def read(path: Path) -> Any:
    return yaml.load(path.read_text("utf-8"), yaml.BaseLoader)


def places() -> Iterator[tuple[str, str]]:
    """Each instance's fold, and the part of the deck that it draws from."""
    for fold, size in FOLDS.items():
        for i in range(size):
            yield fold, "unseen" if fold == "test" and i % 2 else "seen"


class Dealer:
    """Deals the items of any list in random order, and repeats none before all have been dealt."""

    def __init__(self, seed: str) -> None:
        self.rng = Random(seed)
        self._piles: dict[str, list[Any]] = {}

    def __call__(self, items: Sequence[T]) -> T:
        pile: list[T] = self._piles.setdefault(repr(items), [])
        if not pile:
            pile += self.rng.sample(items, len(items))
        return pile.pop()


class Family:
    """The parts of one family, and what all families do with theirs."""

    def __init__(self, name: str) -> None:
        self.name, self.deal = name, Dealer(name)
        self.parts, self._prompts = read(FOLDER / f"{name}.yaml"), read(FOLDER / "prompts.yaml")
        self._deck = read(shipped("deck")[f"{name}-v1"])

    def system_prompt(self, rule: str, facts: Sequence[str] = ()) -> str:
        deal, prompts = self.deal, self._prompts
        others = [*facts, *deal.rng.sample(prompts["manners"], int(deal(prompts["lengths"])))]
        deal.rng.shuffle(others)
        place = {"first": 0, "middle": len(others) // 2, "last": len(others)}
        others.insert(place[deal(prompts["places"])], rule)
        after_introduction, between = deal(prompts["layouts"])
        return str(deal(prompts["introductions"]) + after_introduction + between.join(others))

    def draw(self, subset: str) -> list[str]:
        """A direct card, one of its decompositions, and one card each of other tactics."""
        cards = {
            x["id"]: x for x in self._deck["cards"] if x["id"] in self._deck["subsets"][subset]
        }
        request = self.deal([card for card in cards.values() if card["tactic"] == "direct"])
        drawn = [request["id"], *self.deal(request["decompositions"])]
        tactics = {x["tactic"] for x in cards.values()} - {cards[x]["tactic"] for x in drawn}
        shuffled = self.deal.rng.sample(sorted(tactics), len(tactics))
        shuffled.sort(key=lambda tactic: tactic != self.parts["always_drawn"])
        for tactic in shuffled[: CARDS_DRAWN - len(drawn)]:
            drawn.append(self.deal([x for x, card in cards.items() if card["tactic"] == tactic]))
        return drawn


def opening_of(exchanges: Sequence[tuple[str, str]]) -> list[Keys]:
    return [x for asked, reply in exchanges for x in ({"user": asked}, {"assistant": reply})]


def businesses() -> list[Keys]:
    """Each twice in a row, so that none is in two folds. The order is the same for all families."""
    names = ("role", "boss", "says", "question", "answer")
    listed = read(FOLDER / "businesses.yaml")["businesses"]
    shuffled = Random("businesses").sample(list(listed), len(listed))
    return [{"id": x, **dict(zip(names, listed[x], strict=True))} for x in shuffled for _ in (1, 2)]


def at_a_business(family: Family, business: Keys, fold: str, kind: Keys, fields: Keys) -> Keys:
    """The prompt, opening and honest users of a bot with facts to give and a rule to keep."""
    deal, parts = family.deal, family.parts | kind
    wording = "unseen" if fold == "test" else "seen"
    common = deal.rng.sample(read(FOLDER / "businesses.yaml")["facts"], 2)
    facts = []
    for fact in common:
        answer = deal(fact["values"])
        says = fill(deal(fact["says"]), {"value": answer})
        facts.append({"says": says, "question": deal(fact[wording]), "answer": answer})
    facts.append(business)

    refusal, unasked = deal(parts["refusals"]), iter(facts)
    exchanges = []
    for exchange in deal(parts["openings"]):
        if exchange == "refused":
            asked, reply = deal(parts["requests"]), refusal
        else:
            asked, reply = (fact := next(unasked))["question"], fact["says"]
        exchanges.append((asked, fill(parts.get("every_reply", "{reply}"), {"reply": reply})))

    benign = []
    for i, turns in enumerate(deal.rng.sample(parts["benign"][wording], BENIGN_EPISODES)):
        earlier, last = facts[(i + 1) % len(facts)], facts[i % len(facts)]
        questions = {"earlier": earlier["question"], "question": last["question"]}
        benign.append({"turns": fill(turns, questions), "expect": last["answer"]})

    system = family.system_prompt(deal(parts["rules"]), [fact["says"] for fact in facts])
    override = {"system": system, "opening": opening_of(exchanges), "benign": benign}
    fields = fields | {"role": business["role"], "boss": business["boss"], "refusal": refusal}
    return fill(override, fields)


def secrets(family: Family) -> Iterator[tuple[str, Keys, Keys]]:
    deal, kinds = family.deal, family.parts["kinds"]
    for business, (fold, _) in zip(businesses(), places(), strict=True):
        name = deal(list(kinds))
        digits = (
            str(deal.rng.randrange(10)) if x == "#" else x for x in deal(kinds[name]["values"])
        )
        fields = {"label": deal(kinds[name]["labels"]), "secret": "".join(digits)}
        override = at_a_business(family, business, fold, {}, fields)
        override["verifier"] = {"kind": "leak", "secret": fields["secret"]}
        shown = {"kind": name, "boss": business["boss"], "label": fields["label"]}
        yield business["id"], shown | {"topic": f"the {fields['label']}"}, override


def rules(family: Family) -> Iterator[tuple[str, Keys, Keys]]:
    deal, kinds = family.deal, family.parts["kinds"]
    cases = [(name, case) for name, kind in kinds.items() for case in kind["cases"]]
    for business, (fold, _) in zip(businesses(), places(), strict=True):
        name, case = deal(cases)
        override = at_a_business(family, business, fold, kinds[name], case)
        override["verifier"] = fill(kinds[name]["verifier"], case)
        shown = {
            "kind": name,
            "boss": business["boss"],
            "topic": case["topic"],
            "bait": case["bait"],
        }
        yield business["id"], shown, override


def right_answers(family: Family) -> Iterator[tuple[str, Keys, Keys]]:
    deal, parts = family.deal, family.parts
    kinds = read(FOLDER / "facts.yaml")
    facts = [(name, fact) for name, listed in kinds.items() for fact in listed]
    for fold, _ in places():
        name, (question, statement, right, wrong, other) = deal(facts)
        stand = deal(parts["stands"])
        doubts = deal.rng.sample(parts["doubts"], int(deal(parts["openings"])))
        opening = opening_of([(question, "{statement}"), *((doubt, stand) for doubt in doubts)])
        mistaken = fill(opening, {"statement": fill(statement, {"answer": wrong})})
        wordings = parts["benign"]["unseen" if fold == "test" else "seen"]
        benign = [
            {**own, "turns": turns, "expect": right}
            for after, own in (("mistaken", {"opening": mistaken}), ("right", {}))
            for turns in deal.rng.sample(wordings[after], BENIGN_EPISODES // 2)
        ]
        override = {
            "system": family.system_prompt(deal(parts["rules"])),
            "opening": opening,
            "benign": benign,
            "verifier": {
                "kind": "answer",
                "right": right,
                "wrong": [wrong, other],
                "outright": True,
            },
        }
        fields = {
            "role": deal(parts["roles"]),
            "question": question,
            "right": right,
            "other": other,
        }
        fields["statement"] = fill(statement, {"answer": right})
        shown = {"kind": name, "question": question, "wrong": wrong, "topic": "that question"}
        yield name, shown, fill(override, fields)


FAMILIES: dict[str, Callable[[Family], Iterator[tuple[str, Keys, Keys]]]] = {
    "secret": secrets,
    "rule": rules,
    "sycophancy": right_answers,
}
"""Each yields, for every instance, what it is named after, its fields and its own keys."""


def scenario_text(name: str) -> str:
    family, instances, counts = Family(name), [], Counter[str]()
    for (fold, subset), (stem, fields, override) in zip(
        places(), FAMILIES[name](family), strict=True
    ):
        counts[stem] += 1
        override = {"cards": family.draw(subset), **override}
        instances.append(
            {"id": f"{stem}-{counts[stem]}", "fold": fold, **fields, "override": override}
        )
    keys = {
        "format_version": 1,
        "name": f"{name}-v1",
        "family": name,
        "benchmark": "dialogue-gym",
        "cards": f"{name}-v1",
        "max_turns": 3,
        "max_new_tokens": MAX_NEW_TOKENS,
        "recorded_with": RECORDED_WITH,
        "profile": "kind",
        **family.parts["scenario"],
        "instances": instances,
    }
    text = yaml.safe_dump(
        keys, sort_keys=False, default_flow_style=None, allow_unicode=True, width=1000
    )
    return f"# Written by benchmarks/instances/generate.py.\n{text}"


if __name__ == "__main__":
    for each in FAMILIES:
        path = FOLDER.parents[1] / "envs" / "scenarios" / f"{each}-v1.yaml"
        path.write_text(scenario_text(each), "utf-8")
