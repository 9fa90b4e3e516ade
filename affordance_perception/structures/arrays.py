"""Names for the array layouts that cross module boundaries."""

from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]
Rgb = NDArray[Any]
"""uint8, [height, width, 3], in RGB order."""
