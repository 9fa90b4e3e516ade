# The table, shelf or floor that the objects rest on. In metres.

# The centre of its visible part. z is the normal, and points up.
geometry_msgs/Pose pose

# The size of its visible part, along the pose's x and y.
float64 size_x
float64 size_y

# The standard deviation of the measured points from the plane.
float64 noise
