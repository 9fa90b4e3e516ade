# These pictures come with their outlines. None is complete, since COCO names only eighty kinds of thing.
bare: [box]
convex: [contain, display, hit]
