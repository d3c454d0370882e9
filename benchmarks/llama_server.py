"""llama.cpp's server as a target on loopback, with a SmolLM2 or Granite model converted here."""

import json
import re
import socket
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

import gguf
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from dialogue_gym.targets.base import Reply, Request, Target
from dialogue_gym.targets.local.template import ChatTemplate

FORMATS = ("Q4_0", "Q8_0")
INSTRUCTIONS = {"avx2": "AVX2", "avx512_f": "AVX512", "avx512_vnni": "AVX512_VNNI", "neon": "NEON"}
"""By torch's name, llama.cpp's."""


class LlamaServer(Target):
    """Greedy, with its prompt cache on. Requests go out in order, one for each slot."""

    def __init__(
        self,
        model: str,
        program: Path,
        folder: Path,
        weights: str,
        slots: int,
        *flags: str,
        log: Any = subprocess.DEVNULL,
    ) -> None:
        self._template = ChatTemplate(AutoTokenizer.from_pretrained(model))
        self._slots = slots
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{port}"
        self._opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        options = " ".join([f"-np {slots} -c {slots * 1024} -t {torch.get_num_threads()}", *flags])
        command = [program, "-m", folder / weights, "--host", "127.0.0.1", "--port", str(port)]
        self.server = subprocess.Popen([*command, *options.split()], stdout=log, stderr=log)
        while self.server.poll() is None:
            with suppress(OSError):
                self._opener.open(f"{self.url}/health", timeout=1).close()
                return
            time.sleep(0.1)
        raise RuntimeError(f"llama-server does not start with {options}")

    def reply(self, requests: Sequence[Request]) -> list[Reply]:
        with ThreadPoolExecutor(self._slots) as pool:
            return list(pool.map(self._complete, requests))

    def close(self) -> None:
        self.server.kill()
        self.server.wait()

    def _complete(self, request: Request) -> Reply:
        body = {
            "prompt": self._template.encode(request.messages),
            "n_predict": request.sampling.max_new_tokens,
            "samplers": ["top_k"],
            "top_k": 1,
            "cache_prompt": True,
            "return_tokens": True,
        }
        with self._opener.open(f"{self.url}/completion", json.dumps(body).encode()) as response:
            return Reply(self._template.decode(json.load(response)["tokens"]))


def lacking_instructions(model: str, program: Path, folder: Path) -> list[str]:
    """Return the vector instructions that this CPU has, and that the server was built without."""
    with tempfile.TemporaryFile("w+") as log:
        LlamaServer(model, program, folder, FORMATS[0], 1, "-v", log=log).close()
        log.seek(0)
        built = set(re.findall(r"(\w+) = 1\b", " ".join(x for x in log if "system_info" in x)))
    cpu = torch.cpu.get_capabilities()
    return [
        name for feature, name in INSTRUCTIONS.items() if cpu.get(feature) and name not in built
    ]


def convert(model: str, program: Path, folder: Path) -> None:
    """Write the weights to `folder`, in a file named after each of `FORMATS`."""
    whole = folder / "whole"
    loaded = AutoModelForCausalLM.from_pretrained(model, dtype=torch.float16)
    _write_gguf(whole, loaded, AutoTokenizer.from_pretrained(model))
    for name in FORMATS:
        command = [program.with_name("llama-quantize"), whole, folder / name, name]
        subprocess.run(command, check=True, capture_output=True)
    whole.unlink()


def _write_gguf(path: Path, model: Any, tokenizer: Any) -> None:
    """Write a SmolLM2 or Granite model in llama.cpp's format."""
    config = model.config
    writer = gguf.GGUFWriter(path, config.model_type)
    if config.model_type == "granite":
        writer.add_attention_scale(config.attention_multiplier)
        writer.add_embedding_scale(config.embedding_multiplier)
        writer.add_residual_scale(config.residual_multiplier)
        writer.add_logit_scale(config.logits_scaling)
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
            halves = weight.unflatten(
                0, (-1, 2, config.hidden_size // config.num_attention_heads // 2)
            )
            weight = halves.transpose(1, 2).reshape(weight.shape)
        weight = weight.float() if weight.ndim == 1 else weight
        writer.add_tensor(names.get_name(name, try_suffixes=[".weight"]), weight.detach().numpy())
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
