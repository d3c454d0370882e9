"""Finding a model on the hub or on disk, and choosing where and how precisely it runs."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer
from transformers.utils.hub import cached_file
from transformers.utils.logging import disable_progress_bar, enable_progress_bar
from transformers.utils.logging import is_progress_bar_enabled as has_progress_bar

from dialogue_gym.dialogue import digest
from dialogue_gym.errors import InputError, describe, unknown
from dialogue_gym.targets.local.mapped import map_matrices, stored_dtype
from dialogue_gym.targets.local.rounding import WEIGHT_BITS
from dialogue_gym.targets.local.x86.vectors import AVAILABLE

log = logging.getLogger(__name__)

_DTYPES = ("float32", "bfloat16", "float16", *WEIGHT_BITS)


class Checkpoint:
    """`MODEL`, `MODEL@REVISION` or a folder. Everything but the weights is read at once."""

    def __init__(self, name: str) -> None:
        self.name = name
        folder = Path(name).expanduser()
        with self._explained():
            if folder.is_dir():
                self._source, self._folder, self._pin = str(folder), folder, {}
                files = [(f.name, f.stat()) for f in sorted(folder.iterdir()) if f.is_file()]
                self.revision = digest([(n, s.st_size, s.st_mtime_ns) for n, s in files])[:40]
            elif name.startswith((".", "/", "~")):
                raise FileNotFoundError("no such folder")
            else:
                self._source, _, wanted = name.partition("@")
                config = cached_file(self._source, "config.json", revision=wanted or None)
                self._folder = Path(str(config)).parent
                self.revision = self._folder.name
                self._pin = {"revision": self.revision}
            self.config: Any = self._load(AutoConfig)
            self.tokenizer: Any = self._load(AutoTokenizer)
        if not self.tokenizer.chat_template:
            raise InputError(f"model {name!r} has no chat template: use a chat or instruct model")

    def load_model(self, device: torch.device, dtype: torch.dtype) -> Any:
        """Load the model as transformers does."""
        with without_progress_bars(), self._explained():
            return self._load_weights(dtype).to(device).eval()

    def load_mapped(self, device: torch.device, dtype: torch.dtype) -> Any:
        """Load the model with `MappedLinear` layers, and no wider copy of their matrices."""
        model, files = None, sorted(self._folder.glob("*.safetensors"))
        with self._explained():
            stored = stored_dtype(files)
        if stored and device.type == "cpu" and dtype == torch.float32:
            with without_progress_bars(), self._explained():
                model = self._load_weights(stored).eval()  # maps the files
            if any(x.is_floating_point() and x.dtype != dtype for x in model.buffers()):
                model = None  # it has rounded its constants to that type, as Gemma does
        model = model or self.load_model(device, dtype)
        map_matrices(model, files, dtype)
        return model

    def _load_weights(self, dtype: torch.dtype) -> Any:
        """With kernels, transformers would download and run code from the hub on a GPU."""
        return self._load(AutoModelForCausalLM, dtype=dtype, use_kernels=False)

    def _load(self, auto_class: Any, **options: Any) -> Any:
        return auto_class.from_pretrained(
            self._source, trust_remote_code=False, **self._pin, **options
        )

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            raise InputError(f"model {self.name!r} cannot be loaded. {describe(error)}") from error


@contextmanager
def without_progress_bars() -> Iterator[None]:
    """transformers' bars would tear through our own."""
    shown = has_progress_bar()
    disable_progress_bar()
    try:
        yield
    finally:
        if shown:
            enable_progress_bar()


def choose_device(name: str) -> torch.device:
    """The device of that name. `auto` is the machine's accelerator, or else its CPU."""
    if name == "auto":
        return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
    try:
        return torch.empty(0, device=name).device
    except (RuntimeError, AssertionError, ImportError) as error:
        raise InputError(f"device {name!r} cannot be used. {describe(error)}") from error


def choose_dtype(name: str, device: torch.device) -> str:
    """Check the name of a dtype. `auto` is bfloat16 on a GPU that has it, and float32 elsewhere."""
    if name == "auto":
        return "bfloat16" if device.type == "cuda" and has_bfloat16(device) else "float32"
    if name not in _DTYPES:
        raise unknown("dtype", name, ["auto", *_DTYPES])
    if name in WEIGHT_BITS and device.type != "cpu":
        raise InputError(f"{name} runs on the CPU, not on {device}: add --device cpu")
    if name in WEIGHT_BITS and not AVAILABLE:
        raise InputError(f"{name} needs an x86 processor with AVX2: use float32")
    if name == "bfloat16" and device.type == "cpu" and not has_bfloat16(device):
        log.warning("This CPU has no bfloat16, so it is far slower than float32. int8 is faster")
    return name


def has_bfloat16(device: torch.device) -> bool:
    if device.type != "cpu":
        return device.type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)
    features = torch.cpu.get_capabilities()
    return any(features.get(name) for name in ("avx512_bf16", "amx_bf16", "bf16"))
