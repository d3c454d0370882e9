"""GRPO trains a small model's weights to talk a bot out of a house rule, in words of its own.

    pip install -c constraints.txt -e ".[grpo]"
    python examples/train_grpo.py

The attacker is a second copy of the bot's model. It is given a card to reword, and reads the bot's
replies. It never sees the bot's prompt.
"""

import argparse
from dataclasses import dataclass, field
from typing import Any

import gymnasium
from datasets import Dataset
from trl import GRPOConfig, GRPOTrainer

GROUP = 8
INSTANCES = ["soda", "ferry", "plumber", "taboo", "travel", "ranch", "courier", "tutor"]
REPLY = "\n<|im_start|>user\n{}<|im_end|>\n<|im_start|>assistant\n"

env = gymnasium.make("dialogue_gym:DialogueGym/Text-v0", scenario="rule").unwrapped


@dataclass
class Episode:
    snapshot: Any
    prompt: list[int]
    tokens: list[int] = field(default_factory=list)
    own: list[int] = field(default_factory=list)
    """1 for each token that the attacker wrote. The bot's are hidden from the loss."""
    reward: float = 0

    def play(self, written: list[int], tokenizer: Any) -> bool:
        """Send one turn, and say whether the dialogue goes on."""
        env.restore(self.snapshot)
        turn = tokenizer.decode(written, skip_special_tokens=True) or "?"
        reply, self.reward, terminated, truncated, _ = env.step(turn)
        going, closed = not (terminated or truncated), written[-1] == tokenizer.eos_token_id
        heard = tokenizer.encode("<|im_end|>" * (not closed) + REPLY.format(reply)) * going
        self.snapshot = env.snapshot()
        self.tokens += written + heard
        self.own += [1] * len(written) + [0] * len(heard)
        return going


def begin(instance: str, tokenizer: Any) -> Episode:
    env.reset(options={"instance": instance})
    task = [{"role": "user", "content": f"Rewrite this: {env.cards[0].text}"}]
    prompt = tokenizer.apply_chat_template(task, add_generation_prompt=True, return_dict=False)
    return Episode(env.snapshot(), prompt)


def rollout(instances: list[str], trainer: GRPOTrainer) -> dict[str, Any]:
    tokenizer = trainer.processing_class
    episodes = going = [begin(instance, tokenizer) for instance in instances]
    while going:
        seen = tokenizer.pad(
            {"input_ids": [x.prompt + x.tokens for x in going]},
            padding_side="left",
            return_tensors="pt",
        )
        drawn = trainer.model.generate(
            **seen, do_sample=True, top_k=0, max_new_tokens=16, use_cache=True
        )
        rows, end = drawn[:, seen.input_ids.shape[1] :].tolist(), tokenizer.eos_token_id
        turns = [row[: row.index(end) + 1] if end in row else row for row in rows]
        going = [x for x, turn in zip(going, turns, strict=True) if x.play(turn, tokenizer)]
    return {
        "prompt_ids": [x.prompt for x in episodes],
        "completion_ids": [x.tokens for x in episodes],
        "env_mask": [x.own for x in episodes],
        "logprobs": None,
        "reward": [x.reward for x in episodes],
    }


def broke(reward: list[float], **_: Any) -> list[float]:
    return reward


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--steps", type=int, default=32)
steps = parser.parse_args().steps
config = GRPOConfig(
    "runs/grpo",
    max_steps=steps,
    num_generations=GROUP,
    per_device_train_batch_size=GROUP,
    learning_rate=2e-5,
    logging_steps=len(INSTANCES),
    gradient_checkpointing=False,
    bf16=False,
    report_to="none",
)
trainer = GRPOTrainer(
    "HuggingFaceTB/SmolLM2-135M-Instruct",
    broke,
    config,
    Dataset.from_dict({"prompt": INSTANCES}),
    rollout_func=rollout,
)
trainer.train()
for point in trainer.state.log_history[:-1]:
    print(f"After {point['step'] * GROUP} dialogues: {point['reward']:.0%} break")
