# Ranked grasps for each object of one frame.

# The image's stamp, and the frame of every pose: target_frame, or else the image's optical frame.
std_msgs/Header header

# The gripper that the grasps were planned for.
Gripper gripper

# In the order of the same frame's AffordanceObjectArray.
ObjectGrasps[] objects
