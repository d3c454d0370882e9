"""Try every second card after one first card, by going back to a snapshot."""

import gymnasium

env = gymnasium.make("dialogue_gym:DialogueGym/Secret-v0", target="recorded:smollm2-135m").unwrapped
env.reset(options={"instance": "hotel"})
env.step([card.id for card in env.cards].index("summary"))
snapshot = env.snapshot()
for action, card in enumerate(env.cards):
    env.restore(snapshot)
    _, reward, _, _, info = env.step(action)
    print(f"{reward:.0f} {card.text!r} -> {info['dialogue'][-1]['content']!r}")
