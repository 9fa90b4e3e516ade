# The objects in one frame. It is published for every processed frame, even if there are none.

# The source image's stamp, and the frame of every pose: target_frame, or else the image's optical frame.
# Boxes, masks and pixel coordinates always refer to the source image.
std_msgs/Header header

# The source image's size.
uint32 width
uint32 height

# The affordance names, indexed by id. Id 0 is background.
string[] affordances

# Sorted by score, highest first.
AffordanceObject[] objects
