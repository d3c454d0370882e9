format_version: 1
description: A policy that reads, fitted to the exact answers of whole trees. Search with it, as puct:FOLDER.
kind: trees
hidden: 16
epochs: 8
batch_size: 64
learning_rate: 0.003
weight_decay: 0.1
