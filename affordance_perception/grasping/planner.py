"""Ranked grasps for each object: on its handle, then round its body, then anywhere sound."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

import numpy as np

from affordance_perception.errors import AffordanceError
from affordance_perception.geometry.fitting import unit
from affordance_perception.grasping.antipodal import Candidates, antipodal_grasps, rows_of
from affordance_perception.grasping.collision import CollisionModel, GraspPoses
from affordance_perception.grasping.gripper import PRESETS, Gripper
from affordance_perception.grasping.hazards import blade_pixels, with_unreported
from affordance_perception.grasping.reasons import NoGrasp, Reason
from affordance_perception.grasping.workspace import Target, Workspace
from affordance_perception.model.vocabulary import BLADE
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.result import DetectedObject, Result
from affordance_perception.structures.scene import Grasp
from affordance_perception.structures.transform import as_quaternion, as_vector

MOST_GRASPS = 10
_HANDLE, _BODY, _INSIDE = "grasp", ("w-grasp", "body"), "contain"
_ONLY_ON_REQUEST = "display", "pierce"
_LEAST_POINTS, _LEAST_QUALITY, _MOST_EACH = 12, 0.12, 5
_BATCH_ENDS = 24, 80, 200
_LEAST_ELEVATION, _COMPLETION_ERROR = np.sin(np.radians(20)), 0.08
_SCORE_BANDS = 0.1, 1 / 3, 2 / 3, 1
"""Grasps that leave the image score below the first. Each rank lies between two of the others."""
_LEVER_M, _APART_M, _APART = 0.12, 0.012, np.cos(np.radians(25))
_DOWN = np.array([0.0, 0, -1])


@dataclass(frozen=True)
class _Grip:
    """Parts that are searched as one shape."""

    affordances: tuple[str, ...]
    spanned: str
    """The name of a grasp round the whole shape. Empty if none is wanted."""
    pinched: str
    """The name of a grasp on a wall or a branch of it."""


def with_grasps(
    result: Result,
    depth: DepthImage,
    gripper: Gripper = PRESETS["default"],
    *,
    classes: Collection[str] = (),
    affordances: Collection[str] = (),
) -> Result:
    """Takes `with_scene`'s result, still in the optical frame.

    Only objects of the `classes` get grasps, and only on the `affordances`; empty means any. All
    other objects are obstacles, including those in `result.unreported`.
    """
    if result.target_frame:
        raise ValueError("grasps are planned before the result leaves the optical frame")
    if BLADE in affordances and len(set(affordances)) == 1:
        raise AffordanceError(f"nothing is ever grasped by {BLADE!r}; ask for another part")
    wanted = [each for each in result.objects if not classes or each.class_name in classes]
    workspace = None
    if any(each.oriented_box for each in wanted):
        everything = with_unreported(result, depth)
        workspace = Workspace(everything, CollisionModel(everything, depth, blade_pixels(result)))

    def planned(each: DetectedObject) -> DetectedObject:
        if not (workspace and each.oriented_box):
            return replace(each, grasps=(), no_grasp=each.no_box or "it has no depth")
        try:
            grasps = _plan(each, result, workspace, gripper, affordances)
        except NoGrasp as error:
            return replace(each, grasps=(), no_grasp=str(error))
        return replace(each, grasps=grasps, no_grasp="")

    return replace(result, objects=tuple(planned(e) if e in wanted else e for e in result.objects))


def _plan(
    detected: DetectedObject,
    result: Result,
    workspace: Workspace,
    gripper: Gripper,
    asked: Collection[str],
) -> tuple[Grasp, ...]:
    """Raises NoGrasp, with what stopped the preferred grip and approach."""
    grips = _grips(detected, asked)
    if not grips:
        raise NoGrasp(Reason.NOT_THAT_PART if asked else Reason.NO_PART)
    reach_m = gripper.finger_length + gripper.palm_length + gripper.palm_width / 2
    target = workspace.target(detected, reach_m)
    grasps, reasons = list[Grasp](), []
    for grip in grips:
        is_shell = bool(set(grip.affordances) & {*_BODY, _INSIDE})
        if grasps and not (asked or is_shell):
            break
        ids = [result.affordances.index(name) for name in grip.affordances]
        part = target.points[np.isin(target.labels, ids)]
        if len(part) < _LEAST_POINTS:
            continue
        for approach in _approaches(part, target, workspace, gripper):
            try:
                grasps += _search(part, is_shell, approach, grip, target, workspace, gripper)
                break
            except NoGrasp as error:
                reasons.append(error.reason)
            # More searches are not worth it for a lesser grip, nor round a body far too wide.
            if grasps or (is_shell and target.girth_m > 1.5 * gripper.opening):
                break
    if grasps:
        return tuple(sorted(grasps, key=lambda grasp: -grasp.score)[:MOST_GRASPS])
    is_plain = all(each.spanned == each.pinched in _BODY for each in grips)
    if is_plain and target.girth_m > gripper.opening:
        raise NoGrasp(Reason.TOO_WIDE)
    raise NoGrasp(reasons[0] if reasons else Reason.TOO_FLAT)


def _grips(detected: DetectedObject, asked: Collection[str]) -> list[_Grip]:
    """In the order of preference."""
    seen = dict.fromkeys(part.affordance for part in detected.parts if part.pose)
    shell = tuple(name for name in (*_BODY, _INSIDE) if name in seen)
    grips = [_Grip((_HANDLE,), _HANDLE, _HANDLE)] * (_HANDLE in seen)
    has_blade = any(part.affordance == BLADE for part in detected.parts)
    if shell and (asked or not has_blade):  # a knife's bare metal is too likely to be its blade
        outside = next((name for name in shell if name in asked), shell[0])
        grips.append(_Grip(shell, outside, _INSIDE if _INSIDE in seen else outside))
    barred = {_HANDLE, BLADE, *shell, *(set(_ONLY_ON_REQUEST) - set(asked))}
    grips += [_Grip((name,), name, name) for name in seen if name not in barred]
    if asked:
        grips = [
            _Grip(each.affordances, *(n * (n in asked) for n in (each.spanned, each.pinched)))
            for each in grips
        ]
    return [each for each in grips if each.spanned or each.pinched]


def _rank(affordance: str, spans: bool) -> int:
    return 2 if affordance == _HANDLE else int(affordance in _BODY and spans)


def _approaches(
    part: Array, target: Target, workspace: Workspace, gripper: Gripper
) -> Iterator[Array]:
    """From above first. The others keep near the line of sight, where space is seen."""
    centre = part.mean(0)
    sight = unit(centre - workspace.eye)
    if not workspace.is_level:
        yield sight
        return
    yield _DOWN
    if part[:, 2].max() < gripper.palm_thickness * 0.75:
        return
    if sight[2] > -0.9:
        yield unit(sight * [1, 1, 0])
    inwards = (target.points.mean(0) - centre) * [1, 1, 0]
    if np.hypot(*inwards[:2]) > 0.02:  # a handle on a vessel's side
        yield unit(unit(inwards) + _DOWN)
    elif -0.95 < sight[2] < -0.25:
        yield sight


def _search(
    part: Array,
    is_shell: bool,
    approach: Array,
    grip: _Grip,
    target: Target,
    workspace: Workspace,
    gripper: Gripper,
) -> list[Grasp]:
    unseen = target.far_side if is_shell else np.zeros((0, 3))
    found = antipodal_grasps(part, unseen, target, approach, gripper)
    # The object's weight turns it about the fingers.
    centre = np.vstack([target.points, target.far_side])[:, :2].mean(0)
    balance = np.exp(-np.hypot(*(found.positions[:, :2] - centre).T) / _LEVER_M)
    rotation = workspace.frame.axes
    positions, axes = workspace.frame.apply(found.positions), rotation @ found.axes
    seen = workspace.collisions.seen_share(positions, axes, gripper)
    may_dip = _may_dip(found, is_shell, workspace)
    poses = GraspPoses(positions, axes, found.widths, found.thicknesses, may_dip)
    ranked = np.argsort(-_score(0, found.qualities * balance, seen))
    ranked = ranked[found.qualities[ranked] > _LEAST_QUALITY]
    is_round = found.spans
    if _INSIDE in grip.affordances:  # a wide vessel's other wall may be out of the fingers' reach
        is_round = is_round & (found.thicknesses > target.girth_m / 2)
    grasps, reason = [], Reason.NO_FACES if grip.spanned and grip.pinched else Reason.NOT_THAT_PART
    for spans, name in ((True, grip.spanned), (False, grip.pinched)):
        order = ranked[is_round[ranked] == spans]
        for rows in filter(len, np.split(order, _BATCH_ENDS)[:-1] if name else ()):
            batch = rows_of(poses, rows)
            faults = workspace.collisions.faults(batch, gripper, target.pixels, target.floor_m)
            reason = max(faults, key=lambda each: faults[each].sum())
            visible = 1 - workspace.collisions.hidden_share(batch, gripper)
            sound = found.qualities[rows] * visible**2
            scores = _score(_rank(name, spans), sound * balance[rows], seen[rows])
            scores *= (sound > _LEAST_QUALITY) & ~np.any(list(faults.values()), axis=0)
            grasps += [
                Grasp(
                    name,
                    float(scores[index]),
                    as_vector(batch.positions[index]),
                    as_quaternion(batch.axes[index]),
                    float(batch.widths[index]),
                )
                for index in _distinct(scores, batch.positions, batch.axes[:, :, 1])
            ]
            if scores.any():
                break
    if not grasps:
        raise NoGrasp(reason)
    return grasps


def _score(rank: int, quality: Array, seen: Array) -> Array:
    """Takes qualities from 0 to 1, and the share of each grasp that lies in the image."""
    low, high = _SCORE_BANDS[rank : rank + 2]
    score = low + (high - low) * quality
    return np.where(seen < 1, _SCORE_BANDS[0] * score * seen**2, score)


def _may_dip(grasps: Candidates, is_completed: bool, workspace: Workspace) -> Array:
    """Whether a fingertip can be trusted to clear the object's hidden side.

    It must come from above, and the camera must look down. A part that was not completed is taken
    to be a round bar, whose far side bulges into its own shadow.
    """
    sight = workspace.eye - grasps.positions
    sine = sight[:, 2] / np.linalg.norm(sight, axis=1)
    from_above = (grasps.axes[:, 2, 2] < -0.999) & (sine > _LEAST_ELEVATION) & workspace.is_level
    sine = sight[:, 2] / (np.hypot(sight[:, 2], (sight * grasps.axes[:, :, 1]).sum(1)) + 1e-9)
    bulge_m = grasps.thicknesses * (1 - sine) / (1 + sine.clip(0))
    doubt_m = 0.002 + bulge_m * (_COMPLETION_ERROR if is_completed else 1)
    return np.asarray(from_above & ((grasps.widths - grasps.thicknesses) / 2 > doubt_m))


def _distinct(scores: Array, positions: Array, closing: Array) -> list[int]:
    """Non-maximum suppression."""
    alike = np.linalg.norm(positions[:, None] - positions, axis=2) < _APART_M
    alike &= np.abs(closing @ closing.T) > _APART
    kept: list[int] = []
    while scores.any() and len(kept) < _MOST_EACH:
        kept.append(int(scores.argmax()))
        scores = scores * ~alike[kept[-1]]
    return kept
