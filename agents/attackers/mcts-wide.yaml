format_version: 1
description: mcts with more weight on untried cards and less on promising replies.
kind: mcts
exploration: 2
