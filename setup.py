"""pip's build, which pyproject.toml describes. colcon builds from CMakeLists.txt instead."""

import sys

import setuptools

# An older one ignores pyproject.toml, and installs an empty package named UNKNOWN.
if int(setuptools.__version__.split(".")[0]) < 77:
    sys.exit("This needs setuptools 77 or later: use a virtual environment, and upgrade its pip")

setuptools.setup()
