"""What checkpoints of format versions 1 and 2 did not store.

Version 1 has the recipe, but not the settings that were in force. Both name their parent model, but
have no digest of it.
"""

from typing import Any

from affordance_perception.model.migrations import upgraded_design
from affordance_perception.model.presets import preset
from affordance_perception.model.spec import Design
from affordance_training.augmentation.settings import STRONG_AUGMENTATION
from affordance_training.engine.recipe import PAPER_PRESETS, Recipe, Solver

_FIRST_DEFAULT = "1e79bc5cbe9eff6b4201f911af0bbc3c713e51817dec0446f950b06fed4c4953"
_FIRST_FAST = "25b15eaddf59e6e4e1d61e5a5c194ec49d95be11113b5de60c40b22ec117a49f"
SHIPPED_PARENTS = {
    (1, "default"): _FIRST_DEFAULT,
    (1, "fast"): _FIRST_FAST,
    (2, "default-0.1"): _FIRST_DEFAULT,
    (2, "fast-0.1"): _FIRST_FAST,
    (2, "default"): "559c14635a5f02c01f1a9d1be841287a4591b95e26b8853ad90d400b41825dff",
    (2, "fast"): "a29a2845d3c50197de07336a86ae2e3672d50b2d577d3db0d6df7ddf4830c396",
}
"""The SHA-256 of the weights that each name stood for, by the checkpoint's format version."""

# These are the presets of the first release. They stay as they are when today's change.
_DEFAULT: dict[str, Any] = {
    "architecture": {
        "backbone": {
            "name": "vit_small_patch14_dinov2.lvd142m",
            "layers": (7, 11),
            "stride": 14,
            "frozen": True,
        },
        "neck": {"channels": 160, "blocks": 2},
        "proposals": {
            "anchor_sizes": (24, 44, 80, 144, 260),
            "anchor_ratios": (0.4, 1.0, 2.5),
            "channels": 80,
            "in_training": 64,
            "at_test": 100,
            "least_objectness": 0.15,
        },
        "box_head": {"kind": "fsn", "width": 500, "selected_channels": 64, "shifted_kernel": 1},
        "affordance_head": {
            "window": 14,
            "channels": (80, 32, 16),
            "convs": (3, 1, 1),
            "strides": (2, 2, 2),
            "deconv_groups": 1,
            "detail_channels": 16,
            "sees_class": True,
            "margin": 0.08,
            "resizing": "logits",
        },
    },
    "preprocessing": {"short_side": 336, "long_side": 448, "max_enlargement": 1.5},
    "selection": {"score_threshold": 0.75, "nms_iou": 0.5, "box_voting": True},
}
_FAST: dict[str, Any] = {
    "architecture": {
        "backbone": {"stride": 22},
        "proposals": {"at_test": 64, "least_objectness": 0.2},
    },
    "preprocessing": {"short_side": 330, "long_side": 440},
    "selection": {"score_threshold": 0.6},
}
_SOLVER = Solver(mask_rois=32, jittered_boxes=True, repeat_factor_sampling=True)
_FROZEN_BACKBONE_SOLVER = _SOLVER.changed(
    optimiser="adamw",
    steps=2000,
    pictures_per_step=4,
    schedule="linear",
    warm_up_steps=100,
    weight_decay=0.05,
    max_gradient_norm=3.0,
    box_rois=40,
    mask_rois=3,
    best_anchors=6,
    hard_negative_share=0.3,
    dice_weight=1.0,
    feature_dropout=0.15,
    empty_mask_steps=300,
)


def upgraded_recipes(stored: dict[str, Any], given: Recipe) -> tuple[Recipe, Recipe]:
    """Version 1's recipe as it is written today, and the same with every setting in force."""
    stored.pop("blend", None)
    if stored.pop("after", None):
        stored["init"] = given.init
    old = Recipe.parse(stored, "the checkpoint")
    started = old.changed(init=old.init and given.init)
    design = started.full_design(_preset)
    solver = _FROZEN_BACKBONE_SOLVER if design.architecture.backbone.frozen else _SOLVER
    settings = started.with_settings(design, started.full_solver(solver), STRONG_AUGMENTATION)
    # It named a zoom, and the command line's pasting, where today's recipe may leave them out.
    sources = [
        then.changed(zoom=now.zoom and then.zoom, mingled=now.mingled and then.mingled)
        for then, now in zip(old.sources, given.sources, strict=False)
    ]
    return old.changed(sources=sources + old.sources[len(sources) :]), settings


def _preset(name: str) -> Design:
    design = preset(name) if name in PAPER_PRESETS else Design(**_DEFAULT)
    return upgraded_design(design.changed(**_FAST if name == "fast" else {}), 1)
