"""How objects lie on a table: apart, packed, stacked, crossed, in dishes and in a heap."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from affordance_perception.model.vocabulary import OBJECT
from affordance_perception.structures.arrays import Array
from affordance_training.synthesis import carriers, clutter, tools, unnamed, unnamed_tools
from affordance_training.synthesis.catalogue import (
    CUTLERY,
    GROCERIES,
    TOOLS,
    VESSELS,
    draw,
    draw_some,
)
from affordance_training.synthesis.objects import Object3d
from affordance_training.synthesis.pile import Pile

_TIPS_OVER = {"drill": 0.5, "bottle": 0.2, "cup": 0.07, "can": 0.25, "box": 0.4}
_TWO_SIDED = "knife", "hammer", "scissors", "wrench"


@dataclass(frozen=True)
class Layout:
    objects: list[Object3d]
    reach: float
    """How far from the table's centre they lie."""
    distance: float
    """From which a camera sees them well."""
    overhead_share: float = 0.25


def scattered(meshes: Sequence[Object3d], rng: Generator) -> Layout:
    distance = float(np.exp(rng.uniform(np.log(0.5), np.log(1.4))))
    reach = distance * rng.uniform(0.25, 0.4)
    wanted = draw_some(VESSELS + CUTLERY + TOOLS, 5, 11, meshes, rng)
    pile = side_by_side(wanted + draw_some(GROCERIES, 3, 8, meshes, rng), reach, rng)
    return Layout(pile.objects + _monitors(0.15, reach, rng), reach, distance)


def packed(meshes: Sequence[Object3d], rng: Generator) -> Layout:
    reach = rng.uniform(0.17, 0.28)
    wanted = [draw([name], meshes, rng) for name in ("drill", "bottle", "cup")]
    wanted += draw_some(VESSELS, 3, 6, meshes, rng) + draw_some(GROCERIES, 5, 9, meshes, rng)
    objects = side_by_side(wanted, reach, rng, huddled=True).objects
    return Layout(objects + _monitors(0.4, reach, rng), reach, rng.uniform(0.65, 1.2), 0.15)


def stacks(meshes: Sequence[Object3d], rng: Generator) -> Layout:
    """Boxes and cylinders that touch and stand on each other, often with their sides in line."""
    pile, reach, heading = Pile(rng), rng.uniform(0.14, 0.26), rng.uniform(0, 360)
    names = ["box"] * 7 + ["can"] * 4 + ["cup", "bowl", "bottle"]
    tops: list[tuple[Array, float]] = []
    for obj in draw_some(names, 3, 13, meshes, rng):
        yaw = heading + 90 * rng.integers(2) + rng.normal(0, 5) if rng.random() < 0.6 else None
        obj = _posed(obj, rng, yaw)
        if tops and rng.random() < 0.6:
            xy, height = tops.pop()
            xy = xy + rng.normal(0, 0.012, 2)
            pile.drop(obj, xy)
        elif (free := pile.put_beside(obj, _places(reach, rng, huddled=True))) is not None:
            xy, height = free, 0
        else:
            continue
        if obj.class_name == "box" and height + obj.size[2] < 0.16:
            tops.append((xy, height + obj.size[2]))
    return Layout(pile.objects, reach, rng.uniform(0.6, 1.0), 0.1)


def crossed_tools(meshes: Sequence[Object3d], rng: Generator) -> Layout:
    """On the table or in a tray. Two or three of them are of one class."""
    pile, in_tray = Pile(rng), rng.random() < 0.4
    if in_tray:
        pile.drop(unnamed.tray(rng), np.zeros(2))
    names = TOOLS + CUTLERY if rng.random() < 0.6 else TOOLS
    wanted = draw_some([rng.choice(names)], 2, 3, meshes, rng)
    wanted += draw_some([*names, OBJECT], 1, 5, meshes, rng)
    reach = 0.09 if in_tray else rng.uniform(0.1, 0.18)
    for index in rng.permutation(len(wanted)):
        obj = _posed(wanted[index], rng, lying=True)
        pile.drop(obj, rng.uniform(-reach, reach, 2), tilt_deg=20)
    return Layout(pile.objects, 0.2, rng.uniform(0.42, 0.8), 0.55)


def dishes(meshes: Sequence[Object3d], rng: Generator) -> Layout:
    """Cutlery and food in bowls and on plates."""
    pile, reach = Pile(rng), rng.uniform(0.16, 0.28)
    for dish in draw_some([*VESSELS, "plate", "plate", "bowl", "pan"], 4, 8, meshes, rng):
        xy = pile.put_beside(_posed(dish, rng), _places(reach, rng))
        if xy is not None and dish.class_name in ("plate", "bowl", "pan", "pot"):
            names = CUTLERY + [OBJECT] * 6 + ["cup", "bowl"] * (dish.class_name == "plate")
            for obj in draw_some(names, 0, 2, meshes, rng):
                obj = _posed(obj.moved(scale=0.75 if obj.class_name == OBJECT else 1), rng)
                pile.drop(obj, xy + rng.normal(0, 0.02, 2), tilt_deg=40)
    for obj in draw_some(CUTLERY, 1, 4, meshes, rng):
        pile.put_beside(_posed(obj, rng), _places(reach, rng))
    return Layout(pile.objects, reach, reach * rng.uniform(2.5, 3.8), 0.4)


