# A grasp for a parallel-jaw gripper. Lengths are in metres.

# The part that the fingers close on.
string affordance

# From 0 to 1: the estimated chance of holding, times a preference for the part. Comparable between objects.
# Under 0.1 if the grasp could not be fully checked.
float32 score

# The position is midway between the finger pads.
# z is the approach, from the palm to the fingertips. The fingers close along y.
geometry_msgs/Pose pose

# How far to open the gripper before the approach.
float64 width
