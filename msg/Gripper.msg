# Two fingers and a palm as boxes in a Grasp's frame. In metres.

# The widest.
float64 opening

# Along x, y and z. The length is from the palm to the tip.
float64 finger_width
float64 finger_thickness
float64 finger_length

# From the pads' centre to the tip.
float64 fingertip

# Along x, y and z.
float64 palm_thickness
float64 palm_width
float64 palm_length
