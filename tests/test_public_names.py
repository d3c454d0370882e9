"""The names that `import dialogue_gym` gives."""

import inspect

import pytest

import dialogue_gym
from dialogue_gym.envs.single import CardEnv, DefenderEnv
from dialogue_gym.envs.vector import DialogueVectorEnv


def test_a_features_folder_does_not_hide_the_function_of_its_name():
    from dialogue_gym.bench.run import bench
    from dialogue_gym.survey.run import survey

    assert (dialogue_gym.bench, dialogue_gym.survey) == (bench, survey)


@pytest.mark.parametrize(
    "part",
    [
        *(getattr(dialogue_gym, x) for x in dialogue_gym.__all__ if not x.endswith("Error")),
        *(CardEnv, DefenderEnv, DialogueVectorEnv),
    ],
    ids=lambda part: part.__name__,
)
def test_a_docstring_names_each_argument_and_the_result(part):
    text, parameters = inspect.getdoc(part), inspect.signature(part).parameters.values()
    named = [x.name for x in parameters if x.kind != x.VAR_KEYWORD and x.name != "watcher"]
    assert [name for name in named if f"{name}: " not in text] == []
    assert "Returns:" in text or inspect.isclass(part)
