#!/usr/bin/env python3
"""What `colcon test` runs: pytest, in the Python that the installed node runs in."""

import sys
from importlib.util import find_spec

from affordance_perception.environment import enter_environment

if __name__ == "__main__":
    enter_environment()
    if not all(map(find_spec, ("hypothesis", "pytest", "skimage"))):
        sys.exit("The tests' libraries are missing: run scripts/create_environment --tests")
    import pytest

    sys.exit(pytest.main())
