"""From contacts to ranked grasps that the collision model allows.

Each stage costs more for a grasp than the one before, and sees fewer: the scorer, then a few points
of the gripper against the depth image, then the exact test.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from affordance_perception.grasping import scoring
from affordance_perception.grasping.collision import GraspPoses
from affordance_perception.grasping.contacts import LEAST_GAP_M, Contacts
from affordance_perception.grasping.gripper import Gripper
from affordance_perception.grasping.parts import HeldPart
from affordance_perception.grasping.reasons import NoGrasp, Reason
from affordance_perception.grasping.sampling import rows_of
from affordance_perception.grasping.workspace import Target, Workspace
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.scene import Grasp
from affordance_perception.structures.transform import as_quaternions, as_vector

FULLY_CHECKED = 0.1
"""A grasp scores under this if part of the gripper is where the camera cannot check it."""
LEAST_CHANCE = 0.75
_GAPS_M = np.array([0.013, 0.007, 0.003])
"""Room beside each pad. More forgives errors of calibration, and less fits between neighbours."""
_THIN_M = 0.012
_BATCHES, _MOST_EACH = (7, 16, 32), 5
_LEVER_M, _DOUBT = 0.4, 0.15
"""The preference falls with the distance from the centre of mass, and with a hidden fingertip."""
_STEEP, _COMPLETION_ERROR = np.cos(np.radians(27)), 0.08
_LEAST_ELEVATIONS, _LOW_M = np.sin(np.radians([20, 10])), 0.04
"""A lower camera shows too little of what lies behind an object, or behind one this low."""


@dataclass(frozen=True, eq=False)
class Candidates:
    """Grasps that passed the quick collision test. Rows index together."""

    contact: Array
    """The row of each in the `Contacts`."""
    widths: Array
    hidden: Array
    """The share of the fingertips that the object hides."""
    seen: Array
    """As in the collision model's `Screening`."""
    chances: Array
    merits: Array
    """The chance times the preference for that place on the object."""


