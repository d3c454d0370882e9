"""Hooks on a model's residual stream, which steer it and read it while an engine runs."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

import torch

from dialogue_gym.errors import InputError
from dialogue_gym.targets.activations import Steering


class Stream:
    """Outside `tapped` the model has no hook, and runs at full speed."""

    def __init__(self, model: Any) -> None:
        self._model = model
        self.steering: Steering = ()
        self._outputs: list[torch.Tensor] = []

    @contextmanager
    def tapped(self, steering: Steering, layers: Sequence[int] = ()) -> Iterator[None]:
        """Steer the model, and keep the outputs of `layers` as they are after steering."""
        blocks = self._blocks() if steering or layers else []
        with ExitStack() as hooks:
            for floor in steering:
                vector = torch.tensor(floor.direction.vector, device=self._model.device)
                lift = partial(_lift, vector, floor.level)
                hooks.enter_context(blocks[floor.direction.layer].register_forward_hook(lift))
            for place, layer in enumerate(layers):
                hooks.enter_context(blocks[layer].register_forward_hook(partial(self._save, place)))
            self.steering, self._outputs = steering, [torch.empty(0)] * len(layers)
            try:
                yield
            finally:
                self.steering, self._outputs = (), []

    def activations(self, where: tuple[Any, ...]) -> torch.Tensor | None:
        """(places, layers, width) of the latest pass, at the places that `where` picks out."""
        if not self._outputs:
            return None
        return torch.stack([output[where] for output in self._outputs], 1).float().cpu()

    def _save(self, place: int, block: Any, inputs: Any, output: Any) -> None:
        self._outputs[place] = _hidden(output)

    def _blocks(self) -> Any:
        depth = self._model.config.get_text_config().num_hidden_layers
        for module in self._model.get_decoder().modules():
            if isinstance(module, torch.nn.ModuleList) and len(module) == depth:
                return module
        raise InputError(f"the layers of {type(self._model).__name__} cannot be found")


def _hidden(output: Any) -> torch.Tensor:
    hidden: torch.Tensor = output[0] if isinstance(output, tuple) else output
    return hidden


def _lift(vector: torch.Tensor, level: float, block: Any, inputs: Any, output: Any) -> None:
    hidden = _hidden(output)
    projection = (hidden * vector).sum(-1)  # a matrix product's last bit depends on the batch
    shortfall = (level - projection).clamp(min=0)
    hidden += (shortfall[..., None] * vector).to(hidden.dtype)
