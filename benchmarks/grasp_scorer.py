"""Fits the planner's estimate of whether a grasp holds, and writes `grasping/scorer.json`.

    python -m benchmarks.grasp_scorer [--seed 0] [--tables 32]

It tries varied collision-free grasps on the tables of `table_clearing`, with true masks, so that
the fit does not depend on a model. Measure the result with other seeds than this one.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

import numpy as np
from numpy.random import Generator
from scipy.optimize import minimize
from scipy.special import expit

from affordance_perception.geometry.frames import up_from
from affordance_perception.geometry.scene import with_scene
from affordance_perception.grasping import scoring
from affordance_perception.grasping.collision import CollisionModel
from affordance_perception.grasping.contacts import contacts_of
from affordance_perception.grasping.gripper import Gripper
from affordance_perception.grasping.hazards import blade_pixels
from affordance_perception.grasping.parts import grips_of, held_parts
from affordance_perception.grasping.reasons import NoGrasp
from affordance_perception.grasping.sampling import joined, rounds, rows_of
from affordance_perception.grasping.selection import Selector
from affordance_perception.grasping.workspace import Workspace
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.scene import Grasp
from affordance_perception.structures.transform import as_quaternion, as_vector
from benchmarks.table_clearing_scenes import SCANS, Setting, View, load_scans, settings, view_of

Trial = tuple[dict[str, float], bool]
"""A grasp's features, and whether it succeeded."""
_EACH_OBJECT, _LEAST_CHANCE, _RIDGE = 12, 0.4, 6.0
_CHANCE_BANDS = 0.7, 0.9, 0.97
"""By the present weights."""
_EITHER_SIGN = "bias", "pinch", "thick", "weight"
"""Every other feature is a flaw, so its weight may not be positive."""
_PRIOR = {
    "bias": 5.0,
    "shallow": -1.5,
    "high": -3.0,
    "thick": -0.3,
    "pinch": 0.0,
    "skew": -2.0,
    "wedge": -2.0,
    "taper": -2.0,
    "twist_torque": -1.5,
    "pry_torque": -0.5,
    "weight": 0.0,
    "tilt": -0.5,
    "tight": -2.0,
}
"""Weights that were set from the physics of a grasp, and -1 for the rest. The fit is drawn towards
them, since trials on one object are much alike."""


def trials(setting: Setting, view: View, gripper: Gripper, rng: Generator) -> Iterator[Trial]:
    result = with_scene(view.truth, view.depth, up_from("world", view.table_from_camera))
    workspace = Workspace(result, CollisionModel(result, view.depth, blade_pixels(result)))
    for each in result.objects:
        if not each.oriented_box:
            continue
        try:
            target = workspace.target(each)
            if not (parts := held_parts(grips_of(each, ()), each, target, result.affordances)):
                continue
            selector = Selector(parts, target, workspace, gripper)
            for features, grasp in islice(_varied_grasps(selector, view, rng), _EACH_OBJECT):
                outcome = setting.table.attempt(grasp, setting.way_out)
                yield features, each.instance - 1 in outcome.lifted and not outcome.toppled
        except NoGrasp:
            continue


def _varied_grasps(
    selector: Selector, view: View, rng: Generator
) -> Iterator[tuple[dict[str, float], Grasp]]:
    """In the table's frame, in a random order in which each band of chances is equally likely.

    The planner offers a marginal grasp when the good ones are blocked, so the fit needs both.
    """
    target, workspace, gripper = selector.target, selector.workspace, selector.gripper
    points = [target.points[part.is_member] for part in selector.parts]
    samples = joined(list(rounds(points, target, workspace, gripper)))
    contacts = contacts_of(samples, target, gripper)
    found, _ = selector.candidates(contacts, _LEAST_CHANCE, len(contacts.parts))
    if not len(found.widths):
        return
    bands = np.digitize(found.chances, _CHANCE_BANDS)
    order = np.argsort(np.log(np.bincount(bands)[bands]) - rng.gumbel(size=len(bands)))
    found = rows_of(found, order[:60])
    chosen, pose = rows_of(contacts, found.contact), view.table_from_camera @ workspace.frame
    features = scoring.contact_features(chosen, target, gripper)
    features |= scoring.opening_features((found.widths - chosen.thicknesses) / 2, found.hidden)
    faults, _ = selector.faults(chosen, found.widths)
    for row in np.flatnonzero(~np.any(list(faults.values()), axis=0)):
        position, axes = pose.apply(chosen.positions[row]), pose.axes @ chosen.axes[row]
        grasp = Grasp("", 1, as_vector(position), as_quaternion(axes), found.widths[row])
        yield {name: float(values[row]) for name, values in features.items()}, grasp


def fitted(done: Sequence[Trial]) -> dict[str, float]:
    """Logistic regression."""
    names = list(done[0][0])
    features = np.array([list(each.values()) for each, _ in done])
    held = np.array([outcome for _, outcome in done])

    prior = np.array([_PRIOR.get(name, -1.0) for name in names])

    def loss(weights: Array) -> tuple[float, Array]:
        odds, change = features @ weights, weights - prior
        value = (np.logaddexp(0, odds) - held * odds).sum() + _RIDGE * change @ change / 2
        return value, features.T @ (expit(odds) - held) + _RIDGE * change

    bounds = [(None, None if name in _EITHER_SIGN else 0) for name in names]
    weights = minimize(loss, prior, jac=True, bounds=bounds).x
    return dict(zip(names, weights.round(2).tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--tables", type=int, default=32)
    parser.add_argument("--scans", type=Path, default=SCANS, help="a folder of YCB's GLB files")
    options, gripper, done = parser.parse_args(), Gripper(), list[Trial]()
    scans = load_scans(options.scans)
    for *_, setting, rng in settings(options.seed, range(options.tables), scans, gripper):
        done += trials(setting, view_of(setting.scene, setting.table.objects, rng), gripper, rng)
        print(f"{sum(held for _, held in done)} of {len(done)} trials succeeded", flush=True)
    path = Path(scoring.__file__).with_name("scorer.json")
    path.write_text(json.dumps(fitted(done), indent=2) + "\n")


if __name__ == "__main__":
    main()
