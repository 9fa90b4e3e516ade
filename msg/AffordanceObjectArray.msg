# Everything found in one frame. Sent for every processed frame, also when it shows nothing.

# The source image's stamp, and the frame of every pose: target_frame, or else the image's optical frame.
# Boxes, masks and pixels are the source image's in either case.
std_msgs/Header header

# The source image's size.
uint32 width
uint32 height

# Names by affordance id. Id 0 is background.
string[] affordances

# By falling score.
AffordanceObject[] objects
