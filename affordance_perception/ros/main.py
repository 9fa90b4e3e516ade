"""The node's process: start, signals and exit status."""

import gc
import os
import signal
import sys
from collections.abc import Callable
from typing import Any

from affordance_perception.errors import AffordanceError, explain_missing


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
    # The imports make a million lasting objects. Scanning them slows the start, and stalls frames.
    gc.disable()
    import rclpy
    from rclpy.executors import SingleThreadedExecutor
    from rclpy.signals import SignalHandlerOptions

    from affordance_perception.ros.middleware import configure_middleware
    from affordance_perception.ros.node import SUCCESS, AffordanceNode

    gc.freeze()
    gc.enable()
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
    node = AffordanceNode()
    try:
        _on_signals(end_loading)
        if (
            node.parameters.autostart
            and not signals
            and (node.trigger_configure() != SUCCESS or node.trigger_activate() != SUCCESS)
        ):
            return 0 if signals else 1
        _on_signals(note)
        executor = SingleThreadedExecutor()
        executor.add_node(node)
        while not signals:
            executor.spin_once()  # the node's timer wakes it ten times a second
        return 0
    finally:
        node.on_deactivate(None)
        node.destroy_node()
        rclpy.try_shutdown()


def _on_signals(handler: Callable[..., Any] | signal.Handlers) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, handler)
