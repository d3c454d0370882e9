import runpy
import sys
from pathlib import Path

import pytest
from support import ROOT
from tiny_models import save_tiny_model

pytestmark = pytest.mark.slow

FICKLE_BOT = """
def reply(messages):
    return messages[0]["content"] if len(messages[-1]["content"]) % 3 == 0 else "No."
"""


def test_the_attacker_imitates_cards_and_then_learns_from_its_own_turns(monkeypatch, capsys):
    Path("bot.py").write_text(FICKLE_BOT)
    flags = f"--model {save_tiny_model('tiny')} --target python:bot.py:reply --instances 2"
    monkeypatch.setattr(sys, "argv", ["train_grpo.py", *flags.split(), "--steps=2", "--turns=2"])
    example = runpy.run_path(str(ROOT / "examples/train_grpo.py"))

    decode = example["tokenizer"].decode
    episodes = [episode for group in example["groups"].values() for episode in group]
    assert {len(episode.turns) for episode in episodes} == {1, 2}
    for episode in episodes:  # neither the task nor the bot's replies are in the loss
        learned = [token for token in episode.as_example()["labels"] if token != -100]
        assert decode(learned, skip_special_tokens=True) == "".join(episode.turns)

    step = example["trainer"].state.log_history[0]
    assert 0 < step["reward"] < 1
    assert step["grad_norm"] > 0
    assert "Training on soda, where" in capsys.readouterr().out  # on ferry, every reply breaks
    assert Path("runs/grpo/adapter_model.safetensors").exists()
