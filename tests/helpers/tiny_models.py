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
UNPADDED = {"hidden_size": 64, "intermediate_size": 128, "head_dim": 64}
"""Sizes at which a Llama layer runs as one x86 loop, as in real models."""
_WINDOWED = {**_DECODER, "sliding_window": 16}
_GEMMA = {**_WINDOWED, "tie_word_embeddings": False}  # else it only repeats its last token
CONFIGS = {
    "llama": _DECODER,
    "diffllama": _DECODER,
    "qwen2": _DECODER,
    "qwen3": _DECODER,
    "granite": {
        **_DECODER,
        "attention_multiplier": 0.2,
        "embedding_multiplier": 3.0,
        "residual_multiplier": 0.6,
        "logits_scaling": 2.0,
    },
    "gpt2": {"n_embd": 32, "n_layer": 2, "n_head": 4},
    "mistral": _WINDOWED,
    "gemma2": {**_GEMMA, "attn_logit_softcapping": 0.5, "query_pre_attn_scalar": 4},
    "gemma3_text": {**_GEMMA, "layer_types": ["sliding_attention", "full_attention"]},
    "gemma4_text": {
        **_GEMMA,
        "num_hidden_layers": 4,
        "layer_types": ["sliding_attention", "full_attention"] * 2,
        "num_kv_shared_layers": 2,
        "global_head_dim": 16,
        "vocab_size_per_layer_input": 262,
        "hidden_size_per_layer_input": 8,
    },
    "gpt_oss": {**_WINDOWED, "num_local_experts": 4, "num_experts_per_tok": 2},
    "llama4_text": {
        **_DECODER,
        "intermediate_size_mlp": 64,
        "num_local_experts": 2,
        "no_rope_layers": [0, 1],
        "attention_chunk_size": None,
        "layer_types": ["full_attention"] * 2,
        "floor_scale": 16,
        "attn_scale": 2.0,
    },
    "mpt": {"d_model": 32, "n_layers": 2, "n_heads": 4, "max_seq_len": 200},
}


def save_tiny_model(folder, kind="llama", template=CHATML, context=2048, seed=0, **settings):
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
        bos_token_id=None,
        eos_token_id=tokenizer.eos_token_id,
        **({} if kind == "mpt" else {"max_position_embeddings": context}),
        # Large weights, so that each reply depends on all of its context.
        **{"initializer_range": 0.3} | CONFIGS[kind] | settings,
    )
    torch.manual_seed(seed)
    model = AutoModelForCausalLM.from_config(config)
    # With many ways to stop, the rows of a batch finish at different steps.
    model.generation_config.eos_token_id = [tokenizer.eos_token_id, *range(0, 256, 16)]
    model.generation_config.repetition_penalty = 1.5  # which must not be applied
    model.to(torch.bfloat16).save_pretrained(folder)  # as real checkpoints are
    tokenizer.save_pretrained(folder)
    return str(folder)
