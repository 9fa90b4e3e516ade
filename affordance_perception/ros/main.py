"""The node's process: start, signals and exit status."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from typing import Any

from affordance_perception.allocator import reuse_freed_memory
from affordance_perception.errors import AffordanceError, explain_missing

_SWITCH_S = 0.001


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
    models, nodes = Models(), []
    try:
        for arguments in arguments_by_node():
            nodes.append(AffordanceNode(models, arguments))
        _on_signals(end_loading)
        starting = [node for node in nodes if node.parameters.autostart and not signals]
        if not (
            all(node.trigger_configure() == SUCCESS for node in starting)
            and all(node.trigger_activate() == SUCCESS for node in starting)
        ):
            return 0 if signals else 1
        _on_signals(note)
        _spin(nodes, lambda: bool(signals))
        return 0
    finally:
        models.close()
        for node in nodes:
            node.on_deactivate(None)
            node.destroy_node()
        rclpy.try_shutdown()


def _spin(nodes: list[Any], is_over: Callable[[], bool]) -> None:
    """Each node on a thread of its own, so that one that loads a model holds no other up."""
    from rclpy.executors import SingleThreadedExecutor

    stop = threading.Event()

    def spin(node: Any) -> None:
        executor = SingleThreadedExecutor()
        executor.add_node(node)
        while not stop.is_set():
            executor.spin_once()  # the node's timer wakes it ten times a second

    with ThreadPoolExecutor(len(nodes), "executor") as threads:
        spinning = [threads.submit(spin, node) for node in nodes]
        while not is_over() and not wait(spinning, 0.1, FIRST_EXCEPTION).done:
            pass
        stop.set()
    for each in spinning:
        each.result()


def _on_signals(handler: Callable[..., Any] | signal.Handlers) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, handler)
