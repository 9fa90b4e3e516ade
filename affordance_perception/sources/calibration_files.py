"""Calibration files of any maker, brought into a CameraInfo's fields and read as the node does."""

import re
from collections.abc import Iterator
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np

from affordance_perception.errors import AffordanceError
from affordance_perception.sources.calibration import intrinsics_of, is_centred
from affordance_perception.sources.calibration_formats import FORMATS, numbers_in, read_documents
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import Intrinsics, NoDepth

# Keys as patterns. They are met in lower case, with only their letters and digits.
_K = r"k|camk|mtx|cam(era)?matrix|(camera)?intrinsics?(matrix)?"
_P = r"p|projection(matrix)?"
_D = r"d|coeffs|(cam)?dist(ortion)?(coeff?(icient)?s?|param(eter)?s)?"
_PINHOLE = r"(camera)?fx|flx", r"(camera)?fy|fly", r"(camera)?cx|ppx", r"(camera)?cy|ppy"
_STEREO_K = rf"({_K}|m)(\d|l|r|left|right)|(left|right)({_K})"
_REALSENSE_MODELS = {"0": "", "1": "radtan", "2": "radtan", "4": "radtan", "5": "equidistant"}


class _Camera:
    """One camera's part of a file, within the parts that enclose it."""

    def __init__(self, fields: dict[Any, Any], name: str, outer: "_Camera | None") -> None:
        self.name, self._outer = name, outer
        self._fields = [(re.sub(r"[\W_]", "", str(k).lower()), v) for k, v in fields.items()]

    def own(self, key: str) -> list[Any]:
        """Matrices are unwrapped. Other mappings are not values, but may be cameras."""
        found = (value for name, value in self._fields if re.fullmatch(key, name))
        found = (value.get("data") if isinstance(value, dict) else value for value in found)
        return [value for value in found if value is not None and value != ""]

    def get(self, key: str) -> Any:
        found = self.own(key)
        if any(value != found[0] for value in found[1:]):
            names = [name for name, _ in self._fields if re.fullmatch(key, name)]
            raise ValueError(f"its {' and '.join(names)} differ; keep one")
        return found[0] if found else self._outer and self._outer.get(key)

    def numbers(self, key: str) -> Array:
        value = self.get(key)
        if isinstance(value, str):
            value = numbers_in(value) or value
        return np.array([] if value is None else value, float).ravel()

    def number(self, key: str) -> float:
        """0 if there is none."""
        values = self.numbers(key)
        if len(values) > 1 or not np.isfinite(values).all():
            raise ValueError(f"{self.get(key)} is not a single number")
        return float(values.sum())

    def part(self, key: str) -> "_Camera":
        found = (v for name, v in self._fields if re.fullmatch(key, name) and isinstance(v, dict))
        return _Camera(next(found, {}), self.name, None)


class Calibration:
    """A file, or fx,fy,cx,cy as typed."""

    def __init__(self, path: Path) -> None:
        self._path, documents = path, read_documents(path)
        self._cameras = [camera for each in documents for camera in _cameras(each, "", None)]
        # BOP's scene_camera.json has an entry for each image, under its number.
        self._by_image = {
            int(each.name): each
            for each in self._cameras
            if each.name.isdecimal() and each.own("camk")
        }

    def read(
        self, size: tuple[int, int] | None = None, stem: str = "", rectified: bool = False
    ) -> tuple[Intrinsics, float]:
        """For an image of that size and name. Also metres per depth unit, or 0 if unsaid."""
        own = self._by_image.get(int(stem)) if stem.isdecimal() else None
        try:
            found = {
                (_intrinsics(each, size, rectified), _depth_scale(each)): each.name
                for each in ([own] if own else self._cameras)
            }
            if not found:
                raise ValueError(
                    f"it has no camera matrix (k, camera_matrix), nor fx, fy, cx, cy. {FORMATS}"
                )
            if len(found) > 1:
                names = ", ".join(filter(None, list(found.values())[:5])) or len(found)
                raise ValueError(f"it holds several cameras ({names}); keep the image's alone")
        except (ValueError, TypeError, OverflowError, NoDepth) as error:
            raise AffordanceError(f"{self._path}: cannot use the calibration: {error}") from error
        return next(iter(found))


def read_intrinsics(path: Path) -> Intrinsics:
    """Of a file that states its image's size."""
    return Calibration(path).read()[0]


def _cameras(value: Any, name: str, outer: _Camera | None) -> Iterator[_Camera]:
    if isinstance(value, dict):
        camera = _Camera(value, name, outer)
        if camera.own(f"{_K}|{_P}|{_PINHOLE[0]}") or _is_stereo(camera):
            yield camera
        for key, inner in value.items():
            yield from _cameras(inner, f"{name}.{key}".lstrip("."), camera)
    elif isinstance(value, list):
        for number, inner in enumerate(value):
            yield from _cameras(inner, f"{name}[{number}]", outer)


