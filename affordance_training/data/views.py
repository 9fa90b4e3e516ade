"""An augmented image with its targets: what the losses are computed on."""

from dataclasses import dataclass

from affordance_perception.structures.arrays import Array, Rgb
from affordance_perception.structures.boxes import Box

LabelSet = tuple[str, ...] | None
"""The labels that a pixel may have. None stands for any that its class allows."""


@dataclass(frozen=True, eq=False)
class Target:
    class_name: str
    box: Box
    ignore: bool
    regions: Array | None = None
    """uint8 indices into `label_sets`, the size of the box; 0 is outside the object."""
    label_sets: tuple[LabelSet, ...] = ()


@dataclass(frozen=True, eq=False)
class View:
    rgb: Rgb
    targets: tuple[Target, ...]
    complete_for: frozenset[str] | None
