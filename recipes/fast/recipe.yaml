# The shipped `fast` model: default's heads, trained further on the backbone that student.yaml makes. Give that
# model as `--init`. It reads the datasets that default's recipe makes with `--work DATA/work`.
preset: fast
design: {architecture: {affordance_head: {sees_class: false, softmax: shared}}}  # so an `object` can have any part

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

sources:
  - {path: work/labs, weight: 32, views: 7, zoom: [0.8, 1.8], roll: 0.4, mingled: 0.12, cut_outs: true, backdrops: true}
  - {path: work/tabletop, weight: 9, views: 3, zoom: [0.9, 1.8], roll: 0.35, backdrops: true}
  - {path: work/portraits, weight: 11, views: 1, zoom: [0.45, 1.0], roll: 0.3, cut_outs: true}
  - {path: work/wild, weight: 15, views: 6, zoom: [0.6, 1.25], roll: 0.15, cut_outs: true}
  - {path: umd/train.json, weight: 6, views: 5, zoom: [0.6, 1.2], roll: 0.1, complete: true}
  - {path: work/tools, weight: 8, views: 1.5, zoom: [0.7, 1.6], roll: 0.4, cut_outs: true}
  - {path: work/tools_more, weight: 3, views: 1, zoom: [0.5, 1.2], roll: 0.4, cut_outs: true}
  - {path: work/other_tools, weight: 2.5, views: 10, zoom: [0.9, 2.0], roll: 0.6, cut_outs: true}
  - {path: work/more, weight: 5, views: 3, zoom: [0.45, 1.1], roll: 0.35, cut_outs: true}
  - {path: work/coco, weight: 3, views: 1, zoom: [1.0, 2.3], roll: 0.2}
  - {path: work/coco_boxes, weight: 2, views: 1, zoom: [1.0, 2.3], roll: 0.2}
  - {path: work/rendered, weight: 4, views: 3, zoom: [0.9, 1.7], roll: 0.15, cut_outs: true}
  - {path: work/rendered_more, weight: 7, views: 3, zoom: [0.9, 1.7], roll: 0.15, cut_outs: true}
  - {path: work/workshop, weight: 8, views: 3, zoom: [0.9, 1.7], roll: 0.3, cut_outs: true}
  - {path: work/small_objects, weight: 3, views: 4, zoom: [0.9, 1.5], roll: 0.2}
pasting:
  - {weight: 8, views: 700, crowded: true, things: [5, 11], tilt_deg: 25, roll: 0.3, favoured: [box, can, knife]}
  - {weight: 10, views: 900, crowded: true, things: [0, 3], crossed: 0.7, roll: 0.3, favoured: [knife, hammer]}
  - {weight: 8, views: 600, things: [1, 4], crossed: 0.6, underlays: [box, object, plate], favoured: [knife]}
  - {weight: 6, views: 400, things: [0, 2], huddled: 1, roll: 0.15, favoured: [box, can]}

solver:
  optimiser: muon
  steps: 2200
  pictures_per_step: 6
  learning_rate: 0.0004
  box_rois: 32
  mask_rois: 5
  feature_dropout: 0.15
  checkpoint_every_s: 120
