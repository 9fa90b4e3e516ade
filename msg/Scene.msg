# One frame in 3D. It is published for every processed frame, even if the frame has no depth.

# The image's stamp, and the frame of every pose: target_frame, or else the image's optical frame.
std_msgs/Header header

# Why nothing has a pose, such as missing depth or a missing transform. Otherwise empty.
string no_poses

# The image's optical frame, and its pose at the image's stamp. The pose is invalid if no_poses is set.
string camera_frame
geometry_msgs/Pose camera_pose

bool has_support
SupportPlane support

# Sorted by score, highest first.
SceneObject[] objects
