"""Blocks and cylinders on a table, ray-cast into exact depth and masks. Metres, z up."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from affordance_perception.geometry.frames import transformed
from affordance_perception.geometry.scene import with_scene
from affordance_perception.grasping.gripper import PRESETS, Gripper
from affordance_perception.grasping.planner import with_grasps
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import DepthImage, Intrinsics
from affordance_perception.structures.result import Result
from affordance_perception.structures.transform import Transform
from benchmarks.true_masks import result_from_masks

CAMERA = Intrinsics(320, 240, 340, 340, 159.5, 119.5)


@dataclass(frozen=True)
class Block:
    base: Sequence[float]
    """The centre of its underside."""
    size: Sequence[float]
    affordance: str = "body"
    yaw_deg: float = 0
    pitch_deg: float = 0

    @property
    def axes(self) -> Array:
        angles = self.yaw_deg, self.pitch_deg
        return np.asarray(Rotation.from_euler("ZY", angles, degrees=True).as_matrix())

    def _local(self, points: Array) -> Array:
        return points @ self.axes

    def hits(self, eye: Array, rays: Array) -> list[tuple[str, Array]]:
        eye = self._local(eye - self.base) - [0, 0, self.size[2] / 2]
        rays, half = self._local(rays), np.divide(self.size, 2)
        a, b = (-half - eye) / rays, (half - eye) / rays
        near, far = np.minimum(a, b).max(-1), np.maximum(a, b).min(-1)
        return [(self.affordance, np.where((near < far) & (near > 0), near, np.inf))]

    def contains(self, points: Array) -> Any:
        local = self._local(points - self.base) - [0, 0, self.size[2] / 2]
        return (np.abs(local) < np.divide(self.size, 2)).all(-1)


@dataclass(frozen=True)
class Cylinder:
    base: Sequence[float]
    radius: float
    height: float
    affordance: str = "w-grasp"
    wall: float = 0
    """If given, it is hollow and open at the top."""

    def hits(self, eye: Array, rays: Array) -> list[tuple[str, Array]]:
        eye, inner = eye - self.base, self.radius - self.wall if self.wall else 0

        def disc(z: float, least: float, most: float) -> Array:
            t = (z - eye[2]) / rays[..., 2]
            r = np.linalg.norm(eye[:2] + t[..., None] * rays[..., :2], axis=-1)
            return np.where((r >= least) & (r <= most) & (t > 0), t, np.inf)

        def side(radius: float, sign: int) -> Array:
            a, b = (rays[..., :2] ** 2).sum(-1), rays[..., :2] @ eye[:2]
            t = (sign * np.sqrt(b**2 - a * (eye[:2] @ eye[:2] - radius**2)) - b) / a
            z = eye[2] + t * rays[..., 2]
            return np.where((z > 0) & (z < self.height), t, np.inf)

        outside = np.minimum(side(self.radius, -1), disc(self.height, inner, self.radius))
        inside = np.minimum(side(inner, 1), disc(self.wall, 0, inner))
        return [(self.affordance, outside), ("contain", inside)][: 2 if self.wall else 1]

    def contains(self, points: Array) -> Any:
        x, y, z = (points - self.base).T
        hollow = (np.hypot(x, y) < self.radius - self.wall) & (z > self.wall) & bool(self.wall)
        return (np.hypot(x, y) < self.radius) & (z > 0) & (z < self.height) & ~hollow


Object3d = tuple[str, Sequence[Block | Cylinder]]
"""A class, and the solids that make it up."""
TABLE = Block((0, 0, -0.02), (1.6, 1.6, 0.02))


def knife(x: float = 0.0, y: float = 0.0, yaw_deg: float = 0.0) -> Object3d:
    dx, dy = 0.055 * np.cos(np.radians(yaw_deg)), 0.055 * np.sin(np.radians(yaw_deg))
    return "knife", [
        Block((x - dx, y - dy, 0), (0.11, 0.022, 0.015), "grasp", yaw_deg),
        Block((x + dx, y + dy, 0), (0.11, 0.025, 0.002), "cut", yaw_deg),
    ]


def mug(x: float = 0.0, y: float = 0.0) -> Object3d:
    handle = Block((x + 0.05, y, 0.025), (0.034, 0.012, 0.055), "grasp")
    return "cup", [Cylinder((x, y, 0), 0.034, 0.09, wall=0.004), handle]


def bowl(x: float = 0.0, y: float = 0.0) -> Object3d:
    return "bowl", [Cylinder((x, y, 0), 0.075, 0.06, "body", wall=0.005)]


def box(base: Sequence[float], size: Sequence[float], yaw_deg: float = 0.0) -> Object3d:
    return "box", [Block(base, size, "body", yaw_deg)]


def camera_pose(
    elevation_deg: float = 50, azimuth_deg: float = 0, roll_deg: float = 0, distance: float = 0.6
) -> Transform:
    """What takes the optical frame into the table's."""
    turns = roll_deg, -90 - elevation_deg, azimuth_deg
    rotation = Rotation.from_euler("zxz", turns, degrees=True)
    eye = rotation.apply([0, 0, -distance]) + [0, 0, 0.04]
    return Transform(tuple(eye), tuple(rotation.as_quat()))


@dataclass(frozen=True)
class Photo:
    result: Result
    depth: DepthImage
    pose: Transform

    def scene(self) -> Result:
        """In the table's frame."""
        return transformed(with_scene(self.result, self.depth), self.pose, "table")

    def grasps(self, gripper: Gripper = PRESETS["default"], **filters: Any) -> Result:
        """In the table's frame."""
        planned = with_grasps(with_scene(self.result, self.depth), self.depth, gripper, **filters)
        return transformed(planned, self.pose, "table")


def photograph(
    objects: Sequence[Object3d],
    pose: Transform | None = None,
    furniture: Sequence[Block | Cylinder] = (TABLE,),
    glass: Collection[str] = (),
    noise_m: float = 0.0005,
    camera: Intrinsics = CAMERA,
    dark: Collection[Block | Cylinder] = (),
) -> Photo:
    """`glass` names the classes that the depth sensor sees through. `dark` solids give no depth."""
    pose = pose or camera_pose()
    rays = camera.rays(np.arange(camera.width), np.arange(camera.height)[:, None]) @ pose.axes.T
    with np.errstate(all="ignore"):
        hits = [
            (number, name, solid in dark, distances)
            for number, (_, solids) in enumerate([*objects, ("", furniture)])
            for solid in solids
            for name, distances in solid.hits(np.array(pose.translation), rays)
        ]
    distances = np.stack([each for *_, each in hits])
    first, masks = distances.argmin(0), [dict[str, Any]() for _ in range(len(objects) + 1)]
    for index, (number, name, _, found) in enumerate(hits):
        masks[number][name] = masks[number].get(name, False) | ((first == index) & (found < np.inf))
    classes = [name for name, _ in objects]
    depth_m = distances[[[*classes, ""][number] not in glass for number, *_ in hits]].min(0)
    depth_m[np.array([is_dark for _, _, is_dark, _ in hits])[first]] = np.inf
    depth_m = depth_m + np.random.default_rng(0).normal(0, noise_m, depth_m.shape)
    depth = DepthImage(np.where(depth_m < np.inf, depth_m, np.nan).astype(np.float32), camera)
    known = result_from_masks(list(zip(classes, masks, strict=False)), camera.width, camera.height)
    return Photo(known, depth, pose)
