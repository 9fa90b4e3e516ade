"""The pixels of the people in a detection, moved by optical flow through the frames after it."""

import cv2
import numpy as np

from affordance_perception.propagation.flow import Flow
from affordance_perception.propagation.views import View
from affordance_perception.structures.arrays import Array

_SPACING = 2  # between the points that are followed, in pixels of the fine view
_NEIGHBOURS = np.ones((3, 3), np.uint8)


class MovablePeople:
    """A person is not rigid, so each point of a coarse grid follows the flow by itself."""

    def __init__(self, people: Array, view: View) -> None:
        """Takes a mask of the whole image, and the view of that same image."""
        self._size = people.shape[::-1]
        self._grid = -(-view.fine.shape[1] // _SPACING), -(-view.fine.shape[0] // _SPACING)
        cells = cv2.resize(people * np.uint8(255), self._grid, interpolation=cv2.INTER_AREA) > 0
        columns, rows = np.meshgrid(*map(np.arange, self._grid))
        self._points, self._is_person = _SPACING * (columns + 1j * rows), cells

    def step(self, flow: Flow) -> None:
        self._points = self._points + flow.at(self._points)

    def mask(self) -> Array | None:
        """It errs on the large side. None once everybody has left the image."""
        points, (width, height) = self._points[self._is_person] / _SPACING, self._grid
        x, y = np.rint(points.real).astype(int), np.rint(points.imag).astype(int)
        if not (inside := (x >= 0) & (x < width) & (y >= 0) & (y < height)).any():
            return None
        cells = np.zeros((height, width), np.uint8)
        cells[y[inside], x[inside]] = 1
        cells = cv2.dilate(cells, _NEIGHBOURS)  # closes the gaps between points that move apart
        return cv2.resize(cells, self._size, interpolation=cv2.INTER_NEAREST_EXACT) > 0
