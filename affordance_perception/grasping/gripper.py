"""A parallel-jaw gripper as three boxes: two fingers and a palm."""

from dataclasses import dataclass, fields, replace

import numpy as np
from numpy.typing import ArrayLike

from affordance_perception.errors import AffordanceError
from affordance_perception.structures.arrays import Array

_LEAST_M, _MOST_M = 0.001, 0.5


@dataclass(frozen=True)
class Gripper:
    """In metres, in a grasp's frame: z is the approach, and the fingers close along y."""

    opening: float = 0.080
    """The widest."""
    finger_width: float = 0.022
    """Along x."""
    finger_thickness: float = 0.010
    finger_length: float = 0.046
    """From the palm to the tip."""
    fingertip: float = 0.009
    """From the pads' centre to the tip."""
    palm_thickness: float = 0.064
    """Along x."""
    palm_width: float = 0.208
    palm_length: float = 0.093
    fingertip_setback: float = 0.0
    """How much further back the tips are when fully open, if the fingers swing on a linkage.

    All other sizes are those of the closed gripper, which reaches furthest.
    """

    def __post_init__(self) -> None:
        for name, size in vars(self).items():
            least_m = 0 if name == "fingertip_setback" else _LEAST_M
            if not least_m <= size <= _MOST_M:
                raise AffordanceError(
                    f"the gripper's {name} is {size:g}; give metres, from {least_m} to {_MOST_M}"
                )
        if self.fingertip_setback > self.opening / 2:
            raise AffordanceError(
                "the gripper's fingertip_setback must be at most half its opening"
            )
        if self.fingertip >= self.finger_length:
            raise AffordanceError("the gripper's fingertip must be less than its finger_length")

    @classmethod
    def parse(cls, text: str) -> "Gripper":
        """A preset, sizes, or both: `robotiq_2f_85`, `opening=0.1, finger_length=0.06`."""
        words = text.lower().replace(",", " ").replace("=", " = ").split()
        count = words.index("=") - 1 if "=" in words else len(words)
        name = "_".join(words[:count]).replace("-", "_") or "default"
        sizes, known = words[count:], [each.name for each in fields(cls)]
        try:
            if set(sizes[1::3]) - {"="}:
                raise ValueError
            given = dict(zip(sizes[::3], map(float, sizes[2::3]), strict=True))
            return replace(PRESETS[name], **given)
        except (KeyError, TypeError, ValueError):
            raise AffordanceError(
                f"cannot read the gripper {text!r}: give one of {', '.join(PRESETS)}, or sizes in "
                f"metres such as opening=0.1. The sizes are {', '.join(known)}"
            ) from None

    def setback_at(self, width: Array) -> Array:
        """How far the tips stay behind their closed position when they hold something this wide.

        Each tip moves on a circle, whose furthest point is at the closed position.
        """
        if not self.fingertip_setback:
            return np.zeros_like(width)
        half, most = self.opening / 2, self.fingertip_setback
        radius = (half**2 + most**2) / (2 * most)
        return np.asarray(radius - np.sqrt((radius**2 - (width / 2) ** 2).clip(0)))

    def boxes(self, width: ArrayLike) -> Array:
        """[..., 3, 2, 3]: the low and high corner of each finger and of the palm, at openings."""
        base, x = self.fingertip - self.finger_length, self.finger_width / 2
        palm_x, palm_y = self.palm_thickness / 2, self.palm_width / 2
        shut = [
            [(-x, -self.finger_thickness, base), (x, 0, self.fingertip)],
            [(-x, 0, base), (x, self.finger_thickness, self.fingertip)],
            [(-palm_x, -palm_y, base - self.palm_length), (palm_x, palm_y, base)],
        ]
        travel = np.array([[(0, -0.5, 0)], [(0, 0.5, 0)], [(0, 0, 0)]])
        return np.asarray(shut + np.multiply.outer(width, travel))


PRESETS = {
    "default": Gripper(),
    # Its fingers thicken towards the palm, and the box holds all of that.
    "franka_hand": Gripper(finger_thickness=0.026, finger_length=0.0465, fingertip=0.0095),
    # Only the pads count as fingers; the palm's box holds the linkage. Lengths are with it shut.
    "robotiq_2f_85": Gripper(0.085, 0.022, 0.014, 0.038, 0.019, 0.075, 0.152, 0.125, 0.0135),
}
