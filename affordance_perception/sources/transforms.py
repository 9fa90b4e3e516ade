"""``/tf`` and ``/tf_static`` messages into a buffer, for the node and for bags alike."""

import threading
from collections.abc import Callable, Container
from contextlib import suppress
from typing import Any

from affordance_perception.geometry.transform_buffer import TransformBuffer, TransformPending
from affordance_perception.messages.geometry import quaternion_from, vector_from
from affordance_perception.sources.image_messages import stamp_ns
from affordance_perception.structures.transform import NoTransform, Transform


def link_of(transform: Any) -> tuple[str, str]:
    """A TransformStamped's parent and child, without ROS 1's leading slashes."""
    return transform.header.frame_id.lstrip("/"), transform.child_frame_id.lstrip("/")


class TransformListener:
    """One thread may add while another looks up or waits."""

    def __init__(self) -> None:
        self.buffer, self._changed = TransformBuffer(), threading.Condition()
        self._is_overdue = self._has_news = False

    def add(self, message: Any, is_static: bool, only: Container[str] | None = None) -> None:
        """Takes a TFMessage, or its links to the child frames in `only`.

        As in tf2, a transform that is not finite or not rigid is dropped.
        """
        for each in message.transforms:
            if only is not None and link_of(each)[1] not in only:
                continue
            shift, turn = each.transform.translation, each.transform.rotation
            with suppress(NoTransform):
                self.buffer.add(
                    each.header.frame_id,
                    each.child_frame_id,
                    Transform(vector_from(shift), quaternion_from(turn)),
                    None if is_static else stamp_ns(each),
                )
        with self._changed:
            self._has_news = True
            self._changed.notify_all()

    def wait(self, fault: Callable[[], NoTransform | None], timeout_s: float) -> None:
        """Until there is no `fault`. A dead stream or a misspelt frame costs only one wait."""
        with self._changed:
            if self._is_overdue and not (self._has_news and isinstance(fault(), TransformPending)):
                timeout_s = 0
            self._is_overdue = not self._changed.wait_for(lambda: not fault(), timeout_s)
            self._has_news = False

    def wait_while_pending(self, fault: Callable[[], NoTransform | None], timeout_s: float) -> None:
        """For a second thread. It leaves what `wait` has learnt of the stream alone."""
        with self._changed:
            self._changed.wait_for(lambda: not isinstance(fault(), TransformPending), timeout_s)
