"""A node's messages, live or recorded, matched by stamp into whole frames."""

from collections.abc import Collection
from typing import Any

import numpy as np

from affordance_perception.geometry.cloud import POINT
from affordance_perception.grasping.gripper import Gripper
from affordance_perception.messages.grasps import gripper_from, with_grasps_from
from affordance_perception.messages.objects import result_from
from affordance_perception.messages.scene import camera_pose_from, with_scene_from
from affordance_perception.sources.image_messages import decode_colour, stamp_ns
from affordance_perception.structures.transform import Transform
from affordance_perception.viewer.snapshot import Cloud, Snapshot

Messages = dict[str, Any]
"""One frame's, by the node's own names for its topics."""

OVERLAYS = "overlay/compressed", "overlay"
_MOST_PENDING = 10


class Matcher:
    """An exact-time synchroniser that knows when no cloud will come."""

    def __init__(self, topics: Collection[str]) -> None:
        self._topics = set(topics)
        self._pending: dict[int, Messages] = {}
        self._last_ns = 0

    def add(self, topic: str, message: Any) -> Messages | None:
        """Gives the frame that this message completes."""
        stamp = stamp_ns(message)
        frame = self._pending.setdefault(stamp, {})
        # Where the stamps stand still, only the order tells frames apart: `objects` goes first.
        if topic in frame or (topic == "objects" and stamp in (0, self._last_ns)):
            frame.clear()
        frame[topic] = message
        missing = self._topics - frame.keys()
        if missing - {"cloud"} or (missing and _has_depth(frame)) or not _agree(frame):
            if len(self._pending) > _MOST_PENDING:
                del self._pending[next(iter(self._pending))]
            return None
        for earlier in list(self._pending):  # none of them may follow this one onto the page
            del self._pending[earlier]
            if earlier == stamp:
                break
        self._last_ns = stamp
        return frame


def snapshot_from(messages: Messages, no_grasps: str = "Not recorded") -> Snapshot:
    objects, scene, grasps, points = map(messages.get, ("objects", "scene", "grasps", "cloud"))
    assert objects
    result, frame_id = result_from(objects), objects.header.frame_id
    if scene:
        result = with_scene_from(result, scene)
    if grasps:
        result = with_grasps_from(result, grasps)
    cloud, note = None, result.no_depth or "none came with this frame"
    if points and (scene or points.header.frame_id == frame_id):
        labelled = np.frombuffer(points.data, POINT).reshape(points.height, points.width)
        cloud = Cloud.of(labelled, camera_pose_from(scene) if scene else Transform())
    overlay = next((decode_colour(messages[name]) for name in OVERLAYS if name in messages), None)
    stamp = objects.header.stamp
    return Snapshot(
        f"stamp {stamp.sec}.{stamp.nanosec:09}" if stamp_ns(objects) else "",
        overlay,
        result,
        cloud,
        frame_id,
        gripper_from(grasps) if grasps else Gripper(),
        "" if cloud else note,
        no_grasps,
    )


def _has_depth(frame: Messages) -> bool:
    if "scene" in frame:
        return not frame["scene"].no_poses
    return any(part.has_pose for each in frame["objects"].objects for part in each.parts)


def _agree(frame: Messages) -> bool:
    lists = (frame[topic].objects for topic in ("objects", "scene", "grasps") if topic in frame)
    return len({tuple((o.instance, o.track_id) for o in each) for each in lists}) == 1
