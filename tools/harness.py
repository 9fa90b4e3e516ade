"""The built node in a process of its own, and a second ROS node that talks to it.

The demo, the ROS tests and the benchmarks share this.
"""

import os
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import rclpy
from ament_index_python.packages import get_package_prefix
from diagnostic_msgs.msg import DiagnosticArray
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState
from rclpy.executors import SingleThreadedExecutor
from rclpy.qos import QoSProfile, ReliabilityPolicy
from std_msgs.msg import Header

from affordance_perception.messages.interchange import TF_TYPE, transform_fields
from affordance_perception.messages.sensors import header_fields
from affordance_perception.ros.conversion import message_class, to_message
from affordance_perception.ros.transforms import TF_QOS
from affordance_perception.structures.transform import Transform

ROOT = Path(__file__).resolve().parents[1]
NODE = Path(
    get_package_prefix("affordance_perception"), "lib/affordance_perception/affordance_node"
)
_Value = TypeVar("_Value")


def isolate() -> None:
    """A ROS domain of this process's own, on this machine, so that no real robot is met."""
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
    os.environ["ROS_DOMAIN_ID"] = str(20 + os.getpid() % 80)
    for name in ("ROS_STATIC_PEERS", "ROS_DISCOVERY_SERVER"):
        os.environ.pop(name, None)
    if os.environ.get("ROS_DISTRO") == "humble":
        os.environ["ROS_LOCALHOST_ONLY"] = "1"


def wait_for(condition: Callable[[], _Value | None], timeout_s: float = 90) -> _Value:
    deadline = time.monotonic() + timeout_s
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"nothing came of {condition} in {timeout_s:g} s")
        time.sleep(0.02)
    return value


class Process:
    """A command whose output is kept."""

    def __init__(self, *command: Any, env: dict[str, str] | None = None) -> None:
        self._output = tempfile.TemporaryFile()  # noqa: SIM115
        self.popen = subprocess.Popen(
            list(map(str, command)),
            stdout=self._output,
            stderr=subprocess.STDOUT,
            env=os.environ | (env or {}),
        )

    @property
    def log(self) -> str:
        return os.pread(self._output.fileno(), 10**7, 0).decode(errors="replace")

    def wait_to_say(self, text: str, timeout_s: float = 90) -> None:
        wait_for(lambda: text in self.log or self.popen.poll() is not None, timeout_s)
        if text not in self.log:
            raise RuntimeError(f"it ended without saying {text!r}:\n{self.log}")

    def __enter__(self) -> "Process":
        return self

    def __exit__(self, *_: Any) -> None:
        self.popen.terminate()
        try:
            self.popen.wait(30)
        finally:
            self.popen.kill()
            self._output.close()


def start_node(
    namespace: str,
    *parameters: str,
    program: Sequence[Any] = (NODE,),
    env: dict[str, str] | None = None,
) -> Process:
    """Takes parameters as ``name:=value``."""
    arguments = [word for parameter in parameters for word in ("-p", parameter)]
    return Process(*program, "--ros-args", "-r", f"__ns:=/{namespace}", *arguments, env=env)


class Probe:
    """Plays camera and planner in one namespace. `probe()` makes one."""

    def __init__(self, node: Any) -> None:
        self.node = node
        self._clients: dict[str, Any] = {}
        self._tf: dict[str, Any] = {}

    def header(self, frame_id: str = "camera") -> Header:
        return Header(stamp=self.node.get_clock().now().to_msg(), frame_id=frame_id)

    def publisher(self, kind: Any, topic: str, reliable: bool = True) -> Any:
        """Returns once a subscription matches."""
        reliability = ReliabilityPolicy.RELIABLE if reliable else ReliabilityPolicy.BEST_EFFORT
        publisher = self.node.create_publisher(
            kind, topic, QoSProfile(depth=5, reliability=reliability)
        )
        wait_for(publisher.get_subscription_count)
        time.sleep(0.3)  # each side learns of the other on its own
        return publisher

    def broadcast(self, parent: str, child: str, pose: Transform, stamp_ns: int = 0) -> None:
        """With no stamp it is static. The first call waits for a listener."""
        topic = "/tf" if stamp_ns else "/tf_static"
        if topic not in self._tf:
            kind = message_class(TF_TYPE)
            self._tf[topic] = self.node.create_publisher(kind, topic, TF_QOS[topic])
            wait_for(self._tf[topic].get_subscription_count)
            time.sleep(0.3)
        link = transform_fields(header_fields(stamp_ns, parent), child, pose)
        self._tf[topic].publish(to_message(TF_TYPE, {"transforms": [link]}))

    def listen(self, kind: Any, topic: str) -> list[Any]:
        """A list that grows as messages arrive."""
        messages: list[Any] = []
        self.node.create_subscription(kind, topic, messages.append, 100)
        wait_for(lambda: self.node.count_publishers(self.node.resolve_topic_name(topic)))
        time.sleep(0.3)
        return messages

    def ask(self, kind: Any, service: str, **fields: Any) -> Any:
        """Returns the future."""
        if service not in self._clients:
            self._clients[service] = self.node.create_client(kind, service)
            wait_for(self._clients[service].service_is_ready)
            time.sleep(0.3)
        return self._clients[service].call_async(kind.Request(**fields))

    def call(self, kind: Any, service: str, **fields: Any) -> Any:
        return wait_for(self.ask(kind, service, **fields).result)

    def transition(self, name: str) -> bool:
        step = Transition(id=getattr(Transition, f"TRANSITION_{name.upper()}"))
        return bool(self.call(ChangeState, "affordance/change_state", transition=step).success)

    def diagnostics(self) -> dict[str, Any]:
        """The next report of this namespace's node, with its level and message."""
        name, reports = (
            f"{self.node.get_namespace()}/affordance".lstrip("/"),
            self.listen(DiagnosticArray, "/diagnostics"),
        )
        status = wait_for(lambda: [s for r in list(reports) for s in r.status if s.name == name])[0]
        return {pair.key: pair.value for pair in status.values} | {
            "level": ord(status.level),
            "message": status.message,
        }


@contextmanager
def probe(namespace: str) -> Iterator[Probe]:
    context = rclpy.Context()
    rclpy.init(context=context)
    node = rclpy.create_node("probe", namespace=namespace, context=context)
    executor, done = SingleThreadedExecutor(context=context), threading.Event()
    executor.add_node(node)

    def spin() -> None:
        while not done.is_set():
            executor.spin_once(0.05)

    thread = threading.Thread(target=spin, daemon=True)
    thread.start()
    try:
        yield Probe(node)
    finally:
        done.set()
        thread.join()
        executor.shutdown()
        node.destroy_node()
        context.shutdown()
