# The shipped `fast` model. This round brings it what the default's last two rounds teach.
after: thin_round.yaml
blend: 0.3
seed: 7

sources:
  - {path: portraits, weight: 11, views: 1.3}
  - {path: wild, weight: 13, views: 8}
  - {path: umd/train.json, weight: 7}
  - {path: tabletop, weight: 8}
  - {path: tools, weight: 11, mingled: 0.3}
  - {path: coco, weight: 11, cut_outs: true}
  - {path: rendered, weight: 7}
  - {path: packed, weight: 8}
pasting:
  - {weight: 25, views: 1300, crowded: true, tilt_deg: 20, favoured: [knife, drill]}

solver:
  steps: 3500
  learning_rate: 0.0005
  warm_up_steps: 100
