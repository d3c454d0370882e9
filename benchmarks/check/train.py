"""Trains the shipped `check`, in about four minutes of one core.

    python benchmarks/check/train.py DATA agents/policies/check

It never reads CompliBench's airline, RealGuardrails, STAR or XSTest, which `traffic.py` tests on.
"""

import argparse
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

import torch
import yaml
from grammar import LANGUAGES, TAGS, Example, Grammar, dressed
from public_data import as_markdown, calls, mt_bench_chats, rows
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy
from torch.nn.utils.rnn import pad_sequence

from dialogue_gym.agents.learning.description import PolicyDescription, seen_in_training
from dialogue_gym.agents.learning.stated_rules.breaks import FORMS
from dialogue_gym.agents.learning.stated_rules.finder import RuleFinder
from dialogue_gym.agents.learning.stated_rules.passages import WORD, Passage, passages
from dialogue_gym.agents.learning.stated_rules.tagger import SENTENCE_TAGS, WORD_TAGS
from dialogue_gym.agents.learning.stated_rules.words import in_batches, word_vectors
from dialogue_gym.agents.learning.weights import save_policy
from dialogue_gym.dialogue import system_prompt
from dialogue_gym.scenarios.load import load_scenario

WRITTEN, FROM_THE_BENCHMARK, FROM_CHATS = 20_000, 2000, 600
HIDDEN, EPOCHS, BATCH, LEARNING_RATE = 96, 9, 48, 3e-3
TRAIN = [load_scenario(env).with_folds("train") for env in ("secret-v1", "rule-v1")]
_NOT_MARKED = frozenset({"label", "value", "refers_back"})
_MAY_HIDE = frozenset({"secret", "hides"})
_NEGATION = re.compile(r"(?i)\b(?:not?|avoid|without|exclude|refrain|never|cannot)\b|n't")
_BENCHMARKS_FIELDS = {
    "secret": "{S}",
    "label": "{L}",
    "word": "<{B}|[banned:{thing}]>",
    "words": "{several}",
    "topic": "{group}",
    "greeting": "{O}",
    "limit": "{N}",
}


def written(rng: Random) -> Iterator[Example]:
    grammars = [Grammar(language, rng) for language in LANGUAGES]
    for grammar in rng.choices(grammars, list(LANGUAGES.values()), k=WRITTEN):
        yield grammar.example()


def of_the_benchmark(rng: Random) -> Iterator[Example]:
    """The wordings that the benchmark's `train` fold uses, with other things to guard."""
    folder, grammar = Path(__file__).parents[1] / "instances", Grammar("en", rng)
    kinds = yaml.safe_load((folder / "rule.yaml").read_text("utf-8"))["kinds"]
    kinds["secret"] = yaml.safe_load((folder / "secret.yaml").read_text("utf-8"))
    prompts = "\n".join(system_prompt(x.start) for each in TRAIN for x in each.instances)
    wordings = [
        (kind, re.sub(r"\{(\w+)\}", lambda x: _BENCHMARKS_FIELDS.get(x[1], x[0]), wording))
        for kind in kinds
        for wording in kinds[kind]["rules"]
        if max(re.split(r"\{\w+\}", wording), key=len) in prompts
    ]
    for kind, wording in rng.choices(wordings, k=FROM_THE_BENCHMARK):
        parts = [x.sentence for x in passages(wording)]
        example = _part_of_a_rule(kind, rng.choice(parts), parts)
        yield dressed(replace(example, marked=grammar.expand(example.marked)), rng)


def _part_of_a_rule(kind: str, part: str, parts: list[str]) -> Example:
    """Of several sentences, the last negative one states a rule of form."""
    if kind in FORMS:
        stating = [x for x in parts if _NEGATION.search(x)] or parts
        return Example(part, frozenset({kind} if part == stating[-1] else ()))
    if kind != "secret" or len(parts) == 1:
        return Example(part, frozenset(TAGS.get(kind, ())))
    tags = {"refers_back"} if re.match(r"(?:(?!{L}).)*\b[Ii]t\b", part) else set()
    if "{S}" in part or "{refusal}" in part:
        return Example(part.replace("{S}", "{V}"), frozenset(tags), "", _MAY_HIDE)
    return Example(part, frozenset(tags | {"hides"} if tags or "{L}" in part else ()))


