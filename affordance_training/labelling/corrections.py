"""A reviewer's corrections to single objects.

They are applied after the teachers have run, so editing them needs no teacher and leaves a
recipe's kept labels valid. Like a review, they hold no pixels.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch
from pydantic import model_validator
from torchvision.ops import box_iou

from affordance_perception.errors import AffordanceError
from affordance_perception.model.vocabulary import BODY
from affordance_perception.settings import Settings
from affordance_perception.structures.boxes import Box
from affordance_perception.yaml_files import read_yaml
from affordance_training.data.masks import Mask
from affordance_training.data.names import affordance_name
from affordance_training.data.records import ImageRecord, Instance, Name, PartAnnotation
from affordance_training.labelling.review import Pattern, Polygon, matches

_LEAST_IOU = 0.6
_UNKNOWN = "unknown"


class Correction(Settings):
    """Replaces one object's parts. With only a box, the object's parts become unknown.

    A label is an affordance, several that are joined by " or ", or "unknown".
    """

    box: Box
    """Selects the object whose box overlaps this one most."""
    name: Name | None = None
    """Its class, if the given one is wrong."""
    parts: dict[Name, list[Polygon]] = {}
    """Rough polygons for each label, which are cut to the outline. A later label wins."""
    rest: Name = _UNKNOWN
    """The label of the pixels that lie in no polygon."""
    traced: bool = False
    """The polygons follow the object's edge, and together replace its outline and its box."""
    new: bool = False
    """Adds an object that has no label yet."""
    wrong_outline: bool = False
    """The object keeps only its box."""
    ignore: bool = False
    """The object is neither an example nor background, as suits one whose box is wrong."""

    @model_validator(mode="after")
    def _is_complete(self) -> "Correction":
        if self.new and not self.name:
            raise ValueError("a new object needs a name")
        if self.traced and not any(self.parts.values()):
            raise ValueError("a traced object needs polygons")
        return self

    def applied_to(self, instance: Instance, image: ImageRecord) -> Instance:
        name, ignore = self.name or instance.class_name, self.ignore or instance.ignore
        instance = replace(instance, class_name=name, ignore=ignore)
        if self.traced:
            edges = [polygon for polygons in self.parts.values() for polygon in polygons]
            traced = Mask.from_coco(edges, image.height, image.width)
            instance = replace(instance, box=traced.box, outline=traced)
        outline = instance.outline
        if self.wrong_outline or not outline:
            return replace(instance, outline=None, parts=None, doubtful=None)
        if not self.parts and self.rest == _UNKNOWN:
            return replace(instance, parts=None, doubtful=None)
        left, regions = outline.decode(), {}
        for label, polygons in reversed(self.parts.items()):
            regions[label] = left & Mask.from_coco(polygons, outline.height, outline.width).decode()
            left &= ~regions[label]
        regions[self.rest] = regions.get(self.rest, False) | left
        masks = {label: Mask.encode(pixels) for label, pixels in regions.items() if pixels.any()}
        parts = tuple(
            PartAnnotation(tuple(map(affordance_name, label.split(" or "))), mask)
            for label, mask in masks.items()
            if label not in (_UNKNOWN, BODY)  # datasets store the body as the pixels in no part
        )
        return replace(instance, parts=parts, doubtful=masks.get(_UNKNOWN))


class Corrections(Settings):
    images: dict[Pattern, list[Correction]] = {}
    people: dict[Pattern, list[Box]] = {}
    """Rough boxes of people who have no label, so that they are not taught as "nobody"."""

    @classmethod
    def read(cls, path: Path) -> "Corrections":
        return cls.parse(read_yaml(path), path)

    def applied_to(self, images: Sequence[ImageRecord]) -> list[ImageRecord]:
        """An entry that fits no image or object is an error, since a wrong label would remain."""
        results = list(images)
        for pattern in self.images | self.people:
            places = [n for n, image in enumerate(results) if matches(image, [pattern])]
            if not places:
                raise AffordanceError(f"the corrections name {pattern!r}, which matches no image")
            for place in places:
                image = _corrected(results[place], self.images.get(pattern, ()))
                people = (Instance("person", box) for box in self.people.get(pattern, ()))
                results[place] = replace(image, instances=(*image.instances, *people))
        return results


def _corrected(image: ImageRecord, corrections: Sequence[Correction]) -> ImageRecord:
    instances = list(image.instances)
    boxes = torch.tensor([each.box for each in instances]).reshape(-1, 4)
    for correction in corrections:
        if correction.new:
            instances.append(correction.applied_to(Instance("", correction.box), image))
            continue
        overlaps = box_iou(torch.tensor([correction.box]), boxes)[0]
        if not (overlaps >= _LEAST_IOU).any():
            raise AffordanceError(f"{image.path}: no object has the corrected box {correction.box}")
        index = int(overlaps.argmax())
        instances[index] = correction.applied_to(instances[index], image)
    return replace(image, instances=tuple(instances))
