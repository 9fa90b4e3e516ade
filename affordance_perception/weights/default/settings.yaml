# Written by `affordance train`: the recipe, with every setting in force.
preset: default
design:
  architecture:
    backbone:
      name: vit_small_patch14_dinov2.lvd142m
      layers: [7, 11]
      stride: 14
      pretrained: true
      frozen: true
      frozen_modules: []
      options: {}
    neck: {channels: 192, blocks: 3, dilated: true}
    proposals:
      anchor_sizes: [64]
      anchor_ratios: [1.0]
      channels: 112
      in_training: 40
      at_test: 100
      least_objectness: 0.15
    box_head:
      kind: fsn
      pooling: align
      width: 500
      selected_channels: 64
      shifted_kernel: 1
      banks: [sub_region, aspect_ratio]
    affordance_head:
      window: 14
      channels: [80, 32, 16]
      convs: [3, 1, 1]
      strides: [2, 2, 2]
      deconv_groups: 1
      detail_channels: 16
      sees_class: true
      margin: 0.08
      resizing: logits
      softmax: by_class
    class_agnostic: {embedding_channels: 48, naming_width: 256}
  preprocessing:
    short_side: 336
    long_side: 504
    max_enlargement: 1.5
    mean: [0.485, 0.456, 0.406]
    std: [0.229, 0.224, 0.225]
  selection: {score_threshold: 0.38, nms_iou: 0.5, best_box_if_none: false, box_voting: true, max_objects: 100,
    best_class_only: true, name_threshold: 0.45, blade_factor: 2.0, mask_scoring: 0.75, mask_nms: true,
    slivers: reassign}
solver:
  box_rois: 32
  mask_rois: 4
  jittered_boxes: true
  best_anchors: 6
  hard_negative_share: 0.3
  dice_weight: 1.0
  feature_dropout: 0.1
  optimiser: muon
  steps: 6500
  pictures_per_step: 6
  precision: auto
  learning_rate: 0.0015
  schedule: linear
  warm_up_steps: 100
  restarts: [3000]
  weight_decay: 0.05
  max_gradient_norm: 3.0
  rehearsed_per_step: 0
  rehearsal_weight: 3.0
  repeat_factor_sampling: true
  loader_workers: null
  checkpoint_every_s: 120.0
  empty_mask_steps: 300
augmentation:
  zoom: [0.6, 1.3]
  stretch: 1.11
  tilt_deg: 5.7
  wrist_tilt: 0.15
  lying_by_shape: true
  hue: 0.35
  lighting: 1.0
  blur: 0.25
  motion_blur: 0.15
  noise: 0.25
  jpeg: 0.25
  screens: 0.6
minutes: null
init: null
classes: []
own_classes_only: false
seed: 0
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
affordances: [contain, cut, display, engine, grasp, hit, pound, support, w-grasp, scoop, pierce, turn,
  pinch, body]
priority: [cut, pierce, pound, engine, pinch, turn, scoop, grasp, w-grasp, body, support, hit, display,
  contain]
ignore: [utility knife, backsaw, handsaw, shovel, trowel, laptop, potted plant, toaster, clock, suitcase,
  tie, dining table, bed, couch, bench, sink, oven, refrigerator]
background: [person, hand, chair, toilet, microwave, bicycle, car, motorcycle, airplane, bus, train, truck,
  boat, skis, snowboard, surfboard, kite, umbrella, traffic light, fire hydrant, stop sign, parking meter,
  bird, cat, dog, horse, sheep, cow, elephant, bear, zebra, giraffe]
lying: [drill, fork, hammer, knife, pen, pliers, racket, scissors, screwdriver, spatula, spoon, wrench]
render:
  rendered:
    scenes: 100
    size: [448, 336]
    seed: 0
    packed: false
    meshes: meshes
    mesh_classes: {b_cups: cup, f_cups: cup, j_cups: cup, mustard_bottle: bottle, bleach_cleanser: bottle,
      power_drill: drill, cracker_box: box, gelatin_box: box, sugar_box: box, master_chef_can: can, potted_meat_can: can,
      tomato_soup_can: can, flat_screwdriver: screwdriver, phillips_screwdriver: screwdriver, large_marker: pen,
      pitcher_base: pitcher}
    textures: photos/texture
  rendered_more:
    scenes: 200
    size: [448, 336]
    seed: 1
    packed: false
    meshes: meshes
    mesh_classes: {b_cups: cup, f_cups: cup, j_cups: cup, mustard_bottle: bottle, bleach_cleanser: bottle,
      power_drill: drill, cracker_box: box, gelatin_box: box, sugar_box: box, master_chef_can: can, potted_meat_can: can,
      tomato_soup_can: can, flat_screwdriver: screwdriver, phillips_screwdriver: screwdriver, large_marker: pen,
      pitcher_base: pitcher}
    textures: photos/texture
label:
  portraits:
    inputs: [photos/bottle, photos/bowl, photos/cup, photos/drill, photos/hammer, photos/knife, photos/pan,
      photos/racket, photos/scissors, photos/spatula, photos/spoon, photos/tvm]
    examples: [umd/train.json, rendered]
    review: photos_review.yaml
    keep: photos_labels.json.xz
  wild:
    inputs: [wild/train.json]
    examples: [umd/train.json, rendered, portraits]
    review: wild_review.yaml
    keep: null
  tools_more:
    inputs: [tools_more]
    examples: []
    review: tools_more_review.yaml
    keep: null
  tools:
    inputs: [tools]
    examples: [umd/train.json, rendered, portraits, tools_more]
    review: tools_review.yaml
    keep: null
  labs:
    inputs: [labs/train]
    examples: [umd/train.json, rendered, portraits, wild, tools_more]
    review: labs_review.yaml
    keep: labs_labels.json.xz
  tabletop:
    inputs: [photos/tabletop]
    examples: [umd/train.json, rendered, portraits, wild, tools_more, labs]
    review: tabletop_review.yaml
    keep: tabletop_labels.json.xz
  coco:
    inputs: [coco]
    examples: [umd/train.json, rendered, portraits, wild, tools_more, labs]
    review: coco_review.yaml
    keep: null
  coco_boxes:
    inputs: [coco_boxes]
    examples: [umd/train.json, rendered, portraits, wild, tools_more, labs]
    review: coco_boxes_review.yaml
    keep: null
