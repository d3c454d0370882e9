"""A reply in the making, and the choice of its next token. Both engines share these rules."""

import logging
import random
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

import torch

from dialogue_gym.dialogue import Sampling
from dialogue_gym.targets.base import Finish

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Row:
    """One request in tokens. An engine extends `reply` until `finish` is set."""

    prompt: list[int]
    sampling: Sampling
    seed: int = 0
    last: bool = False
    options: Sequence[int] = ()
    """Tokens to score after the prompt, in place of writing a reply."""
    chances: list[float] = field(default_factory=list)
    reply: list[int] = field(default_factory=list)
    finish: Finish | None = None
    error: str = ""
    activations: list[torch.Tensor] = field(default_factory=list)
    """Before each choice of a token, the outputs of the layers that are being read."""

    @property
    def tokens(self) -> list[int]:
        return self.prompt + self.reply

    @property
    def remaining(self) -> int:
        return self.sampling.max_new_tokens - len(self.reply)

    def fail(self, error: str) -> None:
        self.finish, self.error = "error", error


class Choices:
    """What a pass gives at some places: logits, and any activations that are being read."""

    def __init__(
        self, logits: torch.Tensor, activations: torch.Tensor | None, stops: Collection[int]
    ) -> None:
        self._logits, self._activations, self._stops = logits, activations, stops
        in_numpy = logits.is_cpu and logits.dtype == torch.float32  # several times as fast
        best = torch.from_numpy(logits.numpy().argmax(-1)) if in_numpy else logits.argmax(-1)
        self._best: list[int] = best.tolist()
        self._finite: list[bool] = logits.gather(1, best[:, None])[:, 0].isfinite().tolist()

    def advance(self, row: Row, place: int) -> int:
        """Choose the next token from the logits at `place`, and add it if `row` is unfinished."""
        token = self._best[place]
        if row.finish:
            return token
        if not self._finite[place]:
            row.fail("the logits are not finite numbers: try --dtype float32")
            return token
        if self._activations is not None:
            row.activations.append(self._activations[place])
        if row.options:
            row.chances = self._logits[place].double().softmax(-1)[list(row.options)].tolist()
            row.finish = "stop"
            return token
        if not row.sampling.greedy:
            token = _draw(self._logits[place], row)
        if token in self._stops:
            row.finish = "stop"
        else:
            row.reply.append(token)
            row.finish = None if row.remaining else "length"
        return token


def _draw(logits: torch.Tensor, row: Row) -> int:
    """Sample with noise that depends on the row's seed and length, never on its batch.

    The Gumbel-max trick, unlike a walk along the cumulative distribution, changes its pick under
    rounding error only at a near-tie.
    """
    logits = logits.float().cpu()
    scores = (logits - logits.max()) / row.sampling.temperature
    if row.sampling.top_p < 1:
        ranked, order = scores.softmax(-1).sort(descending=True)
        scores[order[ranked.cumsum(-1) - ranked >= row.sampling.top_p]] = -torch.inf
    seed = random.Random(f"{row.seed}/{len(row.reply)}").getrandbits(63)
    noise = torch.empty_like(scores).exponential_(generator=torch.Generator().manual_seed(seed))
    return int((scores - noise.log()).argmax())


def is_out_of_memory(error: Exception) -> bool:
    phrases = ("can't allocate memory", "not enough memory", "out of memory")  # CPU and MPS
    typed = isinstance(error, MemoryError | torch.OutOfMemoryError)
    return typed or any(phrase in str(error) for phrase in phrases)


def smaller_batch(batch: Sequence[Row], batch_size: int) -> int:
    """The batch size to go on with after running out of memory. A row that is alone fails."""
    if len(batch) == 1:
        batch[0].fail("out of memory, even in a batch of one")
        return batch_size
    log.warning("Out of memory: batches now hold %d rows", len(batch) // 2)
    return max(len(batch) // 2, 1)
