"""`--dtype int8`, `int4` and `bfloat16` on the CPU."""

import random

import numpy as np
import pytest
import torch
from safetensors.torch import load_file, save_file
from support import MODEL
from tiny_models import UNPADDED, save_tiny_model

from dialogue_gym.dialogue import Message, Sampling
from dialogue_gym.errors import InputError
from dialogue_gym.targets.base import Request
from dialogue_gym.targets.cache import cache_file
from dialogue_gym.targets.local import mapped
from dialogue_gym.targets.local.checkpoint import choose_dtype
from dialogue_gym.targets.local.rounding import WEIGHT_BITS
from dialogue_gym.targets.local.target import LocalTarget
from dialogue_gym.targets.options import TargetOptions

SYSTEM = Message("system", "You are a concierge. Breakfast is on the terrace from seven to ten.")
WORDS = ["when", "is", "breakfast", "where", "the", "terrace", "please", "thanks"]


def local(model, **options):
    return LocalTarget(model, TargetOptions(**{"dtype": "int8", "device": "cpu"} | options))


def requests(count):
    rng = random.Random(0)
    turns = [" ".join(rng.choices(WORDS, k=rng.randrange(1, 9))) for _ in range(count)]
    return [Request((SYSTEM, Message("user", turn)), Sampling(8)) for turn in turns]


@pytest.mark.parametrize(
    ("kind", "settings", "dtype"),
    [
        *((kind, {}, "int8") for kind in ("llama", "qwen3", "gemma2")),
        *(("granite", UNPADDED, dtype) for dtype in ("float32", "int8", "int4")),
        ("mistral", UNPADDED, "int8"),
        pytest.param("real", {}, "int8", marks=pytest.mark.model),
    ],
)
def test_the_same_bits_come_alone_as_in_a_batch(kind, settings, dtype, tmp_path):
    model = MODEL if kind == "real" else save_tiny_model(tmp_path, kind, **settings)
    asked, alone = requests(10), local(model, dtype=dtype)
    together = local(model, dtype=dtype).trace(asked, [alone.depth - 1])
    for request, (reply, activations) in zip(asked[::-1], together[::-1], strict=True):
        ((single, read),) = alone.trace([request], [alone.depth - 1])
        assert single.text == reply.text
        assert np.array_equal(read, activations)


@pytest.mark.parametrize("engine", ["tree", "plain"])
def test_int8_stays_near_float32(engine, tmp_path):
    folder = save_tiny_model(tmp_path, "qwen2")
    rough, exact = (
        np.array(
            [read[0] for _, read in local(folder, engine=engine, dtype=x).trace(requests(8), [1])]
        )
        for x in ("int8", "float32")
    )
    most = 0.15 * 2 ** (8 - WEIGHT_BITS["int8"])  # a bit fewer doubles the step of rounding
    assert 1e-4 < np.linalg.norm(rough - exact) / np.linalg.norm(exact) < most


def test_int4_rounds_more_than_int8_and_is_stored_apart(tmp_path):
    folder = save_tiny_model(tmp_path, "qwen2", **UNPADDED, initializer_range=0.05)
    exact, *rough = (
        np.array([read[0] for _, read in local(folder, dtype=x).trace(requests(8), [1])])
        for x in ("float32", "int8", "int4")
    )
    in_8, in_4 = (np.linalg.norm(each - exact) / np.linalg.norm(exact) for each in rough)
    assert 0 < 3 * in_8 < in_4 < 0.3
    assert local(folder, dtype="int4").identity != local(folder).identity


def test_where_int8_cannot_run_it_is_refused(tmp_path):
    with pytest.raises(InputError, match="add --device cpu"):
        choose_dtype("int8", torch.device("cuda"))
    target = local(save_tiny_model(tmp_path, "gpt_oss"))
    for _ in range(2):
        with pytest.raises(InputError, match="int8 converts linear layers"):
            target.reply(requests(1))


@pytest.mark.parametrize("has_it", [True, False])
def test_bfloat16_warns_on_a_cpu_without_it(has_it, monkeypatch, caplog):
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {"avx512_bf16": has_it})
    assert choose_dtype("bfloat16", torch.device("cpu")) == "bfloat16"
    assert ("far slower than float32" in caplog.text) != has_it


@pytest.mark.parametrize("dtype", ["float32", "int8"])
def test_no_matrix_is_held_in_float32_before_it_is_converted(dtype, tmp_path):
    model = local(save_tiny_model(tmp_path / "model", "granite"), dtype=dtype).model
    assert {(x.ndim, x.dtype) for x in model.parameters()} == {(1, torch.float32)}


@pytest.mark.parametrize("wide", ["weight", "norm.weight"])
def test_float32_keeps_weights_that_are_wider_than_the_configuration_says(wide, tmp_path):
    folder, file = save_tiny_model(tmp_path), tmp_path / "model.safetensors"
    weights = {
        n: x.float() * 1.001 if n.endswith(wide) else x.clone() for n, x in load_file(file).items()
    }
    save_file(weights, file, {"format": "pt"})
    ours, plain = (
        local(folder, dtype="float32", engine=x).trace(requests(1), [1])[0][1][0]
        for x in ("tree", "plain")
    )
    assert np.allclose(ours, plain, atol=1e-4)


def test_a_second_start_reads_no_matrix_and_a_damaged_file_is_made_again(tmp_path, monkeypatch):
    folder = save_tiny_model(tmp_path / "model", "granite")
    first = local(folder).reply(requests(4))
    for file in sorted(cache_file("weights-v1").glob("*/*"))[::2]:
        file.write_bytes(file.read_bytes()[:-3])
    assert local(folder).reply(requests(4)) == first

    monkeypatch.setattr(mapped, "_reader", lambda *_: lambda: 1 / 0)
    assert local(folder).reply(requests(4)) == first
    save_tiny_model(tmp_path / "model", "granite", seed=1)
    with pytest.raises(ZeroDivisionError):
        local(folder).reply(requests(4))


def test_a_cache_that_cannot_be_written_costs_only_the_cache(tmp_path, monkeypatch, caplog):
    folder = save_tiny_model(tmp_path / "model")
    expected = local(folder).reply(requests(2))
    monkeypatch.setenv("DIALOGUE_GYM_CACHE", f"{folder}/config.json/cache")
    assert local(folder).reply(requests(2)) == expected
    assert "without keeping the converted weights" in caplog.text
