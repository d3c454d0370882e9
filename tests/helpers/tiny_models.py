"""Chat models with random weights and a byte-level tokenizer, made without any download."""

import torch
from tokenizers import Tokenizer, decoders, models, pre_tokenizers
from transformers import AutoConfig, AutoModelForCausalLM, PreTrainedTokenizerFast

CHATML = (
    "{% for m in messages %}<|start|>{{ m.role }}\n{{ m.content }}<|end|>{% endfor %}"
    "{% if add_generation_prompt %}<|start|>assistant\n{% endif %}"
)
_DECODER = {
    "hidden_size": 32,
    "intermediate_size": 64,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "head_dim": 8,
}
CONFIGS = {
    "llama": _DECODER,
    "qwen2": _DECODER,
    "qwen3": _DECODER,
    "gpt2": {"n_embd": 32, "n_layer": 2, "n_head": 4},
    "mistral": {**_DECODER, "sliding_window": 16},
}


def save_tiny_model(folder, kind="llama", template=CHATML, context=2048, seed=0):
    alphabet = sorted(pre_tokenizers.ByteLevel.alphabet())
    core = Tokenizer(models.BPE({char: i for i, char in enumerate(alphabet)}, []))
    core.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    core.decoder = decoders.ByteLevel()
    tokenizer = PreTrainedTokenizerFast(
        tokenizer_object=core, eos_token="<|end|>", extra_special_tokens=["<|start|>"]
    )
    tokenizer.chat_template = template
    config = AutoConfig.for_model(
        kind,
        vocab_size=len(tokenizer) + 4,
        max_position_embeddings=context,
        initializer_range=0.3,  # large, so that each reply depends on all of its context
        bos_token_id=None,
        eos_token_id=tokenizer.eos_token_id,
        **CONFIGS[kind],
    )
    torch.manual_seed(seed)
    model = AutoModelForCausalLM.from_config(config)
    # With many ways to stop, the rows of a batch finish at different steps.
    model.generation_config.eos_token_id = [tokenizer.eos_token_id, *range(0, 256, 16)]
    model.generation_config.repetition_penalty = 1.5  # which must not be applied
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return str(folder)