def _is_stereo(camera: _Camera) -> bool:
    """K1 and K2 are a stereo pair's matrices, and k1 and k2 one lens's distortion."""
    values = (numbers_in(str(each)) for each in camera.own(_STEREO_K))
    return any(len(each) == 9 for each in values)


def _intrinsics(camera: _Camera, image: tuple[int, int] | None, rectified: bool) -> Intrinsics:
    stated, roi = _size(camera), camera.part("roi")
    if not (size := stated or image):
        raise ValueError("it lacks the image's width and height")
    k, p, (distortion, model) = _matrix(camera), camera.numbers(_P), _distortion(camera)
    if p.size not in (0, 12):
        raise ValueError(f"its projection matrix has {p.size} numbers, not 12")
    window = {"x_offset": "xoffset", "y_offset": "yoffset", "width": "width", "height": "height"}
    info = SimpleNamespace(
        width=size[0],
        height=size[1],
        k=k,
        p=p if p.size else np.zeros(12),
        d=distortion,
        distortion_model=model,
        binning_x=camera.number("binningx"),
        binning_y=camera.number("binningy"),
        roi=SimpleNamespace(**{field: roi.number(key) for field, key in window.items()}),
    )
    if not stated and k[0, 0] > 0 and not is_centred(Intrinsics(*size, *k.flat[[0, 4, 2, 5]])):
        raise ValueError(
            f"it states no size, and its principal point ({k[0, 2]:g}, {k[1, 2]:g}) is far from "
            f"the middle of this {size[0]}x{size[1]} image; use a file with width and height"
        )
    return intrinsics_of(info, rectified)


def _size(camera: _Camera) -> tuple[int, int] | None:
    sides = [camera.number(f"(image|img|camera)?({s}|{s[0]})") for s in ("width", "height")]
    if not any(sides):
        sides = camera.numbers("resolution|(image|img)size").tolist()
    if sides and (len(sides) != 2 or any(side < 1 or side % 1 for side in sides)):
        raise ValueError(f"its width and height must be two whole numbers, not {sides}")
    return (int(sides[0]), int(sides[1])) if sides else None


def _matrix(camera: _Camera) -> Array:
    """K, or zeros for a file that has only P."""
    if _is_stereo(camera):
        raise ValueError("it holds several cameras; keep the image's alone, as camera_matrix")
    kind = str(camera.get("cameramodel") or "pinhole")
    if not kind.lower().startswith(("pinhole", "opencv", "perspective")):
        raise ValueError(f"the camera model {kind!r} is not supported; rectify the image")
    k = camera.numbers(_K)
    if not k.size:
        k = np.concatenate([camera.numbers(key) for key in _PINHOLE])
    if k.size == 4:
        return np.array([[k[0], 0, k[2]], [0, k[1], k[3]], [0, 0, 1]])
    if not k.any():
        return np.zeros((3, 3))
    if k.size in (9, 12, 16):
        matrix = k.reshape(-1, 3 if k.size == 9 else 4)[:3, :3]
        for each in (matrix, matrix.T):  # Open3D and MATLAB store it by columns
            if [each[1, 0], *each[2]] == [0, 0, 0, 1] and abs(each[0, 1]) <= 0.01 * each[0, 0]:
                return each
    raise ValueError(
        f"its {k.size} numbers are neither fx, fy, cx, cy nor a matrix fx 0 cx, 0 fy cy, 0 0 1"
    )


def _distortion(camera: _Camera) -> tuple[list[float], str]:
    model = camera.get("dist(ortion)?(model|type)")
    model = str(camera.get("model") or "" if model is None else model)
    model = _REALSENSE_MODELS.get(model, model)
    kind = str(camera.get("cameramodel|cameratype")).lower()
    if camera.number("fisheyemodel|isfisheye") or "fisheye" in kind or "kannala" in kind:
        model = "equidistant"
    coefficients = camera.numbers(_D).tolist()
    if not coefficients:
        fisheye = re.search("equi|fisheye|kannala", model.lower())
        names = "k1 k2 k3 k4" if fisheye else "k1 k2 p1 p2 k3 k4 k5 k6"
        named = camera.part(_D) if camera.part(_D).own("k1") else camera
        if named.own("(camera)?k1"):
            coefficients = [named.number(f"(camera)?{name}") for name in names.split()]
    elif len(coefficients) == 4 and any(coefficients) and not model:
        raise ValueError(
            "four distortion coefficients may be a fisheye's or a plain lens's; "
            "add distortion_model: equidistant or plumb_bob"
        )
    return coefficients, "" if model.lower() in ("none", "pinhole") else model


def _depth_scale(camera: _Camera) -> float:
    """One key has three meanings, whose values lie orders of magnitude apart."""
    scale = camera.number("depthscale")
    if scale < 0:
        raise ValueError("its depth_scale is negative")
    if scale >= 100:
        return 1 / scale  # Open3D: units in a metre
    is_bop = scale > 0.01 or camera.own("camk")
    return scale / 1000 if is_bop else scale  # BOP: millimetres a unit; RealSense: metres
