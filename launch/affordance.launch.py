"""Starts the affordance node. An argument that is left empty keeps the node's own default."""

from dataclasses import fields
from itertools import cycle
from pathlib import Path

import yaml
from launch.actions import DeclareLaunchArgument, GroupAction, OpaqueFunction
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from affordance_perception.parameters import Parameters
from launch import LaunchContext, LaunchDescription

TOPICS = {
    "image": "The colour topic, raw or compressed.",
    "depth": "Depth, aligned to the colour image or with a frame of its own in TF.",
    "camera_info": "The colour camera's calibration.",
    "depth_camera_info": "The depth image's calibration, to register it or check its alignment.",
}
PARAMETERS = {"use_sim_time": (bool, "Follow /clock, as when a bag plays.")} | {
    each.name: (type(each.default), each.metadata["description"]) for each in fields(Parameters)
}
LISTS = {each.name for each in fields(Parameters) if "dynamic_typing" in each.metadata}
OTHERS = {
    "params_file": "A YAML file like config/affordance.yaml. Launch arguments win over it.",
    "cameras": "A namespace for each camera, with commas. A topic may then be given for each too.",
    "namespace": "The node's namespace.",
    "log_level": "debug, info, warn, error or fatal.",
}
BOOLEANS = {"true": True, "1": True, "false": False, "0": False}
DESCRIPTIONS = TOPICS | {name: text for name, (_, text) in PARAMETERS.items()} | OTHERS


def generate_launch_description() -> LaunchDescription:
    arguments = [
        DeclareLaunchArgument(name, default_value="", description=text)
        for name, text in DESCRIPTIONS.items()
    ]
    # Outside a group, the empty values would stay set for the launch files that come after.
    return LaunchDescription([GroupAction([*arguments, OpaqueFunction(function=_node)])])


def _node(context: LaunchContext) -> list[Node]:
    given = {name: value for name in DESCRIPTIONS if (value := context.launch_configurations[name])}
    parameters: list[object] = []
    if "params_file" in given:
        file = Path(given["params_file"]).expanduser()
        if not file.is_file():  # launch_ros would only warn, and run on the defaults
            raise FileNotFoundError(f"params_file {file} does not exist")
        parameters.append(file)
    parameters += [
        {name: ParameterValue(_typed(name, given[name], kind), value_type=kind)}
        for name, (kind, _) in PARAMETERS.items()
        if name in given
    ]
    cameras, topics = given.get("cameras"), {name: given[name] for name in TOPICS if name in given}
    node = Node(
        package="affordance_perception",
        executable="affordance_node",
        name=None if cameras else "affordance",  # a named node's parameters would reach no other
        namespace=given.get("namespace"),
        parameters=parameters,
        arguments=_camera_arguments(cameras, topics) if cameras else None,
        remappings=None if cameras else list(topics.items()),
        ros_arguments=["--log-level", given["log_level"]] if "log_level" in given else None,
        output="screen",
    )
    return [node]


def _camera_arguments(cameras: str, topics: dict[str, str]) -> list[str]:
    namespaces = _items(cameras)
    if not all(namespaces):
        raise ValueError(f"cameras must be namespaces between commas, not {cameras!r}")
    arguments = [["--camera", namespace] for namespace in namespaces]
    for topic, text in topics.items():
        names = _items(text)
        if len(names) not in (1, len(namespaces)):
            raise ValueError(f"{topic} must name one topic, or one for each of the cameras")
        for own, name in zip(arguments, cycle(names)):
            own += [f"{topic}={name}"] if name else []
    return [word for own in arguments for word in own]


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.strip("[]").split(",")]


def _typed(name: str, text: str, kind: type) -> object:
    """By the parameter's type: left to YAML, `1` is no float, and a folder named `2026` no text."""
    try:
        if name in LISTS and text.startswith("["):
            return ",".join(yaml.load(text, yaml.BaseLoader))
        return BOOLEANS[text.lower()] if kind is bool else kind(text)
    except (KeyError, TypeError, ValueError, yaml.YAMLError):
        wanted = {bool: "true or false", int: "a whole number", float: "a number", str: "a list"}
        raise ValueError(f"{name} must be {wanted[kind]}, not {text!r}") from None
