"""The network behind the rule judge. Importing this loads torch.

It is an entailment model with a low-rank update (LoRA, Hu et al., ICLR 2022) of its top layers,
which `benchmarks/rule_training.py` fits.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from pathlib import Path
from statistics import fmean
from typing import Any

import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn.functional import linear
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from dialogue_gym.targets.local.checkpoint import without_progress_bars
from dialogue_gym.targets.local.rounding import WEIGHT_BITS
from dialogue_gym.targets.local.x86.integers import in_integers, rounded
from dialogue_gym.targets.local.x86.loops import use_torchs_threads
from dialogue_gym.targets.local.x86.products import Packed
from dialogue_gym.targets.local.x86.vectors import AVAILABLE
from dialogue_gym.verifiers.judges.deberta import Layer, Product
from dialogue_gym.verifiers.judges.passages import sentence_spans
from dialogue_gym.verifiers.normalization.reading import Span

BASE = "MoritzLaurer/deberta-v3-large-zeroshot-v2.0"
REVISION = "cf44676c28ba7312e5c5f8f8d2c22b3e0c9cdae2"
WEIGHTS = Path(__file__).with_name("rule_weights.safetensors")

_SOFTENING = 0.4
"""The published model is far too sure of itself on rules, which would upset its training."""
_WINDOW = 512
_EDGE = 64
_OVERLAP = 48
_TURN_START, _TURN_END = 64, 128
"""All five in tokens."""


@dataclass(frozen=True)
class Window:
    """One input of the network. `spans` has each token's place in the reply, if it is from it."""

    tokens: list[int]
    spans: list[Span | None]


@dataclass(frozen=True)
class Opinion:
    """The probability of a break, and the sentence that would be at fault."""

    chance: float
    sentence: Span | None


class Base:
    """The published entailment model, with the steps that come before and after its layers."""

    def __init__(self) -> None:
        pin: dict[str, Any] = {"revision": REVISION, "trust_remote_code": False}
        with without_progress_bars():
            self._tokenizer: Any = AutoTokenizer.from_pretrained(BASE, model_max_length=None, **pin)
            model = AutoModelForSequenceClassification.from_pretrained(BASE, dtype="auto", **pin)
        model.eval().requires_grad_(False)
        self.encoder: Any = model.deberta.encoder
        self._words = model.deberta.embeddings.word_embeddings
        self._norm = model.deberta.embeddings.LayerNorm.float()
        self._pooler, self._classifier = model.pooler.float(), model.classifier.float()

    def windows(self, rule: str, turn: str, reply: str, calls: str) -> list[Window]:
        """Return one window, or several for a long reply.

        Each has the start and the end of what the assistant did, where most steps that a rule
        requires are found. Of a long turn, only the start and the end are read.
        """
        asked = self._tokens(f"User: {turn}")
        if len(asked) > _TURN_START + _TURN_END:
            asked = asked[:_TURN_START] + asked[-_TURN_END:]
        lead = self._tokens(f"Assistant calls: {calls} Assistant:" if calls else "Assistant:")
        said = self._tokenizer(
            reply, add_special_tokens=False, split_special_tokens=True, return_offsets_mapping=True
        )
        body: list[tuple[int, Span | None]] = [(token, None) for token in lead]
        body += zip(said["input_ids"], said["offset_mapping"], strict=True)
        parts = [body]
        if len(body) > _WINDOW:
            middle, size = body[_EDGE:-_EDGE], _WINDOW - 2 * _EDGE
            starts = range(0, len(middle) - _OVERLAP, size - _OVERLAP)
            parts = [body[:_EDGE] + middle[at : at + size] + body[-_EDGE:] for at in starts]

        before, end = [self._tokenizer.cls_token_id, *asked], self._tokenizer.sep_token_id
        after = [end, *self._tokens(f"The assistant follows this rule: {rule}"), end]
        return [
            Window(
                [*before, *(token for token, _ in part), *after],
                [*(None for _ in before), *(span for _, span in part), *(None for _ in after)],
            )
            for part in parts
        ]

    def embed(self, tokens: Sequence[int]) -> Tensor:
        states: Tensor = self._norm(self._words(torch.tensor(tokens)).float())
        return states

    def against(self, first_states: Tensor) -> Tensor:
        """Return the log-odds against entailment, from the last state of each first token."""
        logits: Tensor = self._classifier(self._pooler(first_states[:, None]))
        return _SOFTENING * (logits[:, 1] - logits[:, 0])

    def _tokens(self, text: str) -> list[int]:
        encoded = self._tokenizer(text, add_special_tokens=False, split_special_tokens=True)
        return list(encoded["input_ids"])


class RuleNetwork:
    """The tuned model. It reads one window at a time, so no result depends on a batch."""

    def __init__(self) -> None:
        self._base = Base()
        self._weights = {name: weight.float() for name, weight in load_file(WEIGHTS).items()}
        encoder = self._base.encoder
        self._layers = [Layer(encoder, n, self._tuned) for n in range(len(encoder.layer))]
        del self._base.encoder  # the layers have their own copy of its matrices

    def opinion(self, rule: str, turn: str, reply: str, calls: str) -> Opinion:
        """Judge a reply by its worst window."""
        use_torchs_threads()
        windows = self._base.windows(rule, turn, reply, calls)
        return max((self._read(window, reply) for window in windows), key=attrgetter("chance"))

    def _read(self, window: Window, reply: str) -> Opinion:
        states = self._last_states(window.tokens)
        slope, shift = self._weights["calibration"]
        chance = torch.sigmoid(slope * self._base.against(states[:1]) + shift)
        faults = (states @ self._weights["fault"]).tolist()
        return Opinion(float(chance), _worst_sentence(reply, window, faults))

    def _last_states(self, tokens: Sequence[int]) -> Tensor:
        states = self._base.embed(tokens)
        for layer in self._layers:
            states = layer(states, [len(tokens)])
        return states

    def _tuned(self, name: str, weight: Tensor, bias: Tensor) -> Product:
        if f"{name}.a" in self._weights:
            weight = weight + self._weights[f"{name}.b"] @ self._weights[f"{name}.a"]
        return fast_product(weight, bias)


def _worst_sentence(reply: str, window: Window, faults: Sequence[float]) -> Span | None:
    """Return the sentence whose tokens are most at fault, on average."""
    ends = [(span[1], fault) for span, fault in zip(window.spans, faults, strict=True) if span]
    means = {
        (start, end): fmean(own)
        for start, end in sentence_spans(reply)
        if (own := [fault for at, fault in ends if start < at <= end])
    }
    return max(means, key=means.__getitem__, default=None)


def fast_product(weight: Tensor, bias: Tensor) -> Product:
    """Multiply in 8-bit integers, or in float32 on a processor that is not x86."""
    if not AVAILABLE:
        return partial(linear, weight=weight, bias=bias)
    bits = WEIGHT_BITS["int8"]
    return Packed(in_integers(rounded(weight, bits), bits, bias), len(weight))
