"""The compiled loops, against torch."""

import os
import random
import subprocess
import sys

import numpy as np
import pytest
import torch

from dialogue_gym.errors import InputError
from dialogue_gym.targets.local.rounding import WEIGHT_BITS
from dialogue_gym.targets.local.tiles import Token
from dialogue_gym.targets.local.x86.attention import attend, paths_of, scoring_of
from dialogue_gym.targets.local.x86.floats import in_floats
from dialogue_gym.targets.local.x86.integers import in_integers, rounded
from dialogue_gym.targets.local.x86.loops import compiled, use_torchs_threads
from dialogue_gym.targets.local.x86.products import Packed
from dialogue_gym.targets.local.x86.vectors import AVAILABLE, HAS_VNNI

pytestmark = pytest.mark.skipif(not AVAILABLE, reason="needs an x86 processor with AVX2")


def packed(kind, weight, bias=None):
    if kind == "float32":
        return Packed(in_floats(weight, bias), len(weight))
    bits = WEIGHT_BITS[kind]
    return Packed(in_integers(rounded(weight, bits), bits, bias), len(weight))


@pytest.mark.parametrize(("kind", "error"), [("float32", 1e-6), ("int8", 0.02), ("int4", 0.12)])
@pytest.mark.parametrize("shape", [(70, 100), (128, 192)])
def test_a_product_is_right_and_gives_a_row_the_same_bits_among_any_rows(kind, error, shape):
    torch.manual_seed(0)
    weight, bias, rows = torch.randn(shape), torch.randn(shape[0]), torch.randn(40, shape[1])
    rows[:, 5] *= 50  # as in real models
    product, exact = packed(kind, weight, bias), rows @ weight.T + bias
    whole = product(rows)
    assert (whole - exact).norm() < error * exact.norm()
    assert [n for n in range(1, 40) if not torch.equal(product(rows[-n:]), whole[-n:])] == []


def test_the_largest_integers_do_not_overflow_and_zeros_stay_zero():
    matrix = torch.eye(4, 64) * torch.tensor([[1], [1], [-1], [0]])  # rotated, all are as large
    assert torch.allclose(packed("int8", matrix)(matrix), matrix @ matrix.T, atol=0.02)


@pytest.mark.parametrize("kind", ["float32", "int8"])
def test_an_input_that_is_not_a_number_is_not_hidden(kind):
    rows = torch.ones(2, 64)
    rows[1, 3] = torch.nan
    assert packed(kind, torch.ones(3, 64))(rows).isfinite().all(1).tolist() == [True, False]


@pytest.mark.parametrize("stored", [torch.float32, torch.bfloat16, torch.float16])
@pytest.mark.parametrize("scale", [1, 1e-7, 1e3])
def test_packing_rounds_no_weight(stored, scale):
    torch.manual_seed(0)
    weight = (scale * torch.randn(8, 64)).to(stored)
    assert torch.equal(packed("float32", weight)(torch.eye(64)).T, weight.float())


@pytest.mark.parametrize(
    ("group", "size", "window", "cap"), [(1, 64, None, None), (3, 64, 5, None), (4, 256, 40, 2.0)]
)
def test_attention_follows_each_tokens_path(group, size, window, cap):
    torch.manual_seed(0)
    rng, tokens = random.Random(0), []
    for length, new in [(1, 1), (70, 1), (33, 7), (9, 9)]:
        path = rng.sample(range(100), length)
        tokens += [Token(0, position, path) for position in range(length - new, length)]
    memory, query = torch.randn(4, 100, size), 9 * torch.randn(len(tokens), 2 * group, size)
    scoring = scoring_of(size, 0.2, window, cap)
    ours = attend(query.numpy(), memory.numpy(), paths_of(tokens, group), scoring)
    for token, heads, output in zip(tokens, query, ours, strict=True):
        seen = token.path[: token.position + 1][-(window or 100) :]
        keys, values = memory[:, seen].repeat_interleave(group, 0).chunk(2)
        scores = 0.2 * heads[:, None] @ keys.mT
        scores = (scores / cap).tanh() * cap if cap else scores
        assert np.allclose(output, (scores.softmax(-1) @ values)[:, 0], atol=1e-4)


def test_a_fork_is_told_why_it_cannot_run_the_loops(monkeypatch):
    use_torchs_threads()
    monkeypatch.setattr(os, "getpid", lambda: -1)
    with pytest.raises(InputError, match="spawn"):
        use_torchs_threads()


def test_a_loop_that_cannot_be_cached_is_still_compiled():
    without_a_file = eval("lambda x: x + 1")
    assert compiled(without_a_file)(1) == 2


@pytest.mark.slow
@pytest.mark.skipif(not HAS_VNNI, reason="the tests above have run without it")
def test_the_loops_are_right_on_a_processor_with_only_avx2():
    older = {"NUMBA_CPU_NAME": "haswell", "NUMBA_CPU_FEATURES": "+avx2,+fma,+f16c"}
    command = [sys.executable, "-m", "pytest", "-q", __file__, "-k", "not rounds_no_weight"]
    done = subprocess.run(command, env=os.environ | older, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    assert "1 skipped" in done.stdout
