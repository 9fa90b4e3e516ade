"""Whether any grasp touches the true geometry of random scenes that have surfaces without depth.

    python -m benchmarks.grasp_safety [--scenes 300] [--first-seed 0]

Each scene goes through `Pipeline` with a random gripper, `region`, `score_threshold` and `classes`.
The detector is perfect on what it is shown. The check shares no code with the collision model.

Two kinds of contact are within the model's assumptions, and are not counted: a fingertip on another
object that the grasped one hides, and a grasp that is marked as not fully checked on something
outside the image or in the blank area beyond the table.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from types import SimpleNamespace
from typing import Any, ClassVar

import numpy as np
from numpy.random import Generator
from scipy.ndimage import binary_dilation

from affordance_perception.grasping.gripper import PRESETS, Gripper
from affordance_perception.model.spec import Selection
from affordance_perception.parameters import Parameters
from affordance_perception.pipeline import Pipeline
from affordance_perception.structures.arrays import Array, Rgb
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import Result
from affordance_perception.structures.scene import Grasp
from affordance_perception.structures.transform import Transform
from benchmarks import tables
from benchmarks.tables import Block, Cylinder, Object3d, Photo
from benchmarks.true_masks import result_from_masks

FULLY_CHECKED_SCORE = 0.1
_PITCH_M, _GRAZE_M, _APPROACH_M, _DIP_M = 0.002, 0.001, 0.1, 0.02
_SPEC = SimpleNamespace(
    selection=Selection(score_threshold=0.4),
    with_kinds=tuple,
    vocabulary=SimpleNamespace(objects=("background", "hammer", "knife", "cup", "can", "box")),
)
_Solid = Block | Cylinder


@dataclass(frozen=True)
class TrueDetector:
    """Reads the instance and the affordance from an image's first two channels."""

    truth: Result
    scores: Sequence[float]
    selection: Selection = _SPEC.selection
    spec: ClassVar = _SPEC
    priority: tuple[str, ...] = ("cut",)

    @property
    def image(self) -> Rgb:
        return np.dstack([self.truth.instances, *[self.truth.labels] * 2]).astype(np.uint8)

    def with_rules(self, score_threshold: float, priority: object = ()) -> "TrueDetector":
        return replace(self, selection=self.selection.changed(score_threshold=score_threshold))

    def __call__(self, rgb: Rgb) -> Result:
        names = list(enumerate(self.truth.affordances))[1:]
        objects = [
            (each.class_name, {n: (rgb[..., :2] == (each.instance, i)).all(2) for i, n in names})
            for each in self.truth.objects
        ]
        found = result_from_masks(objects, rgb.shape[1], rgb.shape[0])
        scored = (replace(each, score=self.scores[each.instance - 1]) for each in found.objects)
        return replace(found, objects=tuple(scored)).above(self.selection.score_threshold)


@dataclass(frozen=True)
class Scene:
    objects: list[Object3d]
    obstacles: list[_Solid]
    """The table comes first. Nothing detects them."""
    photo: Photo

    def faults(self, result: Result, gripper: Gripper) -> Iterator[str]:
        """Takes grasps in the optical frame."""
        solids = [*self.obstacles[1:], *(solid for _, each in self.objects for solid in each)]
        surfaces = [(each, self.photo.pose.inverse().apply(surface_of(each))) for each in solids]
        for each in result.objects:
            for number, grasp in enumerate(each.grasps or ()):
                for fault in faults_of(grasp, gripper, each.instance, self, surfaces):
                    yield f"grasp {number} on object {each.instance} {fault}"


def random_scene(rng: Generator) -> Scene:
    """Objects on a table, a knife close beside the first, and rods, panels and posts."""
    yaw = rng.uniform(0, 180)
    across = np.array([-np.sin(np.radians(yaw)), np.cos(np.radians(yaw))])
    along = across[::-1] * (1, -1)
    bar = Block((0, 0, 0), [*rng.uniform((0.08, 0.015, 0.012), (0.16, 0.03, 0.03))], "grasp", yaw)
    x, y = across * (bar.size[1] / 2 + rng.uniform(0.014, 0.05)) - along * rng.uniform(0.02, 0.08)
    objects: list[Object3d] = [("hammer", [bar]), tables.knife(x, y, yaw)]
    places = [0.16 * across, -0.13 * across, 0.17 * along - 0.08 * across, 0.19 * (across - along)]
    for kind, (x, y) in zip(rng.permutation(4), places, strict=True):
        size = rng.uniform((0.02, 0.02, 0.015), (0.09, 0.06, 0.13))
        can = "can", [Cylinder((x, y, 0), rng.uniform(0.015, 0.033), rng.uniform(0.04, 0.15))]
        box = tables.box((x, y, 0), size.tolist(), rng.uniform(0, 180))
        objects.append([tables.mug(x, y), can, box, box][kind])

    obstacles: list[_Solid] = []
    for kind in rng.integers(3, size=rng.integers(1, 4)):
        x, y, width = *rng.uniform(-0.2, 0.2, 2), rng.uniform(0.003, 0.01)
        size, height, pitch = [
            ((rng.uniform(0.15, 0.6), width, width), rng.uniform(0.03, 0.25), rng.uniform(-20, 20)),
            ((rng.uniform(0.08, 0.25), 0.01, rng.uniform(0.06, 0.25)), 0, 0),
            ((width, width, rng.uniform(0.1, 0.3)), 0, 0),
        ][kind]
        obstacles.append(Block((x, y, height), size, "body", rng.uniform(0, 180), pitch))

    table = replace(tables.TABLE, size=(*rng.uniform(0.7, 1.6, 2), 0.02))
    dark = [each for each in obstacles if rng.random() < 0.6] + [table] * (rng.random() < 0.1)
    dark += [solid for _, solids in objects for solid in solids if rng.random() < 0.08]
    pose = tables.camera_pose(*rng.uniform((30, 0, -15, 0.55), (89, 360, 15, 0.8)))
    noise_m = rng.uniform(0.0002, 0.001)
    photo = tables.photograph(objects, pose, [table, *obstacles], noise_m=noise_m, dark=dark)
    photo.depth.depth_m[rng.random(photo.depth.depth_m.shape) < rng.choice([0, 0.02])] = np.nan
    return Scene(objects, [table, *obstacles], photo)


