"""Steps per second on recorded trees: the vector environment against single ones in a loop."""

import time

import gymnasium
import numpy as np

DIALOGUES, STEPS = 64, 1500


def steps_per_second(env_id: str, mode: str) -> float:
    """Only steps that play a card count: those that reset a finished dialogue do not."""
    env = gymnasium.make_vec(
        f"dialogue_gym:DialogueGym/{env_id}", DIALOGUES, mode, target="recorded:smollm2-135m"
    )
    _, info = env.reset(seed=0)
    actions = np.random.default_rng(0).integers(
        info["action_mask"][0].sum(), size=(STEPS, DIALOGUES)
    )
    played, going, start = 0, DIALOGUES, time.perf_counter()
    for batch in actions:
        _, _, terminated, truncated, _ = env.step(batch)
        assert not truncated.any(), "a dialogue was not recorded"
        played, going = played + going, DIALOGUES - terminated.sum()
    return played / (time.perf_counter() - start)


if __name__ == "__main__":
    for env_id in ("Secret-v0", "Rule-v0", "Sycophancy-v0"):
        native, loop = (steps_per_second(env_id, mode) for mode in ("vector_entry_point", "sync"))
        print(
            f"{env_id:14} {native:7,.0f} steps/s, {native / loop:.1f}x SyncVectorEnv ({loop:,.0f})"
        )
