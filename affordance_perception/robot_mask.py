"""The robot's own pixels, such as a wrist camera's fingers: their file, and their removal."""

import logging
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageOps

from affordance_perception.errors import AffordanceError
from affordance_perception.geometry.occlusion import remainder
from affordance_perception.model.vocabulary import BLADE
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.result import DetectedObject, Result

_LABEL_LEVELS = 32  # below this, values are label numbers such as 1 and 2, and not shades
_MOST_MARKED, _MOST_FAINT = 0.75, 0.2
_FRINGE_SHARE = 0.01  # of the image's width: how far a detection of the robot may pass its mask
_LEAST_CLEAR_SHARE = 0.2
_CONVENTION = "paint the robot white, and everything else black or transparent"
_log = logging.getLogger(__name__)


class RobotMask:
    """A mask image file, at any resolution that has the camera's aspect ratio."""

    def __init__(self, path: str | Path) -> None:
        """Raises AffordanceError if the file cannot be read, or is not clearly a mask."""
        self._path = path
        try:
            with Image.open(Path(path).expanduser()) as image:
                self._stored = self._scaled = _marked(ImageOps.exif_transpose(image))
        except FileNotFoundError as error:
            raise AffordanceError(f"robot_mask {Path(path).absolute()}: no such file") from error
        except Image.UnidentifiedImageError as error:
            raise AffordanceError(f"robot_mask {path}: not an image file; use a PNG") from error
        except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
            raise AffordanceError(f"robot_mask {path}: {error}") from error
        if not self._stored.any():
            _log.warning("robot_mask %s marks no pixel; %s", path, _CONVENTION)

    def at_size(self, width: int, height: int) -> Array:
        """bool, [height, width]."""
        if (scaled := self._scaled).shape == (height, width):
            return scaled
        rows, columns = self._stored.shape
        if abs(rows - columns * height / width) > max(1, 0.01 * rows):
            raise AffordanceError(
                f"robot_mask {self._path} is {columns}x{rows}, which does not have the aspect "
                f"ratio of the {width}x{height} image; draw it on an image from this camera"
            )
        stored = self._stored.view(np.uint8)
        scaled = cv2.resize(stored, (width, height), interpolation=cv2.INTER_NEAREST_EXACT) > 0
        self._scaled = scaled
        return scaled


def _marked(image: Image.Image) -> Array:
    """The pixels that differ from the darkest colour. Raises ValueError if that is unclear."""
    if image.mode.startswith(("I", "F")):
        levels = np.nan_to_num(np.asarray(image, np.float32))
    else:
        rgba = np.asarray(image.convert("RGBA"))
        colours, alpha = rgba[..., :3].astype(np.int16), rgba[..., 3]
        is_painted = alpha > alpha.max() // 2
        if not is_painted.any():
            return is_painted
        painted = colours[is_painted]
        levels = np.abs(colours - painted[painted.sum(1).argmin()]).max(2) * is_painted
        if not is_painted.all() and levels.max() < _LABEL_LEVELS:
            levels = alpha  # a layer of one colour, on a transparent background
        elif not levels.any():
            levels = colours.max(2)
    peak = float(levels.max())
    if peak < _LABEL_LEVELS and not (levels % 1).any():
        marked = levels > 0
    else:  # JPEG noise and soft brushes give shades in between, but only along the outline
        marked = levels >= peak / 2
        faint = np.count_nonzero(~marked & (levels > 0.15 * peak))
        if faint > _MOST_FAINT * min(np.count_nonzero(marked), np.count_nonzero(~marked)):
            raise ValueError(f"it has many shades, like a photograph; {_CONVENTION}")
    if marked.mean() > _MOST_MARKED:
        raise ValueError(
            f"it marks {marked.mean():.0%} of the image, so it is probably inverted; {_CONVENTION}"
        )
    return np.asarray(marked)


def without_robot(result: Result, robot: Array) -> Result:
    """Removes these pixels from every object and from `people`, and renumbers the instances.

    A detection that hardly reaches beyond them is the robot itself, and is removed whole. If it
    shows a blade there, as a knife behind the fingers may, it is kept as `unreported`.
    """
    objects, unreported, near_robot = list[DetectedObject](), list[DetectedObject](), None
    for each in (*result.objects, *result.unreported):
        kept = objects if each in result.objects else unreported
        covered = robot[each.window]
        if not each.parts:  # a box with no mask
            kept += [each] * bool(covered.mean() < 1 - _LEAST_CLEAR_SHARE)
        elif not each.mask[covered].any():
            kept.append(each)
        else:
            if near_robot is None:
                side = 2 * round(_FRINGE_SHARE * result.width) + 1
                near_robot = cv2.dilate(robot.astype(np.uint8), np.ones((side, side), np.uint8)) > 0
            is_clear = ~near_robot[each.window]
            if not (rest := remainder(each, covered, is_clear, result.affordances)):
                continue
            if each.mask[is_clear].astype(bool).sum() >= _LEAST_CLEAR_SHARE * (each.mask > 0).sum():
                kept.append(rest)
            elif any(part.affordance == BLADE for part in rest.parts):
                unreported.append(rest)
    numbered = [replace(each, instance=n) for n, each in enumerate(objects + unreported, 1)]
    return replace(
        result,
        objects=tuple(numbered[: len(objects)]),
        unreported=tuple(numbered[len(objects) :]),
        people=None if result.people is None else result.people & ~robot,
    )
