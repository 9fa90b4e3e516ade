"""The one exception that users see as a line of text instead of a traceback."""

import sys


class AffordanceError(Exception):
    """A fault in the input or the set-up. The message names the cause and, where known, the fix."""


class PartialInput(AffordanceError):
    """Raised after all that could be read of a damaged recording has been given."""


_ROS_MODULES = {"rclpy", "sensor_msgs", "std_msgs", "rcl_interfaces", "diagnostic_msgs"}
_TRAINING_MODULES = {"mitsuba", "pycocotools", "rich", "tensorboard", "transformers", "trimesh"}


def explain_missing(error: ModuleNotFoundError) -> str:
    """One line that says how to get a module."""
    name = error.name or "a module"
    package = name.partition(".")[0]
    if package in _ROS_MODULES or name == "affordance_perception.msg":
        cure = "source ROS 2 and this package's workspace, or run the command through tools/ros-env"
    elif package in _TRAINING_MODULES:
        cure = "run `pip install '.[training]'` in the affordance_perception checkout"
    else:
        cure = (
            "run `python3 -m pip install -r requirements.txt` in the affordance_perception checkout"
        )
    return f"{name} is not installed for {sys.executable}: {cure}"
