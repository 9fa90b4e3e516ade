"""Depth for the `small_coffee` image."""

import cv2
import numpy as np


def cup_depth(units):
    """Holes but for the cup's middle. On a plane that fills the view, it would pass for glass."""
    return cv2.ellipse(np.zeros((134, 201), np.uint16), (97, 48), (28, 40), 0, 0, 360, units, -1)
