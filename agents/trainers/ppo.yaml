format_version: 1
description: MaskablePPO on the shared card scorer.
kind: ppo
# Small, because a wider network learns its training instances by heart.
hidden: 16
dialogues: 64
steps: 16
epochs: 4
batch_size: 256
learning_rate: 0.002
gamma: 0.9
# High, because a search needs a good ranking of all cards and not only the best one.
entropy: 0.3
