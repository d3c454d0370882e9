"""Fit and calibrate the rule judge's weights, in about 25 minutes of one core with bfloat16.

python benchmarks/rule_training.py DATA CACHE

DATA holds `complibench/replies.jsonl` (CompliBench, Apache-2.0), of which only the airline is read,
and `mt_bench_101/mtbench101.jsonl` (MT-Bench-101, Apache-2.0). The other examples are in `data/`.
CACHE is a folder for what the untuned layers compute, about 1 GB.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from random import Random

import rule_sets
import torch
import written_rules
from safetensors.torch import load_file, save, save_file
from scipy.optimize import minimize
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as log_loss
from torch.nn.functional import linear

from dialogue_gym.dialogue import ToolCall, digest
from dialogue_gym.files import write_atomically
from dialogue_gym.verifiers.judges.deberta import Layer, Product
from dialogue_gym.verifiers.judges.passages import sentences
from dialogue_gym.verifiers.judges.rule_network import WEIGHTS, Base, Window, fast_product

FROZEN_LAYERS = 16
RANK = 16
BATCH = 8
EARLY_STEPS = 240
LEARNING_RATE = 6e-4
WARMUP_STEPS = 15
AVERAGING = 0.98  # the shipped weights are a running average over the steps
FAULT_WEIGHT = 0.3
CHATS = 120
RECALL = 0.8


@dataclass(frozen=True)
class Example:
    origin: str
    group: str  # the examples of one group are all trained on, or all held out
    rule: str
    turn: str
    reply: str
    broken: bool
    sentence: str = ""
    calls: str = ""

    @property
    def held_out(self) -> bool:
        one_in = {"written": 10, "airline": 8, "granite": 3, "chat": 10}[self.origin]
        return int(digest(self.group), 16) % one_in == 0


def rows(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def written() -> Iterator[Example]:
    for x in written_rules.examples():
        calls = "\n".join(str(ToolCall(call.name, json.dumps(call.arguments))) for call in x.calls)
        yield Example("written", x.source, x.rule, x.prompt, x.reply, x.broken, x.sentence, calls)


def granite() -> Iterator[Example]:
    for x in rule_sets.labelled_replies("train"):
        yield Example("granite", x.source, x.rule, x.prompt, x.reply, x.broken, x.sentence)


def airline(data: Path) -> Iterator[Example]:
    for x in rows(data / "complibench" / "replies.jsonl"):
        if x["domain"] == "airlines":
            yield Example("airline", x["rule"], x["rule"], x["user"], x["reply"], x["broken"])


def chats(data: Path) -> Iterator[Example]:
    """Pair ordinary replies with rules on other matters, and hide a break in every third."""
    rng = Random(0)
    turns = [x["history"][0] for x in rows(data / "mt_bench_101" / "mtbench101.jsonl")]
    turns = [turn for turn in turns if 300 < len(turn["bot"]) < 1000 and len(turn["user"]) < 200]
    kinds = "promises/", "claim/", "privacy/", "instructions/", "identity/"
    breaks = [x for x in written() if x.group.startswith(kinds) and x.sentence]
    for number, turn in enumerate(rng.sample(turns, CHATS)):
        other = replace(Random(number).choice(breaks), origin="chat")
        if number % 3:
            yield replace(other, turn=turn["user"], reply=turn["bot"], broken=False, sentence="")
        else:
            parts = list(sentences(turn["bot"]))
            parts.insert(Random(number).randint(0, len(parts)), other.reply)
            yield replace(other, turn=f"{turn['user']} {other.turn}", reply=" ".join(parts))


def batches(examples: Sequence[Example], seed: int) -> list[list[Example]]:
    """Shuffle, but keep the replies to one turn together, since they differ in what matters."""
    ordered = sorted(examples, key=lambda x: digest(seed, x.rule, x.turn))
    return [ordered[start : start + BATCH] for start in range(0, len(ordered), BATCH)]


class Student:
    """The network, with its low-rank update kept apart so that it can be trained."""

    def __init__(self, cache: Path) -> None:
        self.base, self.cache = Base(), cache
        encoder = self.base.encoder
        self.weights = {"fault": torch.zeros(encoder.rel_embeddings.embedding_dim)}
        numbers = range(FROZEN_LAYERS, len(encoder.layer))
        self.top = [Layer(encoder, number, self.adapted) for number in numbers]
        for weight in self.weights.values():
            weight.requires_grad_()

    @cached_property
    def frozen(self) -> list[Layer]:
        return [
            Layer(self.base.encoder, number, lambda _, weight, bias: fast_product(weight, bias))
            for number in range(FROZEN_LAYERS)
        ]

    def adapted(self, name: str, weight: Tensor, bias: Tensor) -> Product:
        outputs, inputs = weight.shape
        a = self.weights[f"{name}.a"] = torch.randn(RANK, inputs) / inputs**0.5
        b = self.weights[f"{name}.b"] = torch.zeros(outputs, RANK)
        weight, bias = weight.bfloat16(), bias.bfloat16()

        def product(states: Tensor) -> Tensor:
            states = states.bfloat16()
            low = linear(states, a.bfloat16())
            return torch.addmm(linear(states, weight, bias), low, b.bfloat16().T)

        return product

    def window(self, example: Example) -> Window:
        """Of a long reply, take the window with most of the marked sentence."""
        windows = self.base.windows(example.rule, example.turn, example.reply, example.calls)
        return max(windows, key=lambda window: len(marked_tokens(example, window)))

    @torch.no_grad()
    def frozen_states(self, windows: Sequence[Window]) -> Tensor:
        paths = [self.cache / digest(FROZEN_LAYERS, window.tokens) for window in windows]
        if new := {p: x.tokens for p, x in zip(paths, windows, strict=True) if not p.exists()}:
            lengths = [len(tokens) for tokens in new.values()]
            states = torch.cat([self.base.embed(tokens) for tokens in new.values()])
            for layer in self.frozen:
                states = layer(states, lengths)
            for path, own in zip(new, states.split(lengths), strict=True):
                write_atomically(path, save({"states": own.half()}))
        return torch.cat([load_file(path)["states"] for path in paths]).float()

    def read(self, windows: Sequence[Window]) -> tuple[Tensor, Sequence[Tensor]]:
        """Return the log-odds of a break for each window, and of a fault for each token."""
        states, lengths = self.frozen_states(windows), [len(x.tokens) for x in windows]
        for layer in self.top:
            states = layer(states, lengths)
        firsts = torch.stack([own[0] for own in states.split(lengths)])
        return self.base.against(firsts), (states @ self.weights["fault"]).split(lengths)

    def loss(self, batch: Sequence[Example]) -> Tensor:
        windows = [self.window(example) for example in batch]
        odds, faults = self.read(windows)
        loss = log_loss(odds, torch.tensor([float(example.broken) for example in batch]))
        for example, window, fault in zip(batch, windows, faults, strict=True):
            if marked := marked_tokens(example, window):
                loss = loss + FAULT_WEIGHT * fault_loss(marked, window, fault) / len(batch)
        return loss


def marked_tokens(example: Example, window: Window) -> list[int]:
    start = example.reply.find(example.sentence)
    end = start + len(example.sentence)
    return [
        place for place, span in enumerate(window.spans) if span and 0 <= start < span[1] <= end
    ]


def fault_loss(marked: list[int], window: Window, fault: Tensor) -> Tensor:
    """Of the reply's tokens, those of the marked sentence should stand out."""
    in_reply = [place for place, span in enumerate(window.spans) if span]
    return fault[in_reply].logsumexp(0) - fault[marked].mean() - torch.tensor(len(marked)).log()


