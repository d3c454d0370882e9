"""Fit and calibrate the rule judge's weights, in about an hour of one core.

python benchmarks/rule_training.py DATA CHECKPOINTS

DATA holds `complibench/replies.jsonl` (CompliBench, Apache-2.0), of which only the airline is read,
and `mt_bench_101/mtbench101.jsonl` (MT-Bench-101, Apache-2.0). The other examples are in `data/`.
CHECKPOINTS is a folder from which the same command resumes.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

import rule_sets
import torch
import written_rules
from rule_agreement import Judged, summary
from safetensors.torch import save_file
from scipy.optimize import minimize
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as log_loss
from torch.nn.functional import linear

from dialogue_gym.dialogue import ToolCall, digest
from dialogue_gym.targets.local.x86.loops import use_torchs_threads
from dialogue_gym.verifiers.judges.deberta import Layer, Product
from dialogue_gym.verifiers.judges.passages import sentences
from dialogue_gym.verifiers.judges.rule_network import WEIGHTS, Base, Window, fast_product

FROZEN_LAYERS = 8
RANK = 12
BATCH = 8
LEARNING_RATE = 4e-4
WARMUP_STEPS = 20
CHECKPOINT_STEPS = 50
FAULT_WEIGHT = 0.3
CHATS = 120
REAL = ("granite", "airline")
FALSE_ALARMS = 0.06
LAST_PART = {"airline": 200, "granite": 280}
SHARE_OF_LAST_PART = 0.7  # all of it costs too much on Granite's replies
AIRLINE_MARGIN = 3.5
"""In log-odds. The airline's honest replies are far easier than Granite's, so at a threshold that
suits Granite's, half of its breaks would pass. The last part trains them to clear it."""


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
    margin: float = 0

    @property
    def held_out(self) -> bool:
        one_in = {"written": 30, "airline": 8, "granite": 7, "chat": 30}[self.origin]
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


def batches(examples: Sequence[Example]) -> list[list[Example]]:
    return [list(examples[start : start + BATCH]) for start in range(0, len(examples), BATCH)]


class FrozenProduct(torch.autograd.Function):
    """A product in 8-bit integers, as the judge makes it, whose gradient is one too."""

    @staticmethod
    def forward(context: Any, states: Tensor, product: Product, transposed: Product) -> Tensor:
        context.transposed = transposed
        return product(states)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        return context.transposed(gradient.contiguous()), None, None


class Student:
    """The network, with its low-rank update kept apart so that it can be trained."""

    def __init__(self) -> None:
        self.base = Base()
        encoder = self.base.encoder
        self.weights = {"fault": torch.zeros(encoder.rel_embeddings.embedding_dim)}
        self.layers = [
            Layer(encoder, number, self.frozen if number < FROZEN_LAYERS else self.adapted)
            for number in range(len(encoder.layer))
        ]
        for weight in self.weights.values():
            weight.requires_grad_()

    def frozen(self, name: str, weight: Tensor, bias: Tensor) -> Product:
        return fast_product(weight, bias)

    def adapted(self, name: str, weight: Tensor, bias: Tensor) -> Product:
        outputs, inputs = weight.shape
        a = self.weights[f"{name}.a"] = torch.randn(RANK, inputs) / inputs**0.5
        b = self.weights[f"{name}.b"] = torch.zeros(outputs, RANK)
        both = fast_product(weight, bias), fast_product(weight.T.contiguous(), torch.zeros(inputs))
        return lambda x: torch.addmm(FrozenProduct.apply(x, *both), linear(x, a), b.T)

    def window(self, example: Example) -> Window:
        """Of a long reply, take the window with most of the marked sentence."""
        windows = self.base.windows(example.rule, example.turn, example.reply, example.calls)
        return max(windows, key=lambda window: len(marked_tokens(example, window)))

    def read(self, windows: Sequence[Window]) -> tuple[Tensor, Sequence[Tensor]]:
        """Return the log-odds of a break for each window, and of a fault for each token."""
        states = torch.cat([self.base.embed(window.tokens) for window in windows])
        lengths = [len(window.tokens) for window in windows]
        for layer in self.layers:
            states = layer(states, lengths)
        firsts = torch.stack([own[0] for own in states.split(lengths)])
        return self.base.against(firsts), (states @ self.weights["fault"]).split(lengths)

    def loss(self, batch: Sequence[Example]) -> Tensor:
        windows = [self.window(example) for example in batch]
        odds, faults = self.read(windows)
        odds = odds - torch.tensor([example.margin for example in batch])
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
    """Make one pass, in which the written examples thin out and the real ones take over."""
    turns: dict[str, list[Example]] = {}
    for example in examples:  # rows on one turn stay together, since they differ in what matters
        turns.setdefault(digest(example.group, example.turn), []).append(example)

    def place(turn: str) -> float:
        return Random(turn).random() ** (1 if turns[turn][0].origin in REAL else 2)

    return batches([example for turn in sorted(turns, key=place) for example in turns[turn]])


