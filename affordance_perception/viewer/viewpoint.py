"""One browser's 3D camera: where it is aimed, and which object a click hits."""

import numpy as np
import viser

from affordance_perception.structures.arrays import Array
from affordance_perception.structures.transform import Transform, Vector
from affordance_perception.viewer.snapshot import Snapshot, selection_key

_FIELD_OF_VIEW = np.radians(50)
_MARGIN_M, _MOVED_M, _LEAST_CLICK_RADIUS_M = 0.15, 0.005, 0.04


class Viewpoint:
    def __init__(self, client: viser.ClientHandle) -> None:
        self._client = client
        self._subject: tuple[str, str] | None = None
        self._pose = np.zeros((2, 3))

    def reset(self) -> None:
        """The next `aim` moves the camera, wherever the user has put it."""
        self._subject = None

    def aim(self, snapshot: Snapshot | None, source: str) -> None:
        """Looks at the objects of a new source. A view that the user has moved stays as it is."""
        last, camera = self._subject, self._client.camera
        if not snapshot or last == (source, snapshot.frame_id):
            return
        has_moved = np.abs([camera.position, camera.look_at] - self._pose).max() > _MOVED_M
        if last and last[1] == snapshot.frame_id and has_moved:
            return
        if view := view_of(snapshot, camera.aspect):
            position, centre, up = view
            camera.up_direction = up
            camera.position, camera.look_at, camera.fov = position, centre, _FIELD_OF_VIEW
            self._subject, self._pose = (source, snapshot.frame_id), np.array([position, centre])


def view_of(snapshot: Snapshot, aspect: float) -> tuple[Array, Array, Array] | None:
    """A position from which every object is in view, the point to look at, and the up direction.

    None if nothing is in 3D.
    """
    result, cloud = snapshot.result, snapshot.cloud
    boxes = [each.oriented_box.corners for each in result.objects if each.oriented_box]
    if snapshot.anchors:
        points = np.vstack([*boxes, *snapshot.anchors.values()])
    elif cloud:
        points = np.percentile(cloud.points[::50], (10, 90), axis=0)
    else:
        return None
    centre = (points.min(0) + points.max(0)) / 2
    camera = cloud.camera if cloud else Transform()
    right, down, _ = camera.axes.T
    up = np.array(result.support.normal) if result.support else -down
    back = np.array(camera.translation) - centre
    # Off the optical axis, so that depth shows and a camera that looks straight down has an up.
    back /= np.linalg.norm(back) or 1
    back += 0.25 * right + 0.6 * (back @ up) ** 8 * down
    back /= np.linalg.norm(back)
    along = (points - centre) @ back
    across = np.linalg.norm(points - centre - along[:, None] * back, axis=1) + _MARGIN_M
    distance = (along + across / np.tan(_FIELD_OF_VIEW / 2) / min(aspect, 1)).max()
    return centre + back * distance, centre, up


def clicked_object(snapshot: Snapshot, origin: Vector, direction: Vector) -> int | None:
    """The `selection_key` of the object that the ray passes nearest, if it passes through one."""
    misses = {}
    for each in snapshot.result.objects:
        if each.instance in snapshot.anchors:
            box = each.oriented_box
            centre = box.position if box else snapshot.anchors[each.instance]
            miss = np.linalg.norm(np.cross(np.subtract(centre, origin), direction))
            if miss < max(_LEAST_CLICK_RADIUS_M, max(box.size) / 2 if box else 0):
                misses[selection_key(each)] = float(miss)
    return min(misses, key=misses.__getitem__, default=None)
