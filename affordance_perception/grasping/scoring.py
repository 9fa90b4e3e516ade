"""The chance that a grasp holds its object through a lift, and topples no other.

It is a logistic model of a few measurements, fitted to trials in MuJoCo by
`python -m benchmarks.grasp_scorer`, which writes `scorer.json`.
"""

import json
from importlib.resources import files

import numpy as np
from scipy.special import expit

from affordance_perception.grasping.contacts import Contacts
from affordance_perception.grasping.gripper import Gripper
from affordance_perception.grasping.workspace import Target
from affordance_perception.structures.arrays import Array

Features = dict[str, Array]
"""By name, one value for each grasp. Each is scaled to be about 1 where it starts to matter."""
WEIGHTS: dict[str, float] = json.loads(files(__package__).joinpath("scorer.json").read_text())


def contact_features(contacts: Contacts, target: Target, gripper: Gripper) -> Features:
    """Those that do not depend on how far the fingers open."""
    offsets = target.centre_of_mass - contacts.positions
    closing, approach = contacts.axes[:, :, 1], contacts.axes[:, :, 2]
    # Weight twists an object about the closing direction, where only friction resists it.
    twist_m = np.abs(offsets[:, 0] * closing[:, 1] - offsets[:, 1] * closing[:, 0])
    pry_m = np.abs((offsets[:, :2] * closing[:, :2]).sum(1))
    weight = min(target.area_m2 / 0.03, 2)
    # The share of the object's height here that lies below the fingertips.
    below_m = (
        contacts.positions[:, 2] + approach[:, 2] * gripper.fingertip - target.bottom_m
    ).clip(0, 1)
    shallow = np.exp(-contacts.bites / 0.012)
    is_thick = 1 - np.exp(-((contacts.bites / 0.008) ** 2))  # else its faces are mostly noise
    is_blunt = (contacts.thicknesses / 0.008 - 1.5).clip(0, 1)  # else it is a wall
    first, second = contacts.skews.T
    wedge, uncovered = np.abs(first - second), 1 - contacts.coverages
    taper, flare = contacts.tapers[:, 0].clip(0, 1.5) * is_thick, contacts.tapers[:, 1].clip(0, 1)
    # On an object that is wider than the opening, a wide grasp holds only a cap or a corner.
    oversized = np.clip((target.girth_m - gripper.opening) / 0.01 + 1, 0, 1)
    ones = np.ones(len(offsets))
    return {
        "bias": ones,
        "shallow": shallow,
        "barely": np.exp(-contacts.bites / 0.003),
        "high": shallow * below_m / (below_m + contacts.bites),
        "thick": contacts.thicknesses / 0.08,
        "pinch": ~contacts.spans * 1.0,
        "skew": np.abs(first + second),
        "wedge": wedge**2,
        "corner": 2 * wedge * uncovered,
        "taper": taper,
        "flare": flare,
        "dome": 2 * taper * flare,
        "uncovered": uncovered,
        "lever": np.hypot(twist_m, pry_m) / 0.1,
        "twist_torque": twist_m / 0.1 * weight,
        "pry_torque": pry_m / 0.1 * weight,
        "shallow_torque": np.hypot(twist_m, pry_m) / 0.1 * weight * shallow,
        "weight": ones * weight,
        "tilt": 1 - np.abs(approach[:, 2]),
        "roll": np.abs(closing[:, 2]),
        "low_camera": ones * min(1 + target.sight[2], 1),
        "occluded": ones * min(target.occluded / 0.2, 1.5),
        "overlaid": ones * (1 - np.exp(-target.overlaid_m / 0.03)),
        "oversized": oversized * (contacts.thicknesses / target.girth_m / 0.4).clip(0, 1) ** 2,
        "edge": ((target.solid_m - contacts.thicknesses) / 0.05).clip(0, 1) * is_blunt,
    }


def opening_features(gaps_m: Array, hidden: Array) -> Features:
    """Takes the room beside each pad, and the share of the fingertips that the object hides."""
    return {"tight": np.exp(-gaps_m / 0.004), "hidden": hidden}


def log_odds(features: Features) -> Array:
    """The terms of several sets of features add up."""
    return np.array([WEIGHTS[name] for name in features]) @ np.array(list(features.values()))


def chance(summed_log_odds: Array) -> Array:
    return np.asarray(expit(summed_log_odds))
