"""A subscription that follows its publisher's type and reliability.

A reliable subscriber gets nothing from a best-effort camera, and a best-effort one loses large
frames. Use this on the executor's thread only.
"""

from collections.abc import Callable, Sequence
from typing import Any

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from rclpy.subscription import SubscriptionEventCallbacks


def type_name(kind: Any) -> str:
    return f"sensor_msgs/msg/{kind.__name__}"


class FollowingSubscription:
    def __init__(
        self,
        node: Node,
        names: Sequence[str],
        kinds: Sequence[Any],
        callback: Callable[[Any], None],
        *,
        queue: int = 1,
        takes_latched: bool = False,
    ) -> None:
        """It takes the first of `names` that has a publisher."""
        self._node, self._callback = node, callback
        self._names = {node.resolve_topic_name(name): name for name in names}
        self._kinds = {type_name(kind): kind for kind in kinds}
        self._queue, self._takes_latched = queue, takes_latched
        self.topic: str = next(iter(self._names))
        self._subscription: Any = None
        self._offered: list[Any] = []
        self._terms = kinds[0], ReliabilityPolicy.RELIABLE, DurabilityPolicy.VOLATILE
        self.follow()

    def publishers(self) -> list[Any]:
        return list(self._node.get_publishers_info_by_topic(self.topic))

    def has_publisher(self) -> bool:
        return bool(self._node.count_publishers(self.topic))

    def follow(self) -> None:
        topic = next(filter(self._node.count_publishers, self._names), self.topic)
        if topic != self.topic:
            self.close()
            self.topic = topic
        terms = self._terms
        if offers := [each for each in self.publishers() if each.topic_type in self._kinds]:
            kinds, profiles = (
                [self._kinds[o.topic_type] for o in offers],
                [o.qos_profile for o in offers],
            )
            lossy = any(each.reliability == ReliabilityPolicy.BEST_EFFORT for each in profiles)
            latched = all(each.durability == DurabilityPolicy.TRANSIENT_LOCAL for each in profiles)
            # A crashed publisher stays in the graph for a while, so a newcomer's type wins.
            newcomers = [kind for kind in kinds if kind not in self._offered]
            terms = (
                (newcomers or [terms[0] if terms[0] in kinds else kinds[0]])[0],
                ReliabilityPolicy.BEST_EFFORT if lossy else ReliabilityPolicy.RELIABLE,
                DurabilityPolicy.TRANSIENT_LOCAL
                if latched and self._takes_latched
                else DurabilityPolicy.VOLATILE,
            )
            self._offered = kinds
        if self._subscription is None or terms != self._terms:
            self.close()
            self._terms = kind, reliability, durability = terms
            self._subscription = self._node.create_subscription(
                kind,
                self._names[self.topic],
                self._callback,
                QoSProfile(depth=self._queue, reliability=reliability, durability=durability),
                # The default callback would warn of a mismatch that the next call mends.
                event_callbacks=SubscriptionEventCallbacks(use_default_callbacks=False),
            )

    def close(self) -> None:
        if self._subscription is not None:
            self._node.destroy_subscription(self._subscription)
            self._subscription = None
