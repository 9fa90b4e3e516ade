"""The 3D view. Its nodes keep their names from frame to frame, so that none piles up."""

from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
import viser

from affordance_perception.structures.arrays import Array
from affordance_perception.structures.result import Result
from affordance_perception.structures.transform import Transform
from affordance_perception.viewer import shapes
from affordance_perception.viewer.snapshot import Cloud, Snapshot
from affordance_perception.visualization.drawing import Colour
from affordance_perception.visualization.wireframes import AXIS_COLOURS, axis_lines, fork_lines

LAYERS = "Cloud", "Part colours", "Support plane", "Boxes", "Openings", "Part axes", "Names"
_PLANE, _BOX, _OPENING = (40, 100, 220), (255, 255, 255), (0, 230, 255)
_BEST, _RUNNER_UP, _STALE = (255, 150, 20), (255, 215, 150), (110, 110, 110)


class Stage:
    def __init__(self, server: viser.ViserServer) -> None:
        self._server, self._scene = server, server.scene
        self._nodes: dict[str, Any] = {}
        self._is_stale = False
        # The canvas stays dark until an environment map is decoded, which is slow with no GPU.
        self._scene.configure_environment_map(None)
        self._scene.configure_default_lights(cast_shadow=False)
        self._scene.add_light_ambient("light", intensity=1.5)

    def draw(
        self, snapshot: Snapshot | None, layers: Collection[str], grasps: int, is_stale: bool
    ) -> None:
        """`grasps` is how many to show of each object's. A stale frame is drawn in grey."""
        last, self._nodes, self._is_stale = self._nodes, {}, is_stale
        if snapshot:
            if snapshot.cloud and "Cloud" in layers:
                self._cloud(snapshot.cloud, snapshot.result, "Part colours" in layers)
            self._geometry(snapshot.result, layers)
            self._grasps(snapshot, grasps)
        for name in last.keys() - self._nodes.keys():
            last[name].remove()

    def aim(self, snapshot: Snapshot) -> bool:
        """Looks at the objects from a little beside the camera. False if nothing is in 3D."""
        result, cloud = snapshot.result, snapshot.cloud
        boxes = [each.oriented_box.corners for each in result.objects if each.oriented_box]
        if not boxes and not cloud:
            return False
        points = np.concatenate(boxes) if boxes else cloud.points[::50]  # type: ignore[union-attr]
        centre = np.median(points, 0)
        radius = float(np.percentile(np.linalg.norm(points - centre, axis=1), 80))
        camera = cloud.camera if cloud else Transform()
        right, down, _ = camera.axes.T
        up = np.array(result.support.normal) if result.support else -down
        back = np.array(camera.translation) - centre
        # Off the optical axis: depth shows, and a camera that looks straight down has an up.
        back /= np.linalg.norm(back) or 1
        back += 0.25 * right + 0.6 * (back @ up) ** 8 * down
        position = centre + back / np.linalg.norm(back) * (0.4 + 2 * radius)
        self._scene.set_up_direction(up)
        views: list[Any] = [client.camera for client in self._server.get_clients().values()]
        for view in views:
            view.up_direction = up
        for view in (self._server.initial_camera, *views):
            view.position, view.look_at, view.fov = position, centre, np.radians(50)
        return True

    def _cloud(self, cloud: Cloud, result: Result, tinted: bool) -> None:
        colours = cloud.tinted(result.affordances) if tinted else cloud.rgb
        self._nodes["cloud"] = self._scene.add_point_cloud(
            "cloud",
            cloud.points,
            (cloud.rgb[:, [1, 1, 1]] // 2) if self._is_stale else colours,
            point_size=cloud.spacing_m,
            precision="float32",  # float16 steps by 1 mm at 1 m, and by 3 cm in a map's frame
            point_shading="flat",
        )

    def _geometry(self, result: Result, layers: Collection[str]) -> None:
        boxed = [(each, each.oriented_box) for each in result.objects if each.oriented_box]
        if result.support and "Support plane" in layers:
            self._lines("support", [shapes.plane_grid(result.support)], _PLANE, 1)
        if "Boxes" in layers:
            self._lines("boxes", [shapes.box_edges(box.corners) for _, box in boxed], _BOX, 1.5)
        if "Openings" in layers:
            rings = [shapes.opening_ring(each.opening) for each in result.objects if each.opening]
            self._lines("openings", rings, _OPENING, 3)
        if "Part axes" in layers:
            axes = [axis_lines(p.pose) for each in result.objects for p in each.parts if p.pose]
            for index, colour in enumerate(AXIS_COLOURS):
                self._lines(f"axis_{index}", [each[index, None] for each in axes], colour, 3)
        for index, (each, box) in enumerate(boxed if "Names" in layers else ()):
            self._nodes[f"name_{index}"] = self._scene.add_label(
                f"name_{index}",
                f"{each.instance} {each.class_name}",
                position=box.corners[1::2].mean(0),  # its top
                anchor="bottom-center",
            )

    def _grasps(self, snapshot: Snapshot, count: int) -> None:
        ranked = [each.grasps[:count] for each in snapshot.result.objects if each.grasps and count]
        others = [fork_lines(grasp) for grasps in ranked for grasp in grasps[1:]]
        self._lines("runners_up", others, _RUNNER_UP, 1.5)
        if not ranked:
            return
        corners = np.array([shapes.gripper_corners(snapshot.gripper, each[0]) for each in ranked])
        self._lines("grippers", [shapes.box_edges(corners)], _BEST, 1.5)
        # A solid palm would hide the object that it hangs over.
        self._nodes["fingers"] = self._scene.add_mesh_simple(
            "fingers",
            *shapes.box_mesh(corners[:, :2]),
            color=_STALE if self._is_stale else _BEST,
            flat_shading=True,
            side="double",
            cast_shadow=False,
        )

    def _lines(self, name: str, lines: Sequence[Array], colour: Colour, pixels: float) -> None:
        if lines:
            self._nodes[name] = self._scene.add_line_segments(
                name,
                np.concatenate(lines),
                _STALE if self._is_stale else colour,
                thickness=pixels,
                thickness_units="screen",
            )
