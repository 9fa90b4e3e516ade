"""The network presets: three for the shipped models, and two that follow the papers."""

from affordance_perception.errors import AffordanceError
from affordance_perception.model.spec import (
    AffordanceHeadSpec,
    Architecture,
    BackboneSpec,
    BoxHeadSpec,
    ClassAgnosticSpec,
    Design,
    NeckSpec,
    Preprocessing,
    ProposalSpec,
    Selection,
    SpatialPathSpec,
)

_DINO = BackboneSpec(
    name="vit_small_patch14_dinov2.lvd142m", layers=(7, 11), stride=14, frozen=True
)
_STUDENT = BackboneSpec(
    name="vit_tiny_patch16_224.augreg_in21k_ft_in1k",
    layers=(11,),
    stride=32,
    pretrained=False,
    frozen=True,
    spatial_path=SpatialPathSpec(
        name="mobilenetv3_large_100.ra_in1k",
        channels=256,
        frozen_modules=("conv_stem", "bn1", "blocks.0", "blocks.1", "blocks.2"),
    ),
)
_LIGHT_FSN = BoxHeadSpec(kind="fsn", width=500, selected_channels=64, shifted_kernel=1)
_FINE_MASKS = AffordanceHeadSpec(
    window=14,
    channels=(80, 32, 16),
    convs=(3, 1, 1),
    strides=(2, 2, 2),
    deconv_groups=1,
    detail_channels=16,
    sees_position=True,
    coarse_labels=True,
    margin=0.08,
    resizing="logits",
)
_STEADY = Selection(nms_iou=0.5, box_voting=True, best_class_only=True, mask_nms=True)

_DEFAULT = Design(
    architecture=Architecture(
        backbone=_DINO,
        neck=NeckSpec(channels=192, blocks=3, dilated=True),
        proposals=ProposalSpec(
            anchor_sizes=(64,),
            anchor_ratios=(1.0,),
            channels=112,
            in_training=40,
            at_test=256,
            least_objectness=0.15,
        ),
        box_head=_LIGHT_FSN,
        affordance_head=_FINE_MASKS,
        class_agnostic=ClassAgnosticSpec(embedding_channels=48, naming_width=256),
        part_neck=NeckSpec(channels=96, blocks=2, dilated=True),
        people_neck=NeckSpec(channels=32, blocks=2, dilated=True),
    ),
    preprocessing=Preprocessing(short_side=336, long_side=504, max_enlargement=1.5),
    selection=_STEADY.changed(
        score_threshold=0.38,
        max_objects=200,
        name_threshold=0.34,
        blade_factor=2,
        blade_bias=1.0,
        most_affordances=4,
        mask_scoring=0.75,
        coarse_mask_nms=0.9,
        slivers="reassign",
        least_part_share=0.012,
    ),
)

PRESETS = {
    "default": _DEFAULT,
    "large": _DEFAULT.changed(
        architecture={"backbone": {"name": "vit_base_patch14_reg4_dinov2.lvd142m"}},
        selection={"blade_bias": 2.0, "least_logit_lead": 0.5, "least_part_share": 0.025},
    ),
    "fast": _DEFAULT.changed(
        architecture={
            "backbone": _STUDENT,
            "neck": {"blocks": 2},
            # The anchor covers as many cells as default's.
            "proposals": {"anchor_sizes": (73,), "in_training": 32, "least_objectness": 0.25},
            "affordance_head": {"window": 12},
        },
        preprocessing={"short_side": 384, "long_side": 576},
        selection={
            "name_threshold": 0.3,
            "blade_bias": 1.3,
            "least_logit_lead": 1.1,
            "least_part_share": 0.025,
            "coarse_mask_nms": 0.85,
        },
    ),
    "affordancenet": Design(
        architecture=Architecture(
            backbone=BackboneSpec(
                name="vgg16.tv_in1k",
                layers=(4,),
                frozen_modules=("features_0", "features_2", "features_5", "features_7"),
            )
        ),
        selection=Selection(best_box_if_none=True),
    ),
    "fsn": Design(
        architecture=Architecture(
            backbone=BackboneSpec(
                name="resnet50.a1_in1k",
                layers=(4,),
                frozen_modules=("conv1", "layer1"),
                options={"output_stride": 16},
            ),
            box_head=BoxHeadSpec(kind="fsn", pooling="max", width=500),
        )
    ),
}


def preset(name: str) -> Design:
    if name not in PRESETS:
        raise AffordanceError(f"unknown preset {name!r}; choose from {', '.join(PRESETS)}")
    return PRESETS[name]
