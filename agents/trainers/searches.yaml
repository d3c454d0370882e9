format_version: 1
description: A policy that sees its whole search, fitted to the exact answers of whole trees. Search with it, as reader:FOLDER.
kind: searches
hidden: 32
rounds: 3
epochs: 9
least_steps: 180
lookahead: 1.5
learning_rate: 0.005
weight_decay: 0.015
