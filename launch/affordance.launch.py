"""Starts the affordance node. An argument that is left empty keeps the node's own default."""

from pathlib import Path

from launch.actions import DeclareLaunchArgument, OpaqueFunction
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from launch import LaunchContext, LaunchDescription

TOPICS = {
    "image": "The colour topic, raw or compressed.",
    "depth": "Depth that is aligned to the colour image.",
    "camera_info": "The colour camera's calibration.",
    "depth_camera_info": "The depth image's calibration, to check that it is aligned.",
}
PARAMETERS = {
    "model": (str, "A shipped model's name, or a model folder."),
    "device": (str, "auto, cpu, cuda or cuda:N."),
    "runtime": (str, "What runs the network. The hardware decides by default."),
    "use_sim_time": (bool, "Follow /clock, as when a bag plays."),
    "autostart": (bool, "false leaves the transitions to a lifecycle manager."),
}
OTHERS = {
    "params_file": "A YAML file like config/affordance.yaml. Launch arguments win over it.",
    "namespace": "The node's namespace.",
    "log_level": "debug, info, warn, error or fatal.",
}
DESCRIPTIONS = TOPICS | {name: text for name, (_, text) in PARAMETERS.items()} | OTHERS


def generate_launch_description() -> LaunchDescription:
    arguments = [
        DeclareLaunchArgument(name, default_value="", description=text)
        for name, text in DESCRIPTIONS.items()
    ]
    return LaunchDescription([*arguments, OpaqueFunction(function=_node)])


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
    node = Node(
        package="affordance_perception",
        executable="affordance_node",
        name="affordance",
        namespace=given.get("namespace"),
        parameters=parameters,
        remappings=[(name, given[name]) for name in TOPICS if name in given],
        ros_arguments=["--log-level", given["log_level"]] if "log_level" in given else None,
        output="screen",
    )
    return [node]


def _typed(name: str, text: str, kind: type) -> str | bool:
    if kind is bool and text.lower() not in ("true", "false", "1", "0"):
        raise ValueError(f"{name} must be true or false, not {text!r}")
    return text.lower() in ("true", "1") if kind is bool else text
