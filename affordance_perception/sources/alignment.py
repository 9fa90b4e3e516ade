"""Whether a depth image shows the colour camera's view, or can be brought into it."""

import math
import re
from collections.abc import Mapping
from typing import Any

import numpy as np

from affordance_perception.geometry.frame_names import is_named_optical
from affordance_perception.sources.calibration import intrinsics_of, stereo_offset_m
from affordance_perception.structures.camera import Intrinsics, NoDepth
from affordance_perception.structures.transform import BODY_FROM_OPTICAL, Transform

_RECTIFIED_WORDS = {"rect", "rectified", "undistorted"}
# Gazebo's own `model::link::sensor` or `model/link/sensor`, and a URDF's `camera_link`. Azure
# Kinect's driver alone gives optical frames such a name.
_BODY_FRAME = re.compile(r"::|/.*link.*/|(?<!rgb_camera)(?<!depth_camera)_link(_?\d+)?$", re.I)
_MOST_DISTORTION_SHIFT = 2 / 640  # of the image's width
_SAME_AXES_RAD = math.radians(10)
_SIDE_BY_SIDE, _ONE_PLACE_M = np.cos(np.radians(45)), 0.002


def names_a_rectified_image(topic: str) -> bool:
    """CameraInfo does not say which kind of image it comes with; by convention the topic does."""
    return not _RECTIFIED_WORDS.isdisjoint(re.split("[/_]", topic))


def names_aligned_depth(topic: str) -> bool:
    """A shared frame id does not show it: some drivers give one to both of their cameras."""
    return bool(re.search(r"(^|[/_])(aligned|registered|to_rgb|to_color)([/_]|$)", topic))


def frame_of(message: Any) -> str:
    return str(message.header.frame_id).lstrip("/")


def check_is_optical(frame_id: str, static_children: Mapping[str, Transform]) -> None:
    """Poses have z forward. Under the name of an x-forward frame, they would be rotated."""
    for child, pose in static_children.items():
        if is_named_optical(child) and pose.is_near(BODY_FROM_OPTICAL, math.inf, _SAME_AXES_RAD):
            raise NoDepth(
                f"the image's frame {frame_id!r} is an x-forward body frame, since TF has the "
                f"optical frame {child!r} below it; set optical_frame (--optical-frame) to the "
                "camera's z-forward frame"
            )
    if not is_named_optical(frame_id) and _BODY_FRAME.search(frame_id):
        raise NoDepth(
            f"the image's frame {frame_id!r} is named like an x-forward body frame; give Gazebo's "
            "camera an <optical_frame_id>, or set optical_frame (--optical-frame) to the camera's "
            "z-forward frame, which may be this one"
        )


def check_same_view(colour: Intrinsics, depth_info: Any, is_rectified: bool) -> None:
    """Unless it is known to be rectified, depth may follow either its K and D, or its P."""
    if not (np.any(depth_info.k) or np.any(depth_info.p)):
        return  # an uncalibrated CameraInfo says nothing
    views = [intrinsics_of(depth_info, kind) for kind in {True, is_rectified}]
    if any(view.agrees_with(colour) and _distorts_alike(view, colour) for view in views):
        return
    if is_rectified or any(view.agrees_with(colour) for view in views):
        raise NoDepth(
            "depth is not aligned to colour: they differ in distortion or rectification; take the "
            "rectified colour topic, or say what the image is with rectified (--rectified)"
        )
    raise NoDepth(
        "depth is not aligned to colour: the two cameras' intrinsics differ; take the driver's "
        "aligned depth, or name its own CameraInfo with depth_camera_info (--depth-info-topic)"
    )


def check_same_lens(colour_info: Any, depth_info: Any | None) -> None:
    """Both images of a stereo pair carry the left frame's id, and only P tells them apart.

    Depth that has no CameraInfo is taken to be the left camera's, as stereo_image_proc's is.
    """
    offset_m = stereo_offset_m(colour_info)
    if depth_info is not None:
        offset_m = offset_m - stereo_offset_m(depth_info)
    if (baseline_m := np.linalg.norm(offset_m)) > _ONE_PLACE_M:
        raise NoDepth(
            "depth is not aligned to colour: by Tx and Ty in CameraInfo's P, they come from two "
            f"cameras of a stereo pair, {baseline_m * 1000:.0f} mm apart; use the image that the "
            "depth was computed for, which is usually the left one"
        )


def check_can_register(
    lens: Intrinsics, colour: Intrinsics, colour_from_depth: Transform, topic: str
) -> None:
    """Refuses a depth frame whose name in TF cannot be where its pixels were measured."""
    if colour_from_depth.axes[2, 2] < _SIDE_BY_SIDE:
        raise NoDepth(
            "by TF it looks over 45 degrees away from the image, so one of the two frames is not "
            "a z-forward optical frame"
        )
    if is_apart(colour_from_depth) and names_aligned_depth(topic) and lens.agrees_with(colour):
        raise NoDepth(
            "its topic and intrinsics say that it is aligned, but TF puts it elsewhere; "
            "take the driver's unaligned depth, or correct its frame id"
        )


def is_apart(colour_from_depth: Transform) -> bool:
    return math.hypot(*colour_from_depth.translation) > _ONE_PLACE_M


def _distorts_alike(first: Intrinsics, second: Intrinsics) -> bool:
    steps = np.linspace(0.1, 0.9, 5)
    columns, rows = steps * second.width, steps[:, None] * second.height
    rays = first.at_size(second.width, second.height).rays(columns, rows)
    shift = np.abs(rays - second.rays(columns, rows)).max() * second.fx / second.width
    return bool(shift <= _MOST_DISTORTION_SHIFT)
