#!/usr/bin/env python3
"""What `colcon test` runs: pytest, in the Python that the installed node runs in."""

import sys

from affordance_perception.environment import enter_environment

if __name__ == "__main__":
    enter_environment()
    try:
        import hypothesis  # noqa: F401
        import pytest
    except ModuleNotFoundError as error:
        sys.exit(f"{error}: run scripts/create_environment --tests")
    sys.exit(pytest.main())
