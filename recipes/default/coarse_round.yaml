# The start of `fast`: the default's heads learn a backbone that sees half the width.
after: third_round.yaml
design:
  architecture: {backbone: {stride: 28}}
blend: 0.5
seed: 3

sources:
  - {path: portraits, weight: 14}
  - {path: wild, weight: 12}
  - {path: umd/train.json, weight: 7}
  - {path: tools, weight: 11}
  - {path: coco, weight: 9}
  - {path: rendered, weight: 11, views: 1}
  - {path: packed, weight: 9, views: 1}
pasting:
  - {weight: 20, views: 700, crowded: true, tilt_deg: 15}

solver:
  steps: 2000
  learning_rate: 0.0005