def heap(meshes: Sequence[Object3d], rng: Generator) -> Layout:
    pile, reach = Pile(rng), rng.uniform(0.12, 0.2)
    if rng.random() < 0.3:
        pile.drop(unnamed.tray(rng), np.zeros(2))
    objects = draw_some(GROCERIES * 5 + TOOLS + ["cup", "bottle"] * 2, 8, 15, meshes, rng)
    for obj in sorted(objects, key=lambda each: -each.size.prod()):
        pile.drop(_posed(obj, rng, lying=True), rng.uniform(-reach, reach, 2), tilt_deg=35)
    return Layout(pile.objects, reach, rng.uniform(0.55, 0.95), 0.45)


def workshop(meshes: Sequence[Object3d], rng: Generator) -> Layout:
    """Tools with no class of their own, among named tools and plain objects. A few are crossed."""
    makers = [*unnamed_tools.MAKERS, tools.cleaver, tools.knife, tools.knife]
    chosen = rng.choice(len(makers), rng.integers(4, 9))
    if rng.random() < 0.3:  # a set of one kind, such as three chisels
        chosen[:3] = chosen[0]
    wanted = [makers[index](rng) for index in chosen]
    if rng.random() < 0.35:
        wanted.append((carriers.basket if rng.random() < 0.6 else carriers.bag)(rng))
    wanted += draw_some(TOOLS + CUTLERY + ["pan", "pitcher"], 0, 2, meshes, rng)
    reach = rng.uniform(0.14, 0.24)
    pile = side_by_side(wanted + draw_some(GROCERIES, 1, 3, meshes, rng), reach, rng, huddled=True)
    for index in rng.choice(len(makers), rng.choice([0, 0, 1, 2])):
        pile.drop(_posed(makers[index](rng), rng), rng.uniform(-reach, reach, 2), tilt_deg=15)
    return Layout(pile.objects, reach, reach * rng.uniform(2.6, 3.5), 0.6)


def small_objects(meshes: Sequence[Object3d], rng: Generator) -> Layout:
    """Up to 120 small, separate objects, in rows or spread at random."""
    columns, rows = int(rng.integers(6, 13)), int(rng.integers(5, 11))
    objects = unnamed.small_parts(rng, columns * rows)
    pitch = max(obj.size.max() for obj in objects) * rng.uniform(1.45, 2.2)
    reach, yaw = pitch * max(columns, rows) / 2, 0 if rng.random() < 0.5 else None
    if rng.random() < 0.5:
        objects = side_by_side(objects, reach, rng).objects
    else:
        cells = np.indices((columns, rows)).reshape(2, -1).T - [(columns - 1) / 2, (rows - 1) / 2]
        places = pitch * (cells + rng.normal(0, 0.03, cells.shape))
        objects = [
            _posed(t, rng, yaw).moved((*xy, 0)) for t, xy in zip(objects, places, strict=True)
        ]
    return Layout(objects, reach, max(0.4, reach * rng.uniform(2.3, 3)), 0.7)


def side_by_side(
    objects: Sequence[Object3d], reach: float, rng: Generator, huddled: bool = False
) -> Pile:
    """An object for which there is no room is left out."""
    pile = Pile(rng)
    for index in rng.permutation(len(objects)):
        pile.put_beside(_posed(objects[index], rng), _places(reach, rng, huddled))
    return pile


def _places(reach: float, rng: Generator, huddled: bool = False) -> Array:
    """Places to try. From the centre outwards, the first free one is close to a neighbour."""
    places = rng.uniform(-reach, reach, (120 if huddled else 15, 2))
    return places[np.argsort(np.hypot(*places.T))] if huddled else places


def _posed(
    obj: Object3d, rng: Generator, yaw: float | None = None, lying: bool = False
) -> Object3d:
    turns = [(0, 0, 0), (90, 0, 0), (0, 90, 0)]
    if lying or rng.random() < _TIPS_OVER.get(obj.class_name, 0):
        # A scanned drill already lies flat, so for it the turn is to stand up.
        stands_up = not lying and obj.class_name == "drill" and obj.size.argmin() == 2
        heights = obj.size[::-1] - [0.005, 0, 0]
        obj = obj.moved(turn_deg=turns[heights.argmax() if stands_up else heights.argmin()])
    if obj.class_name in _TWO_SIDED and rng.random() < 0.5:
        obj = obj.moved(turn_deg=(180, 0, 0))
    yaw = rng.uniform(0, 360) if yaw is None else yaw
    return obj.moved(turn_deg=(0, 0, yaw), scale=rng.uniform(0.85, 1.15)).resting()


def _monitors(share: float, reach: float, rng: Generator) -> list[Object3d]:
    """One or none. It stands behind the rest, where the frame often cuts it off."""
    side = rng.uniform(-1, 1)
    at, turn = (reach * side, reach + rng.uniform(0.2, 0.26), 0), (0, 0, -30 * side)
    return [clutter.monitor(rng).moved(at, turn)] if rng.random() < share else []
