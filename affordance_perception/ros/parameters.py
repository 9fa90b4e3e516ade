"""The node's parameters: each one's default, range and description, written once."""

import math
from dataclasses import dataclass, field, fields
from typing import Any

from rcl_interfaces.msg import FloatingPointRange, ParameterDescriptor
from rclpy.exceptions import InvalidParameterTypeException, InvalidParameterValueException
from rclpy.node import Node

from affordance_perception import defaults
from affordance_perception.errors import AffordanceError
from affordance_perception.sources.pairing import DepthRules, names_a_rectified_image

NEED_A_RELOAD = ("model", "device", "runtime")


def _parameter(default: Any, description: str, **terms: Any) -> Any:
    if "limits" in terms:
        low, high = terms.pop("limits")
        terms["floating_point_range"] = [FloatingPointRange(from_value=low, to_value=high)]
    return field(default=default, metadata={"description": description, **terms})


@dataclass(frozen=True)
class Parameters:
    model: str = _parameter(defaults.MODEL, "A shipped model's name, or a model folder.")
    device: str = _parameter(defaults.DEVICE, "auto, cpu, cuda or cuda:N.")
    runtime: str = _parameter(defaults.RUNTIME, f"One of: {', '.join(defaults.RUNTIMES)}.")
    autostart: bool = _parameter(True, "Configure and activate at start.", read_only=True)
    score_threshold: float = _parameter(
        0.0, "The least score of an object. 0 takes the model's own.", limits=(0.0, 1.0)
    )
    priority: str | list[str] = _parameter(
        "",
        "Affordances that win overlaps, best first: a list, or with commas.",
        dynamic_typing=True,
    )
    classes: str | list[str] = _parameter(
        "",
        "Publish only these classes: a list, or with commas. Empty for all.",
        dynamic_typing=True,
    )
    on_demand: bool = _parameter(False, "Compute only to answer ~/detect.")
    detect_timeout: float = _parameter(
        5.0, "Seconds that ~/detect waits, unless the request says.", limits=(0.01, 600.0)
    )
    depth_tolerance: float = _parameter(
        DepthRules.tolerance_s, "Most seconds between paired depth and colour.", limits=(0.0, 1.0)
    )
    depth_scale: float = _parameter(
        DepthRules.scale,
        "Metres per depth unit. 0 takes integers as millimetres and floats as metres.",
        limits=(0.0, 1000.0),
    )
    rectified: str = _parameter(
        "auto", "Is the image undistorted? 'rectified', 'raw', or 'auto': if its topic has 'rect'."
    )
    publish_tf: bool = _parameter(False, "Broadcast a TF frame for each part. Needs tf2_msgs.")

    def __post_init__(self) -> None:
        for name in ("priority", "classes"):
            value = getattr(self, name)
            if not isinstance(value, str | list) or not all(isinstance(v, str) for v in value):
                raise AffordanceError(f"{name} must be a list of names, or names between commas")
        for name, value in vars(self).items():
            if isinstance(value, float) and math.isnan(value):  # NaN passes ROS's range check
                raise AffordanceError(f"{name} must be a number")
        if self.rectified not in ("auto", "raw", "rectified"):
            raise AffordanceError(
                f"rectified must be auto, raw or rectified, not {self.rectified!r}"
            )

    def depth_rules(self, image_topic: str) -> DepthRules:
        by_name = self.rectified == "auto" and names_a_rectified_image(image_topic)
        return DepthRules(
            self.depth_tolerance, self.depth_scale, by_name or self.rectified == "rectified"
        )


def declare_parameters(node: Node) -> Parameters:
    values: dict[str, Any] = {}
    for each in fields(Parameters):
        try:
            declared = node.declare_parameter(
                each.name, each.default, ParameterDescriptor(**each.metadata)
            )
        except (InvalidParameterTypeException, InvalidParameterValueException) as error:
            raise AffordanceError(f"{error}. Its default is {each.default!r}") from error
        values[each.name] = each.default if declared.value is None else declared.value
    # ROS drops a misspelt parameter without a word.
    if unknown := [name for name in node._parameter_overrides if not node.has_parameter(name)]:
        node.get_logger().warning(
            f"Unknown parameters, ignored: {', '.join(unknown)}. Known: {', '.join(values)}"
        )
    return Parameters(**values)
