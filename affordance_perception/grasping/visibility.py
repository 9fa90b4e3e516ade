"""Whether the space that a gripper needs was seen to be free."""

from functools import lru_cache
from itertools import product

import numpy as np

from affordance_perception.grasping.antipodal import Candidates
from affordance_perception.grasping.gripper import Gripper
from affordance_perception.grasping.reasons import Reason
from affordance_perception.grasping.workspace import Target, Workspace
from affordance_perception.structures.arrays import Array

APPROACH_M = 0.1
"""How far back along its approach a grasp is checked."""
_DIP_M, _LEAST_ELEVATION = 0.02, np.sin(np.radians(20))
_COMPLETION_ERROR = 0.08
_FINGER, _PALM, _JAWS = range(3)


def visibility(
    grasps: Candidates, is_completed: bool, gripper: Gripper, target: Target, workspace: Workspace
) -> tuple[Array, Reason]:
    """For each grasp a weight from 0, which forbids it, to 1. Also the commonest fault.

    Hidden space counts as solid, with one exception: coming from above, a fingertip may dip behind
    the object itself, outside its completed shape. A part that was not completed is taken to be a
    round bar, whose far side bulges into its own shadow.
    """
    samples, kinds = _samples(gripper)
    local = np.tile(samples[:, :3], (len(grasps.widths), 1, 1))
    local[..., 1] += grasps.widths[:, None] * samples[:, 3]
    points = local @ grasps.axes.transpose(0, 2, 1) + grasps.positions[:, None]
    in_view, hidden, by_other, at_blade = workspace.look(points, target.instance)

    sight = workspace.eye - grasps.positions
    sine = sight[:, 2] / np.linalg.norm(sight, axis=1)
    may_dip = (grasps.axes[:, 2, 2] < -0.999) & (sine > _LEAST_ELEVATION) & workspace.is_level
    sine = sight[:, 2] / (np.hypot(sight[:, 2], (sight * grasps.axes[:, :, 1]).sum(1)) + 1e-9)
    bulge_m = grasps.thicknesses * (1 - sine) / (1 + sine.clip(0))
    doubt_m = 0.002 + bulge_m * (_COMPLETION_ERROR if is_completed else 1)
    may_dip &= (grasps.widths - grasps.thicknesses) / 2 > doubt_m
    is_tip = (kinds == _FINGER) & (samples[:, 2] > gripper.fingertip - _DIP_M)
    barred = np.where(is_tip & may_dip[:, None], by_other, hidden)
    faults = {
        Reason.AT_SUPPORT: points[..., 2].min(1) < target.floor_m - 1e-4,
        Reason.AT_BLADE: at_blade[:, is_tip | (kinds == _JAWS)].any(1),
        Reason.HIDDEN: barred[:, kinds != _JAWS].any(1) | ~in_view[:, kinds == _FINGER].all(1),
    }
    weights = (1 - hidden[:, is_tip].mean(1)) ** 2 * ~np.any(list(faults.values()), axis=0)
    return weights, max(faults, key=lambda reason: faults[reason].sum())


@lru_cache(maxsize=4)
def _samples(gripper: Gripper) -> tuple[Array, Array]:
    """Rows of x, y, z and the share of the opening to add to y. Also what each belongs to."""
    tip, half = gripper.fingertip, gripper.finger_width / 2
    base, across = tip - gripper.finger_length, np.linspace(-0.5, 0.5, 7)
    depths = tip, tip - _DIP_M / 2, tip - _DIP_M, (tip - _DIP_M + base) / 2, base
    faces = 0.001, gripper.finger_thickness
    fingers = [
        (x, sign * y, z, sign / 2)
        for x, y, z, sign in product((-half, 0, half), faces, depths, (-1, 1))
    ]
    back = base - gripper.palm_length
    palm = [
        (x * gripper.palm_thickness, y * gripper.palm_width, z, 0)
        for x, y, z in product((-0.5, 0.5), across, (base, (base + back) / 2, back - APPROACH_M))
    ]
    jaws = list(product((-half, half), (0,), (tip, -tip), across))
    kinds = np.repeat([_FINGER, _PALM, _JAWS], [len(fingers), len(palm), len(jaws)])
    return np.array(fingers + palm + jaws), kinds
