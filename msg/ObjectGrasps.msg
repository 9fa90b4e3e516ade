# As in the same frame's AffordanceObject.
uint16 instance
uint32 track_id
string class_name

# Best first.
Grasp[] grasps

# The reason, if there are no grasps.
string no_grasp
