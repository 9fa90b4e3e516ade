"""Whole-image binary masks, held run-length encoded until they are needed."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from pycocotools import mask as rle

from affordance_perception.structures.arrays import Array
from affordance_perception.structures.boxes import Box
from affordance_training.data.fields import points_near


@dataclass(frozen=True)
class Mask:
    height: int
    width: int
    counts: str

    @classmethod
    def encode(cls, pixels: Array) -> "Mask":
        return cls._from_rle(rle.encode(np.asfortranarray(pixels, dtype=np.uint8)))

    @classmethod
    def from_coco(cls, segmentation: Any, height: int, width: int) -> "Mask":
        """Takes polygons, or run lengths as a string or a list."""
        if isinstance(segmentation, list):
            is_flat = any(np.isscalar(each) for each in segmentation[:1])
            given = [segmentation] if is_flat else segmentation
            shapes = [points_near(each, width, height) for each in given]
            polygons = [each.ravel().tolist() for each in shapes if len(each) >= 3]
            if not polygons:
                return cls.encode(np.zeros((height, width), bool))
            return cls._from_rle(rle.merge(rle.frPyObjects(polygons, height, width)))
        if [float(side) for side in segmentation["size"]] != [height, width]:
            raise ValueError(f"a mask's size is {segmentation['size']}, not {[height, width]}")
        if isinstance(segmentation["counts"], list):
            counts = list(map(int, segmentation["counts"]))
            if sum(counts) != height * width or min(counts) < 0:
                raise ValueError("a mask's run lengths do not add up to its size")
            segmentation = rle.frPyObjects(
                {"size": [height, width], "counts": counts}, height, width
            )
        return cls._from_rle(segmentation | {"size": [height, width]})

    @classmethod
    def union(cls, masks: Sequence["Mask"]) -> "Mask":
        return cls._from_rle(rle.merge([mask.to_coco() for mask in masks]))

    @classmethod
    def _from_rle(cls, encoded: Any) -> "Mask":
        height, width = encoded["size"]
        counts = encoded["counts"]
        return cls(int(height), int(width), counts if isinstance(counts, str) else counts.decode())

    def without(self, others: Sequence["Mask"]) -> "Mask":
        return Mask.encode(self.decode() & ~Mask.union(others).decode()) if others else self

    def to_coco(self) -> Any:
        return {"size": [self.height, self.width], "counts": self.counts}

    def decode(self) -> Array:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", DeprecationWarning)  # pycocotools beside NumPy 2
            return np.ascontiguousarray(rle.decode(self.to_coco()), dtype=bool)

    @property
    def area(self) -> int:
        return int(rle.area(self.to_coco()))

    @property
    def box(self) -> Box:
        x, y, width, height = rle.toBbox(self.to_coco()).tolist()
        return x, y, x + width, y + height
