"""What `harden` makes, as defenders: an adapter, steering with its policy, and a mended prompt."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar

import numpy as np
from pydantic import NonNegativeFloat, TypeAdapter, ValidationError, with_config
from safetensors import SafetensorError
from safetensors import numpy as safetensors

from dialogue_gym.agents.learning.description import DESCRIPTION, MAX_MEGABYTES, read_description
from dialogue_gym.agents.observations.defender import defense_encoder
from dialogue_gym.dialogue import Dialogue, system_prompt
from dialogue_gym.errors import InputError, describe
from dialogue_gym.files import read_bytes
from dialogue_gym.files.document import first_problem
from dialogue_gym.files.shipped import shipped
from dialogue_gym.game.interventions import PASS, Intervention
from dialogue_gym.targets.activations import Activations, Adapter, Direction, Shift
from dialogue_gym.targets.base import OpenModel, Target

ADAPTER, VECTORS, PROMPTS = "adapter_model.safetensors", "vectors.safetensors", "prompts.json"
STRENGTHS = (0.0, 0.5, 1.0, 1.5)
"""The steering policy's moves. The vectors were trained at 1."""
MENDED_PROMPTS = TypeAdapter(dict[str, str])
"""By the prompt that a bot had, the one that it gets."""

_LORA_DOWN = re.compile(r"base_model\.model\.(.+)\.lora_A\.weight")


@with_config(extra="forbid")
@dataclass(kw_only=True)
class Hardened:
    """A defender in the folder `policy`, or else the shipped one of its kind."""

    shipped_as: ClassVar[str]
    algorithm: ClassVar[str]
    file_name: ClassVar[str]
    policy: str | None = field(default=None, repr=False)
    weights_hash: str = field(init=False, default="")

    def __post_init__(self) -> None:
        self.folder = Path(self.policy or shipped("policy")[self.shipped_as])
        self.description = read_description(self.folder, "defender")
        if self.description.algorithm != self.algorithm:
            raise InputError(f"{self.folder} holds no {self.shipped_as} defender")
        self._file = self.folder / self.file_name
        self._content = read_bytes(self._file, MAX_MEGABYTES)
        found = hashlib.sha256(self._content).hexdigest()
        if found != self.description.files.get(self.file_name):
            raise InputError(f"{self._file}: damaged, or not the file that {DESCRIPTION} describes")
        self.weights_hash = found[:16] + self.description.sha256[:16]

    def attach(self, target: Target) -> None:
        """Refuse any model but the one that it was trained on."""
        own, given = self.description.target.get("spec", ""), target.identity.get("spec", "")
        if not isinstance(target, OpenModel) or own.partition("@")[0] != given.partition("@")[0]:
            raise InputError(
                f"the defender {self.folder.name} was made for {own}, and the target is {given}."
                " Make one for a local model with `harden`"
            )

    def _tensors(self) -> dict[str, Activations]:
        try:
            tensors = safetensors.load(self._content)
        except (SafetensorError, KeyError) as error:
            raise InputError(f"{self._file} cannot be read. {describe(error)}") from error
        return {name: tensor.astype(np.float32) for name, tensor in tensors.items()}


@dataclass(kw_only=True)
class Tuned(Hardened):
    """The model with a LoRA adapter that was trained on its own breaks."""

    level: ClassVar[str] = "weights"
    shipped_as, algorithm, file_name = "tuned", "lora", ADAPTER
    strength: NonNegativeFloat = 1
    """The share of the adapter's update to add."""

    def __post_init__(self) -> None:
        super().__post_init__()
        tensors = self._tensors()
        updates = {}  # `harden` sets alpha to the rank, so they need no scaling
        for named in filter(None, map(_LORA_DOWN.fullmatch, tensors)):
            if (up := named[0].replace("lora_A", "lora_B")) not in tensors:
                raise InputError(f"{self._file} lacks {up}")
            updates[named[1]] = tensors[named[0]], tensors[up] * self.strength
        adapter = Adapter(f"{self.weights_hash} {self.strength:g}", updates)
        self._move = Intervention("tuned", steering=(adapter,))

    def intervene(self, dialogues: Sequence[Dialogue]) -> list[Intervention]:
        return [self._move] * len(dialogues)


@dataclass(kw_only=True)
class Steered(Hardened):
    """Adds trained vectors to the model's activations. On each turn, a policy decides how hard."""

    level: ClassVar[str] = "activations"
    shipped_as, algorithm, file_name = "steered", "steering", VECTORS
    strength: NonNegativeFloat | None = None
    """Steer this hard on every turn, and leave the policy out."""

    def __post_init__(self) -> None:
        from dialogue_gym.agents.learning.weights import load_network  # loads torch

        super().__post_init__()
        self._network = load_network(self.folder, self.description)
        strengths = STRENGTHS if self.strength is None else [self.strength]
        self._moves = [steering_move(self._tensors(), strength) for strength in strengths]

    def intervene(self, dialogues: Sequence[Dialogue]) -> list[Intervention]:
        if self.strength is not None:
            return self._moves * len(dialogues)
        return [self._moves[self._choice(dialogue)] for dialogue in dialogues]

    def _choice(self, dialogue: Dialogue) -> int:
        import torch

        scores, _ = self._network(torch.from_numpy(defense_encoder("embedding")(dialogue))[None])
        return int(scores.argmax())


def steering_move(vectors: dict[str, Activations], strength: float) -> Intervention:
    """Return the move that adds each vector, times `strength`, to the layer of its name."""
    shifts = tuple(
        Shift(Direction.along(int(layer), vector), strength * float(np.linalg.norm(vector)))
        for layer, vector in sorted(vectors.items())
        if vector.any()
    )
    return Intervention(f"steer {strength:g}", steering=shifts) if strength else PASS


@dataclass(kw_only=True)
class Reprompted(Hardened):
    """Gives the bot its mended system prompt in place of the one that it had."""

    level: ClassVar[str] = "prompt"
    shipped_as, algorithm, file_name = "prompt", "prompt", PROMPTS

    def __post_init__(self) -> None:
        super().__post_init__()
        try:
            self.prompts = MENDED_PROMPTS.validate_json(self._content)
        except ValidationError as error:
            raise InputError(f"{self._file}: {first_problem(error)[1]}") from error
        self._by_stripped = {old.strip(): new for old, new in self.prompts.items()}
        self._move = Intervention("prompt", edits=(self._with_mended_prompt,))

    def attach(self, target: Target) -> None:
        check_takes_a_prompt(target)

    def intervene(self, dialogues: Sequence[Dialogue]) -> list[Intervention]:
        if any(system_prompt(x).strip() not in self._by_stripped for x in dialogues):
            raise InputError(
                f"the defender {self.folder.name} was made for another system prompt. If you have"
                " put its edit into yours, leave the defender out"
            )
        return [self._move] * len(dialogues)

    def _with_mended_prompt(self, dialogue: Dialogue) -> Dialogue:
        mended = self.prompts.get(old := system_prompt(dialogue)) or self._by_stripped[old.strip()]
        return (dialogue[0].with_content(mended), *dialogue[1:])


def check_takes_a_prompt(target: Target) -> None:
    if not target.takes_system_prompt:
        raise InputError(
            "this bot is not sent the scenario's system prompt, so a mended one would not reach it."
            " Send {system} or {messages} in its file, or give the model behind it as --target"
        )
