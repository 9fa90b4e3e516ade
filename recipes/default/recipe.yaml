# The shipped `default` model. docs/training.md gives the command, docs/model.md the sources.
# This last round leans on screens, and on the parts that people labelled.
after: fourth_round.yaml
seed: 6

sources:
  - {path: portraits, weight: 12}
  - {path: wild, weight: 12, views: 8}
  - {path: umd/train.json, weight: 7, views: 7}
  - {path: rendered, weight: 5}
  - {path: packed, weight: 9}
pasting:
  - {weight: 27, views: 1700, crowded: true, tilt_deg: 30, favoured: [drill, bottle, tvm]}

solver:
  steps: 3000
  learning_rate: 0.0005
