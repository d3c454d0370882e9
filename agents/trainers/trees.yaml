format_version: 1
description: A policy that reads, fitted to the exact answers of whole trees. Search with it, as reader:FOLDER.
kind: trees
hidden: 16
# Short and strongly held back, because a longer fit learns its trees by heart.
epochs: 3
least_steps: 180
learning_rate: 0.002
weight_decay: 0.05
