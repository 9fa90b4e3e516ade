# These pictures come with their outlines. None is complete, since COCO names only eighty kinds of thing.
# Plain objects. Bags, toothbrushes and the like are not listed, so their parts stay unknown.
bare: [box, apple, banana, broccoli, cake, carrot, cell phone, donut, frisbee, hot dog, keyboard, mouse, orange, pizza,
       remote, sandwich, sports ball, teddy bear]
convex: [contain, display, hit]
no_parts: [
  000000000089.jpg, 000000070133.jpg, 000000196619.jpg, 000000253452.jpg]
