"""Runs launch_case.py under launch_testing's own runner, which needs no pytest plugin."""

import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
HAS_LAUNCH = find_spec("launch_testing") is not None


@pytest.mark.skipif(not HAS_LAUNCH, reason="launch_testing is not installed; it comes with ROS 2")
def test_the_launch_file():
    runner = "import sys; from launch_testing.launch_test import main; sys.exit(main())"
    done = subprocess.run(
        [sys.executable, "-c", runner, Path(__file__).with_name("launch_case.py")],
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert done.returncode == 0, done.stdout + done.stderr
