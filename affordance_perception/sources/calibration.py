"""Intrinsics from CameraInfo messages and from calibration files."""

from pathlib import Path
from typing import Any

import numpy as np

from affordance_perception.errors import AffordanceError
from affordance_perception.structures.camera import Intrinsics, NoDepth
from affordance_perception.yaml_files import read_yaml


def intrinsics_of(info: Any, rectified: bool = False) -> Intrinsics:
    """K and D describe a raw image, and P a rectified one. Either stands in for a zero one."""
    k, p = np.asarray(info.k, float).reshape(3, 3), np.asarray(info.p, float).reshape(3, 4)[:, :3]
    distortion = () if rectified else tuple(map(float, info.d))
    choices = [(k, distortion), (p, ())]
    for matrix, coefficients in reversed(choices) if rectified else choices:
        if np.isfinite(matrix).all() and matrix[0, 0] > 0 and matrix[1, 1] > 0:
            roi = info.roi  # binning only scales the image, which `Intrinsics.at_size` follows
            cropped = roi.width > 0 and roi.height > 0
            return Intrinsics(
                int(roi.width if cropped else info.width),
                int(roi.height if cropped else info.height),
                float(matrix[0, 0]),
                float(matrix[1, 1]),
                float(matrix[0, 2] - roi.x_offset * cropped),
                float(matrix[1, 2] - roi.y_offset * cropped),
                coefficients,
                info.distortion_model,
            )
    raise NoDepth("camera_info has neither K nor P: the camera is not calibrated")


def read_intrinsics(path: Path) -> Intrinsics:
    """Takes Open3D's JSON, camera_calibration's YAML, or a CameraInfo's fields as YAML or JSON."""
    try:
        fields = {key.lower(): value for key, value in read_yaml(path).items()}

        def numbers(*keys: str) -> Any:
            found: Any = next((fields[key] for key in keys if key in fields), [])
            return np.array(found["data"] if isinstance(found, dict) else found, float).ravel()

        k = numbers("k", "camera_matrix", "intrinsic_matrix")
        if k.size != 9:
            raise ValueError("it needs nine numbers under k, camera_matrix or intrinsic_matrix")
        by_columns = not k[[2, 5]].any()
        fx, fy, cx, cy = k[[0, 4, 6, 7] if by_columns else [0, 4, 2, 5]].tolist()
        width, height = (
            int(fields.get(key) or fields[f"image_{key}"]) for key in ("width", "height")
        )
        distortion = tuple(numbers("d", "distortion_coefficients").tolist())
        return Intrinsics(
            width, height, fx, fy, cx, cy, distortion, fields.get("distortion_model", "")
        )
    except KeyError as error:
        raise AffordanceError(f"{path}: the intrinsics lack {error}") from error
    except (ValueError, TypeError, AttributeError, NoDepth) as error:
        raise AffordanceError(f"{path}: cannot read the intrinsics: {error}") from error
