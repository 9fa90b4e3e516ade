# One frame in 3D. Sent for every processed frame, also when it has no depth.

# The image's stamp, and the frame of every pose: target_frame, or else the image's optical frame.
std_msgs/Header header

# Why nothing has a pose, such as missing depth or a missing transform. Otherwise empty.
string no_poses

# The image's optical frame, and where it was. The pose means nothing if no_poses is set.
string camera_frame
geometry_msgs/Pose camera_pose

bool has_support
SupportPlane support

# By falling score.
SceneObject[] objects
