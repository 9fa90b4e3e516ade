"""A training run as a YAML file (docs/training.md)."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

from pydantic import (
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)

from affordance_perception.model.folder import read_spec
from affordance_perception.model.presets import preset
from affordance_perception.model.spec import Design
from affordance_perception.settings import Settings
from affordance_perception.yaml_files import read_yaml
from affordance_training.augmentation.settings import STRONG_AUGMENTATION, Augmentation
from affordance_training.data.records import Name
from affordance_training.engine.jobs import LabelJob, RenderJob
from affordance_training.engine.sources import Pasting, Source
from affordance_training.losses.settings import LossSettings


class Solver(LossSettings):
    """The defaults are AffordanceNet's."""

    optimiser: Literal["sgd", "adamw", "muon"] = "sgd"
    steps: PositiveInt = 200_000
    pictures_per_step: PositiveInt = 2
    """Their gradients accumulate. It is rounded up to a multiple of the processes."""
    precision: Literal["auto", "bf16", "fp32"] = "auto"
    """auto is mixed bfloat16 on a GPU or CPU that computes in it."""
    learning_rate: PositiveFloat = 0.001
    schedule: Literal["drop", "linear"] = "drop"
    """A tenth of the rate for the last quarter, or a steady fall to zero."""
    warm_up_steps: NonNegativeInt = 0
    restarts: tuple[PositiveInt, ...] = ()
    """Warm restarts, as in SGDR: at these steps the schedule has ended, and begins again."""
    weight_decay: NonNegativeFloat = 0.0005
    max_gradient_norm: PositiveFloat = 40.0
    detector_rate: float = Field(default=1.0, ge=0, le=1)
    """The share of the learning rate for the layers that find and name objects.

    The layers for parts and people get all of it. At 0, the boxes and names of `init` stay.
    """
    naming_rate: float | None = Field(default=None, ge=0, le=1)
    """Another share for the naming head of a class-agnostic network. It changes no box."""
    rehearsed_per_step: NonNegativeInt = 0
    """Distillation: how many of a step's images hold the model to the one it started from."""
    rehearsal_weight: PositiveFloat = 3.0
    repeats: PositiveInt = 1
    """With a `teacher`: how many images of a batch the device makes of each one loaded."""
    repeat_factor_sampling: bool = False
    """Images of a rare class come more often."""
    loader_workers: NonNegativeInt | None = None
    """Processes that load and augment. Without it: up to 8 for a GPU, and none on a CPU."""
    checkpoint_every_s: NonNegativeFloat = 60
    empty_mask_steps: PositiveInt = 5000
    """The run stops once the masks have been empty for this long."""

    @field_validator("steps", mode="before")
    @classmethod
    def _is_plain_count(cls, steps: Any) -> Any:
        if isinstance(steps, bool | float) and steps < 1000:  # 30.000 would be 30
            raise ValueError("write a whole number, with no thousands separator")
        return steps

    @model_validator(mode="after")
    def _leaves_room(self) -> "Solver":
        if self.rehearsed_per_step >= self.pictures_per_step:
            raise ValueError("rehearsed_per_step must be less than pictures_per_step")
        return self


_FROZEN_BACKBONE_SOLVER = Solver(
    optimiser="adamw",
    steps=2000,
    pictures_per_step=4,
    learning_rate=0.001,
    schedule="linear",
    warm_up_steps=100,
    weight_decay=0.05,
    max_gradient_norm=3.0,
    box_rois=40,
    mask_rois=3,
    jittered_boxes=True,
    best_anchors=6,
    hard_negative_share=0.3,
    dice_weight=1.0,
    feature_dropout=0.15,
    empty_mask_steps=300,
    repeat_factor_sampling=True,
)
_STUDENT_SOLVER = Solver(
    optimiser="muon",
    steps=6000,
    pictures_per_step=32,
    repeats=3,
    learning_rate=0.001,
    schedule="linear",
    warm_up_steps=100,
    weight_decay=0.05,
    max_gradient_norm=3.0,
    mask_rois=0,
)
_FINE_TUNING = {"steps": 1000, "warm_up_steps": 20, "box_rois": 32}
_FINE_TUNED_NMS_IOU = 0.75  # crossed tools share most of a box; their masks then tell them apart
_MOST_STEPS_A_MINUTE = 1000
PAPER_PRESETS = "affordancenet", "fsn"


