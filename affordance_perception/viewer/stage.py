"""One frame in the 3D view."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import viser

from affordance_perception.structures.arrays import Array
from affordance_perception.structures.result import Result
from affordance_perception.viewer import shapes
from affordance_perception.viewer.snapshot import MATCH_COLOUR, Cloud, Snapshot, selection_key
from affordance_perception.visualization.drawing import Colour
from affordance_perception.visualization.wireframes import AXIS_COLOURS, axis_lines, fork_lines

LAYERS = "Cloud", "Part colours", "Support plane", "Boxes", "Openings", "Part axes", "Names"
_PLANE, _BOX, _OPENING = (40, 100, 220), (255, 255, 255), (0, 230, 255)
_BEST, _RUNNER_UP = (255, 150, 20), (255, 215, 150)
_numbers = itertools.count()


@dataclass(frozen=True)
class Style:
    layers: frozenset[str]
    grasps: int
    """How many to show for each object."""
    stride: int = 1
    """The cloud keeps one row and one column in this many."""
    selected: int | None = None
    """The `selection_key` of the only object whose grasps are shown, if it is in the frame."""


class Drawing:
    """A frame's scene nodes, under a parent of their own that is hidden at first."""

    def __init__(self, scene: viser.SceneApi, snapshot: Snapshot | None, style: Style) -> None:
        self._scene, self._name = scene, f"/frame_{next(_numbers)}"
        self._parent = scene.add_frame(self._name, show_axes=False, visible=False)
        if not snapshot:
            return
        if snapshot.cloud and "Cloud" in style.layers:
            cloud = snapshot.cloud.thinned(style.stride)
            self._cloud(cloud, snapshot.result, "Part colours" in style.layers)
        self._geometry(snapshot.result, style.layers)
        if "Names" in style.layers:
            self._names(snapshot)
        boxes = [each.oriented_box for each in snapshot.matches if each.oriented_box]
        self._lines("matches", [shapes.box_edges(box.corners) for box in boxes], MATCH_COLOUR, 5)
        self._grasps(snapshot, style)

    def set_visible(self, visible: bool) -> None:
        self._parent.visible = visible

    def remove(self) -> None:
        self._parent.remove()

    def _cloud(self, cloud: Cloud, result: Result, tinted: bool) -> None:
        colours = cloud.tinted(result) if tinted else cloud.rgb
        self._scene.add_point_cloud(
            f"{self._name}/cloud",
            cloud.points,
            colours,
            point_size=cloud.spacing_m,
            precision="float32",  # float16 steps by 1 mm at 1 m, and by 3 cm in a map's frame
            point_shading="flat",
        )

    def _geometry(self, result: Result, layers: frozenset[str]) -> None:
        boxes = [each.oriented_box for each in result.objects if each.oriented_box]
        if result.support and "Support plane" in layers:
            self._lines("support", [shapes.plane_grid(result.support)], _PLANE, 1)
        if "Boxes" in layers:
            self._lines("boxes", [shapes.box_edges(box.corners) for box in boxes], _BOX, 1.5)
        if "Openings" in layers:
            rings = [shapes.opening_ring(each.opening) for each in result.objects if each.opening]
            self._lines("openings", rings, _OPENING, 3)
        if "Part axes" in layers:
            axes = [axis_lines(p.pose) for each in result.objects for p in each.parts if p.pose]
            for index, colour in enumerate(AXIS_COLOURS):
                self._lines(f"axis_{index}", [each[index, None] for each in axes], colour, 3)

    def _names(self, snapshot: Snapshot) -> None:
        picks = {n: f", pick {place}" for place, n in enumerate(snapshot.result.pick_order, 1)}
        for each in snapshot.result.objects:
            if each.instance in snapshot.anchors:
                self._scene.add_label(
                    f"{self._name}/name_{each.instance}",
                    f"{each.instance} {each.class_name}{picks.get(each.instance, '')}",
                    position=snapshot.anchors[each.instance],
                    anchor="bottom-center",
                )

    def _grasps(self, snapshot: Snapshot, style: Style) -> None:
        objects = snapshot.result.objects
        shown = [each for each in objects if selection_key(each) == style.selected]
        shown = shown or (snapshot.matches if snapshot.search else list(objects))
        ranked = [each.grasps[: style.grasps] for each in shown if each.grasps and style.grasps]
        others = [fork_lines(grasp) for grasps in ranked for grasp in grasps[1:]]
        self._lines("runners_up", others, _RUNNER_UP, 1.5)
        if not ranked:
            return
        corners = np.array([shapes.gripper_corners(snapshot.gripper, each[0]) for each in ranked])
        self._lines("grippers", [shapes.box_edges(corners)], _BEST, 1.5)
        # A solid palm would hide the object that it hangs over.
        self._scene.add_mesh_simple(
            f"{self._name}/fingers",
            *shapes.box_mesh(corners[:, :2]),
            color=_BEST,
            flat_shading=True,
            side="double",
            cast_shadow=False,
        )

    def _lines(self, name: str, lines: Sequence[Array], colour: Colour, pixels: float) -> None:
        if lines:
            self._scene.add_line_segments(
                f"{self._name}/{name}",
                np.concatenate(lines),
                colour,
                thickness=pixels,
                thickness_units="screen",
            )
