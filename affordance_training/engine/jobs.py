"""The datasets that a recipe makes for itself: its `render` and `label` keys."""

from pydantic import Field, NonNegativeInt, PositiveInt

from affordance_perception.settings import Settings
from affordance_training.data.records import Name
from affordance_training.synthesis.layout_names import LayoutName


class RenderJob(Settings):
    scenes: PositiveInt
    size: tuple[PositiveInt, PositiveInt] = (640, 480)
    seed: NonNegativeInt = 0
    packed: bool = False
    """Upright objects that hide each other, under a tilted camera."""
    layout: LayoutName = "mixed"
    meshes: str | None = None
    mesh_classes: dict[str, Name] = {}
    textures: str | None = None


class LabelJob(Settings):
    inputs: list[str] = Field(min_length=1)
    examples: list[str] = []
    review: str | None = None
    corrections: str | None = None
    """A file of corrected parts beside the recipe. It is applied on top of the kept labels."""
    part_teacher: str | None = None
    """The timm name of the DINOv2-S or DINOv2-B whose features carry parts to other objects."""
    keep: str | None = Field(default=None, pattern=r"\.json\.xz$")
    """A file beside the recipe. It keeps the labels until the job, inputs or review change."""
