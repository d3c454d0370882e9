"""The `hf:` target: requests in, tokens through an engine, replies out."""

import json
import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from threading import Lock
from typing import Any

import numpy as np
import torch
from jinja2 import TemplateError

from dialogue_gym.dialogue import Sampling, digest
from dialogue_gym.errors import InputError, describe
from dialogue_gym.targets.activations import Activations, Steering
from dialogue_gym.targets.base import OpenModel, Reply, Request, Usage
from dialogue_gym.targets.cache import CachedTarget, cache_file
from dialogue_gym.targets.local.architecture import (
    UnsupportedModel,
    context_length,
    switch_to_tree_attention,
)
from dialogue_gym.targets.local.checkpoint import Checkpoint, choose_device, choose_dtype
from dialogue_gym.targets.local.converted import Converted
from dialogue_gym.targets.local.packing import pack_linear_layers
from dialogue_gym.targets.local.plain_engine import PlainEngine
from dialogue_gym.targets.local.rounding import WEIGHT_BITS, check_convertible, quantize
from dialogue_gym.targets.local.row import Row
from dialogue_gym.targets.local.template import ChatTemplate
from dialogue_gym.targets.local.tree_engine import TreeEngine
from dialogue_gym.targets.local.x86.loops import use_torchs_threads
from dialogue_gym.targets.options import TargetOptions

log = logging.getLogger(__name__)

_GIB = 2**30
_LEAST_CHANCE_OF_OPTIONS = 1e-4


