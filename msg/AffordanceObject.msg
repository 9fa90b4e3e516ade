# This object's number in the frame, from 1, as in ~/instances.
uint16 instance

# The object's identity. It stays the same between frames, and is never reused. 0 when untracked.
uint32 track_id

uint32 class_id
string class_name
float32 score

sensor_msgs/RegionOfInterest box

# One affordance id for each pixel of the box, in row-major order. 0 where the pixel is not this object's.
uint8[] mask

AffordancePart[] parts
