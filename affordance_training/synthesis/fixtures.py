"""What a robot's camera sees that is no object: arms, grippers, mats, markings and walls."""

import cv2
import numpy as np
from numpy.random import Generator

from affordance_perception.structures.arrays import Array
from affordance_training.synthesis.materials import Material, any_of, colour, dark, metal, paint
from affordance_training.synthesis.objects import Piece
from affordance_training.synthesis.surfaces import block, rod

_UP = np.array([0, 0, 1.0])


def arm(rng: Generator, reach: float) -> list[Piece]:
    """It stands behind or beside the objects, and holds its gripper over them."""
    u, bearing = rng.uniform, rng.uniform(-0.3, np.pi + 0.3)
    outward = np.array([np.cos(bearing), np.sin(bearing), 0])
    across, r = np.cross(outward, _UP), u(0.025, 0.048)
    base, tip = outward * (reach + u(0.15, 0.3)), np.append(u(-reach, reach, 2), u(0.06, 0.2))
    back = _UP + outward * u(0, 0.9)
    back /= np.linalg.norm(back)
    wrist = tip + back * u(0.24, 0.32)
    joints = [base, base + _UP * u(0.12, 0.25), (base + wrist) / 2 + _UP * u(0.25, 0.35), wrist]
    shell = (
        Material(np.full(3, u(200, 245)), 0.3) if u() < 0.55 else any_of(rng, dark, metal, paint)
    )
    trim, roundness = any_of(rng, dark, dark, paint), rng.choice([1, 1, 0.3])
    pieces = gripper(rng, tip, back, across, any_of(rng, dark) if u() < 0.5 else shell)
    for start, end in zip(joints, [*joints[1:], tip + back * 0.11], strict=True):
        pieces += [
            Piece(rod(start, end, r * u(0.75, 1), roundness), shell),
            Piece(rod(start - across * r * 1.2, start + across * r * 1.2, r * 1.15), shell),
            Piece(rod(start - across * r * 1.35, start + across * r * 1.35, r * 0.9), trim),
            Piece(rod(0.1 * start + 0.9 * end, 0.06 * start + 0.94 * end, r * 1.05), trim),
        ]
    return pieces


def gripper(rng: Generator, tip: Array, back: Array, across: Array, skin: Material) -> list[Piece]:
    """Two fingers that end at `tip`, and their palm, which lies along the unit vector `back`."""
    u = rng.uniform
    palm, half, gap = tip + back * 0.095, across * u(0.04, 0.09), across * u(0.012, 0.045)
    pieces = [Piece(rod(palm - half, palm + half, u(0.02, 0.03), 0.4), skin)]
    fingers, r = any_of(rng, dark, dark, metal, paint), u(0.006, 0.011)
    for side in (-1, 1):
        knuckle = tip + back * 0.045 + side * gap * 1.3
        pieces += [
            Piece(rod(palm + side * gap * 0.8, knuckle, r * 1.3, 0.3), fingers),
            Piece(rod(knuckle, tip + side * gap, r, 0.3), fingers),
        ]
    return pieces


def mat(rng: Generator, reach: float) -> list[Piece]:
    """A plain mat, or a cutting mat with its grid."""
    image = np.full((256, 256, 3), colour(rng))
    if rng.random() < 0.6:
        step, ink = rng.integers(8, 24), colour(rng)
        image[8:-8:step, 8:-8] = image[8:-8, 8:-8:step] = ink
    length, width = 2 * reach + rng.uniform(0.05, 0.3, 2)
    sheet = block(length, width, 2e-4)
    return [Piece(sheet.moved((0, 0, -4e-4), (0, 0, rng.uniform(0, 180))), Material(image, 0.8))]


def markings(rng: Generator, reach: float) -> list[Piece]:
    """Strips of tape and fiducials, stuck to the table."""
    u, tape, pieces = rng.uniform, paint(rng), []
    for number in range(rng.integers(1, 6)):
        shape, skin = block(u(0.05, 2 * reach + 0.1), u(0.01, 0.03), 1e-5), tape
        if u() < 0.3:
            bits = np.pad(np.pad(rng.integers(0, 2, (5, 5)), 1), 1, constant_values=1)
            code = cv2.resize(20 + 215.0 * bits, (72, 72), interpolation=cv2.INTER_NEAREST)
            shape, skin = block(0.06, 0.06, 1e-5), Material(np.dstack([code] * 3))
        at = np.append(u(-reach, reach, 2), 2e-5 * number - 1.5e-4)
        pieces.append(Piece(shape.moved(at, (0, 0, 90 * rng.integers(2) + u(-5, 5))), skin))
    return pieces
