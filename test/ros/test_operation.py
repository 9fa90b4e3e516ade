"""Starting, stopping and failing."""

import signal
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import psutil
import pytest
from PIL import Image as PilImage

from affordance_perception.ros.conversion import image_message
from affordance_perception.srv import DetectAffordances, PlanGrasps
from affordance_training.engine.recipe import Recipe
from support.toy_data import sponges
from support.toy_runs import train_recipe
from tools.harness import Process, probe, start_node, wait_for

RUNS_OUT_OF_MEMORY = """
import torch
from affordance_perception.inference import Detector
from affordance_perception.ros.main import main

detect = Detector.__call__
def short_of_memory(self, rgb):
    if rgb.shape[0] == 13:
        raise torch.OutOfMemoryError("CUDA out of memory")
    return detect(self, rgb)
Detector.__call__ = short_of_memory
main()
"""
LOADS_FOR_EVER = """
import time
from affordance_perception.inference import Detector
from affordance_perception.ros.main import main

Detector.load = lambda *_, **__: print("loading", flush=True) or time.sleep(600)
main()
"""


def large_segments(process):
    maps = psutil.Process(process.popen.pid).memory_maps()
    return [Path(m.path) for m in maps if m.path.startswith("/dev/shm/") and m.size >= 64 * 2**20]


def test_a_signal_while_the_model_loads_leaves_no_shared_memory_behind():
    with start_node("early", "score_treshold:=0.5") as node:
        node.wait_to_say("Unknown parameters")
        (segment,) = large_segments(node)
        node.popen.terminate()
        assert node.popen.wait(90) == 0
        assert "Traceback" not in node.log
    assert not segment.exists()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_answers_every_waiting_call(number):
    with start_node("goodbye", "model:=fast") as node, probe("goodbye") as ros:
        node.wait_to_say("Active")
        calls = [ros.ask(DetectAffordances, "affordance/detect", timeout=600.0) for _ in range(20)]
        calls.append(ros.ask(PlanGrasps, "affordance/plan_grasps", timeout=600.0))
        node.popen.send_signal(number)
        assert node.popen.wait(60) == 0
        answers = {(each.success, each.message) for each in (wait_for(c.result, 10) for c in calls)}
        assert answers == {(False, "the node is shutting down")}
        assert "Traceback" not in node.log


def test_a_signal_answers_a_call_that_was_made_while_the_first_model_loads():
    program = sys.executable, "-c", LOADS_FOR_EVER
    with start_node("loading", program=program) as node, probe("loading") as ros:
        node.wait_to_say("loading")
        call = ros.ask(DetectAffordances, "affordance/detect")
        time.sleep(0.5)
        node.popen.terminate()
        assert node.popen.wait(60) == 0
        assert wait_for(call.result, 10).message == "the node is shutting down"


def test_two_nodes_keep_apart_and_signals_in_mid_inference_exit_cleanly(camera_on):
    signals = {"left": signal.SIGINT, "right": signal.SIGTERM}
    with ExitStack() as stack:
        nodes = {name: stack.enter_context(start_node(name, "model:=fast")) for name in signals}
        cameras = {name: camera_on(stack.enter_context(probe(name))) for name in signals}
        shots = {name: camera.shoot() for name, camera in cameras.items()}
        for name, camera in cameras.items():
            assert camera.results == [shots[name]]
            camera.rgb = np.tile(camera.rgb, (3, 3, 1))
            for _ in range(10):
                camera.send()
                time.sleep(0.02)
            nodes[name].popen.send_signal(signals[name])
            time.sleep(0.01)
            nodes[name].popen.send_signal(signals[name])
            assert nodes[name].popen.wait(60) == 0
            assert "Traceback" not in nodes[name].log


def test_the_node_takes_a_fine_tuned_folder_as_it_is(tmp_path, camera_on):
    sponges(tmp_path / "data")
    recipe = Recipe(init="default", sources=[{"path": "data", "views": 1}], solver={"steps": 1})
    train_recipe(tmp_path, recipe)
    with start_node("taught", f"model:={tmp_path / 'model'}") as node, probe("taught") as ros:
        node.wait_to_say("Active")
        result = camera_on(ros).shoot()
    assert result.affordances[-1] == "wipe"
    assert "cup" in [each.class_name for each in result.objects]


def test_lifecycle_and_a_failed_inference(camera_on):
    program = sys.executable, "-c", RUNS_OUT_OF_MEMORY
    with (
        start_node("life", "autostart:=false", "model:=fast", program=program) as node,
        probe("life") as ros,
    ):
        assert "not active" in ros.call(DetectAffordances, "affordance/detect").message
        assert ros.transition("configure")
        assert not ros.transition("configure")
        assert not ros.node.count_subscribers("/life/image")
        assert ros.transition("activate")
        camera, process, threads = camera_on(ros), psutil.Process(node.popen.pid), []

        camera.colour.publish(image_message(camera.rgb[:13], ros.header()))
        node.wait_to_say("CUDA out of memory")
        report = ros.diagnostics()
        assert (report["failed_frames"], report["level"]) == ("1", 2)

        for _ in range(2):
            assert camera.shoot().objects
            waiting = ros.ask(DetectAffordances, "affordance/detect", timeout=60.0)
            time.sleep(0.3)
            assert ros.transition("deactivate")
            assert "deactivated" in wait_for(waiting.result).message
            assert ros.transition("cleanup")
            wait_for(lambda: not camera.colour.get_subscription_count())
            threads.append(process.num_threads())
            assert ros.transition("configure")
            assert ros.transition("activate")
            wait_for(camera.colour.get_subscription_count)
            time.sleep(0.3)
        assert threads[0] == threads[1]


@pytest.mark.parametrize(
    ("parameter", "cause"),
    [("device:=cuda:99", "cuda:99 was asked for"), ("score_threshold:=1", "score_threshold")],
)
def test_a_failed_start_says_why_and_exits_non_zero(parameter, cause):
    with start_node("fails", parameter) as node:
        assert node.popen.wait(90) == 1
        assert cause in node.log
        assert "Traceback" not in node.log


def test_a_missing_torch_gets_one_line():
    script = "import sys; sys.modules['torch'] = None\n"
    script += "from affordance_perception.ros.main import main; main()"
    with Process(sys.executable, "-c", script) as node:
        assert node.popen.wait(60) == 1
        (line,) = node.log.splitlines()
    assert "torch is not installed" in line
    assert "pip install" in line


def test_play_carries_large_best_effort_frames(tmp_path):
    PilImage.new("RGB", (1280, 720)).save(tmp_path / "large.png")
    listener = """
import rclpy, rclpy.qos
from sensor_msgs.msg import Image
rclpy.init()
node = rclpy.create_node("listener")
best_effort = rclpy.qos.qos_profile_sensor_data
node.create_subscription(Image, "/large", lambda m: print("frame", flush=True), best_effort)
rclpy.spin(node)
"""
    play = "affordance", "play", tmp_path, "--topic", "/large", "--rate", "10", "--loop"
    with Process(sys.executable, "-c", listener) as subscriber, Process(*play) as player:
        wait_for(lambda: subscriber.log.count("frame") >= 10)
        assert "XMLPARSER" not in player.log
        assert large_segments(player)
