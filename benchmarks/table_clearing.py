"""How much of a table a robot clears unattended, in MuJoCo, following VGN's protocol.

    python -m benchmarks.table_clearing [--seed 0] [--tables 16] [--json FILE] [--scans FOLDER]

Each round renders noisy RGB-D, runs the model and the planner, and executes the first grasp of
`pick_order`. A table ends when it is empty, when no grasp is offered, or after two failures in a
row. An attempt succeeds if it lifts an object, holds it through a shake, and topples no other.

Tables are packed, piled, in a bin and on a shelf, in turn. Half of them hold YCB's scans, if that
folder exists, and the rest hold generated shapes. A top-down baseline clears the same tables.
It needs MuJoCo: pip install -e '.[benchmarks]'
"""

import argparse
import copy
import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.random import Generator

from affordance_perception.grasping.gripper import Gripper
from affordance_perception.inference import Detector
from affordance_perception.parameters import Parameters
from affordance_perception.pipeline import Pipeline
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import Result
from affordance_perception.structures.scene import Grasp
from affordance_perception.structures.transform import as_quaternion, as_vector
from benchmarks.grasp_simulation import Outcome
from benchmarks.table_clearing_scenes import (
    KINDS,
    SCANS,
    Setting,
    View,
    fits,
    load_scans,
    settings,
    view_of,
)

_MOST_FAILURES = 2
Policy = Callable[[View], tuple[Result, Grasp | None]]
"""Gives what it saw, and the grasp to execute in the table's frame."""


@dataclass(frozen=True)
class Round:
    view: View
    result: Result
    grasp: Grasp | None
    outcome: Outcome | None


def planned(detector: Detector, gripper: str, view: View) -> tuple[Result, Grasp | None]:
    """What the node would answer to `~/plan_grasps`, with `target_frame:=world`."""
    pipeline = Pipeline(detector, Parameters(target_frame="world", gripper=gripper))
    result = pipeline(Frame("", view.rgb, view.depth, camera_pose=view.table_from_camera), True)
    grasps = {each.instance: each.grasps for each in result.objects if each.grasps}
    return result, grasps[result.pick_order[0]][0] if grasps else None


def top_down(detector: Detector, gripper: Gripper, view: View) -> tuple[Result, Grasp | None]:
    """The baseline: the highest of the grasps at the centres of the masks."""
    result = detector(view.rgb)
    grasps = (top_down_grasp(result.instances == e.instance, view, gripper) for e in result.objects)
    return result, max(filter(None, grasps), key=lambda each: each.position[2], default=None)


def top_down_grasp(mask: Array, view: View, gripper: Gripper) -> Grasp | None:
    """Wide open, across the mask's long axis, as deep as is usual or as the true table allows.

    None if the mask is wider than the gripper in that direction, near its centre.
    """
    rows, columns = np.nonzero(mask & np.isfinite(view.depth.depth_m))
    if len(rows) < 10:
        return None
    points = view.table_from_camera.apply(view.depth.points[rows, columns])
    central = np.argsort(np.hypot(rows - rows.mean(), columns - columns.mean()))[:25]
    x, y, z = np.median(points[central], axis=0)
    long_x, long_y = np.linalg.eigh(np.cov(points[:, :2].T))[1][:, 1]
    axes = np.array([(long_x, long_y, 0), (long_y, -long_x, 0), (0, 0, -1)]).T
    along, across, _ = ((points - (x, y, z)) @ axes).T
    section = across[np.abs(along) <= max(gripper.finger_width / 2, np.abs(along).min())]
    if np.ptp(np.quantile(section, [0.05, 0.95])) > gripper.opening:
        return None
    position = as_vector((x, y, max(z - 0.015, gripper.fingertip + 0.002)))
    return Grasp("", 1.0, position, as_quaternion(axes), gripper.opening)


