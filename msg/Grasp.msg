# For a parallel-jaw gripper. In metres.

# The part that the fingers close on.
string affordance

# From 0 to 1: the estimated chance of holding, times a preference for the part. Comparable between objects.
# Under 0.1 if the grasp could not be fully checked.
float32 score

# Midway between the finger pads.
# z is the approach, from the palm to the fingertips. The fingers close along y.
geometry_msgs/Pose pose

# The opening to approach with.
float64 width
