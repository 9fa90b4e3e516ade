"""Steps of `make env`. They run before the project is installed."""

import importlib.util
import os
import platform
import re
import shutil
import sys
import sysconfig
from pathlib import Path


def ros_is_sourced() -> bool:
    """Whether the shell has a ROS 2 other than the wheels in this project's own environment."""
    rclpy = importlib.util.find_spec("rclpy")
    own = Path(__file__).resolve().parents[1] / ".venv"
    found = rclpy is not None and own not in Path(rclpy.origin or "").resolve().parents
    return found and "AMENT_PREFIX_PATH" in os.environ


def check() -> None:
    if missing := [tool for tool in ("cmake", "c++") if not shutil.which(tool)]:
        sys.exit(f"Building the messages needs {' and '.join(missing)}: apt install cmake g++")
    if not Path(sysconfig.get_path("include"), "Python.h").exists():
        sys.exit(
            "Building the messages needs Python's headers: apt install python3-dev python3-venv"
        )
    if not ros_is_sourced() and (sys.platform, platform.machine()) != ("linux", "x86_64"):
        sys.exit("The ROS 2 wheels are for x86-64 Linux only: install ROS 2 and source it first")


def relocate() -> None:
    """The wheels' CMake files name the include folders of the machine that built them."""
    import numpy

    def local(match: re.Match[str]) -> str:
        return numpy.get_include() if "numpy" in match[0] else sysconfig.get_path("include")

    for file in Path(sys.prefix).glob("share/*/cmake/*.cmake"):
        text, count = re.subn(r'/opt/python/[^;"\s]*include[^;"\s]*', local, file.read_text())
        if count:
            file.write_text(text)


if __name__ == "__main__":
    steps = {
        "sourced": lambda: print("yes" * ros_is_sourced()),
        "check": check,
        "relocate": relocate,
    }
    steps[sys.argv[1]]()