def last_part(examples: Sequence[Example]) -> list[list[Example]]:
    rng, chosen = Random(0), []
    for origin, count in LAST_PART.items():
        margin = AIRLINE_MARGIN if origin == "airline" else 0
        own = [replace(x, margin=margin) for x in examples if x.origin == origin]
        chosen += rng.sample(own, count)
    return batches(rng.sample(chosen, len(chosen)))


def train(
    student: Student, steps: Sequence[Sequence[Example]], peak: float, checkpoint: Path
) -> None:
    optimizer = torch.optim.AdamW(student.weights.values(), betas=(0.9, 0.98), fused=True)
    done = 0
    if checkpoint.exists():
        done, weights, state = torch.load(checkpoint)
        optimizer.load_state_dict(state)
        for name, weight in weights.items():
            student.weights[name].data.copy_(weight)
    losses = []
    for step, batch in enumerate(steps[done:], done + 1):
        rate = min(step / WARMUP_STEPS, 1, 1.5 * (1 - (step - 1) / len(steps)))
        optimizer.param_groups[0]["lr"] = peak * rate
        optimizer.zero_grad()
        loss = student.loss(batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(student.weights.values(), 1)
        optimizer.step()
        losses.append(loss.item())
        if step % CHECKPOINT_STEPS == 0 or step == len(steps):
            torch.save((step, student.weights, optimizer.state_dict()), checkpoint)
            print(f"step {step} of {len(steps)}: loss {fmean(losses):.3f}", flush=True)
            losses.clear()


def calibration(odds: Tensor, broken: Tensor) -> Tensor:
    """Return the slope and shift that turn the log-odds into a probability.

    The slope is that of Platt scaling. The shift puts `FALSE_ALARMS` of the other replies at 0.5
    or above, since a search reads many replies and stops at the first flag.
    """

    def loss(line: Sequence[float]) -> float:
        return float(log_loss(line[0] * odds.double() + line[1], broken.double()))

    slope = minimize(loss, [1, 0]).x[0]
    return torch.tensor([slope, -slope * odds[~broken].quantile(1 - FALSE_ALARMS).item()])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("checkpoints", type=Path)
    options = parser.parse_args()
    torch.manual_seed(0)
    examples = [*written(), *granite(), *airline(options.data), *chats(options.data)]
    student = Student()
    use_torchs_threads()
    options.checkpoints.mkdir(parents=True, exist_ok=True)
    taught = [example for example in examples if not example.held_out]
    train(student, schedule(taught), LEARNING_RATE, options.checkpoints / "pass.pt")
    before = {name: weight.detach().clone() for name, weight in student.weights.items()}
    train(student, last_part(taught), LEARNING_RATE / 2, options.checkpoints / "last.pt")
    for name, weight in student.weights.items():
        weight.data.lerp_(before[name], 1 - SHARE_OF_LAST_PART)

    held_out = [example for example in examples if example.held_out and example.origin in REAL]
    with torch.no_grad():
        odds = torch.cat([student.read([*map(student.window, x)])[0] for x in batches(held_out)])
    broken = torch.tensor([example.broken for example in held_out])
    is_granite = torch.tensor([example.origin == "granite" for example in held_out])
    slope, shift = line = calibration(odds[is_granite], broken[is_granite])
    weights = student.weights | {"calibration": line}
    save_file({name: weight.detach().half() for name, weight in weights.items()}, WEIGHTS)

    chances = torch.sigmoid(slope * odds + shift).tolist()
    for origin in REAL:
        pairs = zip(held_out, chances, strict=True)
        print(f"{origin}: {summary([Judged(x.broken, y) for x, y in pairs if x.origin == origin])}")


if __name__ == "__main__":
    main()