class Recipe(Settings):
    preset: str | None = None
    """Without it, the design of `init`, or else `default`."""
    design: dict[str, Any] = {}
    """Changes to the preset."""
    solver: dict[str, Any] = {}
    """Changes to the preset's solver."""
    augmentation: dict[str, Any] = {}
    """Changes to the preset's augmentation."""
    minutes: PositiveFloat | None = None
    """The schedule shrinks to end within this time."""
    init: str | None = None
    """A model to fine-tune. It keeps its classes, and gains those of the data."""
    retrain: bool = False
    """Retrains the detector of `init`, which is otherwise left alone and only taught."""
    teacher: str | None = None
    """Knowledge distillation: the backbone learns to serve this model's heads, from no labels."""
    student: str | None = None
    """With a `teacher`: a model whose backbone and necks are distilled further."""
    classes: list[Name] = []
    """The data's classes to add. Without it, all of them."""
    own_classes_only: bool = False
    """Drops the classes of `init` that the data lacks."""
    seed: NonNegativeInt = 0
    objects: dict[Name, list[Name]] | None = None
    """Classes, in id order, with their affordances. Without this, the data decides."""
    affordances: list[Name] | None = None
    priority: list[Name] = []
    ignore: list[Name] = []
    """Classes too like a wanted one to teach as background."""
    background: list[Name] = []
    """If `objects` has `object`: the labelled classes that must not be detected, such as hands."""
    lying: list[Name] | None = None
    """Classes that are seen at any angle, so their images may be turned freely."""
    render: dict[str, RenderJob] = {}
    label: dict[str, LabelJob] = {}
    sources: list[Source] = Field(min_length=1)
    pasting: list[Pasting] = []
    validation: list[str] = []
    """Datasets to score on, in place of the sources' own held-out images."""
    skip_faulty: bool = False
    """Leaves out images with faults. Otherwise they stop the run before it starts."""
    accept: list[Name] = []
    """Names that only look like typos."""
    notice: str = ""

    @model_validator(mode="before")
    @classmethod
    def _has_one_round(cls, keys: Any) -> Any:
        if isinstance(keys, dict) and keys.keys() & {"after", "blend"}:
            raise ValueError(
                "after and blend are gone: train the earlier recipe, give its model folder as "
                "init, and write out the keys that this one took from it"
            )
        return keys

    @field_validator("objects", mode="wrap")
    @classmethod
    def _loses_no_class(cls, given: Any, parse: ValidatorFunctionWrapHandler) -> Any:
        if (classes := parse(given)) and len(classes) < len(given):
            raise ValueError("two classes differ only in case or spaces")
        return classes

    @model_validator(mode="after")
    def _names_have_one_role(self) -> "Recipe":
        if twice := set(self.background) & {*(self.objects or ()), *self.ignore}:
            raise ValueError(f"background repeats objects or ignore: {', '.join(sorted(twice))}")
        parts = [name for each in (self.objects or {}).values() for name in each]
        if bad := [
            n for n in (*(self.objects or ()), *parts, *(self.affordances or ())) if "," in n
        ]:
            raise ValueError(f"the name {bad[0]!r} has a comma, which separates names in options")
        return self

    @model_validator(mode="after")
    def _has_one_parent(self) -> "Recipe":
        if self.init and self.teacher:
            raise ValueError("give init or teacher, not both")
        if self.student and not self.teacher:
            raise ValueError("a student needs a teacher")
        return self

    @classmethod
    def read(cls, path: Path) -> "Recipe":
        return cls.parse(read_yaml(path), path)

    @property
    def parent(self) -> str | None:
        """The model that the run takes its starting weights from."""
        return self.init or self.teacher

    @property
    def fine_tunes(self) -> bool:
        """Whether it adds to the vocabulary of `init`, and does not only borrow its weights."""
        return bool(self.init and not self.objects)

    @property
    def keeps_classes(self) -> bool:
        """Whether every class of `init` stays, under its id."""
        return self.fine_tunes and not self.own_classes_only

    @property
    def teaches(self) -> bool:
        """Whether it adds few-shot heads to `init`. A recipe that describes a network trains it."""
        network = self.preset, self.design, self.augmentation, self.pasting
        if self.retrain or not self.keeps_classes or any(network):
            return False
        design = self.full_design().architecture
        knows_its_parts = design.class_agnostic or design.affordance_head.softmax == "by_class"
        return design.backbone.frozen and bool(knows_its_parts)

    def full_design(self, presets: Callable[[str], Design] | None = None) -> Design:
        if self.init and not self.preset:
            design = read_spec(self.init).design
        else:
            design = (presets or preset)(self.preset or "default")
        if self.fine_tunes and not design.architecture.class_agnostic:
            design = design.changed(selection={"nms_iou": _FINE_TUNED_NMS_IOU})
        if self.teacher:
            backbone = {"pretrained": not self.student, "frozen": False}
            design = design.changed(architecture={"backbone": backbone})
        return design.changed(**self.design)

    def full_solver(self, solver: Solver | None = None) -> Solver:
        """`solver` stands in for the preset's."""
        if solver is None:
            frozen = self.full_design().architecture.backbone.frozen
            solver = _FROZEN_BACKBONE_SOLVER if frozen else Solver()
            solver = _STUDENT_SOLVER if self.teacher else solver
        changes: dict[str, Any] = {}
        if self.fine_tunes:
            changes |= _FINE_TUNING | {"learning_rate": solver.learning_rate * 0.5}
            changes["rehearsed_per_step"] = int(self.keeps_classes)
        if self.minutes:
            changes["steps"] = math.ceil(_MOST_STEPS_A_MINUTE * self.minutes)
        return solver.changed(**changes | self.solver)

    def full_augmentation(self) -> Augmentation:
        usual = Augmentation() if self.preset in PAPER_PRESETS else STRONG_AUGMENTATION
        return usual.changed(**self.augmentation)

    def resolved(self) -> "Recipe":
        """The same run, with nothing left to a preset."""
        settings = self.full_design(), self.full_solver(), self.full_augmentation()
        if not self.teacher:
            return self.with_settings(*settings)
        names = read_spec(self.teacher).vocabulary
        objects = {name: names.parts[name] for name in names.objects[1:]}
        return self.with_settings(*settings).changed(objects=objects)

    def with_settings(self, design: Design, solver: Solver, augmentation: Augmentation) -> "Recipe":
        parts = {"design": design, "solver": solver, "augmentation": augmentation}
        return self.changed(**{key: each.model_dump(mode="json") for key, each in parts.items()})
