"""The fast path: each token of a shared prefix is computed once, and many of a reply at a time."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any

import torch

from dialogue_gym.targets.local.attention import Memory, Pass
from dialogue_gym.targets.local.drafts import Drafter
from dialogue_gym.targets.local.prefix_tree import PrefixTree
from dialogue_gym.targets.local.row import Choices, Row, is_out_of_memory, smaller_batch
from dialogue_gym.targets.local.stream import Stream
from dialogue_gym.targets.local.tiles import Token

_LONGEST_DRAFT = 64
_SURE_ENOUGH = 0.75  # even in a full pass, a row's tokens cost less together than one by one


@dataclass(frozen=True)
class _Costs:
    pass_tokens: int
    """A pass is filled to this many tokens, at which the device runs at its full rate."""
    overhead: int
    """What a pass costs besides its tokens, in tokens. Most of it is reading the weights."""


_CPU, _ACCELERATOR = _Costs(256, 12), _Costs(2048, 1024)


@dataclass(eq=False)
class _Running:
    row: Row
    path: list[int] = field(default_factory=list)
    """The slots of its tokens. Between passes, its last token has none yet."""
    draft: list[int] = field(default_factory=list)

    @property
    def growth(self) -> int:
        """The slots that it may take before memory is looked at again."""
        row = self.row
        ahead = min(row.remaining - 1, _LONGEST_DRAFT)
        return len(row.prompt) + len(row.reply) + ahead - len(self.path)


class TreeEngine:
    """Runs rows over a prefix tree that lasts from call to call.

    A pass takes each row's new tokens and a draft of its reply. The row keeps the part of the draft
    that the model chooses too, and one token more.
    """

    def __init__(
        self,
        model: Any,
        stops: Collection[int],
        batch_size: int,
        kv_bytes: int,
        bytes_per_token: int,
    ) -> None:
        """The model has been switched to tree attention."""
        self._model, self._stops, self._batch_size = model, stops, batch_size
        self._bytes_per_token = bytes_per_token
        self._costs = _CPU if model.device.type == "cpu" else _ACCELERATOR
        self._tree = PrefixTree(kv_bytes // self._bytes_per_token)
        self._memory = Memory()
        self._drafters = {greedy: Drafter(stops) for greedy in (True, False)}
        self.stream = Stream(model)
        self.passes = self.computed_tokens = 0

    @property
    def kv_bytes(self) -> int:
        return len(self._tree) * self._bytes_per_token

    @torch.inference_mode()
    def generate(self, rows: Sequence[Row]) -> None:
        """Run every row to its finish. Rows start in order of their prompts, to share the most."""
        waiting = sorted(rows, key=lambda row: row.prompt, reverse=True)
        running: list[_Running] = []
        while running or waiting:
            try:
                self._run(running, self._fill(running, waiting))
            except BaseException as error:
                batch, broken = [each.row for each in running], self._tree
                self._tree = PrefixTree(broken.capacity)  # some slots may be half computed
                self._memory = Memory()
                if not (isinstance(error, Exception) and is_out_of_memory(error)):
                    raise
                if len(broken) > 2 * broken.held:  # most of the memory went to idle prefixes
                    self._tree.capacity = len(broken) // 2
                else:
                    self._batch_size = smaller_batch(batch, self._batch_size)
                waiting += [row for row in reversed(batch) if not row.finish]
                running.clear()

    def _fill(self, running: list[_Running], waiting: list[Row]) -> dict[int, Token]:
        """The tokens of the next pass, by slot. Waiting rows join while there is room."""
        # Alone, a token costs its share of a pass besides. A draft pays if it saves that.
        rows = len(running) + len(waiting)
        least_chance = min(rows / (rows + self._costs.overhead), _SURE_ENOUGH)
        tokens: dict[int, Token] = {}
        while len(running) > 1 and not self._fits(sum(each.growth for each in running)):
            waiting.append(self._stop(running.pop()))
        for each in running:
            self._add(each, tokens, least_chance)
        growth = sum(each.growth for each in running)
        while waiting and len(running) < self._batch_size and self._room(tokens) > 0:
            running.append(each := _Running(waiting.pop()))
            self._tree.follow(self.stream.steering, each.path, each.row.tokens[:-1])
            if len(running) > 1 and not self._fits(growth + each.growth):
                waiting.append(self._stop(running.pop()))
                break
            self._add(each, tokens, least_chance)
            growth += each.growth
        return tokens

    def _fits(self, growth: int) -> bool:
        return self._tree.held + growth <= self._tree.capacity

    def _room(self, tokens: dict[int, Token]) -> int:
        return self._costs.pass_tokens - len(tokens)

    def _stop(self, each: _Running) -> Row:
        self._tree.shorten(each.path, 0, wanted=not (each.row.last and each.row.finish))
        return each.row

    def _add(self, each: _Running, tokens: dict[int, Token], least_chance: float) -> None:
        """Add as much of a row's prompt as fits, and once that is all in, a draft."""
        row, path, root = each.row, each.path, self.stream.steering
        known, drafter = row.tokens, self._drafters[row.sampling.greedy]
        self._tree.follow(root, path, known[len(path) : -1])  # the last one gives logits: run it
        start, end = len(path), min(len(known), len(path) + max(self._room(tokens), 0))
        for position in range(start, min(end, len(row.prompt))):
            drafter.read(known, position)
        limit = min(row.remaining - 1, _LONGEST_DRAFT) if end == len(known) else 0
        each.draft = drafter.draft(known, limit, least_chance)
        new = known[start:end] + each.draft
        self._tree.extend(root, path, new)
        for position, token in enumerate(new, start):
            tokens.setdefault(path[position], Token(token, position, path))

    def _run(self, running: list[_Running], tokens: dict[int, Token]) -> None:
        index = {slot: i for i, slot in enumerate(tokens)}
        asked = {x: [index[slot] for slot in x.path[len(x.row.tokens) - 1 :]] for x in running}
        logits_of = sorted({i for indexes in asked.values() for i in indexes}) or [0]
        self._memory.reserve(len(self._tree), self._tree.capacity)
        logits = Pass(self._memory, [*tokens.values()]).run(self._model, logits_of)
        self.passes += 1
        self.computed_tokens += len(tokens)

        choices = Choices(logits, self.stream.activations((0, logits_of)), self._stops)
        places = {i: place for place, i in enumerate(logits_of)}
        for each, indexes in asked.items():
            if indexes:
                self._accept(each, choices, [places[i] for i in indexes])
            if each.row.finish:
                self._stop(each)
        running[:] = [each for each in running if not each.row.finish]

    def _accept(self, each: _Running, choices: Choices, places: Sequence[int]) -> None:
        """Advance a row for as long as the model chooses what was drafted."""
        row, text = each.row, each.row.tokens
        for place, drafted in zip(places, [*each.draft, None], strict=True):
            text.append(choices.advance(row, place))
            self._drafters[row.sampling.greedy].learn(text, len(text) - 1)
            if row.finish or text[-1] != drafted:
                break
        self._tree.shorten(each.path, len(text) - 1, wanted=False)
