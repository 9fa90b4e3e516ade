"""The keys of a recipe's `solver` that the losses read."""

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt

from affordance_perception.settings import Settings


class LossSettings(Settings):
    """The defaults are AffordanceNet's."""

    box_rois: PositiveInt = 128
    mask_rois: NonNegativeInt | None = None
    """The most RoIs of an image that train the mask head. Without it, every positive one."""
    mask_pixel_stride: PositiveInt = 1
    """The mask loss reads every nth row and column, from a random start."""
    jittered_boxes: bool = False
    """Four moved copies of each true box join the proposals, in place of the box itself."""
    best_anchors: PositiveInt = 1
    """Each object's best anchors are positive, however little they overlap it."""
    hard_negative_share: float = Field(default=0.0, ge=0, le=1)
    dice_weight: NonNegativeFloat = 0.0
    feature_dropout: float = Field(default=0.0, ge=0, lt=1)
