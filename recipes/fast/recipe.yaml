# The shipped `fast` model: it trains the parts of the model that student.yaml distils. docs/training.md gives the command.
# It reads the datasets that default's recipe makes with `--work DATA/work`.
preset: fast
init: out/student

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

# This backbone is cheap to run, so nearly every step gets new views.
sources:
  - {path: work/labs, weight: 12, views: 3, zoom: [0.9, 1.5], roll: 0.3, backdrops: true, cut_outs: true}
  - {path: work/labs, weight: 12, views: 3, zoom: [0.75, 1.8], roll: 0.8, mingled: 0.15}
  - {path: work/tabletop, weight: 6, views: 3, zoom: [0.9, 1.8], roll: 0.45, backdrops: true}
  - {path: work/portraits, weight: 8, views: 1, zoom: [0.7, 1.3], roll: 0.4, input_scales: {0.65: 1}, cut_outs: true}
  - {path: work/wild, weight: 4, views: 4, zoom: [0.7, 1.15], roll: 0.15, cut_outs: true}
  - {path: work/wild, weight: 3.5, views: 4, zoom: [0.8, 1.4], roll: 0.3, input_scales: {0.7: 1}}
  - {path: umd/train.json, weight: 6, views: 8, zoom: [0.7, 1.2], roll: 0.15, complete: true}
  - {path: work/tools, weight: 7, views: 2, zoom: [0.9, 1.4], roll: 0.4, cut_outs: true}
  - {path: work/tools_more, weight: 3, views: 1, zoom: [0.8, 1.3], roll: 0.4, input_scales: {0.65: 1}, cut_outs: true}
  - {path: work/other_tools, weight: 4, views: 14, zoom: [0.9, 1.5], roll: 0.5, cut_outs: true}
  - {path: work/more, weight: 5, views: 3, zoom: [0.7, 1.4], roll: 0.35, input_scales: {0.65: 1}, cut_outs: true}
  - {path: work/coco, weight: 6, views: 2, zoom: [1.2, 2.5], roll: 0.25, input_scales: {0.8: 1}, cut_outs: true}
  - {path: work/rendered, weight: 4, views: 4, zoom: [0.9, 1.6], roll: 0.15, cut_outs: true}
  - {path: work/workshop, weight: 6, views: 4, zoom: [0.9, 1.6], roll: 0.3, cut_outs: true}
  - {path: work/small_objects, weight: 1, views: 20, zoom: [0.9, 1.5], roll: 0.2}
pasting:
  - {weight: 8, views: 800, crowded: true, things: [5, 11], tilt_deg: 25, roll: 0.3, favoured: [box, can, knife]}
  - {weight: 10, views: 1000, crowded: true, things: [1, 4], crossed: 0.7, roll: 0.3, favoured: [knife, hammer]}
  - {weight: 9, views: 900, things: [1, 4], crossed: 0.6, underlays: [box, object, plate], favoured: [knife, hammer]}
  - {weight: 5, views: 500, things: [0, 2], huddled: 1, roll: 0.15, favoured: [box, can]}

solver:
  optimiser: muon
  steps: 1800
  pictures_per_step: 4
  learning_rate: 0.001
  detector_rate: 0  # the distilled neck finds fewer objects after any further training on so few images
  naming_rate: 1
  box_rois: 16
  mask_pixel_stride: 2
  mask_rois: 7
  feature_dropout: 0.1
  checkpoint_every_s: 240
