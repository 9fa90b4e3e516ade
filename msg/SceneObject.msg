# One object in 3D, in metres.

# As in the same frame's AffordanceObject.
uint16 instance
uint32 track_id
string class_name
float32 score

# If this is false, no_box gives the reason, and the pose and size are invalid.
bool has_box
string no_box

# The centre of its oriented box, which reaches down to its support.
# z is the support's normal, or else faces the camera. x is the longer of the other sides,
# or either of them if they are within 30% of each other.
geometry_msgs/Pose pose
geometry_msgs/Vector3 size

# The circle of a vessel's rim. The normal points out of the vessel.
bool has_opening
geometry_msgs/Point opening_centre
geometry_msgs/Vector3 opening_normal
float64 opening_radius
