"""A camera for the `small_coffee` image."""

from affordance_perception.structures.camera import Intrinsics

LENS = Intrinsics(201, 134, 400, 400, 100, 67)
"""At 0.8 m, the cup then has a size that the node's checks of depth find plausible."""
