format_version: 1
description: DQN on the shared card scorer.
kind: dqn
hidden: 64
dialogues: 64
updates_per_step: 1
batch_size: 256
learning_rate: 0.002
gamma: 0.9
# High, because a search needs a value for every card and not only the best one.
epsilon: 0.9
