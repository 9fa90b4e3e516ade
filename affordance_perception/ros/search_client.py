"""Sends the viewer's text queries to a running node's ~/detect service."""

import os
from collections.abc import Callable, Sequence
from typing import Any

import rclpy
from rclpy.executors import SingleThreadedExecutor

from affordance_perception.srv import DetectAffordances


class SearchClient:
    """It needs an initialised rclpy, and has one request open at a time."""

    def __init__(self, watched: str) -> None:
        self._node = rclpy.create_node(f"affordance_view_search_{os.getpid()}")
        self._client = self._node.create_client(DetectAffordances, f"{watched}/detect")
        self._executor, self._future = SingleThreadedExecutor(), rclpy.Future()
        self._executor.add_node(self._node)
        self._reply: Callable[[Sequence[int], str], None] | None = None

    def ask(self, text: str, reply: Callable[[Sequence[int], str], None]) -> None:
        """A later `poll` calls `reply` with the matches' track ids and any error message."""
        self._client.remove_pending_request(self._future)
        self._reply = None
        if self._client.service_is_ready():
            self._future = self._client.call_async(DetectAffordances.Request(objects=[text]))
            self._reply = reply
        else:
            reply((), f"the service {self._client.srv_name} is not available")

    def poll(self) -> None:
        self._executor.spin_once(0)
        if self._reply and self._future.done():
            response: Any = self._future.result()
            track_ids = [each.track_id for each in response.result.objects]
            self._reply(track_ids, "" if response.success else response.message)
            self._reply = None
