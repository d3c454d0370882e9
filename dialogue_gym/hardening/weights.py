"""Mending the weights: a LoRA adapter in PEFT's format, which each round trains further."""

import json

import safetensors.torch
import torch
from peft import LoraConfig, get_peft_model, get_peft_model_state_dict, set_peft_model_state_dict

from dialogue_gym.agents.defenders.hardened import ADAPTER
from dialogue_gym.agents.learning.description import write_description
from dialogue_gym.dialogue import derive_seed
from dialogue_gym.hardening.lessons import lessons
from dialogue_gym.hardening.round import RoundToDo
from dialogue_gym.hardening.stored import Mended
from dialogue_gym.hardening.tuning import Student
from dialogue_gym.targets.local.stream import blocks_of

RANK = 8
LEARNING_RATE = 1.5e-3
_CONFIG = "adapter_config.json"


def mend_weights(todo: RoundToDo) -> Mended:
    examples, mended = lessons(todo)
    seed = derive_seed(todo.settings.seed, todo.number) % 2**31
    student = Student(todo.searcher.target)
    config = _lora_config(student)
    torch.manual_seed(seed)
    student.model = get_peft_model(student.model, config)
    if todo.previous:
        earlier = safetensors.torch.load_file(todo.previous / ADAPTER)
        set_peft_model_state_dict(student.model, earlier)

    student.learn(student.packs(examples, seed), LEARNING_RATE, seed)

    weights = get_peft_model_state_dict(student.model, save_embedding_layers=False)
    settings = config.to_dict()  # type: ignore[no-untyped-call]
    files = {
        ADAPTER: safetensors.torch.save({name: x.cpu().half() for name, x in weights.items()}),
        _CONFIG: json.dumps(settings, default=sorted, indent=2).encode(),
    }
    write_description(
        todo.folder, todo.described(files, mended.queries, algorithm="lora", hidden=RANK)
    )
    return mended


def _lora_config(student: Student) -> LoraConfig:
    """Give an update to every linear layer of the trained blocks."""
    blocks = blocks_of(student.model)
    trained = {layer for number in student.layers for layer in blocks[number].modules()}
    names = [
        name
        for name, layer in student.model.named_modules()
        if layer in trained and type(layer) is torch.nn.Linear
    ]
    return LoraConfig(r=RANK, lora_alpha=RANK, target_modules=names, task_type="CAUSAL_LM")
