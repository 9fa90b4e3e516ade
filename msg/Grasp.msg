# For a parallel-jaw gripper. In metres.

# The part that the fingers close on.
string affordance

# From 0 to 1. It ranks one object's grasps, and is no probability.
float32 score

# Midway between the finger pads.
# z is the approach, from the palm to the fingertips. The fingers close along y.
geometry_msgs/Pose pose

# The opening to approach with.
float64 width
