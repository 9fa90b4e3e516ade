"""How well handles are placed in 3D, on rendered tools whose geometry is known."""

import cv2
import numpy as np
from scipy.spatial import KDTree
from scipy.spatial.transform import Rotation
from trimesh.remesh import subdivide_to_size

from affordance_perception.geometry.poses import with_poses
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import DepthImage, Intrinsics
from affordance_perception.structures.result import DetectedObject, Part, Pose, Result
from affordance_training.data.records import Instance
from affordance_training.synthesis.objects import Object3d
from affordance_training.synthesis.renderer import render
from affordance_training.synthesis.scenes import tool_scene
from affordance_training.synthesis.sensor import measured

_WIDTH, _HEIGHT, _LEAST_PIXELS = 640, 480, 150


def handle_errors(scenes: int, seed: int) -> Array:
    """[handles, 2]: metres from the handle's mesh, and degrees from its axis. NaN for no pose."""
    errors = []
    for number in range(scenes):
        rng = np.random.default_rng([seed, number])
        scene = tool_scene(rng)
        rendering = render(scene, _WIDTH, _HEIGHT)
        (fx, _, cx), (_, fy, cy), _ = rendering.intrinsics.tolist()
        depth = DepthImage(
            measured(rendering.depth_m, rng), Intrinsics(_WIDTH, _HEIGHT, fx, fy, cx, cy)
        )
        for obj, instance in zip(rendering.objects, rendering.instances, strict=True):
            if result := _true_handle(instance):
                pose = with_poses(result, depth).objects[0].parts[0].pose
                errors.append(
                    _error(pose, obj, rendering.camera_to_world) if pose else (np.nan, np.nan)
                )
    return np.array(errors)


def _true_handle(instance: Instance) -> Result | None:
    handles = [part.mask for part in instance.parts or () if part.affordances == ("grasp",)]
    if not handles or handles[0].area < _LEAST_PIXELS:
        return None
    mask = handles[0].decode().view(np.uint8)
    x, y = cv2.minMaxLoc(cv2.distanceTransform(mask, cv2.DIST_L2, 3))[3]
    part = Part("grasp", 1.0, handles[0].area, (x, y))
    found = DetectedObject(1, 1, instance.class_name, 1.0, (0, 0, _WIDTH, _HEIGHT), mask, (part,))
    return Result(_WIDTH, _HEIGHT, ("background", "grasp"), (found,))


def _error(pose: Pose, obj: Object3d, camera_to_world: Array) -> tuple[float, float]:
    surfaces = [piece.surface for piece in obj.pieces if piece.affordance == "grasp"]
    points = np.concatenate([subdivide_to_size(s.vertices, s.faces, 0.002)[0] for s in surfaces])
    true_axis = np.linalg.eigh(np.cov(points.T))[1][:, 2]
    axis = camera_to_world[:3, :3] @ Rotation.from_quat(pose.orientation).as_matrix()[:, 0]
    distance_m = KDTree(points).query(camera_to_world[:3] @ [*pose.position, 1])[0]
    return float(distance_m), float(np.degrees(np.arccos(min(1, abs(axis @ true_axis)))))


if __name__ == "__main__":
    errors = handle_errors(scenes=20, seed=0) * [1000, 1]
    print(f"{len(errors)} handles, {np.isnan(errors[:, 0]).sum()} without a pose")
    for rank in (50, 90):
        distance_mm, angle_deg = np.nanpercentile(errors, rank, axis=0)
        print(
            f"{rank}th percentile: {distance_mm:.1f} mm from the surface, {angle_deg:.1f} degrees"
        )
