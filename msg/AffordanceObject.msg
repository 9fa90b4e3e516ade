# This object's number in the frame, from 1, as in ~/instances.
uint16 instance

# The same from frame to frame, and never given to another object. 0 when untracked.
uint32 track_id

uint32 class_id
string class_name
float32 score

sensor_msgs/RegionOfInterest box

# Affordance ids, the size of the box, row by row. 0 where the pixel is not this object's.
uint8[] mask

AffordancePart[] parts
