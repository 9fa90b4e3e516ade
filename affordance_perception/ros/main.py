"""The node's process: start, signals and exit status."""

import gc
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from typing import Any

from affordance_perception.allocator import reuse_freed_memory
from affordance_perception.errors import AffordanceError, explain_missing

_SWITCH_S = 0.001
_LONGEST_GOODBYE_S = 3.0  # `ros2 launch` waits 5 s before it sends the next signal
_QUIET_STEPS, _STEP_S = 25, 0.01


def main() -> None:
    # The imports take seconds and leave nothing to save, so a signal among them exits at once.
    _on_signals(lambda *_: os._exit(0))
    try:
        status = _run()
    except ModuleNotFoundError as error:
        sys.exit(f"affordance_node: {explain_missing(error)}")
    except AffordanceError as error:
        sys.exit(f"affordance_node: {error}")
    # `ros2 launch` passes on a Ctrl-C that the terminal has already sent us.
    _on_signals(signal.SIG_IGN)
    sys.exit(status)


def _run() -> int:
    reuse_freed_memory()  # before any thread starts
    # The imports make a million lasting objects. Scanning them slows the start, and stalls frames.
    gc.disable()
    import cv2
    import rclpy
    import scipy.optimize  # noqa: F401 - the tracker would import it during the first frame
    from rclpy.executors import SingleThreadedExecutor
    from rclpy.signals import SignalHandlerOptions

    from affordance_perception.ros.cameras import arguments_by_node
    from affordance_perception.ros.middleware import configure_middleware
    from affordance_perception.ros.models import Models
    from affordance_perception.ros.node import SUCCESS, AffordanceNode

    gc.freeze()
    gc.enable()
    # While the network has the cores, ``~/tracked`` must wait neither for Python's lock, which is
    # handed over every 5 ms, nor for a helper thread of OpenCV's.
    sys.setswitchinterval(_SWITCH_S)
    cv2.setNumThreads(1)
    configure_middleware()
    try:
        # rclpy's own handler would shut the context down under a frame that is being published.
        rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    except RuntimeError as error:
        raise AffordanceError(f"bad ROS arguments: {' '.join(str(error).split())}") from error
    signals: list[int] = []

    def note(number: int, _: Any) -> None:
        signals.append(number)

    def end_loading(number: int, _: Any) -> None:
        """Unwinds, since leaving at once would leave DDS's shared memory behind."""
        _on_signals(signal.SIG_IGN)
        signals.append(number)
        sys.exit(0)

    _on_signals(note)
    models, nodes, executors = Models(), [], []
    try:
        for arguments in arguments_by_node():
            nodes.append(AffordanceNode(models, arguments))
            executors.append(SingleThreadedExecutor())
            executors[-1].add_node(nodes[-1])
        _on_signals(end_loading)
        starting = [node for node in nodes if node.parameters.autostart and not signals]
        if not (
            all(node.trigger_configure() == SUCCESS for node in starting)
            and all(node.trigger_activate() == SUCCESS for node in starting)
        ):
            return 0 if signals else 1
        _on_signals(note)
        _spin(executors, lambda: bool(signals))
        return 0
    finally:
        _on_signals(note)
        _answer_waiting_calls(nodes, executors)
        models.close()
        for node in nodes:
            node.on_deactivate(None)
            node.destroy_node()
        rclpy.try_shutdown()


def _spin(executors: list[Any], is_over: Callable[[], bool]) -> None:
    """Each node on a thread of its own, so that one that loads a model holds no other up."""
    stop = threading.Event()

    def spin(executor: Any) -> None:
        while not stop.is_set():
            executor.spin_once()  # the node's timer wakes it ten times a second

    with ThreadPoolExecutor(len(executors), "executor") as threads:
        spinning = [threads.submit(spin, executor) for executor in executors]
        while not is_over() and not wait(spinning, 0.1, FIRST_EXCEPTION).done:
            pass
        stop.set()
    for each in spinning:
        each.result()


def _answer_waiting_calls(nodes: list[Any], executors: list[Any]) -> None:
    """A ROS client is never told that its server has gone, so it would wait for ever.

    This also reaches the calls that DDS still holds, such as those made while the model loaded.
    The quiet steps at the end give DDS time to deliver the last response.
    """
    for node in nodes:
        node.refuse_all_calls()
    deadline, quiet_steps = time.monotonic() + _LONGEST_GOODBYE_S, 0
    while quiet_steps < _QUIET_STEPS and time.monotonic() < deadline:
        for executor in executors:
            executor.spin_once(0)
        is_answering = any(node.is_answering for node in nodes)
        quiet_steps = 0 if is_answering else quiet_steps + 1
        time.sleep(_STEP_S / 10 if is_answering else _STEP_S)


def _on_signals(handler: Callable[..., Any] | signal.Handlers) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, handler)
