"""Requests that bring their own image. It may be from any camera."""

from dataclasses import fields, replace
from typing import Any

from affordance_perception.parameters import Parameters
from affordance_perception.pipeline import Pipeline
from affordance_perception.ros.answers import Answers
from affordance_perception.sources.alignment import frame_of
from affordance_perception.sources.image_messages import decode_colour
from affordance_perception.sources.pairing import INFO, DepthPairer, DepthRules
from affordance_perception.sources.transforms import TransformListener

LIVE_CAMERA_PARAMETERS = ("region", "depth_scale", "radial_depth", "rectified", "robot_mask")
"""These describe the node's own camera, so a supplied image gets their defaults."""


def answers_for(
    asked: Any, live: Pipeline, live_frame_id: str, transforms: TransformListener
) -> Answers:
    """Takes either service's request. The image is neither tracked nor published."""
    defaults = {f.name: f.default for f in fields(Parameters) if f.name in LIVE_CAMERA_PARAMETERS}
    parameters = replace(live.parameters, **defaults)  # type: ignore[arg-type]
    if not live_frame_id or frame_of(asked.image) != live_frame_id:
        # `optical_frame` is the TF frame to use in place of the live camera's, and of no other.
        parameters = replace(parameters, optical_frame="")
    pipeline = Pipeline(live.detector, parameters, finder=live.finder)
    pairer = DepthPairer(transforms=transforms)
    pairer.expect(asked.image, 0)
    if len(asked.depth.data):
        pairer.calibrate(INFO, asked.camera_info)
        pairer.add(asked.depth, 0)
    frame = pairer.frame("", decode_colour(asked.image), DepthRules.of(parameters))
    located = pipeline.locate(pipeline.detect(frame.rgb), replace(frame, stamp_ns=None))
    if advised := [n for n in (*defaults, "optical_frame") if n in located.no_depth.split()]:
        remark = (
            f". But {advised[0]} applies only to the node's own camera. A request needs depth "
            "along the optical axis, as 16UC1 millimetres or 32FC1 metres, in an optical frame"
        )
        located = replace(located, no_depth=located.no_depth + remark)
    return Answers(pipeline, frame, located)
