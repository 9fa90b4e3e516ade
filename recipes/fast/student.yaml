# The backbone of the shipped `fast` model: an earlier one, distilled further from default's. docs/training.md gives the command.
# It reads the datasets that default's recipe makes with `--work DATA/work`. Labels serve only to aim the views and to cut objects out.
preset: fast
teacher: default
student: out/start/fast
design:
  architecture:
    affordance_head: {window: 14}  # so that it runs with default's heads as they are
    backbone: {spatial_path: {frozen_modules: [conv_stem, bn1, blocks]}}  # the CNN is slow to train on a CPU
lying: [drill, fork, hammer, knife, pen, pliers, racket, scissors, screwdriver, spatula, spoon, wrench]
background: [person, hand, chair, dining table, bed, couch, bench, sink, oven, refrigerator]

sources:
  - {path: work/labs, weight: 20, zoom: [0.8, 2.0], roll: 0.35, mingled: 0.2, cut_outs: true, backdrops: true}
  - {path: work/tabletop, weight: 7, zoom: [0.9, 1.8], roll: 0.3, backdrops: true}
  - {path: work/portraits, weight: 9, zoom: [0.25, 1.0], roll: 0.3, cut_outs: true}
  - {path: wild/train.json, weight: 8, zoom: [0.4, 1.3], roll: 0.25, complete: true}
  - {path: umd/train.json, weight: 2, zoom: [0.4, 1.25], roll: 0.15}
  - {path: work/tools, weight: 9, zoom: [0.6, 1.6], roll: 0.4, cut_outs: true}
  - {path: work/tools_more, weight: 3, zoom: [0.35, 1.2], roll: 0.4}
  - {path: work/other_tools, weight: 5, zoom: [0.7, 1.5], roll: 0.5, cut_outs: true}
  - {path: work/more, weight: 3, zoom: [0.35, 1.2], roll: 0.35, cut_outs: true}
  - {path: coco, weight: 7, zoom: [0.8, 2.3], roll: 0.2, cut_outs: true}
  - {path: coco_boxes, weight: 8, zoom: [0.8, 2.3], roll: 0.2, backdrops: true}
  - {path: work/rendered, weight: 6, zoom: [0.9, 1.8], roll: 0.15, cut_outs: true}
  - {path: work/workshop, weight: 7, zoom: [0.9, 1.8], roll: 0.3, cut_outs: true}
  - {path: work/small_objects, weight: 4, zoom: [0.9, 1.6], roll: 0.2}
pasting:
  - {weight: 10, views: 1, crowded: true, things: [5, 11], tilt_deg: 25, roll: 0.3, favoured: [box, can, knife]}
  - {weight: 8, views: 1, crowded: true, things: [0, 3], crossed: 0.7, roll: 0.3, favoured: [knife, hammer]}
  - {weight: 6, views: 1, things: [1, 4], crossed: 0.6, underlays: [box, object, plate], favoured: [knife]}
  - {weight: 3, views: 1, things: [0, 2], huddled: 1, roll: 0.15, favoured: [box, can]}

solver: {steps: 1700, pictures_per_step: 8, repeats: 1, learning_rate: 0.0006, warm_up_steps: 40, checkpoint_every_s: 240}
