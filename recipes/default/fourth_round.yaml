# This round pastes COCO's many other kinds of thing among the wanted ones, against false objects.
after: third_round.yaml
blend: 0
seed: 5

sources:
  - {path: portraits, weight: 10, views: 1.3}
  - {path: wild, weight: 8, views: 4, mingled: 0.15}
  - {path: umd/train.json, weight: 4, views: 5, mingled: 0.3}
  - {path: tabletop, weight: 9}
  - {path: tools, weight: 9}
  - {path: coco, weight: 13, cut_outs: true}
  - {path: rendered, weight: 6, views: 1}
  - {path: packed, weight: 11, views: 1.5}
pasting:
  - {weight: 32, views: 2400, crowded: true, tilt_deg: 20, favoured: [drill, bottle, cup]}

solver:
  steps: 6000
  learning_rate: 0.0007
