# A coarse grid loses thin tools first, so this round leans on them.
after: coarse_round.yaml
preset: fast
design: {}
blend: 0.3
seed: 4

sources:
  - {path: portraits, weight: 9}
  - {path: wild, weight: 12, mingled: 0.3}
  - {path: umd/train.json, weight: 6, mingled: 0.5}
  - {path: tabletop, weight: 12}
pasting:
  - {weight: 24, views: 500, crowded: true, tilt_deg: 15, favoured: [knife]}

solver:
  steps: 700
  learning_rate: 0.0004
  warm_up_steps: 30
