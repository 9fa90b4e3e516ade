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
      at_test: 256
      least_objectness: 0.3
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
      sees_class: false
      sees_position: true
      coarse_labels: true
      margin: 0.08
      resizing: logits
      softmax: shared
    class_agnostic: {embedding_channels: 48, naming_width: 256}
    part_neck: {channels: 96, blocks: 2, dilated: true}
    people_neck: {channels: 32, blocks: 2, dilated: true}
  preprocessing:
    short_side: 384
    long_side: 576
    max_enlargement: 1.5
    mean: [0.485, 0.456, 0.406]
    std: [0.229, 0.224, 0.225]
  selection: {score_threshold: 0.42, nms_iou: 0.5, best_box_if_none: false, box_voting: true, max_objects: 200,
    best_class_only: true, name_threshold: 0.3, blade_factor: 3.0, blade_bias: 0.5, least_logit_lead: 0.8,
    most_affordances: 4, mask_scoring: 0.75, coarse_mask_nms: 0.85, mask_nms: true, mask_covered_share: 0.7,
    mask_enclosed_share: 0.77, mask_size_ratio: 2.5, slivers: reassign, sliver_share: 0.1, least_part_share: 0.02,
    island_share: 0.03}
solver:
  box_rois: 16
  mask_rois: 7
  mask_pixel_stride: 2
  jittered_boxes: true
  best_anchors: 6
  hard_negative_share: 0.3
  dice_weight: 1.0
  feature_dropout: 0.1
  optimiser: muon
  steps: 1800
  pictures_per_step: 4
  precision: auto
  learning_rate: 0.001
  schedule: linear
  warm_up_steps: 100
  restarts: []
  weight_decay: 0.05
  max_gradient_norm: 3.0
  detector_rate: 0.0
  naming_rate: 1.0
  rehearsed_per_step: 0
  rehearsal_weight: 3.0
  repeats: 1
  repeat_factor_sampling: true
  loader_workers: null
  checkpoint_every_s: 240.0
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
retrain: false
teacher: null
student: null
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
ignore: [laptop, potted plant, toaster, clock, suitcase, tie, dining table, bed, couch, bench, sink, oven,
  refrigerator]
background: [person, hand, chair, toilet, microwave, bicycle, car, motorcycle, airplane, bus, train, truck,
  boat, skis, snowboard, surfboard, kite, umbrella, traffic light, fire hydrant, stop sign, parking meter,
  bird, cat, dog, horse, sheep, cow, elephant, bear, zebra, giraffe]
lying: [drill, fork, hammer, knife, pen, pliers, racket, scissors, screwdriver, spatula, spoon, wrench]
render: {}
label: {}
sources:
- roll: 0.3
  input_scales: {}
  first_step: 0
  path: work/labs
  weight: 12.0
  views: 3.0
  zoom: [0.9, 1.5]
  complete: false
  mingled: 0.0
  cut_outs: true
  backdrops: true
- roll: 0.8
  input_scales: {}
  first_step: 0
  path: work/labs
  weight: 12.0
  views: 3.0
  zoom: [0.75, 1.8]
  complete: false
  mingled: 0.15
  cut_outs: false
  backdrops: false
- roll: 0.45
  input_scales: {}
  first_step: 0
  path: work/tabletop
  weight: 6.0
  views: 3.0
  zoom: [0.9, 1.8]
  complete: false
  mingled: 0.0
  cut_outs: false
  backdrops: true
- roll: 0.4
  input_scales: {'0.65': 1.0}
  first_step: 0
  path: work/portraits
  weight: 8.0
  views: 1.0
  zoom: [0.7, 1.3]
  complete: false
  mingled: 0.0
  cut_outs: true
  backdrops: false
- roll: 0.15
  input_scales: {}
  first_step: 0
  path: work/wild
  weight: 4.0
  views: 4.0
  zoom: [0.7, 1.15]
  complete: false
  mingled: 0.0
  cut_outs: true
  backdrops: false
- roll: 0.3
  input_scales: {'0.7': 1.0}
  first_step: 0
  path: work/wild
  weight: 3.5
  views: 4.0
  zoom: [0.8, 1.4]
  complete: false
  mingled: 0.0
  cut_outs: false
  backdrops: false
- roll: 0.15
  input_scales: {}
  first_step: 0
  path: umd/train.json
  weight: 6.0
  views: 8.0
  zoom: [0.7, 1.2]
  complete: true
  mingled: 0.0
  cut_outs: false
  backdrops: false
- roll: 0.4
  input_scales: {}
  first_step: 0
  path: work/tools
  weight: 7.0
  views: 2.0
  zoom: [0.9, 1.4]
  complete: false
  mingled: 0.0
  cut_outs: true
  backdrops: false
- roll: 0.4
  input_scales: {'0.65': 1.0}
  first_step: 0
  path: work/tools_more
  weight: 3.0
  views: 1.0
  zoom: [0.8, 1.3]
  complete: false
  mingled: 0.0
  cut_outs: true
  backdrops: false
- roll: 0.5
  input_scales: {}
  first_step: 0
  path: work/other_tools
  weight: 4.0
  views: 14.0
  zoom: [0.9, 1.5]
  complete: false
  mingled: 0.0
  cut_outs: true
  backdrops: false
- roll: 0.35
  input_scales: {'0.65': 1.0}
  first_step: 0
  path: work/more
  weight: 5.0
  views: 3.0
  zoom: [0.7, 1.4]
  complete: false
  mingled: 0.0
  cut_outs: true
  backdrops: false
- roll: 0.25
  input_scales: {'0.8': 1.0}
  first_step: 0
  path: work/coco
  weight: 6.0
  views: 2.0
  zoom: [1.2, 2.5]
  complete: false
  mingled: 0.0
  cut_outs: true
  backdrops: false
- roll: 0.15
  input_scales: {}
  first_step: 0
  path: work/rendered
  weight: 4.0
  views: 4.0
  zoom: [0.9, 1.6]
  complete: false
  mingled: 0.0
  cut_outs: true
  backdrops: false
- roll: 0.3
  input_scales: {}
  first_step: 0
  path: work/workshop
  weight: 6.0
  views: 4.0
  zoom: [0.9, 1.6]
  complete: false
  mingled: 0.0
  cut_outs: true
  backdrops: false
- roll: 0.2
  input_scales: {}
  first_step: 0
  path: work/small_objects
  weight: 1.0
  views: 20.0
  zoom: [0.9, 1.5]
  complete: false
  mingled: 0.0
  cut_outs: false
  backdrops: false
pasting:
- roll: 0.3
  input_scales: {}
  first_step: 0
  weight: 8.0
  views: 800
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
  views: 1000
  things: [1, 4]
  crowded: true
  crossed: 0.7
  huddled: 0.0
  underlays: []
  tilt_deg: 5.729577951308233
  favoured: [knife, hammer]
- roll: 0.0
  input_scales: {}
  first_step: 0
  weight: 9.0
  views: 900
  things: [1, 4]
  crowded: false
  crossed: 0.6
  huddled: 0.0
  underlays: [box, object, plate]
  tilt_deg: 5.729577951308233
  favoured: [knife, hammer]
- roll: 0.15
  input_scales: {}
  first_step: 0
  weight: 5.0
  views: 500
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