def rounds(setting: Setting, policy: Policy, rng: Generator) -> Iterator[Round]:
    """Clears a table. Each round is given before its objects are carried away."""
    table, failures = setting.table, 0
    while table.objects and failures < _MOST_FAILURES:
        view = view_of(setting.scene, table.objects, rng)
        result, grasp = policy(view)
        outcome = table.attempt(grasp, setting.way_out) if grasp else None
        yield Round(view, result, grasp, outcome)
        if not outcome:
            return
        failures = 0 if outcome.lifted and not outcome.toppled else failures + 1
        table.carry_away(outcome.lifted)


def cleared(setting: Setting, policy: Policy, gripper: Gripper, rng: Generator) -> Counter[str]:
    objects = setting.table.objects
    fitting = {number for number, obj in objects.items() if fits(obj, gripper)}
    counts = Counter(tables=1, all_objects=len(objects), objects=len(fitting))
    for each in rounds(setting, policy, rng):
        if outcome := each.outcome:
            taken = set() if outcome.toppled else set(outcome.lifted)
            counts.update(attempts=1, successes=int(bool(taken)), cleared=len(taken & fitting))
            counts.update(blade_contacts=int(outcome.touched_blade), toppled=int(outcome.toppled))
    return counts


def summary(counts: Counter[str]) -> dict[str, Any]:
    names = "blade_contacts tables all_objects objects cleared attempts successes toppled".split()
    return {
        "success_rate": counts["successes"] / max(counts["attempts"], 1),
        "declutter_rate": counts["cleared"] / max(counts["objects"], 1),
    } | {name: counts[name] for name in names}


def report(totals: dict[str, dict[str, Counter[str]]]) -> None:
    print("| Tables | Method | Attempts that succeed | Objects cleared | Blade contacts |")
    print("|---" * 5 + "|")
    for group in ("all", "generated", "scanned", *KINDS):
        for method, groups in totals.items():
            if n := groups.get(group):
                shares = (
                    f"{n[part]} of {n[whole]} ({n[part] / max(n[whole], 1):.0%})"
                    for part, whole in (("successes", "attempts"), ("cleared", "objects"))
                )
                print(f"| {group} | {method} | {' | '.join(shares)} | {n['blade_contacts']} |")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--tables", type=int, default=16)
    parser.add_argument("--json", type=Path, help="a file for the figures")
    parser.add_argument("--scans", type=Path, default=SCANS, help="a folder of YCB's GLB files")
    parser.add_argument("--model", default="default")
    parser.add_argument("--gripper", default="default")
    parser.add_argument("--no-baseline", action="store_true", help="saves a third of the time")
    options = parser.parse_args()
    detector, gripper = Detector.load(options.model), Gripper.parse(options.gripper)
    if not (scans := load_scans(options.scans)):
        print(f"There are no scans in {options.scans}, so all objects are generated.")
    policies: dict[str, Policy] = {"planner": partial(planned, detector, options.gripper)}
    if not options.no_baseline:
        policies["top_down"] = partial(top_down, detector, gripper)

    totals = {method: defaultdict[str, Counter[str]](Counter) for method in policies}
    for kind, source, setting, rng in settings(options.seed, range(options.tables), scans, gripper):
        for method, policy in policies.items():
            counts = cleared(copy.deepcopy(setting), policy, gripper, copy.deepcopy(rng))
            done = f"cleared {counts['cleared']} of {counts['objects']}"
            print(
                f"{kind}, {source}, {method}: {done} in {counts['attempts']} attempts", flush=True
            )
            for group in ("all", source, kind):
                totals[method][group].update(counts)
    report(dict(totals))
    if options.json:
        figures = {
            method: summary(groups["all"])
            | {g: summary(n) for g, n in groups.items() if g != "all"}
            for method, groups in totals.items()
        }
        options.json.write_text(json.dumps(figures.pop("planner") | figures, indent=2) + "\n")


if __name__ == "__main__":
    main()