@dataclass(frozen=True, eq=False)
class Selector:
    """For one object."""

    parts: Sequence[HeldPart]
    target: Target
    workspace: Workspace
    gripper: Gripper

    def best(self, contacts: Contacts, most: int) -> list[tuple[Grasp, float]]:
        """Distinct grasps from the `most` promising contacts, each with its merit.

        Raises NoGrasp with the commonest fault.
        """
        found, counts = self.candidates(contacts, LEAST_CHANCE, most)
        chosen, scores = rows_of(contacts, found.contact), _scores(found.merits, found.seen)
        is_round = self._is_round(chosen)
        kinds = 2 * chosen.parts + is_round
        untested, passed = scores.copy(), np.zeros(len(scores))
        for size in _BATCHES:
            if untested.max(initial=0) <= 1.03 * passed.max(initial=0):
                break
            rows = _distinct(untested, chosen, kinds, size, size * 5 // 8)
            faults, is_seen = self.faults(rows_of(chosen, rows), found.widths[rows])
            # A fault that the exact test finds says more, since that grasp came closer to passing.
            counts.update({reason: 10 * int(which.sum()) for reason, which in faults.items()})
            seen = found.seen[rows] * np.where(is_seen, 1, 0.99)[:, None]  # not quite all
            passed[rows] = _scores(found.merits[rows], seen) * ~np.any(list(faults.values()), 0)
            untested[rows] = 0
        if not passed.any():
            raise NoGrasp(next(iter((+counts).most_common(1)), (Reason.HIDDEN,))[0])
        rows = _distinct(passed, chosen, kinds, 2 * _MOST_EACH, _MOST_EACH)
        frame = self.workspace.frame
        positions = frame.apply(chosen.positions[rows])
        orientations = as_quaternions(list(frame.axes @ chosen.axes[rows]))
        grasps = []
        for row, position, orientation in zip(rows, positions, orientations, strict=True):
            grip = self.parts[chosen.parts[row]].grip
            name, width = grip.spanned if is_round[row] else grip.pinched, float(found.widths[row])
            grasp = Grasp(name, float(passed[row]), as_vector(position), orientation, width)
            grasps.append((grasp, float(found.merits[row])))
        return grasps

    def candidates(
        self, contacts: Contacts, least_chance: float, most: int
    ) -> tuple[Candidates, Counter[Reason]]:
        """The `most` promising contacts at each opening, and why any of those were dropped."""
        target, gripper = self.target, self.gripper
        odds = scoring.log_odds(scoring.contact_features(contacts, target, gripper))
        preferences = self._preferences(contacts)
        if not preferences.any():
            raise NoGrasp(Reason.NOT_THAT_PART)
        may_be_blade = np.array([part.may_be_blade for part in self.parts])[contacts.parts]
        is_thin = np.minimum(contacts.thicknesses, 2 * contacts.bites) <= _THIN_M
        preferences *= ~(may_be_blade & is_thin)
        if not preferences.any():
            raise NoGrasp(Reason.MAYBE_BLADE)
        chances = scoring.chance(odds)
        order = np.argsort(-chances * preferences)
        order = order[(chances[order] >= least_chance) & (preferences[order] > 0)]
        if not len(order):
            raise NoGrasp(Reason.UNLIKELY)
        # Parts take turns, so that a handle that is out of reach does not crowd out the body.
        is_of = contacts.parts[order, None] == np.arange(len(self.parts))
        order = order[np.argsort((is_of.cumsum(0) * is_of).sum(1), kind="stable")[:most]]

        thicknesses = contacts.thicknesses[order, None]
        widths = np.minimum(thicknesses + 2 * _GAPS_M, gripper.opening)
        index, gap = np.nonzero(np.diff(widths, axis=1, prepend=1) < -LEAST_GAP_M)
        rows, widths = order[index], widths[index, gap]
        poses = self.poses(rows_of(contacts, rows), widths)
        screening = self.workspace.collisions.screened(poses, gripper, target.grasped)
        gaps_m = (widths - poses.thicknesses) / 2
        features = scoring.opening_features(gaps_m, screening.hidden)
        chances = scoring.chance(odds[rows] + scoring.log_odds(features))
        is_clear = ~np.any(list(screening.faults.values()), axis=0)
        faults = screening.faults | {Reason.UNLIKELY: is_clear & (chances < least_chance)}
        merits = chances * preferences[rows] * (1 - _DOUBT * screening.hidden)
        found = Candidates(rows, widths, screening.hidden, screening.seen, chances, merits)
        counts = Counter({reason: int(which.sum()) for reason, which in faults.items()})
        return rows_of(found, is_clear & (chances >= least_chance)), counts

    def faults(self, contacts: Contacts, widths: Array) -> tuple[dict[Reason, Array], Array]:
        """The exact test. Also gives which grasps avoid the space behind the robot's own pixels."""
        collisions, target, gripper = self.workspace.collisions, self.target, self.gripper
        poses = self.poses(contacts, widths)
        faults = collisions.faults(poses, gripper, target.grasped)
        frames = contacts.positions, contacts.axes, widths, gripper
        faults[Reason.NO_FINGER_ROOM] = between_fingers(target.others, *frames).sum(1) > 1
        held = between_fingers(target.points, *frames)
        on_part = held & np.array([part.is_member for part in self.parts])[contacts.parts]
        faults[Reason.NO_FACES] = 2 * on_part.sum(1) <= held.sum(1)
        return faults, collisions.avoid_robot(poses, gripper)

    def poses(self, contacts: Contacts, widths: Array) -> GraspPoses:
        is_completed = np.array([part.grip.is_shell for part in self.parts])[contacts.parts]
        arguments = contacts.positions, contacts.axes, widths, contacts.thicknesses, is_completed
        return in_optical_frame(*arguments, self.target, self.workspace)

    def _is_round(self, contacts: Contacts) -> Array:
        """A wide vessel's other wall may be too far away to be in the profile."""
        is_vessel = np.array(["contain" in part.grip.affordances for part in self.parts])
        is_wall = is_vessel[contacts.parts] & (contacts.thicknesses < self.target.girth_m / 2)
        return np.asarray(contacts.spans & ~is_wall)

    def _preferences(self, contacts: Contacts) -> Array:
        """By the part, and within a part by the distance from the centre of mass."""
        table = np.array([part.preferences for part in self.parts])
        levers_m = np.linalg.norm(contacts.positions - self.target.centre_of_mass, axis=1)
        shortest_m = np.full(len(self.parts), np.inf)
        np.minimum.at(shortest_m, contacts.parts, levers_m)
        balance = np.exp((shortest_m[contacts.parts] - levers_m) / _LEVER_M)
        return np.asarray(table[contacts.parts, self._is_round(contacts).astype(int)] * balance)


def in_optical_frame(
    positions: Array,
    axes: Array,
    widths: Array,
    thicknesses: Array,
    is_completed: Array | bool,
    target: Target,
    workspace: Workspace,
) -> GraspPoses:
    """Also decides whether a fingertip can be trusted to clear the object's hidden side.

    It must come from above, and the camera must look down. A part that was not completed is taken
    to be a round bar, whose far side bulges into its own shadow.
    """
    sight = workspace.eye - positions
    least_sine = _LEAST_ELEVATIONS[int(target.points[:, 2].max() - target.bottom_m < _LOW_M)]
    may_dip = sight[:, 2] > least_sine * np.linalg.norm(sight, axis=1)
    may_dip &= axes[:, 2, 2] < -_STEEP
    may_dip &= workspace.is_level and not target.hides_its_handle
    sine = sight[:, 2] / (np.hypot(sight[:, 2], (sight * axes[:, :, 1]).sum(1)) + 1e-9)
    bulge_m = thicknesses * (1 - sine) / (1 + sine.clip(0))
    doubt_m = 0.002 + bulge_m * np.where(is_completed, _COMPLETION_ERROR, 1)
    may_dip &= (widths - thicknesses) / 2 > doubt_m
    frame = workspace.frame
    return GraspPoses(frame.apply(positions), frame.axes @ axes, widths, thicknesses, may_dip)


def between_fingers(
    points: Array, positions: Array, axes: Array, widths: Array, gripper: Gripper
) -> Array:
    """bool [grasps, points]."""
    rows = axes.transpose(2, 0, 1)
    x, y, z = rows @ points.T - (rows * positions).sum(2)[..., None]
    is_level = (z < gripper.fingertip) & (z > gripper.fingertip - gripper.finger_length)
    return np.asarray(
        is_level & (np.abs(x) < gripper.finger_width / 2) & (np.abs(y) < widths[:, None] / 2)
    )


def _scores(merits: Array, seen: Array) -> Array:
    """Of the grasps that are not fully checked, those that leave the image only on their approach
    come first."""
    unchecked = ((seen[:, 0] == 1) + 4 * merits * (4 + seen.sum(1)) / 6) / 5
    checked = FULLY_CHECKED + (1 - FULLY_CHECKED) * merits
    return np.where(seen.min(1) < 1, FULLY_CHECKED * unchecked, checked)


def _distinct(scores: Array, contacts: Contacts, kinds: Array, most: int, most_each: int) -> Array:
    """Non-maximum suppression by pose, with a limit for each kind. Gives indices, best first."""
    order = np.argsort(-scores, kind="stable")[: np.count_nonzero(scores)]
    positions, (_, closing, approach) = (
        contacts.positions[order],
        contacts.axes[order].transpose(2, 0, 1),
    )
    kept, counts, is_left = list[int](), Counter[int](), np.ones(len(order), bool)
    kinds = kinds[order]
    while len(kept) < most and is_left.any():
        index = int(is_left.argmax())
        kept.append(index)
        is_near = ((positions - positions[index]) ** 2).sum(1) < 0.008**2
        is_left &= ~is_near | (
            np.abs(closing @ closing[index]) * (approach @ approach[index]) < 0.92
        )
        counts[kinds[index]] += 1
        if counts[kinds[index]] == most_each:
            is_left &= kinds != kinds[index]
    return np.asarray(order[kept])
