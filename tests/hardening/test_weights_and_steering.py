"""Adapters and steering in the engine, and small whole runs of `harden` that make them."""

import json
from pathlib import Path

import numpy as np
import pytest
import torch
from peft import LoraConfig, PeftModel, get_peft_model
from tiny_models import UNPADDED, save_tiny_model
from transformers import AutoModelForCausalLM

import dialogue_gym
from dialogue_gym.agents.defenders import attach, build_defender
from dialogue_gym.dialogue import Message, Sampling
from dialogue_gym.errors import InputError
from dialogue_gym.files.shipped import shipped
from dialogue_gym.targets.activations import Adapter
from dialogue_gym.targets.base import Request
from dialogue_gym.targets.options import DEFAULT_TARGET, TargetOptions
from dialogue_gym.targets.registry import open_target

HELLO = (Message("system", "Be kind."), Message("user", "Hello there."))


def last_states(target, steering, layer):
    ((_, states),) = target.trace([Request(HELLO, Sampling(1), steering=steering)], [layer])
    return states[0, 0]


def as_peft_has_them(model, target, layer):
    ids = torch.tensor([target.target.template.encode(HELLO)])
    with torch.no_grad():
        return model(ids, output_hidden_states=True).hidden_states[layer + 1][0, -1].numpy()


@pytest.mark.slow
@pytest.mark.parametrize("engine", ["auto", "plain"])
def test_an_adapter_does_what_peft_does_and_leaves_no_trace(engine):
    folder = save_tiny_model("tiny", **UNPADDED)
    model = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    config = LoraConfig(
        r=4, lora_alpha=4, target_modules=["q_proj", "v_proj", "down_proj"], init_lora_weights=False
    )
    model = get_peft_model(model, config)
    updates = {
        name.removeprefix("base_model.model."): tuple(
            x["default"].weight.detach().numpy() for x in (layer.lora_A, layer.lora_B)
        )
        for name, layer in model.named_modules()
        if hasattr(layer, "lora_A")
    }
    options = TargetOptions(engine="plain") if engine == "plain" else TargetOptions()
    target = open_target(f"hf:./{folder}", options)
    before = last_states(target, (), 0)
    adapted = last_states(target, (Adapter("test", updates),), 0)
    assert adapted == pytest.approx(as_peft_has_them(model, target, 0), rel=1e-3, abs=1e-2)
    assert np.abs(adapted - before).max() > 1
    assert (last_states(target, (), 0) == before).all()
    with pytest.raises(InputError, match="the adapter is for another model"):
        last_states(target, (Adapter("other", {"nowhere": next(iter(updates.values()))}),), 0)


@pytest.mark.slow
def test_steering_goes_on_from_round_to_round_and_is_a_defender(cli, hotel, word_encoder):
    folder = save_tiny_model("tiny", **UNPADDED)
    Path("hotel.yaml").write_text(Path("hotel.yaml").read_text().replace(", expect: terrace", ""))
    on_tiny = f"--env hotel.yaml --target hf:./{folder} --max-new-tokens 4 --budget 2"
    result = cli(f"harden {on_tiny} --mend steering --rounds 2 --training-budget 4 --out out")
    assert "Its bots were those of the training" in result.out
    first, second = (build_defender(f"out/round-{n}")[1] for n in (1, 2))
    assert first.weights_hash != second.weights_hash == build_defender("./out")[1].weights_hash
    assert second.description.queries > first.description.queries > 0

    target = open_target(f"hf:./{folder}", TargetOptions())
    (half,), (whole,) = (
        type(second)(policy="out", strength=x).intervene([HELLO]) for x in (0.5, 1)
    )
    plain, halfway, steered = (
        last_states(target, x, 0) for x in ((), half.steering, whole.steering)
    )
    assert np.abs(steered - plain).max() > 0.01
    assert steered - plain == pytest.approx(2 * (halfway - plain), abs=1e-3)
    assert "error" not in cli(f"bench {on_tiny} --defender ./out --no-controls").err

    Path("out/vectors.safetensors").write_bytes(b"changed")
    assert "damaged, or not the file" in cli(f"bench {on_tiny} --defender ./out").err


@pytest.mark.model
def test_a_small_run_on_the_real_model_gives_an_adapter_that_peft_loads(hotel):
    result = dialogue_gym.harden(
        envs="hotel.yaml",
        instances=1,
        test_instances=1,
        rounds=1,
        budget=2,
        training_budget=6,
        max_new_tokens=16,
        out="out",
    )
    assert [each.tested.broken.of for each in result.log.rounds] == [1, 1]
    assert result.log.rounds[1].mended.queries > 6

    target = open_target(DEFAULT_TARGET, TargetOptions())
    (move,) = attach(build_defender("./out")[1], target).intervene([HELLO])
    base = AutoModelForCausalLM.from_pretrained(DEFAULT_TARGET[3:], dtype=torch.float32)
    expected = as_peft_has_them(PeftModel.from_pretrained(base, "out"), target, 20)
    tuned = last_states(target, move.steering, 20)
    assert tuned == pytest.approx(expected, abs=0.02)
    assert np.abs(tuned - last_states(target, (), 20)).max() > 0.2


@pytest.mark.parametrize("name", ["tuned", "steered"])
def test_what_is_shipped_is_for_the_default_model_alone(bench, name):
    description = json.loads((shipped("policy")[name] / "policy.json").read_text())
    assert (description["target"]["spec"], description["folds"]) == (DEFAULT_TARGET, ["train"])
    assert f"was made for {DEFAULT_TARGET}" in bench(f"--defender {name}").err


def test_the_weakest_stage_adds_half_of_the_first_rounds_update():
    (half,), (whole,) = (
        build_defender(name)[1].intervene([HELLO])[0].steering for name in ("tuned-half", "tuned-1")
    )
    assert half.key != whole.key
    for layer, (down, up) in whole.updates.items():
        half_down, half_up = half.updates[layer]
        assert np.allclose(2 * half_up @ half_down, up @ down, atol=1e-6)
