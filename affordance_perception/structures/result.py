"""What the detector found in one image. 2D coordinates are the source image's pixels."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Any

import cv2
import numpy as np

from affordance_perception.structures.arrays import Array
from affordance_perception.structures.boxes import window_of
from affordance_perception.structures.scene import Grasp, Opening, OrientedBox, SupportPlane

AT_LIMIT = "the model's limit on the number of objects was reached, so there may be more"


@dataclass(frozen=True)
class Match:
    """An object that fits a text query."""

    instance: int
    score: float


@dataclass(frozen=True)
class Pose:
    """In metres, in the Result's frame."""

    position: tuple[float, float, float]
    """A point on the measured surface."""
    orientation: tuple[float, float, float, float]
    """A quaternion, x, y, z, w. Its x axis is the part's long axis and its z axis the normal."""
    extents: tuple[float, float, float]


@dataclass(frozen=True)
class Part:
    """One connected patch of one affordance."""

    affordance: str
    score: float
    """The mean probability of the affordance over those pixels."""
    area: int
    pixel: tuple[int, int]
    """x and y of the point that lies deepest inside the part."""
    pose: Pose | None = None
    valid_depth: float = 0.0
    """The share of its pixels that have depth."""


@dataclass(frozen=True, eq=False)
class DetectedObject:
    instance: int
    """Counts from 1 in each image, by falling score."""
    class_id: int
    class_name: str
    score: float
    box: tuple[int, int, int, int]
    """x0, y0, x1, y1; x1 and y1 are exclusive."""
    mask: Array
    """uint8 affordance ids, the size of the box; 0 where the pixel is not this object's."""
    parts: tuple[Part, ...]
    """By affordance id, then by falling area."""
    track_id: int = 0
    """0 when untracked."""
    oriented_box: OrientedBox | None = None
    no_box: str = ""
    """Why it has none, where the scene was computed."""
    opening: Opening | None = None
    grasps: tuple[Grasp, ...] | None = None
    """Best first. None when nobody asked for them."""
    no_grasp: str = ""
    """Why they were asked for and there are none."""
    embedding: Array | None = None
    """From the image-text model, if that is on and has seen the object."""

    @property
    def window(self) -> tuple[slice, slice]:
        """The box as an index into an image."""
        return window_of(self.box)

    def pixels_of(self, part: Part) -> Array:
        """bool, the size of the box."""
        at = part.pixel[1] - self.box[1], part.pixel[0] - self.box[0]
        patches = cv2.connectedComponents((self.mask == self.mask[at]).view(np.uint8))[1]
        return patches == patches[at]


@dataclass(frozen=True, eq=False)
class Result:
    width: int
    height: int
    affordances: tuple[str, ...]
    """Names by id, starting with background."""
    objects: tuple[DetectedObject, ...]
    no_depth: str = ""
    """Why the parts have no poses, where the frame came from a camera or had depth."""
    support: SupportPlane | None = None
    target_frame: str = ""
    """The frame of all that is in metres. Empty for the image's optical frame: x right, y down,
    z forward."""
    is_carried: bool = False
    """Its objects were detected in an earlier frame, and followed to this one."""
    unreported: tuple[DetectedObject, ...] = ()
    """Detections that a filter removed. They are never published, but grasps still avoid them.
    Their masks may overlap any other's."""
    is_at_limit: bool = False
    """The image has as many objects or proposals as the model allows, so some may be missing."""
    queries: dict[str, tuple[Match, ...]] = field(default_factory=dict)
    """The matches of each text query, best first."""
    people: Array | None = None
    """bool, [height, width]: the pixels of any person. None if that is not known for the whole
    image, as when the model has no person output."""

    @cached_property
    def labels(self) -> Array:
        """uint8 affordance ids, [height, width]; 0 is none."""
        labels = np.zeros((self.height, self.width), np.uint8)
        for each in self.objects:
            labels[each.window] |= each.mask  # masks never overlap
        return labels

    @cached_property
    def instances(self) -> Array:
        """uint16 instance numbers, [height, width]; 0 where `labels` is 0."""
        instances = np.zeros((self.height, self.width), np.uint16)
        for each in self.objects:
            instances[each.window][each.mask > 0] = each.instance
        return instances

    @property
    def pick_order(self) -> tuple[int, ...]:
        """The instances that have a grasp, by the falling score of their best one."""
        best = {each.instance: each.grasps[0].score for each in self.objects if each.grasps}
        return tuple(sorted(best, key=lambda instance: -best[instance]))

    def above(self, score_threshold: float) -> "Result":
        """Reports only the objects with at least this score."""
        kept = tuple(each for each in self.objects if each.score >= score_threshold)
        return self._reporting(kept)

    def choosing(self, instances: Sequence[int]) -> "Result":
        """Reports only these objects, in this order."""
        by_instance = {each.instance: each for each in self.objects}
        return self._reporting(tuple(by_instance[each] for each in instances))

    def only(self, classes: Collection[str] = (), affordances: Collection[str] = ()) -> "Result":
        """An empty filter keeps all. Overlaps stay as resolved, so a hidden blade stays a hole."""
        objects = [each for each in self.objects if not classes or each.class_name in classes]
        if affordances:
            table = np.zeros(256, np.uint8)
            ids = [self.affordances.index(name) for name in affordances]
            table[ids] = ids
            objects = [
                replace(each, mask=table[each.mask], parts=parts)
                for each in objects
                if (parts := tuple(part for part in each.parts if part.affordance in affordances))
            ]
        return self._reporting(tuple(objects))

    def _reporting(self, objects: tuple[DetectedObject, ...]) -> "Result":
        removed = (each for each in self.objects if each not in objects)
        return replace(self, objects=objects, unreported=(*self.unreported, *removed))

    def to_json(self) -> dict[str, Any]:
        objects = [
            {
                "instance": each.instance,
                "track_id": each.track_id,
                "class": each.class_name,
                "class_id": each.class_id,
                "score": each.score,
                "box": list(each.box),
                "parts": [asdict(part) | {"has_pose": bool(part.pose)} for part in each.parts],
            }
            | _present(oriented_box=each.oriented_box, no_box=each.no_box, opening=each.opening)
            | ({} if each.grasps is None else {"grasps": list(map(asdict, each.grasps))})
            | _present(no_grasp=each.no_grasp)
            for each in self.objects
        ]
        size = {"width": self.width, "height": self.height}
        scene = _present(support=self.support, target_frame=self.target_frame)
        scene |= {"carried": True} if self.is_carried else {}
        scene |= {"at_limit": True} if self.is_at_limit else {}
        if self.queries:
            scene["queries"] = {k: list(map(asdict, found)) for k, found in self.queries.items()}
        if any(each.grasps is not None for each in self.objects):
            scene["pick_order"] = list(self.pick_order)
        return size | {"affordances": list(self.affordances), "objects": objects} | scene


def _present(**fields: Any) -> dict[str, Any]:
    return {
        name: value if isinstance(value, str) else asdict(value)
        for name, value in fields.items()
        if value
    }
