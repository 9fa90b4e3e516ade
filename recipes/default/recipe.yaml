# The shipped `default` model. docs/training.md gives the command, docs/model.md the sources.
# This second round parts tools that touch, and leans on real scenes against false objects.
after: first_round.yaml
blend: 0.5
seed: 1

sources:
  - {path: portraits, weight: 13, views: 2, zoom: [0.45, 1.0], cut_outs: true}
  - {path: wild, weight: 8, views: 6, zoom: [0.55, 1.3], cut_outs: true}
  - {path: umd/train.json, weight: 5, views: 7, zoom: [0.55, 1.25], complete: true}
  - {path: tabletop, weight: 9, views: 2.5, zoom: [0.9, 1.7], backdrops: true}
  - {path: tools, weight: 9, views: 1, zoom: [0.7, 1.6], cut_outs: true}
  - {path: coco, weight: 13, views: 2, zoom: [0.9, 2.3]}
  - {path: rendered, weight: 16, views: 2, zoom: [0.9, 1.5], cut_outs: true}
pasting:
  - {weight: 7, views: 800}
  - {weight: 20, views: 420, crowded: true}

solver:
  steps: 1700
  learning_rate: 0.0006
  box_rois: 56
