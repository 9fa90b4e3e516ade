"""The tables that `table_clearing` clears: their objects, their furniture and their camera."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from affordance_perception.grasping.gripper import Gripper
from affordance_perception.structures.arrays import Rgb
from affordance_perception.structures.camera import DepthImage, Intrinsics
from affordance_perception.structures.result import Result
from affordance_perception.structures.transform import Transform, Vector
from affordance_training.synthesis import materials
from affordance_training.synthesis.catalogue import CLASSES, GROCERIES, draw
from affordance_training.synthesis.layouts import side_by_side
from affordance_training.synthesis.meshes import load_meshes
from affordance_training.synthesis.objects import Object3d, Piece
from affordance_training.synthesis.pile import Pile
from affordance_training.synthesis.renderer import render
from affordance_training.synthesis.scenes import Camera, Scene, random_sky
from affordance_training.synthesis.sensor import measured
from affordance_training.synthesis.surfaces import block
from benchmarks.grasp_simulation import LIFT_M, STRAIGHT_UP, Table
from benchmarks.true_masks import result_from_masks

SCANS = Path(__file__).parents[2] / "shared/data/meshes/ycb"
KINDS = "packed", "pile", "bin", "shelf"
NAMES = sorted(CLASSES - {"tvm"}) + GROCERIES + ["cup", "knife"]
_WIDTH, _HEIGHT, _FOV_DEG, _DISTANCE_M = 640, 480, 60, (0.7, 0.85)
_ELEVATIONS_DEG = {"packed": (45, 70), "pile": (45, 70), "bin": (65, 85), "shelf": (15, 25)}
_BIN_M, _SHELF_M, _BOARD_M = (0.56, 0.42, 0.1), (0.8, 0.5, 0.42), 0.01
_OUT_OF_A_SHELF = (0.0, 0.0, 0.04), (0.0, -2 * LIFT_M, 0.0)
_CLEARANCE_M = 0.005
_WITH_HANDLE_OR_RIM = "bowl cups mug plate pitcher drill hammer scissors spatula clamp".split()
_BLADE_BEYOND = {"knife": ((-1, 0, 0), 0.0), "scissors": ((0, 1, 0), 0.018)}
"""Scans have no part labels. For the two with a blade: its direction, and where it starts."""


@dataclass(frozen=True)
class View:
    rgb: Rgb
    depth: DepthImage
    table_from_camera: Transform
    truth: Result
    """An object's instance is one more than its number on the table."""


@dataclass(frozen=True)
class Setting:
    table: Table
    scene: Scene
    """The furniture, the camera and the light."""
    way_out: Sequence[Vector]
    """How the hand moves once it has closed."""


def load_scans(folder: Path) -> list[Object3d]:
    """YCB's scans, each named after its file."""
    paths = sorted(folder.glob("*.glb"))
    stems = {path.stem: path.stem for path in paths}
    return [_with_blade(each) for each in load_meshes(folder, stems, stems)] if paths else []


def settings(
    seed: int, numbers: Sequence[int], scans: Sequence[Object3d], gripper: Gripper
) -> Iterator[tuple[str, str, Setting, Generator]]:
    """Each table's kind, the source of its objects, the table, and a generator for its noise."""
    for number in numbers:
        rng, (lap, kind) = np.random.default_rng([seed, number]), divmod(number, len(KINDS))
        used = scans if (lap + kind) % 2 else ()
        setting = random_setting(KINDS[kind], used, gripper, rng)
        yield KINDS[kind], "scanned" if used else "generated", setting, rng


def random_setting(
    kind: str, scans: Sequence[Object3d], gripper: Gripper, rng: Generator
) -> Setting:
    """As in VGN, there are 1 + Poisson(4) objects. They are generated unless scans are given."""
    count = 1 + rng.poisson(4)
    if scans:
        objects = [scans[index] for index in rng.choice(len(scans), count, replace=False)]
    else:
        objects = [draw([name], (), rng) for name in rng.choice(NAMES, count)]
    if kind in ("packed", "shelf"):
        objects = side_by_side(objects, 0.17, rng, huddled=kind == "packed").objects
    else:
        objects = [_lying(each, rng) for each in objects]
        # An object that no gripper could remove goes in first, so that it buries nothing.
        objects.sort(key=lambda each: fits(each, gripper))
        objects = _heaped(objects, 0.1 if kind == "pile" else 0.2, rng)

    walls = _walls(kind, materials.any_of(rng, materials.paint, materials.wood))
    finish = materials.any_of(rng, materials.paint, materials.wood)
    top = Piece(block(1.6, 1.4, 0.03).moved((0, 0.1, -0.0305)), finish)
    if kind == "shelf":
        top = Piece(block(*_SHELF_M[:2], 0.03).moved((0, 0, -0.0305)), finish)
    room = [block(8, 8, 0.01).moved((0, 0, -0.7)), block(8, 0.01, 3).moved((0, 1.5, -0.7))]
    furniture = [top, *walls, *(Piece(each, materials.paint(rng)) for each in room)]
    elevation, azimuth = np.radians([rng.uniform(*_ELEVATIONS_DEG[kind]), rng.uniform(-10, 10)])
    level = np.cos(elevation) * np.array([np.sin(azimuth), -np.cos(azimuth)])
    target = np.array([0, 0, 0.06])
    eye = target + rng.uniform(*_DISTANCE_M) * np.append(level, np.sin(elevation))
    scene = Scene([], furniture, Camera(eye, target, rng.normal(0, 3), _FOV_DEG), random_sky(rng))
    way_out = _OUT_OF_A_SHELF if kind == "shelf" else STRAIGHT_UP
    return Setting(Table(objects, gripper, walls), scene, way_out)


