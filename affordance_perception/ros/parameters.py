"""The parameters, declared to ROS."""

from dataclasses import fields
from typing import Any

from rcl_interfaces.msg import FloatingPointRange, ParameterDescriptor
from rclpy.exceptions import InvalidParameterTypeException, InvalidParameterValueException
from rclpy.node import Node

from affordance_perception.errors import AffordanceError
from affordance_perception.parameters import Parameters


def declare_parameters(node: Node) -> Parameters:
    values: dict[str, Any] = {}
    for each in fields(Parameters):
        try:
            declared = node.declare_parameter(each.name, each.default, _descriptor(**each.metadata))
        except (InvalidParameterTypeException, InvalidParameterValueException) as error:
            raise AffordanceError(f"{error}. Its default is {each.default!r}") from error
        values[each.name] = each.default if declared.value is None else declared.value
    # ROS drops a misspelt parameter without a word.
    if unknown := [name for name in node._parameter_overrides if not node.has_parameter(name)]:
        if any(name.startswith("gripper.") for name in unknown):  # it would plan for another one
            raise AffordanceError('gripper is one text, such as "opening=0.1, finger_length=0.06"')
        node.get_logger().warning(
            f"Unknown parameters, ignored: {', '.join(unknown)}. Known: {', '.join(values)}"
        )
    return Parameters(**values)


def _descriptor(limits: tuple[float, float] | None = None, **terms: Any) -> ParameterDescriptor:
    ranges = [FloatingPointRange(from_value=limits[0], to_value=limits[1])] if limits else []
    return ParameterDescriptor(floating_point_range=ranges, **terms)
