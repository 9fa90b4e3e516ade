"""A slip on the command line is told before torch, which takes seconds, is imported."""

import subprocess
import sys

import pytest

SCRIPT = (
    "import atexit, sys; from affordance_perception.cli.main import main;"
    "atexit.register(lambda: print('torch' in sys.modules)); main()"
)


@pytest.mark.parametrize(
    "command",
    [
        "predict nowhere --out out",
        "evaluate nowhere",
        "check nowhere",
        "label nowhere --classes cup --out out",
        "train nowhere --out out",
        "export --model nowhere --out out",
        "benchmark --model nowhere",
    ],
)
def test_a_missing_input_is_told_at_once(tmp_path, command):
    words = [sys.executable, "-c", SCRIPT, *command.split()]
    done = subprocess.run(words, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stdout, "nowhere" in done.stderr) == (1, "False\n", True)
