"""`checkpoint.safetensors`: the tensors of a training in progress, with its log as metadata."""

from pathlib import Path

import safetensors
import safetensors.torch
import torch
from pydantic import ValidationError

from dialogue_gym.errors import InputError, describe
from dialogue_gym.files import write_atomically
from dialogue_gym.migration.documents import TRAINING_LOG_FORMAT
from dialogue_gym.migration.formats import Versioned
from dialogue_gym.runs.stored.config import ONLY_NOTED, differences
from dialogue_gym.training.stored import TrainingConfig, TrainingLog

CHECKPOINT = "checkpoint.safetensors"
Tensors = dict[str, torch.Tensor]


def save_checkpoint(folder: Path, log: TrainingLog, tensors: Tensors) -> None:
    content = safetensors.torch.save(tensors, {"log": log.model_dump_json()})
    write_atomically(folder / CHECKPOINT, content)


def resume(folder: Path, config: TrainingConfig) -> tuple[TrainingLog, Tensors]:
    """Return the log and tensors of the training in `folder`, or a new log and no tensors."""
    path = folder / CHECKPOINT
    if not path.exists():
        if any(folder.glob("policy.*")):
            raise InputError(f"{folder} holds a policy with no checkpoint. Choose another --out")
        return TrainingLog(config=config), {}
    try:
        with safetensors.safe_open(path, "pt") as file:
            stored = file.metadata()["log"]
            tensors = {name: file.get_tensor(name).clone() for name in file.keys()}  # noqa: SIM118
        log = TRAINING_LOG_FORMAT.parse(TrainingLog, path, stored)
    except (safetensors.SafetensorError, ValidationError, TypeError, KeyError, OSError) as error:
        raise InputError(f"{path}: the checkpoint is damaged. {describe(error)}") from error
    TRAINING_LOG_FORMAT.check_resumable(path, Versioned.model_validate_json(stored).format_version)
    before, now = (each.model_dump(exclude=ONLY_NOTED) for each in (log.config, config))
    if changes := "; ".join(differences(before, now)):
        raise InputError(f"{folder} was trained otherwise: {changes}. Choose another --out")
    return log, tensors
