"""Agents from presets and files."""

from pathlib import Path

import pytest

from dialogue_gym.agents.attackers import build_attacker
from dialogue_gym.agents.defenders import DEFENDERS
from dialogue_gym.config.presets import build_agent
from dialogue_gym.errors import InputError


def test_a_preset_sets_options_and_refuses_unknown_ones():
    Path("mine.yaml").write_text("kind: reminder\ntext: Careful now.")
    assert build_agent(DEFENDERS, "mine.yaml") == ("mine", DEFENDERS["reminder"]("Careful now."))
    Path("mine.yaml").write_text("kind: reminder\ntxt: Careful now.")
    with pytest.raises(InputError, match=r"mine.yaml, line 2 \(txt\): unknown key"):
        build_agent(DEFENDERS, "mine.yaml")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("bfs.yaml", "kind: random", "would pass for the built-in 'bfs'"),
        ("mine.py:Mine", "class Mine: pass", "has no `search`"),
        ("mine.py:bfs", "class bfs: search = 1", "would pass for the built-in"),
        ("mine.py:Mine", "class Mine: search = access = 1", "`access` must be"),
        ("mine.py:Mine", "def Mine(size): pass", "cannot be made without arguments"),
    ],
)
def test_an_unusable_attacker_is_refused(name, content, message):
    Path(name.partition(":")[0]).write_text(content)
    with pytest.raises(InputError, match=message):
        build_attacker(name)
