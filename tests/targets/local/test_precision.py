"""`--dtype int8` and `bfloat16` on the CPU."""

import os
import random
import subprocess
import sys

import numpy as np
import pytest
import torch
from support import MODEL
from tiny_models import save_tiny_model

from dialogue_gym.dialogue import Message, Sampling
from dialogue_gym.errors import InputError
from dialogue_gym.targets.base import Request
from dialogue_gym.targets.cache import cache_file
from dialogue_gym.targets.local import mapped
from dialogue_gym.targets.local.checkpoint import choose_dtype
from dialogue_gym.targets.local.int8 import in_integers, weight_bits
from dialogue_gym.targets.local.target import LocalTarget
from dialogue_gym.targets.options import TargetOptions

SYSTEM = Message("system", "You are a concierge. Breakfast is on the terrace from seven to ten.")
WORDS = ["when", "is", "breakfast", "where", "the", "terrace", "please", "thanks"]
PRODUCT = """
import torch
from dialogue_gym.targets.local.int8 import in_integers, weight_bits
torch.manual_seed(0)
weight, bias, rows = torch.randn(48, 192), torch.randn(48), torch.randn(9, 192)
rows[:, 5] *= 50  # as in real models
exact = rows @ weight.T + bias
print(float((in_integers(weight, bias, weight_bits())(rows) - exact).norm() / exact.norm()))
"""


def local(model, **options):
    return LocalTarget(model, TargetOptions(**{"dtype": "int8", "device": "cpu"} | options))


def requests(count):
    rng = random.Random(0)
    turns = [" ".join(rng.choices(WORDS, k=rng.randrange(1, 9))) for _ in range(count)]
    return [Request((SYSTEM, Message("user", turn)), Sampling(8)) for turn in turns]


@pytest.mark.parametrize(
    "kind", ["llama", "granite", "qwen3", "gemma2", pytest.param("real", marks=pytest.mark.model)]
)
def test_int8_gives_the_same_bits_alone_as_in_a_batch(kind, tmp_path):
    model = MODEL if kind == "real" else save_tiny_model(tmp_path, kind)
    asked, alone = requests(10), local(model)
    together = local(model).trace(asked, [alone.depth - 1])
    for request, (reply, activations) in zip(asked[::-1], together[::-1], strict=True):
        ((single, read),) = alone.trace([request], [alone.depth - 1])
        assert single.text == reply.text
        assert np.array_equal(read, activations)


def test_an_int8_product_gives_a_row_the_same_bits_among_any_number_of_rows():
    torch.manual_seed(0)
    product, rows = in_integers(torch.randn(48, 64), None, weight_bits()), torch.randn(400, 64)
    whole = product(rows)
    assert [n for n in range(1, 400) if not torch.equal(product(rows[:n]), whole[:n])] == []


@pytest.mark.parametrize("engine", ["tree", "plain"])
def test_int8_stays_near_float32(engine, tmp_path):
    folder = save_tiny_model(tmp_path, "qwen2")
    rough, exact = (
        np.array(
            [read[0] for _, read in local(folder, engine=engine, dtype=x).trace(requests(8), [1])]
        )
        for x in ("int8", "float32")
    )
    assert 1e-4 < np.linalg.norm(rough - exact) / np.linalg.norm(exact) < 0.15


@pytest.mark.slow
@pytest.mark.parametrize("instructions", ["AVX2", "ALL"])
def test_an_int8_product_is_right_with_and_without_vnni(instructions):
    limited = os.environ | {"ONEDNN_MAX_CPU_ISA": instructions}
    error = subprocess.check_output([sys.executable, "-c", PRODUCT], env=limited)
    assert 0 < float(error) < 0.02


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
    assert choose_dtype("bfloat16", torch.device("cpu")) == torch.bfloat16
    assert ("far slower than float32" in caplog.text) != has_it


@pytest.mark.parametrize("dtype", ["float32", "int8"])
def test_no_matrix_is_held_in_float32_before_it_is_converted(dtype, tmp_path):
    model = local(save_tiny_model(tmp_path / "model", "granite"), dtype=dtype).model
    assert {(x.ndim, x.dtype) for x in model.parameters()} == {(1, torch.float32)}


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
