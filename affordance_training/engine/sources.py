"""Where a recipe's views come from: its `sources` and `pasting` keys."""

import math
from dataclasses import replace
from typing import Annotated

from pydantic import (
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    field_validator,
)

from affordance_perception.settings import Settings
from affordance_training.augmentation.copy_paste import CROWDED, SCATTERED, PasteStyle
from affordance_training.augmentation.settings import Share, Zoom
from affordance_training.data.records import Name


class ViewSource(Settings):
    roll: Share = 0.0
    """The share of its views that are turned by any angle; half of those by quarter turns."""
    input_scales: dict[Annotated[float, Field(ge=0.25, le=4)], Share] = {}
    """Other input sizes, with their shares of its views: ``{1.44: 0.2}``."""
    first_step: NonNegativeInt = 0
    """Hard scenes can wait until the easy ones are learnt."""

    @field_validator("input_scales")
    @classmethod
    def _at_most_all(cls, scales: dict[float, float]) -> dict[float, float]:
        if math.fsum(scales.values()) > 1:
            raise ValueError("the shares add up to more than 1")
        return scales


class Source(ViewSource):
    path: str
    weight: PositiveFloat | None = None
    """Its share of the steps, relative to the others. Without it, the root of its size."""
    views: PositiveFloat | None = None
    """On a frozen backbone: augmented copies of an image, whose features are computed once.

    Without it, the run's length decides; a large dataset then gets new views at every step.
    """
    zoom: Zoom | None = None
    complete: bool = False
    """Whether its images hold no unlabelled object of any class."""
    mingled: Share = 0.0
    """The share of its views in which more of its objects are pasted across those in them."""
    cut_outs: bool = False
    backdrops: bool = False


class Pasting(ViewSource):
    """Copy-paste of objects from the `cut_outs` sources on images from the `backdrops` sources."""

    weight: PositiveFloat
    views: PositiveInt
    things: tuple[NonNegativeInt, NonNegativeInt] = SCATTERED.count
    """The fewest and the most that are pasted, besides any heap."""
    crowded: bool = False
    """Objects hide each other, tools of one class lie in heaps, and the frame cuts objects off."""
    crossed: Share = 0.0
    """The share of its views in which two to four `lying` tools of any classes cross."""
    huddled: Share = 0.0
    """The share of its views in which two to five large, `favoured` objects hide each other."""
    underlays: list[Name] = []
    """Classes whose solid objects, much enlarged, lie under all the rest, as a tray does."""
    tilt_deg: NonNegativeFloat = math.degrees(0.1)
    """The standard deviation of an upright object's rotation."""
    favoured: list[Name] = []
    """Classes that are pasted three times as often."""

    def style(self) -> PasteStyle:
        usual = CROWDED if self.crowded else SCATTERED
        return replace(
            usual,
            count=(min(self.things), max(self.things)),
            crossed=self.crossed,
            huddled=self.huddled,
            underlays=self.underlays,
            tilt_deg=self.tilt_deg,
            favoured=self.favoured,
        )