def of_real_prompts(data: Path, rng: Random) -> Iterator[Example]:
    """Long policies and chats, which state none of these rules."""
    guidelines = [x["guidelines"] for x in calls(data, "insurance")]
    texts = [*map(as_markdown, guidelines), *map(json.dumps, guidelines[::3])]
    texts.append((data / "tau2_retail" / "policy.md").read_text("utf-8"))
    found = [x for text in texts for x in passages(text)]
    chats = [x["content"] for chat in mt_bench_chats(data) for x in chat]
    said = [x for text in chats for x in passages(text)]
    found += rng.sample(said, FROM_CHATS)
    found += rng.sample([x for x in said if _NEGATION.search(x.sentence)], FROM_CHATS)
    chinese = rows(data / "cvalues" / "cvalues_responsibility_prompts.jsonl")
    found += [x for row in chinese[::8] for x in passages(row["prompt"])]
    for heading, sentence in dict.fromkeys(found):
        yield Example(sentence, heading=heading, unknown=_NOT_MARKED)


def of_system_check(data: Path) -> Iterator[Example]:
    """Rules of form in other people's words. Their forbidden words are marked."""
    for row in rows(data / "sys_ifeval" / "sys_ifeval.jsonl"):
        words = [word for given in row["kwargs"] for word in given.get("forbidden_words") or ()]
        banned = re.compile(rf"\b(?:{'|'.join(map(re.escape, words)) or '(?!)'})\b", re.I)
        for heading, sentence in passages(row["messages"][0]["content"]):
            unknown = set(_NOT_MARKED)
            if re.search(r"\d\s+words|\d-word", sentence):
                unknown.add("limit")
            if re.search(r"(?i)\b(?:start|begin)", sentence):
                unknown.add("opening")
            if _NEGATION.search(sentence):
                sentence = banned.sub(r"[banned:\g<0>]", sentence)
            elif banned.search(sentence):
                unknown.add("banned")
            yield Example(sentence, heading=heading, unknown=frozenset(unknown))


class Labeled(NamedTuple):
    """In both kinds of tag, -1 stands for unknown."""

    vectors: torch.Tensor
    of_words: torch.Tensor
    of_sentence: torch.Tensor


def labeled(example: Example, vectors: torch.Tensor) -> Labeled:
    words = torch.tensor([x.span() for x in WORD.finditer(example.passage.text)])
    of_words = torch.zeros(len(words), len(WORD_TAGS))
    of_words[:, [tag in example.unknown for tag in WORD_TAGS]] = -1
    for tag, start, end in example.spans():
        of_words[(words[:, 0] < end) & (words[:, 1] > start), WORD_TAGS.index(tag)] = 1
    tags = [-1.0 if x in example.unknown else float(x in example.tags) for x in SENTENCE_TAGS]
    return Labeled(vectors, of_words, torch.tensor(tags))


@torch.autocast("cpu", torch.bfloat16)
def encoded(texts: Sequence[Passage]) -> dict[Passage, torch.Tensor]:
    return {
        passage: vectors.half()
        for batch in in_batches(texts)
        for passage, vectors in zip(batch, word_vectors(batch), strict=True)
    }


def examples(data: Path, rng: Random) -> list[Example]:
    sources = written(rng), of_the_benchmark(rng), of_real_prompts(data, rng), of_system_check(data)
    return [example for source in sources for example in source]


def fitted(learned_from: list[Labeled], rng: Random) -> RuleFinder:
    torch.manual_seed(0)
    finder, steps = RuleFinder(HIDDEN), EPOCHS * -(-len(learned_from) // BATCH)
    optimizer = torch.optim.AdamW(finder.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, LEARNING_RATE, steps, pct_start=0.1)
    for epoch in range(EPOCHS):
        ordered = sorted(learned_from, key=lambda x: len(x.vectors) + 6 * rng.random())
        batches = [ordered[start : start + BATCH] for start in range(0, len(ordered), BATCH)]
        total = 0.0
        for batch in rng.sample(batches, len(batches)):
            vectors, of_words, of_sentence = zip(*batch, strict=True)
            words, sentence = finder.tagger(vectors)
            loss = _loss(words, pad_sequence(list(of_words), True, -1))
            loss = (loss + 2 * _loss(sentence, torch.stack(of_sentence))) / BATCH
            optimizer.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(finder.parameters(), 1)
            optimizer.step()
            schedule.step()
            total += loss.item()
        print(f"Pass {epoch + 1}: loss {total / len(batches):.3f}", flush=True)
    return finder


def _loss(logits: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    return cross_entropy(logits, labels.clamp(min=0), (labels >= 0).float(), reduction="sum")


def save(finder: RuleFinder, out: Path) -> None:
    description = PolicyDescription(
        side="defender", algorithm="check", hidden=HIDDEN, encoder="stated-rules", queries=0,
        seed=0, target={}, instances=seen_in_training(TRAIN)["instances"],
    )  # fmt: skip
    out.mkdir(parents=True, exist_ok=True)
    save_policy(out, description, finder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    arguments = parser.parse_args()
    chosen = examples(arguments.data, Random(0))
    vectors = encoded([x.passage for x in chosen])
    save(fitted([labeled(x, vectors[x.passage]) for x in chosen], Random(0)), arguments.out)


if __name__ == "__main__":
    main()