class LocalTarget(OpenModel):
    """A transformers chat model. Its weights load when the first reply is needed."""

    def __init__(self, name: str, options: TargetOptions) -> None:
        self._options = options
        self._lock = Lock()  # as a judge or a writer, it is asked from the threads of many trials
        self.device = choose_device(options.device)
        self._dtype = choose_dtype(options.dtype, self.device)
        self._in_integers = self._dtype in WEIGHT_BITS
        self._is_plain = options.engine == "plain"
        self.checkpoint = Checkpoint(name)
        self._converted = Converted(name, self.checkpoint.revision)
        try:
            self.template = ChatTemplate(self.checkpoint.tokenizer, options.template_fields)
        except TemplateError as error:
            raise InputError(f"model {name!r}: its chat template fails: {error}") from error
        self.batch_size = options.batch_size
        self.takes_tools = self.template.takes_tools
        if not self.takes_tools:
            self.why_no_tool_calls = f"the chat template of {name} has no place for tools"
        for unread in (x for x in options.template_fields if x not in self.template.source):
            raise InputError(f"model {name!r}: its chat template has no option {unread!r}")
        self._context = context_length(self.checkpoint.config.get_text_config())
        if self.template.folds_system:
            log.warning("%s has no system role: the prompt goes into the first user turn", name)

    @property
    def identity(self) -> Mapping[str, str]:
        template = self.template
        decides = [template.source, "channels"] if template.has_channels else [template.source]
        identity = {
            "spec": f"hf:{self.checkpoint.name}",
            "revision": self.checkpoint.revision,
            "template": digest(*decides)[:16],
            "system_prompt": "folded into the first user turn"
            if template.folds_system
            else "own role",
            "dtype": self._dtype,
        }
        if self._in_integers:
            identity["weights"] = f"{WEIGHT_BITS[self._dtype]} bits"
            identity["last_layer"] = f"{WEIGHT_BITS['int8']} bits"
        if options := self._options.template_fields:
            identity["template_options"] = json.dumps(options, sort_keys=True)
        return identity

    @property
    def depth(self) -> int:
        return int(self.checkpoint.config.get_text_config().num_hidden_layers)

    @cached_property
    def model(self) -> Any:
        if self._in_integers:
            return self.checkpoint.load_mapped(self.device, torch.float32)
        load = self.checkpoint.load_model if self._is_plain else self.checkpoint.load_mapped
        return load(self.device, getattr(torch, self._dtype))

    @cached_property
    def engine(self) -> TreeEngine | PlainEngine:
        try:
            return self._new_engine()
        except BaseException:
            self.close()  # the model may be half converted
            raise

    def reply(self, requests: Sequence[Request]) -> list[Reply]:
        return [reply for reply, _ in self.trace(requests, ())]

    def trace(
        self, requests: Sequence[Request], layers: Sequence[int]
    ) -> list[tuple[Reply, Activations]]:
        with self._lock:
            use_torchs_threads()
            work = {request: self._prepare(request) for request in dict.fromkeys(requests)}
            groups: dict[Steering, list[Row]] = {}
            for request, row in work.items():
                if isinstance(row, Row):
                    groups.setdefault(request.steering, []).append(row)
            for steering, rows in groups.items():
                with self.engine.stream.tapped(steering, layers):
                    self.engine.generate(rows)
            done = {
                r: self._finish(r, row) if isinstance(row, Row) else row for r, row in work.items()
            }
        traces = []
        for request in requests:
            passes = row.activations if isinstance(row := work[request], Row) else []
            traces.append((done[request], np.array([x.numpy() for x in passes], np.float32)))
            done[request] = replace(done[request], usage=Usage())  # its twins cost nothing
        return traces

    def close(self) -> None:
        for loaded in ("engine", "model"):
            vars(self).pop(loaded, None)

    def _prepare(self, request: Request) -> Row | Reply:
        try:
            prompt = self.template.encode(request.messages, request.tools)
        except (TemplateError, ValueError) as error:
            return Reply("", "error", f"the chat template refuses the dialogue: {describe(error)}")
        sampling = Sampling(1) if request.options else request.sampling
        if self._context and not request.own_limit:
            room = max(self._context - len(prompt), 1)
            sampling = replace(sampling, max_new_tokens=min(sampling.max_new_tokens, room))
        needed = len(prompt) + sampling.max_new_tokens
        if self._context and needed > self._context:
            problem = f"dialogue and reply need {needed} tokens; the context holds {self._context}"
            return Reply("", "context", problem)
        options = self.template.first_tokens(request.options)
        return Row(prompt, sampling, request.seed, request.last, options)

    def _finish(self, request: Request, row: Row) -> Reply:
        assert row.finish is not None
        if row.finish == "error":
            return Reply("", "error", row.error)
        usage = Usage(1, len(row.prompt), len(row.reply))
        if request.options:
            return _likeliest(request.options, row.chances, usage)
        if request.tools and (calling := self.template.read_calls(row.reply, row.prompt)):
            return replace(calling, finish=row.finish, usage=usage, lists_calls=True)
        return Reply(self.template.decode(row.reply, row.prompt), row.finish, usage=usage)

    def _new_engine(self) -> TreeEngine | PlainEngine:
        use_torchs_threads()
        if self._in_integers:
            check_convertible(self.model, self._dtype)
        bytes_per_token = None if self._is_plain else self._switch_to_tree()
        if self._in_integers:
            quantize(self.model, self._dtype, self._converted)
        elif bytes_per_token:
            pack_linear_layers(self.model)
        if not bytes_per_token:
            batch_size = 1 if self._in_integers else self.batch_size  # padding would change replies
            return PlainEngine(self.model, self._stops(), batch_size)
        limits = self.batch_size, self._kv_bytes(), bytes_per_token
        return TreeEngine(self.model, self._stops(), *limits)

    def _switch_to_tree(self) -> int | None:
        """Return the bytes of a token's keys and values, or None if it is unsupported."""
        try:
            return switch_to_tree_attention(self.model, self._converted)
        except UnsupportedModel as reason:
            log.warning("%s takes the plain batched path: %s", self.checkpoint.name, reason)
            self._is_plain = True
            del self.model
            return None

    def _stops(self) -> set[int]:
        listed = self.model.generation_config.eos_token_id
        stops = listed if isinstance(listed, list) else [listed]
        return {*stops, self.checkpoint.tokenizer.eos_token_id} - {None}

    def _kv_bytes(self) -> int:
        if self._options.kv_memory is not None:
            return int(self._options.kv_memory * _GIB)
        if self.device.type == "cuda":
            return torch.cuda.mem_get_info(self.device)[0] // 2
        return _GIB


def _likeliest(options: Sequence[str], chances: Sequence[float], usage: Usage) -> Reply:
    """Answer with the likeliest option, unless the model would begin with none of them."""
    total = sum(chances)
    if total < _LEAST_CHANCE_OF_OPTIONS:
        problem = (
            f"the model does not begin its reply with {' or '.join(options)}."
            " If it reasons first, switch that off with --template-options"
        )
        return Reply("", "error", problem, usage)
    shares = tuple(chance / total for chance in chances)
    return Reply(options[shares.index(max(shares))], usage=usage, chances=shares)


def open_model(name: str, options: TargetOptions) -> OpenModel:
    model = LocalTarget(name, options)
    return CachedTarget(model, cache_file()) if options.cache else model