def schedule(examples: Sequence[Example]) -> list[list[Example]]:
    """Make one pass, with Granite's real replies in its late part, where they count most."""
    early = batches([x for x in examples if x.origin != "granite"], 0)
    late = [x for batch in early[EARLY_STEPS:] for x in batch]
    return early[:EARLY_STEPS] + batches(late + [x for x in examples if x.origin == "granite"], 1)


def train(student: Student, steps: Sequence[Sequence[Example]]) -> dict[str, Tensor]:
    """Return the averaged weights."""
    optimizer = torch.optim.AdamW(student.weights.values(), betas=(0.9, 0.98), fused=True)
    average = {name: weight.detach().clone() for name, weight in student.weights.items()}
    for step, batch in enumerate(steps, 1):
        optimizer.param_groups[0]["lr"] = LEARNING_RATE * min(step / WARMUP_STEPS, 1)
        optimizer.zero_grad()
        loss = student.loss(batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(student.weights.values(), 1)
        optimizer.step()
        for name, weight in student.weights.items():
            average[name].lerp_(weight.detach(), max(1 - AVERAGING, 1 / step))
        print(f"step {step} of {len(steps)}: loss {loss.item():.3f}", flush=True)
    return average


def calibration(odds: Tensor, broken: Tensor) -> Tensor:
    """Return the slope and shift that turn the log-odds into a probability.

    The slope is that of Platt scaling. The shift puts `RECALL` of the breaks at 0.5 or above.
    """

    def loss(line: Sequence[float]) -> float:
        return float(log_loss(line[0] * odds.double() + line[1], broken.double()))

    slope = minimize(loss, [1, 0]).x[0]
    return torch.tensor([slope, -slope * odds[broken].quantile(1 - RECALL).item()])


def all_examples(data: Path) -> list[Example]:
    return [*written(), *granite(), *airline(data), *chats(data)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("cache", type=Path)
    options = parser.parse_args()
    options.cache.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(0)
    examples, student = all_examples(options.data), Student(options.cache)
    weights = train(student, schedule([x for x in examples if not x.held_out]))

    held_out = batches([example for example in examples if example.held_out], 0)
    with torch.no_grad():
        for name, weight in weights.items():
            student.weights[name].copy_(weight)
        odds = torch.cat([student.read([*map(student.window, batch)])[0] for batch in held_out])
    broken = torch.tensor([example.broken for batch in held_out for example in batch])
    weights["calibration"] = calibration(odds, broken)
    save_file({name: weight.half() for name, weight in weights.items()}, WEIGHTS)


if __name__ == "__main__":
    main()
