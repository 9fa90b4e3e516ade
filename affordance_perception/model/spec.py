"""Everything about a model but its weights: the content of a model folder's JSON file.

Defaults here are the papers' values. Stored models name every field, so they never rely on them.
"""

from collections.abc import Iterable
from typing import Any, Literal

from pydantic import (
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

from affordance_perception.model.vocabulary import BACKGROUND, Vocabulary
from affordance_perception.settings import Settings

_TIMM_NAME = r"^\w[\w.-]*$"


class Preprocessing(Settings):
    short_side: PositiveInt = 600
    long_side: PositiveInt = 1000
    max_enlargement: PositiveFloat | None = None
    mean: tuple[float, float, float] = (0.485, 0.456, 0.406)
    std: tuple[PositiveFloat, PositiveFloat, PositiveFloat] = (0.229, 0.224, 0.225)


class SpatialPathSpec(Settings):
    """A light CNN beside a transformer, which gives two cells each way for each of its tokens."""

    name: str = Field(pattern=_TIMM_NAME)
    channels: PositiveInt
    """Of the two together."""
    frozen_modules: tuple[str, ...] = ()


class BackboneSpec(Settings):
    name: str = Field(pattern=_TIMM_NAME)
    """A timm model, found on the hub under ``timm/``."""
    layers: tuple[int, ...]
    """Stages or blocks whose outputs are concatenated."""
    stride: PositiveInt = 16
    """Input pixels for each cell or token. With smaller patches, the image is shrunk for it."""
    pretrained: bool = True
    frozen: bool = False
    frozen_modules: tuple[str, ...] = ()
    options: dict[str, Any] = {}
    spatial_path: SpatialPathSpec | None = None

    @property
    def stays_on_hub(self) -> bool:
        """Whether the weights are the hub's own, so that a model folder need not hold them."""
        return self.pretrained and self.frozen


class NeckSpec(Settings):
    channels: PositiveInt
    blocks: NonNegativeInt
    dilated: bool = False
    """Each block reaches twice as far as the last, so that a cell sees a whole hammer."""


class ProposalSpec(Settings):
    anchor_sizes: tuple[PositiveInt, ...] = (32, 64, 128, 256, 512)
    anchor_ratios: tuple[PositiveFloat, ...] = (0.5, 1.0, 2.0)
    channels: PositiveInt = 512
    in_training: PositiveInt = 2000
    at_test: PositiveInt = 1000
    least_objectness: float = Field(default=0.0, ge=0, lt=1)
    """At test, less likely proposals are dropped, so that a bare scene costs less."""


class BoxHeadSpec(Settings):
    kind: Literal["fc", "fsn"] = "fc"
    pooling: Literal["align", "max"] = "align"
    """RoIAlign with the maximum of four samples a bin, or classic RoI max pooling."""
    width: PositiveInt = 4096
    selected_channels: PositiveInt = 40
    shifted_kernel: Literal[1, 3, 5] = 3
    banks: tuple[Literal["sub_region", "aspect_ratio"], ...] = ("sub_region", "aspect_ratio")


class AffordanceHeadSpec(Settings):
    window: PositiveInt = 7
    channels: tuple[PositiveInt, PositiveInt, PositiveInt] = (512, 512, 512)
    convs: tuple[PositiveInt, PositiveInt, PositiveInt] = (1, 1, 1)
    strides: tuple[Literal[2, 4], Literal[2, 4], Literal[2, 4]] = (4, 4, 2)
    deconv_groups: PositiveInt = 256
    detail_channels: NonNegativeInt = 0
    """Width of the features that are taken from the image itself; 0 for none."""
    sees_class: bool = False
    """Adds a learnt embedding of the object's class to the features."""
    sees_position: bool = False
    """Adds a learnt embedding of each cell's position in the window. `sees_class` implies it."""
    coarse_labels: bool = False
    """Adds logits from the first, widest stage to those of the last, as FCN's skip layers do."""
    margin: NonNegativeFloat = 0.0
    """How far the window reaches past the box on each side, as a share of the box's size."""
    resizing: Literal["robust", "logits"] = "robust"
    """How a mask is resized to its window: the paper's thresholds, or bilinear on the logits."""
    softmax: Literal["shared", "by_class"] = "shared"
    """Over background and every affordance, or over background and the class's own."""


class ClassAgnosticSpec(Settings):
    """The box head finds any object, an embedding tells neighbours apart, and a head names it."""

    embedding_channels: PositiveInt
    naming_width: PositiveInt


class Architecture(Settings):
    backbone: BackboneSpec
    neck: NeckSpec | None = None
    proposals: ProposalSpec = ProposalSpec()
    box_head: BoxHeadSpec = BoxHeadSpec()
    affordance_head: AffordanceHeadSpec = AffordanceHeadSpec()
    class_agnostic: ClassAgnosticSpec | None = None
    part_neck: NeckSpec | None = None
    """A second neck for the mask head alone, so that parts and boxes need not share features."""
    people_neck: NeckSpec | None = None
    """A neck whose output is the person mask."""

    @property
    def stride(self) -> int:
        """Input pixels for each cell that the heads read."""
        return self.backbone.stride // (2 if self.backbone.spatial_path else 1)

    @model_validator(mode="after")
    def _has_one_box_a_cell(self) -> "Architecture":
        anchors = len(self.proposals.anchor_sizes) * len(self.proposals.anchor_ratios)
        if self.class_agnostic and anchors != 1:
            raise ValueError("class_agnostic needs one anchor size and one anchor ratio")
        return self


class Selection(Settings):
    """Which boxes become objects."""

    score_threshold: float = Field(default=0.9, gt=0, le=1)
    nms_iou: float = Field(default=0.3, gt=0, le=1)
    best_box_if_none: bool = False
    """The paper's rule. It invents an object on an empty table."""
    box_voting: bool = False
    """Each box becomes the mean of those that agree with it, which steadies it between frames."""
    max_objects: int = Field(default=100, ge=1, le=65535)  # instance images are 16-bit
    best_class_only: bool = False
    """An RoI enters NMS under its likeliest class, and not under each."""
    name_threshold: float = Field(default=0.0, ge=0, le=1)
    """In a class-agnostic model, the class is `object` if no name has this probability."""
    blade_factor: PositiveFloat = 1.0
    """A name with a blade counts this many times: under any other, the blade may be gripped."""
    blade_bias: NonNegativeFloat = 0.0
    """Added to the logit of `cut`, so that a pixel in doubt is not offered as a place to grip."""
    least_logit_lead: NonNegativeFloat = 0.0
    """In pasting, a pixel is background unless an affordance's logit is this much higher."""
    most_affordances: PositiveInt | None = None
    """With a shared softmax, each object's pixels choose among this many of its likeliest."""
    mask_scoring: NonNegativeFloat = 0.0
    """The score is multiplied by this power of the mask's stability: a vague mask ranks lower."""
    coarse_mask_nms: float = Field(default=1.0, gt=0, le=1)
    """Boxes that overlap show one object where their coarse masks have this cosine similarity."""
    mask_nms: bool = False
    """Drops an object whose mask repeats better masks."""
    mask_covered_share: float = Field(default=0.7, gt=0, le=1)
    """An object is dropped once better ones cover this share of its mask."""
    mask_enclosed_share: float = Field(default=0.77, gt=0, le=1)
    """It is also dropped if it covers this share of one better mask."""
    mask_size_ratio: float = Field(default=2.5, ge=1)
    """A mask that is this many times as large as another may hold it without repeating it."""
    slivers: Literal["keep", "drop", "reassign"] = "keep"
    """A sliver of an affordance stays a part, loses its label, or joins what lies around it."""
    sliver_share: float = Field(default=0.1, ge=0, le=1)
    """A sliver is under this share of the object's largest patch of the same affordance..."""
    least_part_share: float = Field(default=0.004, ge=0, le=1)
    """...or under this share of the whole object."""
    island_share: float = Field(default=0.03, ge=0, le=1)
    """A piece that touches no other part of its object is dropped under this share of it."""


class Design(Settings):
    architecture: Architecture
    preprocessing: Preprocessing = Preprocessing()
    selection: Selection = Selection()


class FewShotSpec(Settings):
    """A class that was taught after the detector was trained."""

    class_name: str
    parts: tuple[str, ...]
    """The labels of its own mask head. With none, the detector's mask head labels its objects."""
    keeps_parts: bool = False
    """An object that it renames keeps the parts that it had, as for a class taught by name."""
    names_detections: bool = False
    """It also classifies the detector's own objects. Heads that were stored without it do not."""
    renames: dict[str, float] = {}
    """How sure it must be to rename an object of each class. Any other class keeps its name."""
    kind_of: str | None = None
    """The class that the model gave most of its examples before, such as `cup` for `yellow_mug`."""

    @property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(
            objects=(BACKGROUND, self.class_name),
            affordances=(BACKGROUND, *self.parts),
            parts={self.class_name: self.parts},
            priority=self.parts,
        )


class TaughtNames(Settings):
    """The last names of the vocabulary, for which the detector's own layers have no outputs."""

    objects: tuple[str, ...] = ()
    affordances: tuple[str, ...] = ()


class ModelSpec(Design):
    vocabulary: Vocabulary
    taught: TaughtNames = TaughtNames()
    few_shot_heads: tuple[FewShotSpec, ...] = ()
    """In the order in which they were taught."""
    trained_steps: NonNegativeInt = 0
    notice: str = ""
    """Credits and licence terms that travel with the weights."""

    @model_validator(mode="after")
    def _knows_what_was_taught(self) -> "ModelSpec":
        for head in self.few_shot_heads:
            if not {*head.parts} <= {*self.vocabulary.parts.get(head.class_name, ())}:
                raise ValueError(f"the vocabulary lacks {head.class_name!r}, or one of its parts")
            if not (head.parts or self.architecture.class_agnostic):
                raise ValueError(
                    f"only in a class-agnostic model can {head.class_name!r} lack parts"
                )
        for kind, taught in self.taught:
            if taught and getattr(self.vocabulary, kind)[-len(taught) :] != taught:
                raise ValueError(f"the taught {kind} must be the last ones of the vocabulary")
        return self

    @property
    def without_taught(self) -> "ModelSpec":
        """The frozen detector alone."""
        vocabulary = self.vocabulary.without(self.taught.objects, self.taught.affordances)
        return self.changed(vocabulary=vocabulary, taught=TaughtNames(), few_shot_heads=())

    @property
    def design(self) -> Design:
        return Design(**{key: getattr(self, key) for key in Design.model_fields})

    def with_kinds(self, classes: Iterable[str]) -> tuple[str, ...]:
        """The classes, followed by every taught class that is a kind of one of them."""
        names = dict.fromkeys(classes)
        for head in self.few_shot_heads:  # in teaching order, so a kind of a kind is found too
            if head.kind_of in names:
                names[head.class_name] = None
        return tuple(names)

    def label_ids(self, class_id: int) -> list[int]:
        """The labels that a mask of this class chooses among, background first."""
        if self.architecture.affordance_head.softmax == "shared":
            return list(range(len(self.vocabulary.affordances)))
        return self.vocabulary.affordance_ids(class_id)
