# These pictures come with their outlines, so only the parts are proposed.
convex: [contain, display, hit]
