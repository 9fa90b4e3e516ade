# The shipped `default` model. docs/training.md gives the command, with the model that it starts from.
# docs/training-data.md lists the sources.
preset: default
init: default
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
  rendered:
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
  workshop:
    {layout: workshop, scenes: 150, seed: 2, size: [448, 336], meshes: meshes, textures: photos/texture, mesh_classes: *scans}
  small_objects: {layout: small_objects, scenes: 16, seed: 3, size: [640, 480], textures: photos/texture}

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
  coco_boxes:  # only large's recipe trains on it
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

# Photographs lead: alone, renders and pasted images teach shortcuts that fail on real ones.
# An image of a single object gets a smaller input, which costs less than half as much.
sources:
  - {path: labs, weight: 11, views: 1, zoom: [0.9, 1.5], roll: 0.3, backdrops: true, cut_outs: true}
  - {path: labs, weight: 10, views: 1, zoom: [0.75, 1.8], roll: 0.8, mingled: 0.15}
  - {path: tabletop, weight: 4.5, views: 1, zoom: [0.9, 1.8], roll: 0.45, backdrops: true}
  - {path: portraits, weight: 9, views: 1, zoom: [0.7, 1.3], roll: 0.4, input_scales: {0.65: 1}, cut_outs: true}
  - {path: wild, weight: 3, views: 1, zoom: [0.7, 1.15], roll: 0.15, cut_outs: true}
  - {path: wild, weight: 3.5, views: 2, zoom: [0.8, 1.4], roll: 0.3, input_scales: {0.7: 1}}
  - {path: umd/train.json, weight: 7, views: 5, zoom: [0.7, 1.2], roll: 0.15, complete: true}
  - {path: tools, weight: 7, views: 1, zoom: [0.9, 1.4], roll: 0.4, cut_outs: true}
  - {path: tools_more, weight: 3, views: 1, zoom: [0.8, 1.3], roll: 0.4, input_scales: {0.65: 1}, cut_outs: true}
  - {path: other_tools, weight: 3.5, views: 6, zoom: [0.9, 1.5], roll: 0.5, cut_outs: true}
  - {path: more, weight: 5, views: 2, zoom: [0.7, 1.4], roll: 0.35, input_scales: {0.65: 1}, cut_outs: true}
  - {path: coco, weight: 5.5, views: 1, zoom: [1.2, 2.5], roll: 0.25, input_scales: {0.8: 1}, cut_outs: true}
  - {path: rendered, weight: 5, views: 2, zoom: [0.9, 1.6], roll: 0.15, cut_outs: true}
  - {path: workshop, weight: 6.5, views: 1.7, zoom: [0.9, 1.6], roll: 0.3, cut_outs: true}
  - {path: small_objects, weight: 1.5, views: 4, zoom: [0.9, 1.5], roll: 0.2}
pasting:
  - {weight: 7, views: 330, crowded: true, things: [5, 11], tilt_deg: 25, roll: 0.3, favoured: [knife, spatula]}
  - {weight: 6, views: 270, crowded: true, things: [1, 4], crossed: 0.7, roll: 0.3, favoured: [knife, hammer]}
  - {weight: 6, views: 270, things: [1, 4], crossed: 0.6, underlays: [box, object, plate], favoured: [knife, hammer]}
  - {weight: 3, views: 130, things: [0, 2], huddled: 1, roll: 0.15, favoured: [box, can]}

solver:
  optimiser: muon
  steps: 3600
  pictures_per_step: 4
  learning_rate: 0.0015
  detector_rate: 0.25
  box_rois: 24
  mask_pixel_stride: 2
  mask_rois: 6
  feature_dropout: 0.1
  checkpoint_every_s: 240
