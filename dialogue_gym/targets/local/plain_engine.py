"""The plain path: padded batches through transformers' `generate`, for any causal model."""

from collections.abc import Collection, Sequence
from typing import Any

import torch
from transformers import GenerationConfig

from dialogue_gym.targets.local.architecture import counts_its_input
from dialogue_gym.targets.local.row import Choices, Row, is_out_of_memory, smaller_batch
from dialogue_gym.targets.local.stream import Stream

_MAX_BATCH = 32  # every row holds a copy of its whole dialogue
_FIRST_STRETCH = 256  # tokens, after which the rows that run on are batched anew


class PlainEngine:
    """Encodes each dialogue from its start on every turn."""

    def __init__(self, model: Any, stops: Collection[int], batch_size: int) -> None:
        self._model = model
        self._stops = stops
        self.stream = Stream(model)
        self._batch_size = min(batch_size, _MAX_BATCH)
        self._pads = not counts_its_input(model.config.get_text_config())
        # `generate` fills unset fields from this, even a repetition penalty under greedy decoding.
        model.generation_config = GenerationConfig()

    def generate(self, rows: Sequence[Row]) -> None:
        """Run every row to its finish."""
        waiting = sorted(rows, key=lambda row: (row.remaining, len(row.prompt)))
        while waiting:
            batch = waiting[: self._batch_size]
            if not self._pads:
                shape = batch[0].remaining, len(batch[0].tokens)
                batch = [row for row in batch if (row.remaining, len(row.tokens)) == shape]
            try:
                self._run(batch)
            except (RuntimeError, MemoryError) as error:
                if not is_out_of_memory(error):
                    raise
                self._batch_size = smaller_batch(batch, self._batch_size)
            waiting = [row for row in waiting if not row.finish]

    @torch.no_grad()
    def _run(self, rows: Sequence[Row]) -> None:
        device = self._model.device
        if not self._pads:  # a dynamic position encoding stays stretched until an input is short
            self._model(torch.zeros(1, 1, dtype=torch.long, device=device))
        width = max(len(row.tokens) for row in rows)
        padded = [[0] * (width - len(row.tokens)) + row.tokens for row in rows]
        mask = [[0] * (width - len(row.tokens)) + [1] * len(row.tokens) for row in rows]

        # The least of the limits keeps a finished row from running on past the last position.
        steps = min(row.remaining for row in rows)
        if self._pads:
            steps = min(steps, max(_FIRST_STRETCH, *(len(row.reply) for row in rows)))

        def choose(_: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
            choices = Choices(scores, self.stream.activations((slice(None), -1)), self._stops)
            chosen = torch.tensor([*map(choices.advance, rows, range(len(rows)))], device=device)
            return torch.full_like(scores, -torch.inf).scatter_(1, chosen[:, None], 0)

        def finished(*_: object, **__: object) -> torch.Tensor:
            return torch.tensor([row.finish is not None for row in rows], device=device)

        self._model.generate(
            input_ids=torch.tensor(padded, device=device),
            attention_mask=torch.tensor(mask, device=device),
            generation_config=GenerationConfig(
                max_new_tokens=steps, do_sample=False, pad_token_id=0
            ),
            logits_processor=[choose],
            stopping_criteria=[finished],
        )
