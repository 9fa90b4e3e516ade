"""The one exception that users see as a line of text instead of a traceback."""

import os
import shlex
import sys

from affordance_perception.environment import checkout


class AffordanceError(Exception):
    """A fault in the input or the set-up. The message names the cause and, where known, the fix."""


class PartialInput(AffordanceError):
    """Raised after everything readable in a damaged recording has been delivered."""


_TRAINING_MODULES = "jinja2 mitsuba pycocotools rich tensorboard transformers trimesh".split()
_GENERATED_MODULES = ("affordance_perception.msg", "affordance_perception.srv")


def explain_missing(error: ModuleNotFoundError) -> str:
    """One line that says how to get a module."""
    name = error.name or "a module"
    package = name.partition(".")[0]
    if package.endswith(("rclpy", "_msgs", "_interfaces")) or name in _GENERATED_MODULES:
        fix = "source ROS 2 and this package's workspace, or run the command through tools/ros-env"
    elif (sources := checkout()) and not os.environ.get("AFFORDANCE_PYTHON"):
        fix = f"run {shlex.quote(str(sources / 'scripts/create_environment'))}"
    else:
        target = "'.[training]'" if package in _TRAINING_MODULES else "."
        target = "'.[viewer]'" if package == "viser" else target
        fix = f"run `pip install {target}` in the affordance_perception checkout"
    return f"{name} is not installed for {sys.executable}: {fix}"
