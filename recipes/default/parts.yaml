# Retrains only the mask head of the shipped `default`, so that it predicts parts without the class. The backbone, boxes
# and names stay as they are. It reads the datasets that recipe.yaml makes with `--work DATA/work`.
init: default
design: {architecture: {affordance_head: {sees_class: false, softmax: shared}}}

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
  workshop: {layout: workshop, scenes: 40, seed: 2, size: [448, 336], textures: photos/texture}

sources:
  - {path: work/labs, weight: 17, views: 1, zoom: [0.9, 1.5], roll: 0.3, backdrops: true}
  - {path: work/portraits, weight: 6, views: 1, zoom: [0.5, 1.0], roll: 0.3, cut_outs: true}
  - {path: work/wild, weight: 9, views: 1, zoom: [0.7, 1.15], roll: 0.15, cut_outs: true}
  - {path: umd/train.json, weight: 9, views: 1.5, zoom: [0.7, 1.2], roll: 0.15, complete: true}
  - {path: work/tools, weight: 7, views: 1, zoom: [0.9, 1.4], roll: 0.4, cut_outs: true}
  - {path: work/other_tools, weight: 4, views: 1.5, zoom: [0.9, 1.5], roll: 0.5, cut_outs: true}
  - {path: work/more, weight: 4, views: 1, zoom: [0.5, 1.1], roll: 0.35, cut_outs: true}
  - {path: workshop, weight: 16, views: 2.5, zoom: [0.9, 1.5], roll: 0.3, cut_outs: true}
pasting:
  - {weight: 18, views: 150, crowded: true, things: [3, 7], crossed: 0.6, roll: 0.3, favoured: [knife, object]}
  - {weight: 8, views: 70, things: [1, 3], crossed: 0.7, underlays: [box, object, plate], favoured: [knife, hammer]}
validation: [umd/val.json]

solver:
  mask_head_only: true
  optimiser: muon
  steps: 560
  pictures_per_step: 4
  learning_rate: 0.0018
  warm_up_steps: 10
  rehearsed_per_step: 0
  box_rois: 32
  mask_rois: 8
  checkpoint_every_s: 150
