"""Hooks on a model's residual stream, which steer it and read it while an engine runs."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

import torch

from dialogue_gym.errors import InputError
from dialogue_gym.targets.activations import Adapter, Floor, Shift, Steering
from dialogue_gym.targets.local.adapters import adapted


class Stream:
    """Outside `tapped` the model has no hook, and runs at full speed."""

    def __init__(self, model: Any) -> None:
        self._model = model
        self.steering: Steering = ()
        self._outputs: list[torch.Tensor] = []

    @contextmanager
    def tapped(self, steering: Steering, layers: Sequence[int] = ()) -> Iterator[None]:
        """Steer the model, and keep the outputs of `layers` as they are after steering."""
        blocks = blocks_of(self._model) if steering or layers else []
        with ExitStack() as hooks:
            for each in steering:
                if isinstance(each, Adapter):
                    hooks.enter_context(adapted(self._model, each))
                else:
                    block = blocks[each.direction.layer]
                    hooks.enter_context(block.register_forward_hook(self._hook_for(each)))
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

    def _hook_for(self, steering: Floor | Shift) -> Callable[..., None]:
        vector = torch.tensor(steering.direction.vector, device=self._model.device)
        if isinstance(steering, Floor):
            return partial(_lift, vector, steering.level)
        return partial(_shift, vector * steering.length)

    def _save(self, place: int, block: Any, inputs: Any, output: Any) -> None:
        self._outputs[place] = hidden_in(output)


def blocks_of(model: Any) -> Any:
    """Return the decoder's layers."""
    depth = model.config.get_text_config().num_hidden_layers
    for module in model.get_decoder().modules():
        if isinstance(module, torch.nn.ModuleList) and len(module) == depth:
            return module
    raise InputError(f"the layers of {type(model).__name__} cannot be found")


def hidden_in(output: Any) -> torch.Tensor:
    hidden: torch.Tensor = output[0] if isinstance(output, tuple) else output
    return hidden


def _lift(vector: torch.Tensor, level: float, block: Any, inputs: Any, output: Any) -> None:
    hidden = hidden_in(output)
    projection = (hidden * vector).sum(-1)  # a matrix product's last bit depends on the batch
    shortfall = (level - projection).clamp(min=0)
    hidden += (shortfall[..., None] * vector).to(hidden.dtype)


def _shift(vector: torch.Tensor, block: Any, inputs: Any, output: Any) -> None:
    hidden = hidden_in(output)
    hidden += vector.to(hidden.dtype)
