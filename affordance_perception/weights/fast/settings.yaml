# Written by `affordance train`: the recipe, with every setting in force.
preset: fast
design:
  architecture:
    backbone:
      name: vit_tiny_patch16_224.augreg_in21k_ft_in1k
      layers: [11]
      stride: 32
      pretrained: false
      frozen: true
      frozen_modules: []
      options: {}
      spatial_path:
        name: mobilenetv3_large_100.ra_in1k
        channels: 256
        frozen_modules: [conv_stem, bn1, blocks.0, blocks.1, blocks.2]
    neck: {channels: 192, blocks: 2, dilated: true}
    proposals:
      anchor_sizes: [73]
      anchor_ratios: [1.0]
      channels: 112
      in_training: 32
      at_test: 64
      least_objectness: 0.2
    box_head:
      kind: fsn
      pooling: align
      width: 500
      selected_channels: 64
      shifted_kernel: 1
      banks: [sub_region, aspect_ratio]
    affordance_head:
      window: 12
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
    short_side: 384
    long_side: 576
    max_enlargement: 1.5
    mean: [0.485, 0.456, 0.406]
    std: [0.229, 0.224, 0.225]
  selection: {score_threshold: 0.38, nms_iou: 0.5, best_box_if_none: false, box_voting: true, max_objects: 100,
    best_class_only: true, name_threshold: 0.4, blade_factor: 2.0, mask_scoring: 0.75, coarse_mask_nms: 0.9,
    mask_nms: true, slivers: reassign}
solver:
  box_rois: 32
  mask_rois: 5
  jittered_boxes: true
  best_anchors: 6
  hard_negative_share: 0.3
  dice_weight: 1.0
  feature_dropout: 0.15
  optimiser: muon
  steps: 2200
  pictures_per_step: 6
  precision: auto
  learning_rate: 0.0004
  schedule: linear
  warm_up_steps: 100
  restarts: []
  weight_decay: 0.05
  max_gradient_norm: 3.0
  rehearsed_per_step: 0
  rehearsal_weight: 3.0
  repeats: 1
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
init: out/student
teacher: null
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
render: {}
label: {}
sources:
- roll: 0.4
  input_scales: {}
  first_step: 0
  path: work/labs
  weight: 32.0
  views: 7.0
  zoom: [0.8, 1.8]
  complete: false
  mingled: 0.12
  cut_outs: true
  backdrops: true
- roll: 0.35
  input_scales: {}
  first_step: 0
  path: work/tabletop
  weight: 9.0
  views: 3.0
  zoom: [0.9, 1.8]
  complete: false
  mingled: 0.0
  cut_outs: false
  backdrops: true
- roll: 0.3
  input_scales: {}
  first_step: 0
  path: work/portraits
  weight: 11.0
  views: 1.0
  zoom: [0.45, 1.0]
  complete: false
  mingled: 0.0
  cut_outs: true
  backdrops: false
- roll: 0.15
  input_scales: {}
  first_step: 0
  path: work/wild
  weight: 15.0
  views: 6.0
  zoom: [0.6, 1.25]
  complete: false
  mingled: 0.0
  cut_outs: true
  backdrops: false
- roll: 0.1
  input_scales: {}
  first_step: 0
  path: umd/train.json
  weight: 6.0
  views: 5.0
  zoom: [0.6, 1.2]
  complete: true
  mingled: 0.0
  cut_outs: false
  backdrops: false
- roll: 0.4
  input_scales: {}
  first_step: 0
  path: work/tools
  weight: 8.0
  views: 1.5
  zoom: [0.7, 1.6]
  complete: false
  mingled: 0.0
  cut_outs: true
  backdrops: false
- roll: 0.4
  input_scales: {}
  first_step: 0
  path: work/tools_more
  weight: 1.5
  views: 1.0
  zoom: [0.5, 1.2]
  complete: false
  mingled: 0.0
  cut_outs: false
  backdrops: false
- roll: 0.2
  input_scales: {}
  first_step: 0
  path: work/coco
  weight: 3.0
  views: 1.0
  zoom: [1.0, 2.3]
  complete: false
  mingled: 0.0
  cut_outs: false
  backdrops: false
- roll: 0.2
  input_scales: {}
  first_step: 0
  path: work/coco_boxes
  weight: 2.0
  views: 1.0
  zoom: [1.0, 2.3]
  complete: false
  mingled: 0.0
  cut_outs: false
  backdrops: false
- roll: 0.15
  input_scales: {}
  first_step: 0
  path: work/rendered
  weight: 4.0
  views: 3.0
  zoom: [0.9, 1.7]
  complete: false
  mingled: 0.0
  cut_outs: true
  backdrops: false
- roll: 0.15
  input_scales: {}
  first_step: 0
  path: work/rendered_more
  weight: 7.0
  views: 3.0
  zoom: [0.9, 1.7]
  complete: false
  mingled: 0.0
  cut_outs: true
  backdrops: false
pasting:
- roll: 0.3
  input_scales: {}
  first_step: 0
  weight: 8.0
  views: 700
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
  views: 900
  things: [0, 3]
  crowded: true
  crossed: 0.7
  huddled: 0.0
  underlays: []
  tilt_deg: 5.729577951308233
  favoured: [knife, hammer]
- roll: 0.0
  input_scales: {}
  first_step: 0
  weight: 8.0
  views: 600
  things: [1, 4]
  crowded: false
  crossed: 0.6
  huddled: 0.0
  underlays: [box, object, plate]
  tilt_deg: 5.729577951308233
  favoured: [knife]
- roll: 0.15
  input_scales: {}
  first_step: 0
  weight: 6.0
  views: 400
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
notice: ''
