"""How many first grasps hold in MuJoCo, beside a top-down grasp at the mask's centre.

    python -m benchmarks.grasp_success [--objects 200] [--true-masks]

Cluttered tables are rendered as noisy RGB-D and go through the model and the planner.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import count

import numpy as np

from affordance_perception.geometry.frames import transformed
from affordance_perception.geometry.scene import with_scene
from affordance_perception.grasping.gripper import Gripper
from affordance_perception.grasping.planner import with_grasps
from affordance_perception.structures.result import DetectedObject, Result
from affordance_training.synthesis.catalogue import draw
from affordance_training.synthesis.layouts import side_by_side
from affordance_training.synthesis.scenes import tool_scene
from benchmarks.grasp_simulation import Table
from benchmarks.table_clearing import top_down_grasp
from benchmarks.table_clearing_scenes import NAMES, View, view_of

_OBJECTS, _REACH_M, _LEAST_PIXELS = 10, 0.24, 300


def cluttered_table(seed: int, number: int, gripper: Gripper) -> tuple[Table, View]:
    rng = np.random.default_rng([seed, number])
    objects = [draw([name], (), rng) for name in rng.choice(NAMES, _OBJECTS, replace=False)]
    table = Table(side_by_side(objects, _REACH_M, rng, huddled=number % 2 == 1).objects, gripper)
    return table, view_of(tool_scene(rng), table.objects, rng)


def trials(
    table: Table, view: View, found: Result, gripper: Gripper
) -> Iterator[tuple[DetectedObject, Counter[str]]]:
    """For each true object in view, what came of it."""
    planned = with_grasps(with_scene(found, view.depth), view.depth, gripper)
    by_instance = {
        e.instance: e for e in transformed(planned, view.table_from_camera, "table").objects
    }
    for true in view.truth.objects:
        if np.count_nonzero(true.mask) < _LEAST_PIXELS:
            continue
        counts, pixels = Counter(objects=1), view.truth.instances == true.instance
        instance = np.bincount(found.instances[pixels], minlength=2)[1:].argmax() + 1
        mask = found.instances == instance
        if (mask & pixels).sum() > mask.sum() / 2:
            counts["found"] = 1
            if grasps := by_instance[int(instance)].grasps:
                outcome = table.attempt(grasps[0])
                held = true.instance - 1 in outcome.lifted
                counts.update(tried=1, held=int(held), blade=int(outcome.touched_blade))
            if naive := top_down_grasp(mask, view, gripper):
                outcome = table.attempt(naive)
                held = true.instance - 1 in outcome.lifted
                counts.update(naive_held=int(held), naive_blade=int(outcome.touched_blade))
        yield true, counts


def report(by_class: dict[str, Counter[str]]) -> None:
    print(
        "| Class | Objects | Found | With a grasp | Held | On a blade "
        "| Top-down: held | Top-down: on a blade |\n" + "|---" * 8 + "|"
    )
    total = sum(by_class.values(), Counter[str]())
    columns = "objects found tried held blade naive_held naive_blade".split()
    for name, counts in [*sorted(by_class.items()), ("all", total)]:
        print(f"| {name} | " + " | ".join(str(counts[each]) for each in columns) + " |")
    print(
        f"\n{total['held'] / max(total['tried'], 1):.0%} of first grasps hold, which lifts "
        f"{total['held'] / total['objects']:.0%} of all objects. Top-down grasps lift "
        f"{total['naive_held'] / total['objects']:.0%}."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--objects", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--model", default="default")
    parser.add_argument("--gripper", type=Gripper.parse, default=Gripper())
    parser.add_argument("--true-masks", action="store_true", help="in place of the model's")
    options = parser.parse_args()
    if not options.true_masks:
        from affordance_perception.inference import Detector

        detector = Detector.load(options.model)
    by_class, done = defaultdict[str, Counter[str]](Counter), 0
    for number in count():
        table, view = cluttered_table(options.seed, number, options.gripper)
        found = view.truth if options.true_masks else detector(view.rgb)
        for true, counts in trials(table, view, found, options.gripper):
            by_class[true.class_name].update(counts)
            if (done := done + 1) >= options.objects:
                return report(by_class)


if __name__ == "__main__":
    main()
