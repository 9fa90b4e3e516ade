"""Depth and calibration files, matched to images."""

from collections import defaultdict
from collections.abc import Collection, Container, Sequence
from functools import lru_cache
from pathlib import Path

from affordance_perception.errors import AffordanceError
from affordance_perception.sources.calibration_files import Calibration
from affordance_perception.sources.calibration_formats import CALIBRATION_ENDINGS
from affordance_perception.sources.folders import find_files
from affordance_perception.sources.image_files import DEPTH_ENDINGS, read_depth_image
from affordance_perception.sources.image_messages import depth_in_metres
from affordance_perception.structures.camera import DepthImage, NoDepth

_PREFERRED = {".png", ".tif", ".tiff", ".json", ".yaml", ".yml"}  # where a stem has several files
_MOST_METRES = 50


class DepthFiles:
    """Depth and intrinsics for images. Each is one file, or a folder with the same stems."""

    def __init__(self, depth: Path, intrinsics: Path, scale: float, images: Sequence[Path]) -> None:
        if len(images) > 1 and not depth.is_dir():
            raise AffordanceError(f"{depth}: several images need a folder of depth files")
        by_stem = dict[str, Path]()
        for image in images:
            if (other := by_stem.setdefault(image.stem, image)) != image:
                raise AffordanceError(
                    f"{other} and {image} share a name, so depth cannot be matched to them"
                )
        self._depth = _Companions(depth, DEPTH_ENDINGS, {each.resolve() for each in images})
        self._intrinsics = _Companions(intrinsics, CALIBRATION_ENDINGS)
        self._scale, self._calibration = scale, lru_cache(maxsize=1)(Calibration)
        if not intrinsics.is_dir():
            self._calibration(intrinsics)  # a mistyped name is then refused once, and at once

    def read(
        self, image: Path, width: int, height: int, rectified: bool = False, radial: bool = False
    ) -> DepthImage:
        calibration = self._calibration(self._intrinsics.of(image))
        intrinsics, own_scale = calibration.read((width, height), image.stem, rectified)
        stored = read_depth_image(self._depth.of(image))
        if stored.dtype.kind == "f" and (stored > _MOST_METRES).sum() <= (stored > 0).sum() / 2:
            own_scale = 0.0  # it is for the sensor's units, and these are metres already
        try:
            depth_m = depth_in_metres(stored, self._scale or own_scale)
            return DepthImage.aligned(depth_m, intrinsics.at_size(width, height), radial)
        except NoDepth as error:
            raise AffordanceError(f"{image}: {error}") from error


class _Companions:
    def __init__(self, path: Path, endings: Collection[str], skipped: Container[Path] = ()) -> None:
        self._path, self._by_stem = path, defaultdict(list)
        for file in find_files(path, endings):
            if file.resolve() not in skipped:
                self._by_stem[file.stem].append(file)

    def of(self, image: Path) -> Path:
        found = self._by_stem[image.stem] if self._path.is_dir() else [self._path]
        found = [file for file in found if file.suffix.lower() in _PREFERRED] or found
        if len(found) != 1:
            raise AffordanceError(f"{image}: {len(found)} files in {self._path} have its name")
        return found[0]
