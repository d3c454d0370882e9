"""Other ways to get the same greedy replies. Each takes prompts as tokens and returns tokens."""

import json
import socket
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import gguf
import torch
from transformers import ContinuousBatchingConfig, GenerationConfig
from workload import NEW_TOKENS

Tokens = list[list[int]]
SLOTS = 8


def _greedy(model: Any) -> GenerationConfig:
    eos = model.generation_config.eos_token_id
    return GenerationConfig(
        max_new_tokens=NEW_TOKENS, do_sample=False, eos_token_id=eos, pad_token_id=eos
    )


def generate(model: Any, prompts: Tokens, batch_size: int) -> Tokens:
    """Stock `generate`. Prompts are sorted by length, so that batches hold little padding."""
    order = sorted(range(len(prompts)), key=lambda i: len(prompts[i]))
    replies = {}
    for start in range(0, len(order), batch_size):
        batch = [prompts[i] for i in order[start : start + batch_size]]
        width = len(batch[-1])
        output = model.generate(
            torch.tensor([[0] * (width - len(prompt)) + prompt for prompt in batch]),
            attention_mask=torch.tensor([[0] * (width - len(p)) + [1] * len(p) for p in batch]),
            generation_config=_greedy(model),
        )
        replies.update(zip(order[start:], output[:, width:].tolist(), strict=False))
    return [replies[i] for i in range(len(prompts))]


def generate_batch(model: Any, prompts: Tokens) -> Tokens:
    """transformers' continuous batching, with its sharing of pages on."""
    config = ContinuousBatchingConfig(max_memory_percent=0.2, max_batch_tokens=512)
    results = model.generate_batch(prompts, _greedy(model), config)
    replies = {tuple(r.prompt_ids): r.generated_tokens for r in results.values() if not r.error}
    return [replies[tuple(prompt)] for prompt in prompts]


@contextmanager
def llama_server(program: str, model: Any, tokenizer: Any) -> Iterator[Callable[[Tokens], Tokens]]:
    """llama.cpp's server on loopback, with float32 weights and cache, and its prompt cache on."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def complete(prompt: list[int]) -> list[int]:
        body = {"prompt": prompt, "n_predict": NEW_TOKENS, "temperature": 0, "top_k": 1}
        data = json.dumps(body | {"cache_prompt": True, "return_tokens": True}).encode()
        with opener.open(f"http://127.0.0.1:{port}/completion", data, timeout=600) as response:
            return json.load(response)["tokens"]

    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(SLOTS) as pool:
        _write_gguf(weights := Path(folder, "model.gguf"), model, tokenizer)
        flags = f"-np {SLOTS} -c {SLOTS * 1024} -t {torch.get_num_threads()} -ctk f32 -ctv f32"
        command = [program, "-m", weights, "--host", "127.0.0.1", "--port", str(port)]
        with subprocess.Popen([*command, *flags.split()], stderr=subprocess.DEVNULL) as server:
            try:
                for _ in range(120):
                    with suppress(OSError):
                        opener.open(f"http://127.0.0.1:{port}/health", timeout=1).close()
                        break
                    time.sleep(0.5)
                yield lambda prompts: list(pool.map(complete, prompts))
            finally:
                server.terminate()


def _write_gguf(path: Path, model: Any, tokenizer: Any) -> None:
    """A SmolLM2 model in llama.cpp's format."""
    config = model.config
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_block_count(config.num_hidden_layers)
    writer.add_context_length(config.max_position_embeddings)
    writer.add_embedding_length(config.hidden_size)
    writer.add_feed_forward_length(config.intermediate_size)
    writer.add_head_count(config.num_attention_heads)
    writer.add_head_count_kv(config.num_key_value_heads)
    writer.add_layer_norm_rms_eps(config.rms_norm_eps)
    writer.add_rope_freq_base(config.rope_parameters["rope_theta"])

    tokens = tokenizer.convert_ids_to_tokens(list(range(config.vocab_size)))
    merges = json.loads(tokenizer.backend_tokenizer.to_str())["model"]["merges"]
    special = set(tokenizer.all_special_tokens)
    kinds = gguf.TokenType
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [kinds.CONTROL if token in special else kinds.NORMAL for token in tokens]
    )
    writer.add_token_merges([" ".join(pair) for pair in merges])
    writer.add_eos_token_id(tokenizer.eos_token_id)
    writer.add_add_bos_token(False)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config.num_hidden_layers)
    for name, weight in model.named_parameters():
        if name.endswith(("q_proj.weight", "k_proj.weight")):
            # transformers rotates the two halves of a head; llama.cpp rotates neighboring pairs.
            halves = weight.unflatten(0, (-1, 2, config.head_dim // 2))
            weight = halves.transpose(1, 2).reshape(weight.shape)
        writer.add_tensor(names.get_name(name, try_suffixes=[".weight"]), weight.detach().numpy())
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
