# The data and the first round of the shipped `default` model; second_round.yaml goes on from it.
preset: default
notice: >-
  Trained on photographs whose licences are mixed or unstated. docs/model.md in the
  affordance_perception repository credits each source.

objects:
  bowl: [contain]
  tvm: [display]
  pan: [contain, grasp]
  hammer: [grasp, pound]
  knife: [cut, grasp]
  cup: [contain, grasp, w-grasp]
  drill: [engine, grasp]
  racket: [grasp, hit]
  spatula: [grasp, support]
  bottle: [grasp, w-grasp]
  spoon: [grasp, scoop]
  scissors: [cut, grasp]
affordances: [contain, cut, display, engine, grasp, hit, pound, support, w-grasp, scoop]
ignore: [pot, shovel, trowel, laptop, utility knife]
lying: [drill, hammer, knife, racket, scissors, spatula, spoon]

render:
  rendered:
    scenes: 400
    size: [448, 336]
    meshes: meshes
    textures: photos/texture
    mesh_classes:
      b_cups: cup
      f_cups: cup
      j_cups: cup
      mustard_bottle: bottle
      bleach_cleanser: bottle
      power_drill: drill

label:
  portraits:
    inputs: [photos/bottle, photos/bowl, photos/cup, photos/drill, photos/hammer, photos/knife, photos/pan,
             photos/racket, photos/scissors, photos/spatula, photos/spoon, photos/tvm]
    examples: [umd/train.json, rendered]
    review: photos_review.yaml
  wild:
    inputs: [wild/train.json]
    examples: [umd/train.json, rendered, portraits]
    review: wild_review.yaml
  tabletop:
    inputs: [photos/tabletop]
    examples: &examples [umd/train.json, rendered, portraits, wild]
    review: tabletop_review.yaml
  tools: {inputs: [tools], examples: *examples, review: tools_review.yaml}
  coco: {inputs: [coco], examples: *examples, review: coco_review.yaml}

# Photographs lead: alone, renders and pasted pictures teach shortcuts that fail on real ones.
sources:
  - {path: portraits, weight: 20, views: 2, zoom: [0.45, 1.0], cut_outs: true}
  - {path: wild, weight: 9, views: 6, zoom: [0.55, 1.3], cut_outs: true}
  - {path: umd/train.json, weight: 8, views: 7, zoom: [0.55, 1.25], complete: true}
  - {path: tabletop, weight: 9, views: 2.5, zoom: [0.9, 1.7], backdrops: true}
  - {path: tools, weight: 8, views: 1, zoom: [0.7, 1.6], cut_outs: true}
  - {path: coco, weight: 11, views: 2, zoom: [0.9, 2.3]}
  - {path: rendered, weight: 19, views: 2, zoom: [0.9, 1.5], cut_outs: true}
pasting: [{weight: 16, views: 800}]

solver:
  steps: 4400
