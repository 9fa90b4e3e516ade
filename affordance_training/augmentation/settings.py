"""The keys of a recipe's `augmentation`."""

from typing import Annotated

from pydantic import AfterValidator, Field, NonNegativeFloat, PositiveFloat

from affordance_perception.settings import Settings


def _rising(limits: tuple[float, float]) -> tuple[float, float]:
    if limits[0] > limits[1]:
        raise ValueError("give the least zoom first")
    return limits


Share = Annotated[float, Field(ge=0, le=1)]
Zoom = Annotated[tuple[PositiveFloat, PositiveFloat], AfterValidator(_rising)]


class Augmentation(Settings):
    """The defaults are the papers': half of the images are mirrored, and nothing else.

    A share is that of the images which get the change.
    """

    zoom: Zoom = (1.0, 1.0)
    """For sources that give none of their own."""
    stretch: float = Field(default=1.0, ge=1)
    """The most that one side grows while the other shrinks."""
    tilt_deg: NonNegativeFloat = 0.0
    """The standard deviation of an image's turn."""
    wrist_tilt: Share = 0.0
    """A wider tilt, as from a camera on a wrist."""
    lying_by_shape: bool = False
    """Where the recipe lists no `lying` classes, they are those with long, thin outlines."""
    hue: Share = 0.0
    """Any rotation of the hue, with less saturation."""
    lighting: Share = 0.0
    """Brightness, white balance and gamma."""
    blur: Share = 0.0
    motion_blur: Share = 0.0
    noise: Share = 0.0
    jpeg: Share = 0.0
    screens: Share = 0.0
    """Displays that show another image, from the `backdrops` sources."""


STRONG_AUGMENTATION = Augmentation(
    zoom=(0.6, 1.3),
    stretch=1.11,
    tilt_deg=5.7,
    wrist_tilt=0.15,
    lying_by_shape=True,
    hue=0.35,
    lighting=1.0,
    blur=0.25,
    motion_blur=0.15,
    noise=0.25,
    jpeg=0.25,
    screens=0.6,
)
