"""Names for the array layouts that cross module boundaries."""

from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]
Rgb = NDArray[Any]
"""uint8, [height, width, 3], in RGB order."""
Box = tuple[float, float, float, float]
"""x0, y0, x1, y1 in pixels; x1 and y1 are exclusive."""
