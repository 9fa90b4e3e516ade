# These pictures come with their outlines. None is complete, since COCO names only eighty kinds of thing.
bare: [box]
convex: [contain, display, hit]
no_parts: [
  000000000089.jpg, 000000070133.jpg, 000000196619.jpg, 000000253452.jpg]