def random_parameters(rng: Generator) -> Parameters:
    corners = rng.integers((0, 0, 165, 125), (155, 115, 320, 240))
    return Parameters(
        gripper=str(rng.choice(list(PRESETS))),
        region=corners.tolist() if rng.random() < 0.5 else "",
        score_threshold=float(rng.choice([0, 0.6, 0.8])),
        classes="hammer, cup" if rng.random() < 0.2 else "",
    )


def surface_of(solid: _Solid) -> Array:
    """Points on it, 2 mm apart."""
    if isinstance(solid, Cylinder):
        angles = np.arange(0, 2 * np.pi, _PITCH_M / solid.radius)
        ring = np.column_stack([np.cos(angles), np.sin(angles), 0 * angles])
        radii = [solid.radius - solid.wall] if solid.wall else _steps(0, solid.radius)
        rings = [(solid.radius, z) for z in _steps(0, solid.height)]
        rings += [(radius, solid.height) for radius in radii]
        return np.vstack([ring * radius + (0, 0, z) for radius, z in rings]) + solid.base
    x, y, z = solid.size
    spans = [(-x / 2, x / 2), (-y / 2, y / 2), (0, z)]
    faces = [
        np.meshgrid(*(span if i == axis else _steps(*span) for i, span in enumerate(spans)))
        for axis in range(3)
    ]
    local = np.vstack([np.stack(face, -1).reshape(-1, 3) for face in faces])
    return np.asarray(local @ solid.axes.T + solid.base)


def _steps(low: float, high: float) -> Array:
    return np.linspace(low, high, int((high - low) / _PITCH_M) + 2)


def faults_of(
    grasp: Grasp,
    gripper: Gripper,
    instance: int,
    scene: Scene,
    surfaces: list[tuple[_Solid, Array]],
) -> Iterator[str]:
    """Takes a grasp in the optical frame, and each solid's surface in the same frame."""
    pose, photo = Transform(grasp.position, grasp.orientation), scene.photo
    boxes = gripper.boxes(grasp.width) + np.array([[_GRAZE_M], [-_GRAZE_M]])
    boxes[:, 0, 2] -= _APPROACH_M
    corners = np.vstack([np.stack(np.meshgrid(*box.T), -1).reshape(-1, 3) for box in boxes])
    if (photo.pose @ pose).apply(corners)[:, 2].min() < 0:
        yield "goes below the table"
    holes = binary_dilation(np.isnan(photo.depth.depth_m))  # a point may round to the next pixel
    reach_m = gripper.fingertip + 0.005  # a blade just under the tips counts as between them
    for solid, points in surfaces:
        local = (points - grasp.position) @ pose.axes
        near = np.flatnonzero((np.abs(local[:, 0]) < 0.04) & (local[:, 2] < reach_m))
        points, local = points[near], local[near]
        inside = ((local > boxes[:, None, 0]) & (local < boxes[:, None, 1])).all(2).any(0)
        between = (np.abs(local[:, :2]) < (gripper.finger_width / 2, grasp.width / 2)).all(1)
        if solid.affordance == "cut" and between.any():
            yield "has a blade between its fingers"
        pixels, in_view = photo.depth.intrinsics.pixels_at(points[inside])
        rays = photo.pose.apply(points[inside]) - photo.pose.translation
        is_blank = np.isinf(scene.obstacles[0].hits(np.array(photo.pose.translation), rays)[0][1])
        is_blank &= holes.take(pixels)
        assumed = (is_blank | ~in_view) & (grasp.score < FULLY_CHECKED_SCORE)
        if solid not in scene.objects[instance - 1][1]:
            at_tip = local[inside, 2] > gripper.fingertip - _DIP_M
            assumed |= at_tip & (photo.result.instances.take(pixels) == instance)
        if not assumed.all():
            yield f"touches {solid}"


def trial(seed: int) -> tuple[Counter[str], list[str]]:
    """Counts of the reported objects and their grasps, and a line for each fault."""
    rng = np.random.default_rng(seed)
    scene, parameters = random_scene(rng), random_parameters(rng)
    photo = scene.photo
    detector: Any = TrueDetector(photo.result, rng.uniform(0.5, 1, len(scene.objects)).tolist())
    pipeline = Pipeline(detector, parameters)
    result = pipeline(Frame("", detector.image, photo.depth), grasps=True)
    counts = Counter[str]()
    for each in result.objects:
        counts.update(objects=1, served=bool(each.grasps), grasps=len(each.grasps or ()))
    return counts, [f"seed {seed}: {fault}" for fault in scene.faults(result, pipeline.gripper)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenes", type=int, default=300)
    parser.add_argument("--first-seed", type=int, default=0)
    options, total = parser.parse_args(), Counter[str]()
    for seed in range(options.first_seed, options.first_seed + options.scenes):
        counts, faults = trial(seed)
        total.update(counts, faults=len(faults))
        for fault in faults:
            print(fault, flush=True)
    print(
        f"{total['served']} of {total['objects']} objects have a grasp; "
        f"{total['faults']} faults in {total['grasps']} grasps"
    )


if __name__ == "__main__":
    main()
