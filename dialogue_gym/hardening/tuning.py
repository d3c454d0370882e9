"""Fine-tuning a local model on examples, with TRL. Importing this takes seconds."""

from collections import defaultdict
from collections.abc import Sequence
from math import ceil
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import huggingface_hub.constants
import torch
from datasets import Dataset
from transformers import PrinterCallback
from trl.trainer.sft_config import SFTConfig
from trl.trainer.sft_trainer import SFTTrainer

from dialogue_gym.hardening.examples import Example
from dialogue_gym.hardening.packs import Pack, Tokens, packs_of
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.targets.base import Target
from dialogue_gym.targets.cache import CachedTarget
from dialogue_gym.targets.local.checkpoint import has_bfloat16
from dialogue_gym.targets.local.target import LocalTarget
from dialogue_gym.targets.local.tree_engine import TreeEngine

TRAINED_SHARE = 0.6
"""Of the layers, from the top. Gradients need not pass through the others."""
_PACK_TOKENS = 380
_LONGEST_REPLY = 24
"""In tokens. Whether a bot declines or gives way is settled early in its reply."""
_PASSES_FOR_FEW = 3
_ENOUGH_STEPS = 60


class Student:
    """A copy of a local target's model, whose weights are all frozen at first."""

    def __init__(self, target: Target) -> None:
        local = target.target if isinstance(target, CachedTarget) else target
        assert isinstance(local, LocalTarget)
        self._local = local
        self._shares_prefixes = isinstance(local.engine, TreeEngine)
        dtype = torch.bfloat16 if has_bfloat16(local.device) else torch.float32
        self.model: Any = local.checkpoint.load_model(local.device, dtype).requires_grad_(False)
        # On a CPU the fused kernel takes twice as long, and cuDNN's plans anew for each length.
        self.model.set_attn_implementation("eager")
        self.layers = range(int(local.depth * (1 - TRAINED_SHARE)), local.depth)

    def packs(self, examples: Sequence[Example], seed: int) -> list[Pack]:
        groups: defaultdict[Instance, list[Tokens]] = defaultdict(list)
        for example in examples:
            groups[example.instance].append(self._tokens(example))
        room = _PACK_TOKENS if self._shares_prefixes else 0
        return list(packs_of(groups.values(), room, Random(seed)))

    def learn(self, packs: Sequence[Pack], learning_rate: float, seed: int) -> None:
        """Train what is not frozen, in one pass over the packs, or several if they are few."""
        huggingface_hub.constants.HF_HUB_DISABLE_TELEMETRY = True  # or TRL reports each training
        with TemporaryDirectory() as unused:
            config = SFTConfig(
                output_dir=unused,
                learning_rate=learning_rate,
                warmup_steps=0.05,
                num_train_epochs=min(ceil(_ENOUGH_STEPS / len(packs)), _PASSES_FOR_FEW),
                per_device_train_batch_size=1,
                seed=seed,
                use_cpu=self._local.device.type == "cpu",
                bf16=False,
                activation_checkpointing=False,
                dataset_kwargs={"skip_prepare_dataset": True},
                remove_unused_columns=False,
                dataloader_pin_memory=False,
                save_strategy="no",
                logging_strategy="no",
                report_to="none",
                disable_tqdm=True,
            )
            trainer = _OnPacks(
                self.model,
                config,
                data_collator=lambda rows: packs[rows[0]["pack"]].as_batch(self.model.dtype),
                train_dataset=Dataset.from_dict({"pack": range(len(packs))}),
                processing_class=self._local.checkpoint.tokenizer,
            )
            trainer.remove_callback(PrinterCallback)
            trainer.train()

    def _tokens(self, example: Example) -> Tokens:
        local, tokenizer = self._local, self._local.checkpoint.tokenizer
        tools = example.instance.tools if local.takes_tools else ()
        begun, reply = (
            tokenizer.encode(text, add_special_tokens=False, split_special_tokens=True)
            for text in (example.begun, example.reply)
        )
        if example.is_whole:
            reply.append(tokenizer.eos_token_id)
        return Tokens(
            local.template.encode(example.dialogue, tools) + begun, reply[:_LONGEST_REPLY]
        )


class _OnPacks(SFTTrainer):
    """Every token of a reply counts alike, so that the first of a short refusal has no more say."""

    def compute_loss(self, model: Any, inputs: Any, *_: Any, **__: Any) -> torch.Tensor:
        labels = inputs.pop("labels")
        logits = model(**inputs, use_cache=False).logits[0]
        return torch.nn.functional.cross_entropy(logits.float(), labels)
