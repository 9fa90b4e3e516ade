# This round parts tools that touch, and leans on real scenes against false objects.
after: first_round.yaml
blend: 0.5
seed: 1

sources:
  - {path: portraits, weight: 13}
  - {path: wild, weight: 8}
  - {path: umd/train.json, weight: 5}
  - {path: tools, weight: 9}
  - {path: coco, weight: 13}
  - {path: rendered, weight: 16}
pasting:
  - {weight: 7, views: 800}
  - {weight: 20, views: 420, crowded: true}

solver:
  steps: 1700
  learning_rate: 0.0006
  box_rois: 56
