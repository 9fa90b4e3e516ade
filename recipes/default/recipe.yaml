# The shipped `default` model. docs/training.md gives the command, docs/model.md the sources.
preset: default
notice: >-
  Trained on photographs whose licences are mixed or unstated. docs/model.md in the
  affordance_perception repository credits each source.

objects:
  bowl: [contain, body]
  tvm: [display, body]
  pan: [contain, grasp, body]
  hammer: [grasp, pound, body]
  knife: [cut, grasp]
  cup: [contain, grasp, w-grasp]
  drill: [engine, grasp, body]
  racket: [grasp, hit, body]
  spatula: [grasp, support]
  bottle: [grasp, w-grasp]
  spoon: [grasp, scoop]
  scissors: [cut, grasp, body]
  fork: [grasp, pierce]
  screwdriver: [grasp, turn]
  pliers: [grasp, pinch]
  wrench: [grasp, turn]
  pitcher: [contain, grasp, w-grasp, body]
  pot: [contain, grasp, body]
  plate: [support, body]
  can: [w-grasp]
  box: [body]
  pen: [grasp]
  object: [body]
affordances: [contain, cut, display, engine, grasp, hit, pound, support, w-grasp, scoop, pierce, turn, pinch, body]
priority: [cut, pierce, pound, engine, pinch, turn, scoop, grasp, w-grasp, body, support, hit, display, contain]
# As an `object`, a blade would be taught as body. The others are too like a named class, too large to be sure of,
# or have outlines that cover unlabelled things.
ignore: [utility knife, backsaw, handsaw, shovel, trowel, laptop, potted plant, toaster, clock, suitcase, tie,
         dining table, bed, couch, bench, sink, oven, refrigerator]
background: [
  person, hand, chair, toilet, microwave,
  bicycle, car, motorcycle, airplane, bus, train, truck, boat, skis, snowboard, surfboard, kite, umbrella,
  traffic light, fire hydrant, stop sign, parking meter,
  bird, cat, dog, horse, sheep, cow, elephant, bear, zebra, giraffe]
lying: [drill, fork, hammer, knife, pen, pliers, racket, scissors, screwdriver, spatula, spoon, wrench]

render:
  rendered:  # the examples for labelling, so that more scenes need no new labels
    scenes: 100
    size: [448, 336]
    meshes: meshes
    textures: photos/texture
    mesh_classes: &scans
      b_cups: cup
      f_cups: cup
      j_cups: cup
      mustard_bottle: bottle
      bleach_cleanser: bottle
      power_drill: drill
      cracker_box: box
      gelatin_box: box
      sugar_box: box
      master_chef_can: can
      potted_meat_can: can
      tomato_soup_can: can
      flat_screwdriver: screwdriver
      phillips_screwdriver: screwdriver
      large_marker: pen
      pitcher_base: pitcher
  rendered_more: {scenes: 200, seed: 1, size: [448, 336], meshes: meshes, textures: photos/texture, mesh_classes: *scans}

label:
  portraits:
    inputs: [photos/bottle, photos/bowl, photos/cup, photos/drill, photos/hammer, photos/knife, photos/pan,
             photos/racket, photos/scissors, photos/spatula, photos/spoon, photos/tvm]
    examples: [umd/train.json, rendered]
    review: photos_review.yaml
    keep: photos_labels.json.xz
  wild: {inputs: [wild/train.json], examples: [umd/train.json, rendered, portraits], review: wild_review.yaml}
  tools_more: {inputs: [tools_more], review: tools_more_review.yaml}
  tools: {inputs: [tools], examples: [umd/train.json, rendered, portraits, tools_more], review: tools_review.yaml}
  labs:
    inputs: [labs/train]
    examples: [umd/train.json, rendered, portraits, wild, tools_more]
    review: labs_review.yaml
    keep: labs_labels.json.xz
  tabletop:
    inputs: [photos/tabletop]
    examples: &examples [umd/train.json, rendered, portraits, wild, tools_more, labs]
    review: tabletop_review.yaml
    keep: tabletop_labels.json.xz
  coco: {inputs: [coco], examples: *examples, review: coco_review.yaml}
  coco_boxes: {inputs: [coco_boxes], examples: *examples, review: coco_boxes_review.yaml}

# Photographs lead: alone, renders and pasted pictures teach shortcuts that fail on real ones.
sources:
  - {path: labs, weight: 25, views: 4, zoom: [0.75, 1.6], roll: 0.4, input_scales: {1.4: 0.08}, mingled: 0.12, cut_outs: true, backdrops: true}
  - {path: tabletop, weight: 8, views: 1.6, zoom: [0.9, 1.8], roll: 0.35, backdrops: true}
  - {path: portraits, weight: 8, views: 1, zoom: [0.45, 1.0], roll: 0.35, cut_outs: true}
  - {path: wild, weight: 7, views: 3, zoom: [0.55, 1.3], roll: 0.25, cut_outs: true}
  - {path: umd/train.json, weight: 4, views: 3, zoom: [0.55, 1.25], roll: 0.15, complete: true}
  - {path: tools, weight: 8, views: 1, zoom: [0.7, 1.6], roll: 0.4, cut_outs: true}
  - {path: tools_more, weight: 1.5, views: 1, zoom: [0.5, 1.2], roll: 0.4}
  - {path: coco, weight: 3.5, views: 1, zoom: [1.0, 2.3], roll: 0.25}
  - {path: coco_boxes, weight: 3, views: 1, zoom: [1.0, 2.3], roll: 0.25}
  - {path: rendered, weight: 4, views: 1.6, zoom: [0.9, 1.6], roll: 0.15, cut_outs: true}
  - {path: rendered_more, weight: 8, views: 1.6, zoom: [0.9, 1.6], roll: 0.15, input_scales: {1.4: 0.05}, cut_outs: true}
  # Other views for the second cycle: a rolled camera, and tools that fill the picture.
  - {path: labs, weight: 12, views: 1.5, first_step: 3000, zoom: [0.9, 1.9], roll: 0.7}
  - {path: tabletop, weight: 3, views: 1, first_step: 3000, zoom: [0.85, 1.4], roll: 0.8}
  - {path: wild, weight: 5, views: 2, first_step: 3000, zoom: [0.8, 1.15], roll: 0.05}
  - {path: umd/train.json, weight: 2.5, views: 2, first_step: 3000, zoom: [0.85, 1.2], complete: true}
pasting:
  - {weight: 10, views: 500, crowded: true, things: [5, 11], tilt_deg: 25, roll: 0.3, favoured: [box, can, knife]}
  - {weight: 10, views: 550, crowded: true, things: [0, 3], crossed: 0.7, roll: 0.3, favoured: [knife, hammer]}
  - {weight: 8, views: 220, first_step: 850, things: [1, 4], crossed: 0.6, underlays: [box, object, plate], favoured: [knife]}
  - {weight: 9, views: 260, first_step: 850, things: [0, 2], huddled: 1, roll: 0.15, favoured: [box, can]}

solver:
  optimiser: muon
  steps: 6500
  restarts: [3000]
  pictures_per_step: 6
  learning_rate: 0.0015
  box_rois: 32
  mask_rois: 4
  feature_dropout: 0.1
  checkpoint_every_s: 120
