# The shipped `default` model. docs/training.md gives the command, docs/training-data.md the sources.
preset: default
design: {architecture: {affordance_head: {sees_class: false, softmax: shared}}}  # so an `object` can have any part
notice: >-
  Trained on photographs whose licences are mixed or unstated. docs/training-data.md in the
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
# These are too like a named class, too large to be sure of, or have outlines that cover unlabelled objects.
ignore: [laptop, potted plant, toaster, clock, suitcase, tie, dining table, bed, couch, bench, sink, oven, refrigerator]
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
      large_clamp: clamp  # an `object` whose parts are unknown
  rendered_more: {scenes: 200, seed: 1, size: [448, 336], meshes: meshes, textures: photos/texture, mesh_classes: *scans}
  workshop:
    {layout: workshop, scenes: 300, seed: 2, size: [448, 336], meshes: meshes, textures: photos/texture, mesh_classes: *scans}
  small_objects: {layout: small_objects, scenes: 60, seed: 3, size: [640, 480], textures: photos/texture}

# Every job's labels are kept beside this file, so a run needs no teacher. Editing a `corrections` file keeps it so.
label:
  portraits:
    inputs: [photos/bottle, photos/bowl, photos/cup, photos/drill, photos/hammer, photos/knife, photos/pan,
             photos/racket, photos/scissors, photos/spatula, photos/spoon, photos/tvm]
    examples: [umd/train.json, rendered]
    review: photos_review.yaml
    corrections: photos_corrections.yaml
    keep: photos_labels.json.xz
  tools_more:
    inputs: [tools_more]
    examples: [umd/train.json]
    part_teacher: vit_base_patch14_reg4_dinov2.lvd142m
    review: tools_more_review.yaml
    corrections: tools_more_corrections.yaml
    keep: tools_more_labels.json.xz
  wild:
    inputs: [wild/train.json]
    examples: [umd/train.json, portraits]
    review: wild_review.yaml
    corrections: wild_corrections.yaml
    keep: wild_labels.json.xz
  tools:
    inputs: [tools]
    examples: [portraits, tools_more]
    review: tools_review.yaml
    corrections: tools_corrections.yaml
    keep: tools_labels.json.xz
  labs:
    inputs: [labs/train]
    examples: [umd/train.json, rendered, portraits, wild, tools_more]
    review: labs_review.yaml
    corrections: labs_corrections.yaml
    keep: labs_labels.json.xz
  tabletop:
    inputs: [photos/tabletop]
    examples: [umd/train.json, rendered, portraits, wild, tools_more, labs]
    review: tabletop_review.yaml
    corrections: tabletop_corrections.yaml
    keep: tabletop_labels.json.xz
  coco:
    inputs: [coco]
    examples: &examples [portraits, wild, labs]
    review: coco_review.yaml
    corrections: coco_corrections.yaml
    keep: coco_labels.json.xz
  coco_boxes:
    inputs: [coco_boxes]
    examples: *examples
    review: coco_boxes_review.yaml
    corrections: coco_boxes_corrections.yaml
    keep: coco_boxes_labels.json.xz
  other_tools:
    inputs: [tools, tools_more]
    review: other_tools_review.yaml
    corrections: other_tools_corrections.yaml
    keep: other_tools_labels.json.xz
  more:
    inputs: [more]
    review: more_review.yaml
    corrections: more_corrections.yaml
    keep: more_labels.json.xz

# Photographs lead: alone, renders and pasted pictures teach shortcuts that fail on real ones.
sources:
  - {path: labs, weight: 25, views: 4, zoom: [0.75, 1.6], roll: 0.4, input_scales: {1.4: 0.08}, mingled: 0.12, cut_outs: true, backdrops: true}
  - {path: tabletop, weight: 8, views: 1.6, zoom: [0.9, 1.8], roll: 0.35, backdrops: true}
  - {path: portraits, weight: 8, views: 1, zoom: [0.45, 1.0], roll: 0.35, cut_outs: true}
  - {path: wild, weight: 7, views: 3, zoom: [0.55, 1.3], roll: 0.25, cut_outs: true}
  - {path: umd/train.json, weight: 4, views: 3, zoom: [0.55, 1.25], roll: 0.15, complete: true}
  - {path: tools, weight: 8, views: 1, zoom: [0.7, 1.6], roll: 0.4, cut_outs: true}
  - {path: tools_more, weight: 3, views: 1, zoom: [0.5, 1.2], roll: 0.4, cut_outs: true}
  - {path: other_tools, weight: 2.5, views: 8, zoom: [0.9, 2.0], roll: 0.6, cut_outs: true}
  - {path: more, weight: 5, views: 2, zoom: [0.45, 1.1], roll: 0.35, cut_outs: true}
  - {path: coco, weight: 3.5, views: 1, zoom: [1.0, 2.3], roll: 0.25}
  - {path: coco_boxes, weight: 3, views: 1, zoom: [1.0, 2.3], roll: 0.25}
  - {path: rendered, weight: 4, views: 1.6, zoom: [0.9, 1.6], roll: 0.15, cut_outs: true}
  - {path: rendered_more, weight: 8, views: 1.6, zoom: [0.9, 1.6], roll: 0.15, input_scales: {1.4: 0.05}, cut_outs: true}
  - {path: workshop, weight: 9, views: 1.6, zoom: [0.9, 1.6], roll: 0.3, cut_outs: true}
  - {path: small_objects, weight: 3, views: 2, zoom: [0.9, 1.5], roll: 0.2, input_scales: {1.4: 0.15}}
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
