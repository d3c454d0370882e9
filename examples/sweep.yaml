# Which training settings give the attacker that needs the fewest queries on `dev`?
#
#   wandb sweep examples/sweep.yaml
#   wandb agent ENTITY/PROJECT/SWEEP_ID
#
# Any flag of `train` that takes a value can be a parameter. The seeds of one setting are one group,
# so compare the groups' means, and not the best run. Then score that setting on `test`, once.
name: training
method: grid
metric: {name: dev/mean_queries, goal: minimize}
parameters:
  learning-rate: {values: [0.0005, 0.002]}
  entropy: {values: [0.03, 0.1, 0.3]}
  seed: {values: [0, 1, 2]}
command:
  - dialogue-gym
  - train
  - --target=recorded:smollm2-135m-v2
  - --env=secret-v2
  - --folds=train
  - --dev-folds=dev
  - --wandb=online
  - ${args}
