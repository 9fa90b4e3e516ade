# Everything found in one frame. Sent for every processed frame, also when it shows nothing.

# The source image's header. Poses are in this optical frame.
std_msgs/Header header

# The source image's size.
uint32 width
uint32 height

# Names by affordance id. Id 0 is background.
string[] affordances

# By falling score.
AffordanceObject[] objects
