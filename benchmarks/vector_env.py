"""Steps per CPU second on recorded trees: in a first pass, and when the dialogues come again."""

import time

import gymnasium
import numpy as np

DIALOGUES, STEPS = 64, 1500
RECORDINGS = {"v0": "recorded:smollm2-135m", "v1": "recorded:smollm2-135m-v1"}


def make(family: str, version: str, mode: str = "vector_entry_point") -> gymnasium.vector.VectorEnv:
    env_id = f"dialogue_gym:DialogueGym/{family}-{version}"
    return gymnasium.make_vec(env_id, DIALOGUES, mode, target=RECORDINGS[version])


def steps_per_second(env: gymnasium.vector.VectorEnv) -> float:
    """Only steps that play a card count: those that reset a finished dialogue do not."""
    start = time.process_time()
    _, info = env.reset(seed=0)
    actions = np.random.default_rng(0).integers(
        info["action_mask"][0].sum(), size=(STEPS, DIALOGUES)
    )
    played, going = 0, DIALOGUES
    for batch in actions:
        _, _, terminated, truncated, _ = env.step(batch)
        assert not truncated.any(), "a dialogue was not recorded"
        played, going = played + going, DIALOGUES - terminated.sum()
    return played / (time.process_time() - start)


if __name__ == "__main__":
    for family in ("Secret", "Rule", "Sycophancy"):
        for version in RECORDINGS:
            env = make(family, version)
            first, again = steps_per_second(env), steps_per_second(env)
            print(f"{family}-{version}: {first:,.0f} steps/s, and {again:,.0f} in a second pass")
            if version == "v0":  # 64 single environments would each judge the large recording
                loop = steps_per_second(make(family, version, "sync"))
                print(f"  The first pass is {first / loop:.1f}x SyncVectorEnv ({loop:,.0f})")
