"""Depth and calibration files, matched to images."""

from collections import defaultdict
from collections.abc import Collection, Container, Sequence
from functools import lru_cache
from pathlib import Path

from affordance_perception.errors import AffordanceError
from affordance_perception.sources.calibration_files import Calibration
from affordance_perception.sources.calibration_formats import CALIBRATION_ENDINGS
from affordance_perception.sources.folders import find_files
from affordance_perception.sources.image_messages import depth_in_metres
from affordance_perception.sources.pictures import DEPTH_ENDINGS, read_depth_picture
from affordance_perception.structures.camera import DepthImage, NoDepth

_PREFERRED = {".png", ".tif", ".tiff", ".json", ".yaml", ".yml"}  # where a stem has several files
_MOST_METRES = 50


class DepthFiles:
    """Depth and intrinsics for images. Each is one file, or a folder with the same stems."""

    def __init__(
        self, depth: Path, intrinsics: Path, scale: float, pictures: Sequence[Path]
    ) -> None:
        if len(pictures) > 1 and not depth.is_dir():
            raise AffordanceError(f"{depth}: several images need a folder of depth files")
        by_stem = dict[str, Path]()
        for picture in pictures:
            if (other := by_stem.setdefault(picture.stem, picture)) != picture:
                raise AffordanceError(
                    f"{other} and {picture} share a name, so depth cannot be matched to them"
                )
        self._depth = _Companions(depth, DEPTH_ENDINGS, {each.resolve() for each in pictures})
        self._intrinsics = _Companions(intrinsics, CALIBRATION_ENDINGS)
        self._scale, self._calibration = scale, lru_cache(maxsize=1)(Calibration)
        if not intrinsics.is_dir():
            self._calibration(intrinsics)  # a mistyped name is then refused once, and at once

    def read(
        self, picture: Path, width: int, height: int, rectified: bool = False, radial: bool = False
    ) -> DepthImage:
        calibration = self._calibration(self._intrinsics.of(picture))
        intrinsics, own_scale = calibration.read((width, height), picture.stem, rectified)
        stored = read_depth_picture(self._depth.of(picture))
        if stored.dtype.kind == "f" and (stored > _MOST_METRES).sum() <= (stored > 0).sum() / 2:
            own_scale = 0.0  # it is for the sensor's units, and these are metres already
        try:
            depth_m = depth_in_metres(stored, self._scale or own_scale)
            return DepthImage.aligned(depth_m, intrinsics.at_size(width, height), radial)
        except NoDepth as error:
            raise AffordanceError(f"{picture}: {error}") from error


class _Companions:
    def __init__(self, path: Path, endings: Collection[str], skipped: Container[Path] = ()) -> None:
        self._path, self._by_stem = path, defaultdict(list)
        for file in find_files(path, endings):
            if file.resolve() not in skipped:
                self._by_stem[file.stem].append(file)

    def of(self, picture: Path) -> Path:
        found = self._by_stem[picture.stem] if self._path.is_dir() else [self._path]
        found = [file for file in found if file.suffix.lower() in _PREFERRED] or found
        if len(found) != 1:
            raise AffordanceError(f"{picture}: {len(found)} files in {self._path} have its name")
        return found[0]
