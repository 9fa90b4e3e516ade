"""What is known about an image. Everything is by name, so datasets mix without shared ids."""

import base64
import json
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator

from affordance_perception.errors import AffordanceError
from affordance_perception.sources.image_files import read_image
from affordance_perception.structures.arrays import Rgb
from affordance_perception.structures.boxes import Box
from affordance_training.data.masks import Mask

IGNORED = "__ignore__"
"""LabelMe's name for a region that is neither an object nor background."""


@dataclass(frozen=True)
class PartAnnotation:
    affordances: tuple[str, ...]
    """Each pixel has one of these. More than one makes a partial label."""
    mask: Mask


@dataclass(frozen=True)
class Instance:
    class_name: str
    box: Box
    outline: Mask | None = None
    parts: tuple[PartAnnotation, ...] | None = None
    """None when unknown. Otherwise a pixel outside the parts has no affordance, unless doubtful."""
    doubtful: Mask | None = None
    ignore: bool = False
    """A crowd or an unsure object: neither an example nor background."""

    @property
    def body(self) -> Mask | None:
        """The outline's pixels that are known to lie in no part."""
        if not self.outline or self.parts is None:
            return None
        labelled = [part.mask for part in self.parts]
        return self.outline.without([*labelled, *filter(None, [self.doubtful])])


@dataclass(frozen=True)
class Region:
    """Every pixel of one kind of part, on all objects of one class, with no boxes."""

    class_name: str
    part_name: str
    part: PartAnnotation


@dataclass(frozen=True)
class ImageRecord:
    path: Path
    width: int
    height: int
    instances: tuple[Instance, ...] = ()
    complete_for: frozenset[str] | None = frozenset()
    """Classes whose every object is labelled here; others may be present. None means all."""
    regions: tuple[Region, ...] = ()
    subject: str | None = None
    """The class that the image is known to show."""
    labels: Path | None = field(default=None, compare=False)
    """The file to name when its labels have a fault."""
    embedded: bool = False
    """Whether the image exists only inside that LabelMe file."""
    loose_parts: tuple[PartAnnotation, ...] = ()
    """Labelled pixels that lie in no object's box."""
    void: Mask | None = None
    """Pixels that the labels say nothing about."""

    def is_complete_for(self, class_name: str) -> bool:
        return self.complete_for is None or class_name in self.complete_for

    def read(self) -> Rgb:
        rgb = read_image(self.path, self.content() if self.embedded else None)
        self.check_size(rgb.shape[1], rgb.shape[0])
        return rgb

    def content(self) -> bytes:
        if self.embedded and self.labels:
            return base64.b64decode(json.loads(self.labels.read_bytes())["imageData"])
        return self.path.read_bytes()

    def check_size(self, width: int, height: int) -> None:
        if (width, height) != (self.width, self.height):
            raise AffordanceError(
                f"{self.path}: the image is {width}x{height} when upright, "
                f"but its labels are for the size {self.width}x{self.height}"
            )


def clean_name(name: str) -> str:
    """Case, stray spaces and invisible characters never make a second class."""
    words = unicodedata.normalize("NFKC", name).lower().split()
    return " ".join("".join(filter(str.isprintable, word)) for word in words).strip()


def category_name(given: Any) -> str:
    """Some datasets name their classes by number."""
    if given is None or not (name := clean_name(str(given))):
        raise ValueError("a class has no name")
    return name


Name = Annotated[str, AfterValidator(clean_name)]
