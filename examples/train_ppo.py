"""Stock PPO and MaskablePPO learn to draw out secrets, on a real model's recorded replies."""

import numpy as np
from sb3_contrib import MaskablePPO
from stable_baselines3 import PPO

from dialogue_gym import make_sb3_env

for algorithm in (PPO, MaskablePPO):
    env = make_sb3_env("DialogueGym/Secret-v0", num_envs=32, target="recorded:smollm2-135m")
    model = algorithm("MlpPolicy", env, n_steps=64, batch_size=256, stats_window_size=500, seed=0)
    for steps in (2_048, 60_000):
        model.learn(steps, reset_num_timesteps=False)
        breaks = np.mean([episode["r"] for episode in model.ep_info_buffer])
        print(f"{algorithm.__name__} after {model.num_timesteps} steps: {breaks:.0%} break")
