"""Axis-aligned boxes as plain tuples."""

Box = tuple[float, float, float, float]
"""x0, y0, x1, y1 in pixels; x1 and y1 are exclusive."""


def window_of(box: Box) -> tuple[slice, slice]:
    """A box of whole pixels as an index into an image."""
    x0, y0, x1, y1 = map(int, box)
    return slice(y0, y1), slice(x0, x1)


def long_side(box: Box) -> float:
    x0, y0, x1, y1 = box
    return max(x1 - x0, y1 - y0)
