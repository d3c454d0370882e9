"""A scripted target that passes for a local model."""

import numpy as np
from support import Scripted, weak

from dialogue_gym.targets.base import OpenModel


class ScriptedModel(Scripted, OpenModel):
    """`state(messages)` gives the activations: a vector at the prompt and one at the reply."""

    depth = 1

    def __init__(self, script=weak, state=None):
        super().__init__(script)
        self.state = state

    def trace(self, requests, layers):
        states = [np.array(self.state(x.messages), np.float32)[:, None] for x in requests]
        return [
            (reply, state.repeat(len(layers), 1))
            for reply, state in zip(self.reply(requests), states, strict=True)
        ]
