"""Renders examples/table, the RGB-D sequence of the demo and the tests, from our own shapes."""

import json
from dataclasses import asdict
from pathlib import Path

import numpy as np
from PIL import Image

from affordance_perception.geometry.fitting import unit
from affordance_perception.structures.transform import Transform
from affordance_training.data.coco import write_coco
from affordance_training.data.records import ImageRecord
from affordance_training.synthesis import clutter, materials, tools, vessels
from affordance_training.synthesis.objects import Piece
from affordance_training.synthesis.renderer import render
from affordance_training.synthesis.scenes import Camera, Scene, orbit, random_sky
from affordance_training.synthesis.surfaces import block

OUT = Path(__file__).resolve().parents[1] / "examples/table"
LAYOUT = (  # a shape, its seed, where it stands, and its turn in degrees
    (vessels.bowl, 4, (-0.2, 0.12), 0),
    (vessels.cup, 11, (0.0, 0.1), -20),
    (vessels.bottle, 3, (0.26, 0.13), 0),
    (clutter.carton, 5, (0.12, 0.25), 20),
    (clutter.can, 2, (0.25, -0.03), 0),
    (tools.hammer, 2, (-0.11, -0.07), 160),
    (tools.knife, 9, (0.08, -0.14), 20),
)
# A robot stands on the table, under the camera, and its x axis points at the objects.
BASE_FROM_TABLE = Transform.from_matrix(np.array([[0, 1, 0, 0.5], [-1, 0, 0, 0], [0, 0, 1, 0]]))


def views() -> list[Scene]:
    objects = [
        make(np.random.default_rng(seed)).moved(turn_deg=(0, 0, turn)).resting().moved((*place, 0))
        for make, seed, place, turn in LAYOUT
    ]
    table = Piece(
        block(3, 3, 0.03).moved((0, 0, -0.0305)), materials.Material(np.array([150, 160, 170]))
    )
    camera = Camera(np.array([0, -0.45, 0.52]), np.array([0.01, 0.03, 0.03]), 0, 56)
    scene = Scene(objects, [table], camera, random_sky(np.random.default_rng(1)))
    return [orbit(scene, 2 * number) for number in range(4)]


def camera_pose(camera: Camera) -> Transform:
    """What takes a level camera's optical frame into the robot's base frame."""
    forward = unit(camera.target - camera.eye)
    right = unit(np.cross(forward, [0, 0, 1]))
    matrix = np.column_stack([right, np.cross(forward, right), forward, camera.eye])
    return BASE_FROM_TABLE @ Transform.from_matrix(matrix)


def main() -> None:
    scenes, images = views(), []
    for folder in ("images", "depth"):
        (OUT / folder).mkdir(parents=True, exist_ok=True)
    for number, scene in enumerate(scenes):
        frame, path = render(scene, 640, 480), OUT / f"images/{number}.jpg"
        Image.fromarray(frame.rgb).save(path, quality=92)
        Image.fromarray((frame.depth_m * 1000).round().astype(np.uint16)).save(
            OUT / f"depth/{number}.png"
        )
        images.append(ImageRecord(path, 640, 480, frame.instances, complete_for=None))
    write_coco(OUT / "instances.json", images, "A rendered table with exact labels")
    calibration = {"width": 640, "height": 480, "k": frame.intrinsics.ravel().tolist()}
    (OUT / "camera.json").write_text(json.dumps(calibration) + "\n")
    poses = [asdict(camera_pose(scene.camera)) for scene in scenes]
    (OUT / "camera_poses.json").write_text(json.dumps(poses) + "\n")


if __name__ == "__main__":
    main()
