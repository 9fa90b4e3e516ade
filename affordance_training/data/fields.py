"""Single values in label files, as tools and converters write them, and their limits."""

import re
from typing import Any

import numpy as np
from pydantic import TypeAdapter, ValidationError

from affordance_perception.structures.arrays import Array

_LONGEST_SIDE = 16384
_FLAG = TypeAdapter(bool)


def flag(given: Any) -> bool:
    """Also "0" and "false", which Python takes for true."""
    try:
        return _FLAG.validate_python((given.strip() if isinstance(given, str) else given) or False)
    except ValidationError:
        raise ValueError(f"a flag must be 0 or 1, not {given!r}") from None


def identifier(given: Any) -> str:
    """1, 1.0 and "1" are one id."""
    return re.sub(r"^(\d+)\.0+$", r"\1", str(given).strip())


def declared_size(width: Any, height: Any) -> tuple[int, int] | None:
    """None where a tool has left it out. Masks take this size, so it has a limit."""
    sides = identifier(width), identifier(height)
    if any(side in ("None", "", "0", "-1") for side in sides):
        return None
    if not all(side.isdecimal() for side in sides):
        raise ValueError(f"an image's size must be whole numbers, not {width!r} by {height!r}")
    if max(map(int, sides)) > _LONGEST_SIDE:
        raise ValueError(
            f"it gives the size {'x'.join(sides)}; the limit is {_LONGEST_SIDE} a side"
        )
    return int(sides[0]), int(sides[1])


def points_near(given: Any, width: int, height: int) -> Array:
    """[N, 2]. Filling a polygon takes memory by its perimeter, so a stray point is refused."""
    points = np.array(given, float)
    if points.size % 2:
        raise ValueError("a shape has an odd number of coordinates")
    if not (np.abs(points) <= 10 * max(height, width)).all():
        raise ValueError("a shape has a point far outside the image")
    return points.reshape(-1, 2)
