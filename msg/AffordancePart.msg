# A part of an object: one connected region whose pixels have the same affordance.

string affordance

# The mean probability of the affordance over the part.
float32 score

# The number of pixels.
uint32 area

# The image pixel that lies deepest inside the part.
uint32 pixel_x
uint32 pixel_y

# False where depth is missing or too sparse. The pose and extents are then invalid.
bool has_pose

# In metres, in the array header's frame. The position lies on the measured surface.
# x is the part's long axis, towards the rest of the object. z is the surface normal, towards the camera.
geometry_msgs/Pose pose

# The size of the visible surface along the pose's axes, in metres.
geometry_msgs/Vector3 extents

# The share of the part's pixels that have depth, from 0 to 1.
float32 valid_depth
