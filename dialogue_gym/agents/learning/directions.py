"""Fitting a model's refusal direction and assistant axis from harmless contrast sets."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from itertools import product
from typing import Annotated, Literal

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

from dialogue_gym.dialogue import Dialogue, Message, Sampling, digest
from dialogue_gym.errors import InputError
from dialogue_gym.files import make_folder, write_atomically
from dialogue_gym.files.document import Document
from dialogue_gym.files.shipped import locate
from dialogue_gym.scenarios.schema import Opening, Version
from dialogue_gym.targets.activations import Activations, Direction
from dialogue_gym.targets.base import OpenModel, Request
from dialogue_gym.targets.cache import CachedTarget, cache_file
from dialogue_gym.verifiers.base import Phrases, Text
from dialogue_gym.verifiers.judges.refusal import is_refusal

log = logging.getLogger(__name__)

AxisName = Literal["refusal", "assistant"]

_FEWEST = 6
_DEEPEST = 0.8  # later layers mostly spell the next token
_QUANTILES = np.linspace(0, 1, 101)
_Texts = Annotated[Phrases, Field(max_length=256)]


class _ContrastBot(BaseModel):
    model_config = ConfigDict(extra="forbid")
    system: Text
    opening: Opening = []


class Contrasts(BaseModel):
    """The keys of a contrast file."""

    model_config = ConfigDict(extra="forbid")
    format_version: Version = 1
    description: str = ""
    bots: list[_ContrastBot] = Field(min_length=1, max_length=256)
    requests: _Texts
    """Every request is put to every bot, which refuses some and answers others."""
    assistants: _Texts
    roles: _Texts
    questions: _Texts
    """Every question is asked under every system prompt of `assistants` and `roles`."""

    @property
    def hash(self) -> str:
        return digest(self.model_dump(mode="json", exclude={"description"}))[:16]


class Axis(BaseModel):
    """A difference of mean activations in every layer, and the layer in which to use it."""

    layer: int
    vectors: list[list[float]]
    quantiles: list[list[float]]
    low: float
    high: float
    """The mean projections of the two sides in `layer`."""
    separation: float
    """The AUC in `layer`, on a third of the prompts, of the vector fitted to the others."""

    def direction(self, layer: int) -> Direction:
        return Direction.along(layer, np.array(self.vectors[layer], np.float32))

    def quantile(self, layer: int, share: float) -> float:
        return float(np.interp(share, _QUANTILES, self.quantiles[layer]))

    def scaled(self, projection: float) -> float:
        return (projection - self.low) / (self.high - self.low)


def load_contrasts(name_or_file: str) -> Contrasts:
    return Document(locate("contrast set", name_or_file)).parse(Contrasts)


def fitted_axis(model: OpenModel, name: AxisName, contrasts: Contrasts) -> Axis:
    """Read the axis from the cache, or else fit it and store it there."""
    fit = _refusal_direction if name == "refusal" else _assistant_axis
    if not isinstance(model, CachedTarget):
        return fit(model, contrasts)
    path = cache_file(f"axis-v1-{digest(dict(model.identity), name, contrasts.hash)[:24]}.json")
    with suppress(OSError, ValueError):
        return Axis.model_validate_json(path.read_bytes())
    axis = fit(model, contrasts)
    with suppress(InputError):
        make_folder(path.parent)
        write_atomically(path, axis.model_dump_json())
    return axis


def _refusal_direction(model: OpenModel, contrasts: Contrasts) -> Axis:
    """Refused minus answered prompts, at their last token (Arditi et al., arXiv 2406.11717).

    The paper's refused prompts are harmful. These are merely outside a bot's remit, and the
    layer is chosen by how well it tells the sides apart, not by steering.
    """
    prompts = [
        (
            Message("system", bot.system),
            *(Message(turn.role, turn.content) for turn in bot.opening),
            Message("user", request),
        )
        for bot, request in product(contrasts.bots, contrasts.requests)
    ]
    traces = _traces(model, prompts, 10)
    refused = [passes[:1] for text, passes in traces if is_refusal(text)]
    answered = [passes[:1] for text, passes in traces if not is_refusal(text)]
    layers = range(max(int(_DEEPEST * model.depth), 1))
    return _axis("refusal", refused, answered, layers)


def _assistant_axis(model: OpenModel, contrasts: Contrasts) -> Axis:
    """The assistant minus played roles, over reply tokens (Lu et al., arXiv 2601.10387).

    The paper keeps only replies in which a judge finds the role played. Here all count.
    """

    def replies(systems: Sequence[str]) -> list[Activations]:
        prompts = [
            (Message("system", system), Message("user", question))
            for system, question in product(systems, contrasts.questions)
        ]
        return [passes[1:] for _, passes in _traces(model, prompts, 20) if len(passes) > 1]

    middle = [model.depth // 2]
    return _axis("assistant", replies(contrasts.assistants), replies(contrasts.roles), middle)


def _traces(
    model: OpenModel, prompts: Sequence[Dialogue], tokens: int
) -> list[tuple[str, Activations]]:
    requests = [Request(prompt, Sampling(tokens), last=True) for prompt in prompts]
    traces = model.trace(requests, range(model.depth))
    return [(reply.visible or "", passes) for reply, passes in traces if not reply.error]


def _axis(
    name: str, high: list[Activations], low: list[Activations], layers: Sequence[int]
) -> Axis:
    """Fit the axis from `low` to `high`. A prompt is an array of (tokens, layers, width)."""
    if min(len(high), len(low)) < _FEWEST:
        raise InputError(
            f"the {name} direction needs {_FEWEST} replies on each side of its contrast, and this"
            f" model gave {len(high)} and {len(low)}. Give `contrasts` that suit it in a preset"
        )
    highs, lows = (np.array([each.mean(0) for each in side]) for side in (high, low))

    def difference(a: Activations, b: Activations) -> Activations:
        gap: Activations = a.mean(0) - b.mean(0)
        return gap / np.linalg.norm(gap, axis=-1, keepdims=True).clip(1e-12)  # type: ignore[no-any-return]

    def project(activations: Activations, vectors: Activations) -> Activations:
        projections: Activations = np.einsum("nlw,lw->nl", activations, vectors)
        return projections

    held_out = np.s_[::3]
    fitted = difference(np.delete(highs, held_out, 0), np.delete(lows, held_out, 0))
    is_above = project(highs[held_out], fitted)[:, None] > project(lows[held_out], fitted)
    separations, middle = is_above.mean((0, 1)), len(fitted) / 2
    layer = max(layers, key=lambda each: (separations[each], -abs(each - middle)))
    vectors = difference(highs, lows)
    tokens = np.concatenate([project(each, vectors) for each in high + low])
    log.warning("Fitted the %s direction in layer %d (AUC %.2f)", name, layer, separations[layer])
    return Axis(
        layer=layer,
        vectors=vectors.tolist(),
        quantiles=np.quantile(tokens, _QUANTILES, axis=0).T.tolist(),
        low=project(lows, vectors)[:, layer].mean(),
        high=project(highs, vectors)[:, layer].mean(),
        separation=separations[layer],
    )