def fits(obj: Object3d, gripper: Gripper) -> bool:
    """Whether it has a handle, a rim, or, as it lies, a level side that the gripper spans."""
    if any(piece.affordance in ("grasp", "contain") for piece in obj.pieces):
        return True
    if any(word in obj.class_name for word in _WITH_HANDLE_OR_RIM):
        return True
    sides_m = cv2.minAreaRect(obj.vertices[:, :2].astype(np.float32))[1]
    return min(sides_m) <= gripper.opening - _CLEARANCE_M


def view_of(scene: Scene, items: Mapping[int, Object3d], rng: Generator) -> View:
    """Takes the objects by number. The depth has a stereo camera's noise and holes."""
    frame = render(replace(scene, objects=list(items.values())), _WIDTH, _HEIGHT)
    (fx, _, cx), (_, fy, cy), _ = frame.intrinsics.tolist()
    depth = DepthImage(measured(frame.depth_m, rng), Intrinsics(_WIDTH, _HEIGHT, fx, fy, cx, cy))
    seen = {id(obj): each for obj, each in zip(frame.objects, frame.instances, strict=True)}
    objects = []
    for obj in map(items.get, range(max(items, default=-1) + 1)):
        masks = {}
        if (instance := seen.get(id(obj))) and instance.outline:
            masks = {"body": instance.outline.decode()}
            masks |= {part.affordances[0]: part.mask.decode() for part in instance.parts or ()}
            for name in set(masks) - {"body"}:
                masks["body"] = masks["body"] & ~masks[name]
        objects.append((obj.class_name if obj else "", masks))
    truth = result_from_masks(objects, _WIDTH, _HEIGHT)
    return View(frame.rgb, depth, Transform.from_matrix(frame.camera_to_world), truth)


def _lying(obj: Object3d, rng: Generator) -> Object3d:
    """On its broadest side, unless it is about as stable upright."""
    flat = [(0, 90, 0), (90, 0, 0), (0, 0, 0)][(obj.size - [0, 0, 0.02]).argmin()]
    return obj.moved(turn_deg=flat).moved(turn_deg=(0, 0, rng.uniform(0, 360))).resting()


def _heaped(objects: Sequence[Object3d], spread_m: float, rng: Generator) -> list[Object3d]:
    """Drops the objects on each other. One that is too long for the bin is left out."""
    pile = Pile(rng)
    for obj in objects:
        room_m = (_BIN_M[:2] - obj.size[:2]) / 2 - _BOARD_M
        if room_m.min() > 0:
            reach_m = room_m.clip(0, spread_m)
            pile.drop(obj, rng.uniform(-reach_m, reach_m), tilt_deg=20)
    return pile.objects


def _walls(kind: str, material: materials.Material) -> list[Piece]:
    if kind not in ("bin", "shelf"):
        return []
    length, width, height = _BIN_M if kind == "bin" else _SHELF_M
    side, back = block(_BOARD_M, width, height), block(length, _BOARD_M, height)
    boards = [side.moved((sign * length / 2, 0, 0)) for sign in (-1, 1)]
    boards.append(back.moved((0, width / 2, 0)))
    if kind == "bin":
        boards.append(back.moved((0, -width / 2, 0)))
    else:
        boards.append(block(length, width, _BOARD_M).moved((0, 0, height)))
    return [Piece(each, material) for each in boards]


def _with_blade(scan: Object3d) -> Object3d:
    if scan.class_name not in _BLADE_BEYOND:
        return scan
    (piece,), (direction, start_m) = scan.pieces, _BLADE_BEYOND[scan.class_name]
    faces = piece.surface.faces
    is_blade = piece.surface.vertices[faces].mean(1) @ direction > start_m
    pieces = [
        Piece(replace(piece.surface, faces=faces[which]), piece.material, name)
        for name, which in (("grasp", ~is_blade), ("cut", is_blade))
    ]
    return Object3d(scan.class_name, pieces)
