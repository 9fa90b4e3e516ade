"""Intrinsics from a CameraInfo's fields, whether a topic, a bag or a file brought them."""

import re
from dataclasses import replace
from typing import Any

import numpy as np

from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import Intrinsics, NoDepth

_MODEL_NAMES = {  # Kalibr's, OpenCV's and librealsense's, the last as its ROS driver takes them
    r"radtan|radialtangential|opencv|plumbbob|(inverse|modified)?brownconrady": "plumb_bob",
    r"equi|equidistant|(opencv)?fisheye|kannalabrandt\d?": "equidistant",
}
_USUAL_SIZES = np.array(
    [
        size.split("x")
        for size in "320x180 320x240 424x240 480x270 640x360 640x400 640x480 752x480 800x600 "
        "848x480 960x540 1024x768 1280x720 1280x800 1280x960 1280x1024 1440x1080 1600x1200 "
        "1920x1080 1920x1200 2048x1536 2560x1440 3840x2160".split()
    ],
    float,
)
_CENTRED, _FAR_OFF = 1.22, 1.3  # ratios between an image's side and the side that K implies


def intrinsics_of(info: Any, rectified: bool = False) -> Intrinsics:
    """K and D describe a raw image, and P a rectified one. Either stands in for a zero one."""
    k, p = np.asarray(info.k, float).reshape(3, 3), np.asarray(info.p, float).reshape(3, 4)[:, :3]
    distortion = () if rectified else tuple(map(float, info.d))
    choices = [(k, distortion), (p, ())]
    for matrix, coefficients in reversed(choices) if rectified else choices:
        if np.isfinite(matrix).all() and matrix[0, 0] > 0 and matrix[1, 1] > 0:
            fx, fy, cx, cy = matrix.flat[[0, 4, 2, 5]].tolist()
            size, model = (int(info.width), int(info.height)), _ros_name(info.distortion_model)
            sensor = Intrinsics(*size, fx, fy, cx, cy, coefficients, model)
            view = _cropped(sensor, info.roi)
            if _is_for_another_size(sensor) and _is_for_another_size(view):
                raise NoDepth(
                    f"the intrinsics are not for the {size[0]}x{size[1]} pixels that they state: "
                    f"their principal point is ({cx:g}, {cy:g}); calibrate at this resolution"
                )
            return _binned(view, int(info.binning_x) or 1, int(info.binning_y) or 1)
    raise NoDepth("camera_info has neither K nor P: the camera is not calibrated")


def stereo_offset_m(info: Any) -> Array:
    """The camera's x and y in the first camera of its stereo pair; zero for any other camera."""
    p = np.asarray(info.p, float).reshape(3, 4)
    if not (np.isfinite(p).all() and p[0, 0] > 0 and p[1, 1] > 0):
        return np.zeros(2)
    return np.asarray(-p[:2, 3] / p.diagonal()[:2])


def is_centred(intrinsics: Intrinsics) -> bool:
    """Whether the principal point is within about a tenth of each side of the middle."""
    ratios = _implied_size(intrinsics) / (intrinsics.width, intrinsics.height)
    return bool(((ratios > 1 / _CENTRED) & (ratios < _CENTRED)).all())


def _implied_size(intrinsics: Intrinsics) -> Any:
    return np.array([intrinsics.cx, intrinsics.cy]) * 2 + 1


def _is_for_another_size(intrinsics: Intrinsics) -> bool:
    """Drivers load a calibration made at another resolution, and state the current one.

    An off-centre principal point does not prove that, as crops and stereo pairs have one. It must
    be the middle of a scaled copy of the image, or of a size that cameras have.
    """
    if is_centred(intrinsics):
        return False
    if max(abs(intrinsics.cx), abs(intrinsics.cy)) <= 1:  # unset, or in shares of the image
        return True
    implied = _implied_size(intrinsics)
    low, high = sorted(implied / (intrinsics.width, intrinsics.height))
    is_scaled = high < 1.12 * low and (high < 1 / _FAR_OFF or low > _FAR_OFF)
    return bool(is_scaled or (np.abs(implied / _USUAL_SIZES - 1) < 0.06).all(axis=1).any())


def _cropped(sensor: Intrinsics, roi: Any) -> Intrinsics:
    if roi.width <= 0 or roi.height <= 0:
        return sensor
    cx, cy = sensor.cx - int(roi.x_offset), sensor.cy - int(roi.y_offset)
    return replace(sensor, width=int(roi.width), height=int(roi.height), cx=cx, cy=cy)


def _binned(view: Intrinsics, across: int, down: int) -> Intrinsics:
    if across == down:  # that only scales the image, which `Intrinsics.at_size` follows
        return view
    return replace(
        view,
        width=view.width // across,
        height=view.height // down,
        fx=view.fx / across,
        fy=view.fy / down,
        cx=(view.cx + 0.5) / across - 0.5,
        cy=(view.cy + 0.5) / down - 0.5,
    )


def _ros_name(model: str) -> str:
    letters = re.sub(r"^distortion|[\W_]", "", model.lower())
    return next((name for key, name in _MODEL_NAMES.items() if re.fullmatch(key, letters)), model)
