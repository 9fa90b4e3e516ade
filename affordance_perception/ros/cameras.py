"""``--camera NAMESPACE [TOPIC=NAME ...]``: several nodes in one process, one for each camera."""

import argparse
import posixpath
import sys

import rclpy
from rclpy.exceptions import NameValidationException
from rclpy.expand_topic_name import expand_topic_name
from rclpy.utilities import remove_ros_args
from rclpy.validate_namespace import validate_namespace

from affordance_perception.errors import AffordanceError

_TOPICS = "image", "depth", "camera_info", "depth_camera_info"


def arguments_by_node() -> list[list[str]]:
    """The ROS arguments of each node, which go before those of the process."""
    parser = argparse.ArgumentParser("affordance_node")
    parser.add_argument(
        "--camera",
        action="append",
        nargs="+",
        metavar=("NAMESPACE", "TOPIC=NAME"),
        help=f"Once for each camera. TOPIC is one of {', '.join(_TOPICS)}.",
    )
    cameras = parser.parse_known_args(remove_ros_args(sys.argv)[1:])[0].camera
    if not cameras:
        return [[]]
    base = _namespace()
    namespaces = [posixpath.join(base, name).rstrip("/") or "/" for name, *_ in cameras]
    if len(set(namespaces)) < len(namespaces):
        raise AffordanceError(f"each camera needs a namespace of its own: {', '.join(namespaces)}")
    try:
        return [_arguments(n, remaps) for n, (_, *remaps) in zip(namespaces, cameras, strict=True)]
    except NameValidationException as error:
        raise AffordanceError(f"--camera: {error}") from error


def _arguments(namespace: str, remaps: list[str]) -> list[str]:
    validate_namespace(namespace)
    arguments = ["--ros-args", "-r", f"__ns:={namespace}"]
    for remap in remaps:
        topic, _, name = remap.partition("=")
        if topic not in _TOPICS or not name:
            raise AffordanceError(
                f"--camera takes TOPIC=NAME with one of {', '.join(_TOPICS)}, not {remap!r}"
            )
        expand_topic_name(name, "affordance", namespace)  # raises for a faulty name
        arguments += ["-r", f"{topic}:={name}"]
    return arguments


def _namespace() -> str:
    """The process's own, which only a node can tell."""
    node = rclpy.create_node("affordance", enable_rosout=False, start_parameter_services=False)
    try:
        return str(node.get_namespace())
    finally:
        node.destroy_node()
