"""The robot's environment: what it keeps of the system's, and how installed programs enter it."""

import os
import runpy
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parents[2]
JETPACK = {"torch": "2.4.0a0+07cecf4168.nv24.5", "torchvision": "0.19.0a0+48b1edf"}
constraints = runpy.run_path(str(ROOT / "scripts/create_environment"))["constraints"]


@pytest.mark.parametrize(
    ("system", "kept"),
    [
        ({}, {}),
        ({"numpy": "1.21.5"}, {"numpy": "<2"}),
        ({"numpy": "2.3.5"}, {"numpy": "==2.3.5"}),
        ({"torch": "1.8.1", "torchvision": "0.9.1"}, {}),
        ({"torch": "2.10.0+cpu"}, {"torch": "==2.10.0+cpu"}),
        (
            JETPACK | {"numpy": "1.26.1"},
            {name: f"=={version}" for name, version in JETPACK.items()} | {"numpy": "==1.26.1"},
        ),
    ],
)
def test_the_systems_torch_and_numpy_are_kept(system, kept):
    assert constraints(system) == kept


def test_the_requirements_admit_a_jetsons_builds():
    lines = (line.partition("#")[0] for line in (ROOT / "requirements.txt").read_text().split("\n"))
    bounds = {each.name: each.specifier for each in map(Requirement, filter(None, lines))}
    for name, version in (JETPACK | {"numpy": "1.26.1"}).items():
        assert bounds[name].contains(version, prereleases=True), name


@pytest.fixture
def start(tmp_path):
    """Runs a program that is laid out as colcon would, from a checkout at `my robot`."""
    package = tmp_path / "affordance_perception"
    package.mkdir()
    (package / "__init__.py").touch()
    (package / "environment.py").symlink_to(ROOT / "affordance_perception/environment.py")
    shutil.copy(ROOT / "affordance_perception/errors.py", package)
    (package / "checkout.txt").write_text(str(tmp_path / "my robot"))
    (tmp_path / "program").write_text(
        "import sys\n"
        "from affordance_perception import environment, errors\n"
        "environment.enter_environment()\n"
        "print(sys.prefix, *sys.argv[1:], sep='\\n')\n"
        "print(errors.explain_missing(ModuleNotFoundError(name='torch')), file=sys.stderr)\n"
    )

    def start(python=""):
        return subprocess.run(
            [sys.executable, tmp_path / "program", "a $b"],
            env=os.environ | {"AFFORDANCE_PYTHON": str(python)},
            capture_output=True,
            text=True,
            timeout=60,
        )

    return start


def test_a_program_finds_the_environment_once_it_exists(start, tmp_path):
    before = start()
    assert before.stdout.splitlines() == [sys.prefix, "a $b"]
    assert f"run '{tmp_path}/my robot/scripts/create_environment'" in before.stderr
    venv.create(tmp_path / "my robot/.venv-robot", symlinks=True)
    assert start().stdout.splitlines() == [str(tmp_path / "my robot/.venv-robot"), "a $b"]


def test_a_named_python_wins_even_behind_a_wrapper(start, tmp_path):
    venv.create(tmp_path / "my robot/.venv-robot", symlinks=True)
    wrapper = tmp_path / "wrapper"
    wrapper.write_text(f'#!/bin/sh\nexec "{sys.executable}" "$@"\n')
    wrapper.chmod(0o755)
    assert start(wrapper).stdout.splitlines() == [sys.prefix, "a $b"]


def test_a_missing_python_is_named(start, tmp_path):
    done = start(tmp_path / "absent")
    assert done.returncode == 1
    assert done.stderr == f"error: cannot start {tmp_path}/absent: No such file or directory\n"
