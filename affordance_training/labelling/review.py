"""A reviewer's decisions on proposed labels. They hold no pixels, so they can be kept in git."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from glob import escape
from pathlib import Path
from typing import Annotated

import numpy as np
from pydantic import AfterValidator, Field, NonNegativeInt, field_validator

from affordance_perception.errors import AffordanceError
from affordance_perception.settings import Settings
from affordance_perception.structures.boxes import Box, long_side
from affordance_perception.yaml_files import read_yaml
from affordance_training.data.masks import Mask
from affordance_training.data.records import ImageRecord, Instance, Name, PartAnnotation

Pattern = Annotated[str, Field(min_length=1), AfterValidator(lambda text: text.replace("\\", "/"))]
"""The end of an image's path, in which * stands for any part of a name."""
Polygon = Annotated[list[float], Field(min_length=6)]


class DrawnObject(Settings):
    name: Name
    box: Box
    ignore: bool = False
    parts: dict[Name, Polygon] | None = None
    """Rough polygons, x, y, x, y..., that are cut to the object's outline. A later one wins."""

    @field_validator("box")
    @classmethod
    def _has_area(cls, box: Box) -> Box:
        if box[2] <= box[0] or box[3] <= box[1]:
            raise ValueError("a box is x0, y0, x1, y1, with x1 above x0 and y1 above y0")
        return box

    def instance(self, image: ImageRecord) -> Instance:
        x0, y0, x1, y1 = np.clip(self.box, 0, [image.width, image.height] * 2).tolist()
        if x1 - x0 < 1 or y1 - y0 < 1:
            raise AffordanceError(f"{image.path}: the reviewed box {self.box} is outside the image")
        parts = self.parts and tuple(
            PartAnnotation((name,), Mask.from_coco([polygon], image.height, image.width))
            for name, polygon in self.parts.items()
        )
        return Instance(self.name, (x0, y0, x1, y1), parts=parts or None, ignore=self.ignore)


class Review(Settings):
    only: list[Pattern] = []
    """If given, the images to label, with those under `validation`."""
    reject: list[Pattern] = []
    complete: list[Pattern] = []
    """Images in which no object was missed."""
    incomplete: list[Pattern] = []
    """Images whose given or reviewed objects leave some out, unless also under `complete`."""
    validation: list[Pattern] = []
    no_parts: list[Pattern] = []
    """Images whose boxes and outlines are right, but not their parts."""
    boxes_only: list[Pattern] = []
    only_classes: list[Name] = []
    """If given, objects of other classes keep the labels that they came with."""
    least_side: NonNegativeInt = 0
    """So does an object whose box's longer side is under this many pixels."""
    bare: list[Name] = []
    """Classes that have no parts, such as a box or a banana. They need not be labelled classes."""
    uniform: dict[Name, Name] = {}
    """Classes whose whole surface has one affordance, such as a pen."""
    solid: list[Name] = []
    """Classes whose outlines have no holes, such as a racket with its strings."""
    looped: list[Name] = []
    """Classes with finger holes, such as scissors."""
    convex: list[Name] = []
    """Affordances that have no dents, such as a screen."""
    objects: dict[Pattern, list[DrawnObject]] = {}
    """Every object in an image, in place of the proposals."""

    @classmethod
    def read(cls, path: Path) -> "Review":
        return cls.parse(read_yaml(path), path)

    def wants(self, image: ImageRecord) -> bool:
        chosen = not self.only or matches(image, self.only + self.validation)
        return chosen and not matches(image, self.reject)

    def covers(self, instance: Instance) -> bool:
        chosen = not self.only_classes or instance.class_name in self.only_classes
        return chosen and long_side(instance.box) >= self.least_side

    def corrected(self, image: ImageRecord) -> ImageRecord | None:
        for pattern, objects in self.objects.items():
            if matches(image, [pattern]):
                instances = tuple(each.instance(image) for each in objects)
                return replace(image, instances=instances, complete_for=None)
        return None

    def check_against(self, images: Sequence[ImageRecord]) -> None:
        """A misspelt name would leave a bad image in, or a validation image in training."""
        lists = (
            self.only,
            self.reject,
            self.complete,
            self.incomplete,
            self.validation,
            self.no_parts,
            self.boxes_only,
        )
        for pattern in (pattern for patterns in (*lists, self.objects) for pattern in patterns):
            if not any(matches(image, [pattern]) for image in images):
                raise AffordanceError(f"the review names {pattern!r}, which matches no image")


def matches(image: ImageRecord, patterns: Iterable[str]) -> bool:
    path, name = image.path, image.path.name
    return any(
        ("*" in pattern or pattern.endswith(name))
        and path.absolute().match(escape(pattern).replace("[*]", "*"))
        for pattern in patterns
    )
