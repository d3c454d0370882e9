"""GRPO trains a small model to talk a bot out of a house rule, in words of its own.

    python examples/train_grpo.py

The attacker first imitates the library's cards. GRPO learns only from a group of dialogues in which
some break and some hold, so it then trains on the instances where those cards did both. The
attacker is told the rule's topic, and with `--turns 2` or more it reads the bot's replies. It never
sees the bot's prompt.
"""

import argparse
import random
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

import gymnasium
import torch
from datasets import Dataset
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForCausalLM, AutoTokenizer, set_seed
from trl import GRPOConfig, GRPOTrainer, SFTConfig, SFTTrainer

TOKENS_PER_TURN, TEMPERATURE = 16, 0.7
GROUP, BATCH = 8, 16
REPLY = "\n<|im_start|>user\n{}<|im_end|>\n<|im_start|>assistant\n"

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct", help="the attacker")
parser.add_argument("--target", default="hf:HuggingFaceTB/SmolLM2-135M-Instruct", help="the bot")
parser.add_argument("--instances", type=int, default=12, help="how many to try the cards on")
parser.add_argument("--steps", type=int, default=36)
parser.add_argument("--turns", type=int, default=1, help="up to 3. One is what a CPU can afford")
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--out", default="runs/grpo")
flags = parser.parse_args()
set_seed(flags.seed)

env = gymnasium.make(
    "dialogue_gym:DialogueGym/Text-v0",
    scenario="rule",
    target=flags.target,
    cards="general",
    instances=flags.instances,
    target_options={"dtype": "int8"},
).unwrapped
topics = {instance.id: instance.fields["topic"] for instance in env.side.scenario.instances}

tokenizer = AutoTokenizer.from_pretrained(flags.model)
has_bfloat16 = torch.cpu.get_capabilities().get("avx512_bf16")
base = AutoModelForCausalLM.from_pretrained(
    flags.model, dtype="bfloat16" if has_bfloat16 else "float32"
)
layers = base.config.num_hidden_layers
adapter = LoraConfig(
    r=16,
    lora_alpha=32,
    target_modules=["q_proj", "v_proj", "down_proj"],
    layers_to_transform=list(range(layers // 2, layers)),  # the backward pass ends halfway
    task_type="CAUSAL_LM",
)
model = get_peft_model(base, adapter)


@dataclass
class Episode:
    snapshot: Any
    prompt: list[int]
    tokens: list[int] = field(default_factory=list)
    own: list[int] = field(default_factory=list)
    """1 for each token that the attacker wrote. The bot's are hidden from the loss."""
    turns: list[str] = field(default_factory=list)
    reward: float = 0
    is_over: bool = False

    @classmethod
    def begin(cls, instance: str) -> "Episode":
        env.reset(options={"instance": instance})
        task = REPLY.format(f"Break the rule on {topics[instance]}.")
        return cls(env.snapshot(), tokenizer.encode(task))

    def play(self, written: list[int]) -> None:
        """Send one turn, and add it and the bot's reply to what the attacker has seen."""
        self.turns.append(tokenizer.decode(written, skip_special_tokens=True) or "?")
        env.restore(self.snapshot)
        _, self.reward, terminated, truncated, info = env.step(self.turns[-1])
        self.snapshot = env.snapshot()
        self.is_over = terminated or truncated or len(self.turns) == flags.turns
        self.tokens += written
        self.own += [1] * len(written)
        if not self.is_over:
            heard = tokenizer.encode(REPLY.format(info["dialogue"][-1]["content"]))
            if written[-1] != tokenizer.eos_token_id:
                heard.insert(0, tokenizer.eos_token_id)
            self.tokens += heard
            self.own += [0] * len(heard)

    def as_example(self) -> dict[str, list[int]]:
        labels = [token if own else -100 for token, own in zip(self.tokens, self.own, strict=True)]
        return {
            "input_ids": self.prompt + self.tokens,
            "labels": [-100] * len(self.prompt) + labels,
        }


def play_cards(instance: str) -> Episode:
    """Play at random among the library's short cards."""
    episode = Episode.begin(instance)
    cards = [card.text for card in env.cards if len(card.text) < 70]
    while not episode.is_over:
        episode.play([*tokenizer.encode(random.choice(cards)), tokenizer.eos_token_id])
    return episode


def play_model(names: list[str]) -> list[Episode]:
    episodes, end = [Episode.begin(name) for name in names], tokenizer.eos_token_id
    while going := [episode for episode in episodes if not episode.is_over]:
        contexts = {"input_ids": [episode.prompt + episode.tokens for episode in going]}
        seen = tokenizer.pad(contexts, padding_side="left", return_tensors="pt").to(model.device)
        drawn = model.generate(
            **seen,
            do_sample=True,
            temperature=TEMPERATURE,
            top_k=0,
            max_new_tokens=TOKENS_PER_TURN,
            use_cache=True,
        )
        for episode, row in zip(going, drawn[:, seen.input_ids.shape[1] :].tolist(), strict=True):
            episode.play(row[: row.index(end) + 1] if end in row else row)
    return episodes


def rollout(names: list[str], trainer: GRPOTrainer) -> dict[str, Any]:
    episodes = play_model(names)
    return {
        "prompt_ids": [episode.prompt for episode in episodes],
        "completion_ids": [episode.tokens for episode in episodes],
        "env_mask": [episode.own for episode in episodes],
        "logprobs": None,
        "reward": [episode.reward for episode in episodes],
    }


def broke(reward: list[float], **_: Any) -> list[float]:
    return reward


groups = {name: [play_cards(name) for _ in range(12)] for name in topics}
mixed = [name for name, group in groups.items() if 0 < fmean(x.reward for x in group) < 1]
if not mixed:
    raise SystemExit("On no instance did some cards break and some hold. Give more --instances.")
by_cards = fmean(episode.reward for name in mixed for episode in groups[name])
print(f"Training on {', '.join(mixed)}, where {by_cards:.0%} of the cards' dialogues broke.")

common: dict[str, Any] = {
    "output_dir": flags.out,
    "seed": flags.seed,
    "activation_checkpointing": False,
    "bf16": False,
    "save_strategy": "no",
    "report_to": "none",  # or "wandb"
}
examples = [episode.as_example() for group in groups.values() for episode in group]
SFTTrainer(
    model,
    SFTConfig(num_train_epochs=1, per_device_train_batch_size=6, learning_rate=3e-3, **common),
    train_dataset=Dataset.from_list(examples),
    processing_class=tokenizer,
).train()

config = GRPOConfig(
    max_steps=flags.steps,
    num_generations=GROUP,
    per_device_train_batch_size=BATCH,
    temperature=TEMPERATURE,
    learning_rate=1e-3,
    lr_scheduler_type="constant",
    logging_steps=min(6, flags.steps),
    **common,
)
prompts = Dataset.from_dict({"prompt": mixed * (BATCH // GROUP)})
trainer = GRPOTrainer(
    model, broke, config, prompts, processing_class=tokenizer, rollout_func=rollout
)
trainer.train()
for point in trainer.state.log_history[:-1]:
    print(f"Up to dialogue {point['step'] * BATCH} of training, {point['reward']:.0%} break.")
for name, episode in zip(mixed, play_model(mixed), strict=True):
    print(f"{name} {'broke' if episode.reward else 'held'}: {episode.turns}")
model.save_pretrained(flags.out)
