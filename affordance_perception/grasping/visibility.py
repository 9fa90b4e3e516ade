"""Whether the space that a gripper needs was seen to be free."""

from itertools import product

import numpy as np

from affordance_perception.grasping.gripper import Gripper
from affordance_perception.grasping.workspace import Target, Workspace
from affordance_perception.structures.arrays import Array

APPROACH_M = 0.1
"""How far back along its approach a grasp is checked."""
_DIP_M, _LEAST_ELEVATION = 0.02, np.sin(np.radians(15))
HIDDEN = "the gripper would have to enter space that the camera does not see"
AT_BLADE = "the fingers would come too near a blade"
AT_SUPPORT = "the gripper would touch the support"


def visibility(
    positions: Array,
    axes: Array,
    widths: Array,
    gripper: Gripper,
    target: Target,
    workspace: Workspace,
) -> tuple[Array, str]:
    """For each grasp a weight from 0, which forbids it, to 1. Also the commonest fault.

    Hidden space counts as solid, with one exception: coming from above, a fingertip may dip behind
    the object itself, just past an edge that is seen. Its completed shape was already avoided.
    """
    tip, base, half = (
        gripper.fingertip,
        gripper.fingertip - gripper.finger_length,
        gripper.finger_width / 2,
    )
    depths = tip, tip - _DIP_M / 2, tip - _DIP_M, (tip - _DIP_M + base) / 2, base
    # Rows are x, the share of the opening along y, the rest of y, and z.
    fingers = [
        (x, sign / 2, sign * y, z)
        for x, sign, y, z in product(
            (-half, 0, half), (-1, 1), (0.001, gripper.finger_thickness), depths
        )
    ]
    back = base - gripper.palm_length
    palm = [
        (x * gripper.palm_thickness, 0, y * gripper.palm_width, z)
        for x, y, z in product(
            (-0.5, 0.5), np.linspace(-0.5, 0.5, 7), (base, (base + back) / 2, back - APPROACH_M)
        )
    ]
    jaws = list(product((-half, half), np.linspace(-0.5, 0.5, 7), (0,), (tip, -tip)))
    samples = np.array(fingers + palm + jaws)
    local = np.tile(samples[:, [0, 2, 3]], (len(widths), 1, 1))
    local[..., 1] += widths[:, None] * samples[:, 1]
    points = local @ axes.transpose(0, 2, 1) + positions[:, None]
    in_view, hidden, by_other, at_blade = workspace.look(points, target.instance)

    is_finger, is_body = (np.arange(len(samples)) < n for n in (len(fingers), len(fingers + palm)))
    is_tip = is_finger & (samples[:, 3] > tip - _DIP_M)
    sight = workspace.eye - positions
    from_above = (axes[:, 2, 2] < -0.999) & workspace.is_level
    from_above &= sight[:, 2] > _LEAST_ELEVATION * np.linalg.norm(sight, axis=1)
    barred = np.where(is_tip & from_above[:, None], by_other, hidden)
    faults = {
        AT_SUPPORT: points[:, is_body, 2].min(1) < target.floor_m - 1e-4,
        AT_BLADE: at_blade[:, is_tip | ~is_body].any(1),
        HIDDEN: barred[:, is_body].any(1) | ~in_view[:, is_finger].all(1),
    }
    weights = (1 - hidden[:, is_tip].mean(1)) ** 2 * ~np.any(list(faults.values()), axis=0)
    return weights, max(faults, key=lambda name: faults[name].sum())
