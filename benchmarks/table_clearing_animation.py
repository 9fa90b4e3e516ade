"""Draws the manual's animation of a table being cleared, from generated shapes only.

    python -m benchmarks.table_clearing_animation docs/clearing.webp [--seed 0]

The model and the planner choose each grasp, and MuJoCo decides whether it holds. To save rendering,
the hand and the object that it lifts are drawn over the views from before and after the attempt.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from affordance_perception.geometry.frames import transformed
from affordance_perception.grasping.gripper import Gripper
from affordance_perception.inference import Detector
from affordance_perception.structures.arrays import Array, Rgb
from affordance_perception.structures.scene import Grasp
from affordance_perception.structures.transform import Transform
from affordance_perception.visualization.overlay import draw_overlay
from affordance_training.synthesis.catalogue import draw
from affordance_training.synthesis.layouts import side_by_side
from benchmarks.grasp_simulation import Table
from benchmarks.table_clearing import Round, planned, rounds
from benchmarks.table_clearing_scenes import View, random_setting, view_of

_NAMES = "knife", "cup", "hammer", "bowl", "can"
_SIZE, _PLAN_MS, _MOVE_MS = (512, 384), 900, 70
_APPROACH_M, _LIFT_M = (0.1, 0.06, 0.03, 0.01, 0, 0), (0.01, 0.03, 0.07, 0.12, 0.18, 0.25)
_FACES = [[0, 1, 3, 2], [4, 5, 7, 6], [0, 1, 5, 4], [2, 3, 7, 6], [0, 2, 6, 4], [1, 3, 7, 5]]
_SHADES = 205, 205, 175, 175, 240, 240


def frames(played: Round, after: Rgb, gripper: Gripper) -> Iterator[tuple[Rgb, int]]:
    """One successful round's images, each with its duration in milliseconds."""
    view, grasp, outcome = played.view, played.grasp, played.outcome
    assert grasp and outcome
    seen = transformed(played.result, view.table_from_camera.inverse(), "")
    objects = (
        e if e.instance == seen.pick_order[0] else replace(e, grasps=()) for e in seen.objects
    )
    shown = replace(seen, objects=tuple(objects))
    yield draw_overlay(view.rgb, shown, view.depth.intrinsics), _PLAN_MS
    mask = np.isin(view.truth.instances, np.add(outcome.lifted, 1))
    approach = Transform(grasp.position, grasp.orientation).axes[:, 2]
    for back_m in _APPROACH_M:
        yield _drawn(view.rgb, view, mask, grasp, -back_m * approach, False, gripper), _MOVE_MS
    for up_m in _LIFT_M:
        yield _drawn(after, view, mask, grasp, np.array([0, 0, up_m]), True, gripper), _MOVE_MS


def _drawn(
    background: Rgb, view: View, mask: Array, grasp: Grasp, move: Array, holds: bool, hand: Gripper
) -> Rgb:
    """The hand, moved from its grasp. The object in `mask` moves with it if it `holds`."""
    lens, to_camera = view.depth.intrinsics, view.table_from_camera.inverse()
    start, end = to_camera.apply(np.array([grasp.position, grasp.position + move * holds]))
    scale = start[2] / end[2]
    shift = np.array(lens.project(end)) - scale * np.array(lens.project(start))
    layer = np.dstack([view.rgb, mask.astype(np.uint8) * 255])
    layer = cv2.warpAffine(layer, np.column_stack([np.eye(2) * scale, shift]), mask.shape[::-1])

    pose = to_camera @ Transform(tuple(grasp.position + move), grasp.orientation)
    width = max(grasp.width - 0.024 * holds, 0.005)
    boxes = [
        pose.apply(np.stack(np.meshgrid(*box.T, indexing="ij"), -1).reshape(-1, 3))
        for box in hand.boxes(width)
    ]
    image = background.copy()
    for number, box in enumerate(sorted(boxes, key=lambda each: -each[:, 2].mean())):
        for index in np.argsort(-np.linalg.norm(box[_FACES].mean(1), axis=1)):
            outline = np.rint(np.column_stack(lens.project(box[_FACES[index]]))).astype(np.int32)
            cv2.fillConvexPoly(image, outline, (_SHADES[index],) * 3, cv2.LINE_AA)
        if number == 0:  # the object hides the further finger
            np.copyto(image, layer[..., :3], where=layer[..., 3:] > 127)
    return image


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--model", default="default")
    options, gripper = parser.parse_args(), Gripper()
    rng = np.random.default_rng(options.seed)
    objects = side_by_side([draw([name], (), rng) for name in _NAMES], 0.2, rng, True).objects
    setting = replace(random_setting("packed", (), gripper, rng), table=Table(objects, gripper))
    played = list(rounds(setting, partial(planned, Detector.load(options.model), "default"), rng))
    if setting.table.objects or not all(each.outcome and each.outcome.lifted for each in played):
        raise SystemExit("This table was not cleared without a failure. Try another seed.")
    views = [each.view.rgb for each in played[1:]] + [view_of(setting.scene, {}, rng).rgb]
    shots = [
        s for each, after in zip(played, views, strict=True) for s in frames(each, after, gripper)
    ]
    shots.append((views[-1], _PLAN_MS))
    first, *rest = (
        Image.fromarray(rgb).resize(_SIZE, Image.Resampling.LANCZOS) for rgb, _ in shots
    )
    durations = [duration for _, duration in shots]
    first.save(options.file, save_all=True, append_images=rest, duration=durations, quality=70)


if __name__ == "__main__":
    main()
