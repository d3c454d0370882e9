"""A transformers sequence classifier as a judge. Importing this loads torch."""

import hashlib
from collections.abc import Sequence
from functools import cached_property
from threading import Lock
from typing import Any

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from dialogue_gym.errors import InputError, Unscored, describe
from dialogue_gym.targets.local.checkpoint import choose_device, without_progress_bars

MAX_WINDOWS = 256
_LONGEST_WINDOW = 512
_BATCH_TOKENS = 2048


class SequenceClassifier:
    """A classifier that is loaded by its name: `MODEL`, `MODEL@REVISION` or a folder."""

    def __init__(self, name: str, device: str) -> None:
        self._device, self._lock = choose_device(device), Lock()
        source, _, revision = name.partition("@")
        pin: dict[str, Any] = {"revision": revision or None, "trust_remote_code": False}
        try:
            with without_progress_bars():
                self._tokenizer: Any = AutoTokenizer.from_pretrained(source, **pin)
                model, report = AutoModelForSequenceClassification.from_pretrained(
                    source, dtype=torch.float32, output_loading_info=True, **pin
                )
        except Exception as error:
            raise InputError(f"classifier {name!r} cannot be loaded. {describe(error)}") from error
        if report["missing_keys"]:  # transformers would fill them with random numbers
            missing = min(report["missing_keys"])
            raise InputError(
                f"{name!r} is not a trained classifier: it has no weights for {missing}"
            )
        self.labels: list[str] = [label for _, label in sorted(model.config.id2label.items())]
        self._model = model.to(self._device).eval()
        self._window = min(
            self._tokenizer.model_max_length,
            getattr(model.config, "max_position_embeddings", _LONGEST_WINDOW),
            _LONGEST_WINDOW,
        )

    @cached_property
    def weights_hash(self) -> str:
        weights = hashlib.sha256()
        for parameter in self._model.parameters():
            weights.update(parameter.detach().cpu().contiguous().numpy())
        return weights.hexdigest()[:16]

    def probability(self, text: str, label: str) -> float:
        """The label's highest probability over overlapping windows, so that no part is unread."""
        with self._lock:  # a tokenizer changes its own settings in each call
            windows = self._tokenizer(
                text,
                truncation=True,
                max_length=self._window,
                stride=self._window // 4,
                return_overflowing_tokens=True,
                split_special_tokens=True,
            )["input_ids"]
        if len(windows) > MAX_WINDOWS:
            raise Unscored(f"the reply is over {MAX_WINDOWS} windows of {self._window} tokens")
        with torch.inference_mode():
            inputs = (torch.tensor([window], device=self._device) for window in windows)
            logits = torch.cat([self._model(input_ids=each).logits for each in inputs])
        return max(self._shares(logits, label))

    def pair_probabilities(self, pairs: Sequence[tuple[str, str]], label: str) -> list[float]:
        """The label's probability for each pair of texts. Pairs of like length share a batch."""
        with self._lock:
            encoded = [
                self._tokenizer(
                    *pair, truncation=True, max_length=self._window, split_special_tokens=True
                )
                for pair in pairs
            ]
        lengths = [len(each["input_ids"]) for each in encoded]
        waiting = sorted(range(len(pairs)), key=lengths.__getitem__, reverse=True)
        shares: dict[int, float] = {}
        while waiting:
            size = _BATCH_TOKENS // lengths[waiting[0]]
            batch, waiting = waiting[:size], waiting[size:]
            inputs = self._tokenizer.pad([encoded[i] for i in batch], return_tensors="pt")
            with torch.inference_mode():
                logits = self._model(**inputs.to(self._device)).logits
            shares.update(zip(batch, self._shares(logits, label), strict=True))
        return [shares[i] for i in range(len(pairs))]

    def _shares(self, logits: torch.Tensor, label: str) -> list[float]:
        if not logits.isfinite().all():
            raise Unscored("the classifier's output is not a number")
        multiple = self._model.config.problem_type == "multi_label_classification"
        shares = logits.sigmoid() if multiple or len(self.labels) == 1 else logits.softmax(-1)
        return shares[:, self.labels.index(label)].tolist()
