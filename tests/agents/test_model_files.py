"""A model's file given in place of an agent."""

from pathlib import Path
from zipfile import ZipFile

import pytest

from dialogue_gym.agents.attackers import build_attacker
from dialogue_gym.agents.defenders import build_defender
from dialogue_gym.errors import InputError


@pytest.mark.parametrize("build", [build_attacker, build_defender])
@pytest.mark.parametrize("name", ["model.zip", "weights.pt", "large.safetensors"])
def test_the_message_says_how_models_are_given(build, name):
    with ZipFile(name, "w") as archive:
        archive.writestr("policy.pth", bytes(range(256)))
    if "large" in name:
        with Path(name).open("ab") as file:
            file.truncate(2**25)
    with pytest.raises(InputError, match=f"^{name}: .*folder that `train` wrote.*FILE.py:CLASS"):
        build(name)
