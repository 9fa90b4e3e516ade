"""The launch files under the real `launch`, each time in a process of its own."""

import json
import re
import subprocess
import sys
from dataclasses import fields
from importlib.util import find_spec
from pathlib import Path

import pytest
import yaml

from affordance_perception.parameters import Parameters

ROOT = Path(__file__).resolve().parents[2]
pytestmark = pytest.mark.skipif(
    find_spec("launch_testing") is None, reason="launch is not installed; it comes with ROS 2"
)

# Includes one of our files and then a driver's. With the prefix, commands are printed, not run.
BRINGUP = """
import json, sys
from launch import LaunchDescription, LaunchDescriptionSource, LaunchService
from launch.actions import DeclareLaunchArgument, IncludeLaunchDescription, OpaqueFunction

driver = LaunchDescription([
    DeclareLaunchArgument("log_level", default_value="warn"),
    OpaqueFunction(function=lambda c: print("SEEN", json.dumps(c.launch_configurations))),
])
service = LaunchService()
service.include_launch_description(LaunchDescription([
    IncludeLaunchDescription(sys.argv[1], launch_arguments=json.loads(sys.argv[2]).items()),
    IncludeLaunchDescription(LaunchDescriptionSource(driver)),
]))
sys.exit(service.run())
"""
PRINT_ONLY = {"launch-prefix": "echo Active, and listening:"}


def run(*command):
    done = subprocess.run(
        [sys.executable, "-c", *command], cwd=ROOT, capture_output=True, text=True, timeout=300
    )
    return done.returncode, done.stdout + done.stderr


def bring_up(file, **arguments):
    return run(BRINGUP, ROOT / "launch" / file, json.dumps(arguments | PRINT_ONLY))


def test_the_launched_node_answers_a_frame():
    runner = "import sys; from launch_testing.launch_test import main; sys.exit(main())"
    status, log = run(runner, Path(__file__).with_name("launch_case.py"))
    assert status == 0, log


@pytest.mark.parametrize("file", ["affordance.launch.py", "replay.launch.py"])
def test_no_argument_leaks_to_the_next_file(file, tmp_path):
    status, log = bring_up(file, bag=str(tmp_path))
    assert status == 0 and "affordance_node" in log, log
    seen = json.loads(re.search("SEEN (.*)", log)[1])
    assert seen == PRINT_ONLY | {"bag": str(tmp_path), "log_level": "warn"}


def test_replay_starts_the_player_once_the_node_is_active(tmp_path):
    _, log = bring_up("replay.launch.py", bag=str(tmp_path), rate="0.5")
    assert f"ros2 bag play {tmp_path} --rate 0.5" in log


def test_every_parameter_reaches_the_node_with_its_type():
    samples = {bool: ("True", True), float: ("1", 1.0), int: ("3", 3), str: ("2026", "2026")}
    cases = {each.name: samples[type(each.default)] for each in fields(Parameters)}
    cases |= {"classes": ("[cup, 'no']", "cup,no"), "region": ("0,0,64,48", "0,0,64,48")}
    status, log = bring_up("affordance.launch.py", **{k: text for k, (text, _) in cases.items()})
    assert status == 0, log
    received = {}
    for file in re.findall(r"--params-file (\S+)", log):
        [section] = yaml.safe_load(Path(file).read_text()).values()
        received |= section["ros__parameters"]
    assert {k: repr(v) for k, v in received.items()} == {k: repr(v) for k, (_, v) in cases.items()}


def test_each_camera_gets_its_own_topics_and_all_get_the_parameters():
    topics = {"image": "color/image_raw", "depth": "/head/depth,"}
    status, log = bring_up(
        "affordance.launch.py", cameras="head, wrist", namespace="arm", model="fast", **topics
    )
    head, wrist = "head image=color/image_raw depth=/head/depth", "wrist image=color/image_raw"
    assert status == 0 and f"--camera {head} --camera {wrist} --ros-args" in log, log
    received = yaml.safe_load(Path(re.search(r"--params-file (\S+)", log)[1]).read_text())
    assert received == {"/**": {"ros__parameters": {"model": "fast"}}}


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("on_demand", "maybe", "on_demand must be true or false"),
        ("score_threshold", "high", "score_threshold must be a number"),
        ("classes", "[cup", "classes must be a list"),
        ("cameras", "left,,right", "cameras must be namespaces"),
        ("params_file", "absent.yaml", "absent.yaml does not exist"),
    ],
)
def test_a_bad_argument_is_named(name, text, message):
    status, log = bring_up("affordance.launch.py", **{name: text})
    assert status != 0 and message in log