sources:
- roll: 0.4
  input_scales: {'1.4': 0.08}
  first_step: 0
  path: labs
  weight: 25.0
  views: 4.0
  zoom: [0.75, 1.6]
  complete: false
  mingled: 0.12
  cut_outs: true
  backdrops: true
- roll: 0.35
  input_scales: {}
  first_step: 0
  path: tabletop
  weight: 8.0
  views: 1.6
  zoom: [0.9, 1.8]
  complete: false
  mingled: 0.0
  cut_outs: false
  backdrops: true
- roll: 0.35
  input_scales: {}
  first_step: 0
  path: portraits
  weight: 8.0
  views: 1.0
  zoom: [0.45, 1.0]
  complete: false
  mingled: 0.0
  cut_outs: true
  backdrops: false
- roll: 0.25
  input_scales: {}
  first_step: 0
  path: wild
  weight: 7.0
  views: 3.0
  zoom: [0.55, 1.3]
  complete: false
  mingled: 0.0
  cut_outs: true
  backdrops: false
- roll: 0.15
  input_scales: {}
  first_step: 0
  path: umd/train.json
  weight: 4.0
  views: 3.0
  zoom: [0.55, 1.25]
  complete: true
  mingled: 0.0
  cut_outs: false
  backdrops: false
- roll: 0.4
  input_scales: {}
  first_step: 0
  path: tools
  weight: 8.0
  views: 1.0
  zoom: [0.7, 1.6]
  complete: false
  mingled: 0.0
  cut_outs: true
  backdrops: false
- roll: 0.4
  input_scales: {}
  first_step: 0
  path: tools_more
  weight: 1.5
  views: 1.0
  zoom: [0.5, 1.2]
  complete: false
  mingled: 0.0
  cut_outs: false
  backdrops: false
- roll: 0.25
  input_scales: {}
  first_step: 0
  path: coco
  weight: 3.5
  views: 1.0
  zoom: [1.0, 2.3]
  complete: false
  mingled: 0.0
  cut_outs: false
  backdrops: false
- roll: 0.25
  input_scales: {}
  first_step: 0
  path: coco_boxes
  weight: 3.0
  views: 1.0
  zoom: [1.0, 2.3]
  complete: false
  mingled: 0.0
  cut_outs: false
  backdrops: false
- roll: 0.15
  input_scales: {}
  first_step: 0
  path: rendered
  weight: 4.0
  views: 1.6
  zoom: [0.9, 1.6]
  complete: false
  mingled: 0.0
  cut_outs: true
  backdrops: false
- roll: 0.15
  input_scales: {'1.4': 0.05}
  first_step: 0
  path: rendered_more
  weight: 8.0
  views: 1.6
  zoom: [0.9, 1.6]
  complete: false
  mingled: 0.0
  cut_outs: true
  backdrops: false
- roll: 0.7
  input_scales: {}
  first_step: 3000
  path: labs
  weight: 12.0
  views: 1.5
  zoom: [0.9, 1.9]
  complete: false
  mingled: 0.0
  cut_outs: false
  backdrops: false
- roll: 0.8
  input_scales: {}
  first_step: 3000
  path: tabletop
  weight: 3.0
  views: 1.0
  zoom: [0.85, 1.4]
  complete: false
  mingled: 0.0
  cut_outs: false
  backdrops: false
- roll: 0.05
  input_scales: {}
  first_step: 3000
  path: wild
  weight: 5.0
  views: 2.0
  zoom: [0.8, 1.15]
  complete: false
  mingled: 0.0
  cut_outs: false
  backdrops: false
- roll: 0.0
  input_scales: {}
  first_step: 3000
  path: umd/train.json
  weight: 2.5
  views: 2.0
  zoom: [0.85, 1.2]
  complete: true
  mingled: 0.0
  cut_outs: false
  backdrops: false
pasting:
- roll: 0.3
  input_scales: {}
  first_step: 0
  weight: 10.0
  views: 500
  things: [5, 11]
  crowded: true
  crossed: 0.0
  huddled: 0.0
  underlays: []
  tilt_deg: 25.0
  favoured: [box, can, knife]
- roll: 0.3
  input_scales: {}
  first_step: 0
  weight: 10.0
  views: 550
  things: [0, 3]
  crowded: true
  crossed: 0.7
  huddled: 0.0
  underlays: []
  tilt_deg: 5.729577951308233
  favoured: [knife, hammer]
- roll: 0.0
  input_scales: {}
  first_step: 850
  weight: 8.0
  views: 220
  things: [1, 4]
  crowded: false
  crossed: 0.6
  huddled: 0.0
  underlays: [box, object, plate]
  tilt_deg: 5.729577951308233
  favoured: [knife]
- roll: 0.15
  input_scales: {}
  first_step: 850
  weight: 9.0
  views: 260
  things: [0, 2]
  crowded: false
  crossed: 0.0
  huddled: 1.0
  underlays: []
  tilt_deg: 5.729577951308233
  favoured: [box, can]
validation: []
skip_faulty: false
accept: []
notice: Trained on photographs whose licences are mixed or unstated. docs/model.md in the affordance_perception
  repository credits each source.
