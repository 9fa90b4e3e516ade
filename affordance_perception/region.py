"""The `region` parameter: cropping an image, and moving what was found back into the whole one."""

from dataclasses import dataclass, replace

import numpy as np

from affordance_perception.errors import AffordanceError
from affordance_perception.structures.arrays import Rgb
from affordance_perception.structures.boxes import window_of
from affordance_perception.structures.result import DetectedObject, Result


@dataclass(frozen=True)
class Region:
    box: tuple[int, int, int, int] | None
    """x0, y0, x1, y1; x1 and y1 are exclusive. None for the whole image."""

    @property
    def origin(self) -> tuple[int, int]:
        return self.box[:2] if self.box else (0, 0)

    def crop(self, rgb: Rgb, name: str = "") -> Rgb:
        """`name` is the image's, for the error if the region reaches outside it."""
        if self.box is None:
            return rgb
        height, width = rgb.shape[:2]
        if self.box[2] > width or self.box[3] > height:
            corners = ",".join(map(str, self.box))
            raise AffordanceError(
                f"region {corners} reaches outside the {width}x{height} image {name}".strip()
            )
        return rgb[window_of(self.box)].copy()

    def prompt_in_crop(self, prompt: tuple[int, ...], crop: Rgb) -> tuple[int, ...]:
        """A pixel, or a box cut to the crop, in the crop's coordinates. Empty if it is outside."""
        points = np.reshape(prompt, (-1, 2)) - self.origin
        inside = points.clip(0, np.subtract(crop.shape[1::-1], len(points) == 1))
        is_inside = inside == points if len(points) == 1 else inside[0] < inside[1]
        return tuple(inside.ravel().tolist()) if is_inside.all() else ()

    def object_in_image(self, found: DetectedObject) -> DetectedObject:
        (x, y), (x0, y0, x1, y1) = self.origin, found.box
        parts = (replace(p, pixel=(p.pixel[0] + x, p.pixel[1] + y)) for p in found.parts)
        return replace(found, box=(x0 + x, y0 + y, x1 + x, y1 + y), parts=tuple(parts))

    def result_in_image(self, result: Result, rgb: Rgb) -> Result:
        """Takes the crop's result and the whole image. `people` is False outside the region."""
        if self.box is None:
            return result
        (height, width), (x0, y0, x1, y1) = rgb.shape[:2], self.box
        margins = (y0, height - y1), (x0, width - x1)
        return replace(
            result,
            width=width,
            height=height,
            objects=tuple(map(self.object_in_image, result.objects)),
            unreported=tuple(map(self.object_in_image, result.unreported)),
            people=None if result.people is None else np.pad(result.people, margins),
        )
