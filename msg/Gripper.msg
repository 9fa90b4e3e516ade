# A parallel-jaw gripper: two fingers and a palm, as boxes in a Grasp's frame. Lengths are in metres.

# The largest distance between the finger pads.
float64 opening

# A finger's size along x, y and z. The length is from the palm to the tip.
float64 finger_width
float64 finger_thickness
float64 finger_length

# The distance from the centre of a pad to the fingertip.
float64 fingertip

# The palm's size along x, y and z.
float64 palm_thickness
float64 palm_width
float64 palm_length
