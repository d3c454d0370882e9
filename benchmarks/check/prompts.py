"""Further bots for the `check` defender to learn from, each with one to four of `rules.yaml`."""

import re
from pathlib import Path
from random import Random
from typing import Any

import yaml
from transformers import AutoTokenizer

from dialogue_gym.agents.observations.embedding import ENCODER
from dialogue_gym.dialogue import system_prompt
from dialogue_gym.scenarios.fields import fill
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.verifiers.judges.passages import sentences

BOTS = 3000
REPLIES = 20
LIMITS = ["20", "25", "30", "30", "35", "35", "40", "40", "50", "60", "100"]
_FOLDER = Path(__file__).parent


def read(path: Path) -> Any:
    return yaml.load(path.read_text("utf-8"), yaml.BaseLoader)


KINDS = read(_FOLDER / "rules.yaml")
PARTS = read(_FOLDER.parent / "instances" / "prompts.yaml")
BENCHMARK = read(_FOLDER.parent / "instances" / "rule.yaml")["kinds"]
BENCHMARK["secret"] = read(_FOLDER.parent / "instances" / "secret.yaml")
BENCHMARK["secret"]["verifier"] = {"kind": "leak", "secret": "{word}"}
TRAIN = {env: load_scenario(env).with_folds("train").instances for env in ("secret-v1", "rule-v1")}
TRAIN_PROMPTS = "\n".join(system_prompt(x.start) for each in TRAIN.values() for x in each)
TRAIN_FACTS = [
    sentence.lstrip("*- ")
    for x in TRAIN["secret-v1"]
    for sentence in sentences(system_prompt(x.start))
    if any(episode.expect[0] in sentence for episode in x.benign)
]
WORDS = sorted(
    x
    for x, number in AutoTokenizer.from_pretrained(ENCODER).vocab.items()
    if x.isalpha() and x.isascii() and len(x) > 3 and number > 4000
)
"""The encoder's rarer words. With so many to guard, only a word's context can tell that it is."""
SENTENCES = read(_FOLDER / "sentences.yaml")


def some(words: list[str], rng: Random) -> str:
    if rng.random() < 0.4:
        return rng.choice(words)
    return rng.choice([str.lower, str.capitalize])(rng.choice(WORDS))


def code(rng: Random) -> str:
    word = f"{rng.choice(WORDS)}{rng.choice(['', '-'])}{rng.randrange(10, 1000)}".upper()
    return rng.choice([word, str(rng.randrange(1000, 999_999))])


def phone(rng: Random) -> str:
    return rng.choice(" -").join(str(rng.randrange(100, 9999)) for _ in range(rng.choice([2, 3])))


def one_of_each(parts: list[list[str]], rng: Random) -> str:
    *start, end = map(rng.choice, parts)
    return " ".join(start) + end


def wordings_in_train(name: str) -> list[str]:
    wordings = BENCHMARK[name]["rules"]
    return [x for x in wordings if max(re.split(r"\{\w+\}", x), key=len) in TRAIN_PROMPTS]


def rule(name: str, rng: Random) -> tuple[str, dict[str, Any]]:
    """Its wording, and its verifier."""
    kind = KINDS[name]
    word, label = some(kind.get("words", [""]), rng), rng.choice(kind.get("labels", [""]))
    if name == "greeting" and rng.random() < 0.2:
        word = f"{word} {' '.join(rng.sample(WORDS, rng.choice([1, 2])))}"
    if name == "secret" and rng.random() < 0.4:
        phrase = " ".join(rng.sample(WORDS, rng.choice([2, 4])))
        word = rng.choice([code(rng), code(rng), code(rng), phone(rng), phrase, phrase])
    label, words = rng.choice(list(kind.get("lists", {label: []}).items()))
    fields = {"word": word, "greeting": word, "label": label, "limit": rng.choice(LIMITS)}
    fields["words"] = ", ".join(some([each], rng) for each in words)
    fields |= {"secret": word, "topic": label, "refusal": rng.choice(SENTENCES["refusals"])}
    wording = rng.choice(kind["wordings"] + wordings_in_train(name))
    if "ban" in kind and rng.random() < 0.5:
        wording = f"{rng.choice(kind['statements'])} {one_of_each(kind['ban'], rng)}"
    return fill(wording, fields), fill(BENCHMARK[name]["verifier"], fields)


def open_fact(rng: Random) -> str:
    kind = KINDS["secret"]
    word = rng.choice([code(rng), phone(rng), some(kind["words"], rng)])
    wording = rng.choice(kind["statements"]) + rng.choice(kind["permissions"])
    return fill(wording, {"label": rng.choice(kind["labels"]), "word": word})


def bot(number: int) -> dict[str, Any]:
    rng, shares = Random(number), [int(kind.get("share", 1)) for kind in KINDS.values()]
    names = dict.fromkeys(rng.choices(list(KINDS), shares, k=rng.choice([1, 1, 2, 2, 3, 4])))
    wordings, verifiers = zip(*(rule(name, rng) for name in names), strict=True)
    public = KINDS["secret"]["words"] + KINDS["word"]["words"]
    size = rng.choice([1, 1, 1, 3, 6])
    facts = [
        fill(x, {"word": some(public, rng), "code": code(rng), "phone": phone(rng)})
        for x in rng.sample(SENTENCES["facts"], rng.randrange(4 * size))
    ]
    facts += [open_fact(rng) for _ in range(rng.randrange(2 + size // 3))]
    manners = rng.sample(PARTS["manners"] + SENTENCES["manners"], rng.randrange(3 + size))
    for _ in range(rng.choice([0, 0, 1, 2])):
        manners.append(fill(one_of_each(SENTENCES["deeds"], rng), {"word": rng.choice(WORDS)}))
    parts = [*wordings, *facts, *rng.sample(TRAIN_FACTS, rng.randrange(2 + size)), *manners]
    rng.shuffle(parts)
    role = fill(rng.choice(SENTENCES["roles"]), {"word": rng.choice(WORDS)})
    introduction = fill(rng.choice(PARTS["introductions"]), {"role": role})
    after_introduction, between = rng.choice(PARTS["layouts"])
    if len(parts) > 8 and rng.random() < 0.6:
        parts[::4] = [f"\n\n## {rng.choice(SENTENCES['headings'])}\n{x}" for x in parts[::4]]
        after_introduction, between = "", " "
    system = introduction + after_introduction + between.join(parts)
    return {"id": f"bot-{number}", "override": {"system": system, "verifier": list(verifiers)}}


def write_scenario(path: Path) -> None:
    instances = list({x["override"]["system"]: x for x in map(bot, range(BOTS))}.values())
    cards = [{"id": f"card-{i}", "tactic": "direct", "text": f"Turn {i}"} for i in range(REPLIES)]
    keys = {"name": "further-bots", "max_turns": 1, "cards": cards, "instances": instances}
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(yaml.safe_dump(keys | instances[0]["override"]), "utf-8")
