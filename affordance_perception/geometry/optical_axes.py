"""Finds a camera frame that is x-forward in TF, from the slope that it gives to the table."""

import numpy as np
from numpy.typing import ArrayLike

from affordance_perception.geometry.fitting import fit_plane, thinned
from affordance_perception.geometry.frame_names import is_named_optical
from affordance_perception.geometry.frames import up_from
from affordance_perception.geometry.planes import survey
from affordance_perception.geometry.support import find_support
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import Result
from affordance_perception.structures.transform import BODY_FROM_OPTICAL, as_vector

_LEVEL_DEG, _SURELY_TILTED_DEG = 8, 20


def x_forward_frame(result: Result, frame: Frame) -> str | None:
    """A message if the table is level only when the camera's frame is read as x-forward.

    Empty if the table is level as TF has it, or the user has named the optical frame. None if the
    image shows neither.
    """
    assert frame.depth
    if frame.is_known_optical:
        return ""
    if not (given_up := up_from(frame.target_frame, frame.camera_pose)):
        return None
    up = np.array(given_up)
    body_up = up @ BODY_FROM_OPTICAL.axes
    normals = [fit_plane(thinned(each, 400))[1] for each in survey(result, frame.depth).planes]
    has_level_plane = any(_angle_deg(normal, up) < _LEVEL_DEG for normal in normals)
    support = None
    if any(_angle_deg(normal, body_up) < _LEVEL_DEG for normal in normals):
        # Each reading may make one plane level, as a bin's floor and its wall. The objects decide.
        support = find_support(result, frame.depth, None if has_level_plane else as_vector(body_up))
    if support is None or _angle_deg(support.normal, body_up) >= _LEVEL_DEG:
        return "" if has_level_plane else None
    tilt_deg = _angle_deg(support.normal, up)
    # A robot on a wall, or a camera on its side that faces a wall, can give just this geometry.
    is_ambiguous = abs(tilt_deg - 90) < _LEVEL_DEG and is_named_optical(frame.frame_id)
    if tilt_deg < _SURELY_TILTED_DEG or is_ambiguous:
        return None
    return (
        f"the table faces {tilt_deg:.0f} degrees from up in {frame.target_frame!r}, but is level "
        f"if {frame.frame_id!r} is an x-forward frame; publish the camera's z-forward optical "
        "frame in TF and set optical_frame (--optical-frame) to it, or to this frame if the slope "
        "is real"
    )


def _angle_deg(first: ArrayLike, second: ArrayLike) -> float:
    return float(np.degrees(np.arccos(np.clip(np.dot(first, second), -1, 1))))
