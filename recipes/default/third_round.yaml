# This round adds upright things that are tilted, half hidden or seen from above.
after: second_round.yaml
blend: 0.5
seed: 2

render:
  packed:
    scenes: 360
    size: [448, 336]
    seed: 1
    packed: true
    meshes: meshes
    textures: photos/texture
    mesh_classes:
      b_cups: cup
      f_cups: cup
      j_cups: cup
      mustard_bottle: bottle
      bleach_cleanser: bottle
      power_drill: drill

sources:
  - {path: portraits, weight: 12}
  - {path: tools, weight: 10}
  - {path: coco, weight: 12, backdrops: true}
  - {path: rendered, weight: 7}
  - {path: packed, weight: 17, views: 2, zoom: [0.9, 1.5], cut_outs: true}
pasting:
  - {weight: 22, views: 900, crowded: true, tilt_deg: 30, favoured: [drill, bottle, tvm]}

solver:
  steps: 2400
  learning_rate: 0.0006
  box_rois: 56
  mask_rois: 2
