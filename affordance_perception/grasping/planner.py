"""Ranked grasps for each object: on its handle, then round its body, then anywhere sound."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np

from affordance_perception.errors import AffordanceError
from affordance_perception.geometry.fitting import quantiles, thinned, unit
from affordance_perception.grasping.antipodal import antipodal_grasps, rows_of
from affordance_perception.grasping.collision import CollisionModel
from affordance_perception.grasping.gripper import PRESETS, Gripper
from affordance_perception.grasping.hazards import blade_pixels, with_unreported
from affordance_perception.grasping.reasons import NoGrasp, Reason
from affordance_perception.grasping.selection import LEAST_ELEVATION, LEAST_QUALITY, best_grasps
from affordance_perception.grasping.steady import still_valid
from affordance_perception.grasping.workspace import Target, Workspace
from affordance_perception.model.vocabulary import BLADE
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.result import DetectedObject, Result
from affordance_perception.structures.scene import Grasp

MOST_GRASPS = 10
_HANDLE, _BODY, _INSIDE = "grasp", ("w-grasp", "body"), "contain"
_ONLY_ON_REQUEST = "display", "pierce"
_LEAST_POINTS = 12
_DOWN = np.array([0.0, 0, -1])


@dataclass(frozen=True)
class _Grip:
    """Parts that are searched as one shape."""

    affordances: tuple[str, ...]
    spanned: str
    """The name of a grasp round the whole shape. Empty if none is wanted."""
    pinched: str
    """The name of a grasp on a wall or a branch of it."""

    @property
    def is_shell(self) -> bool:
        """Whether it is the object's body, whose hidden side is completed."""
        return bool(set(self.affordances) & {*_BODY, _INSIDE})


def with_grasps(
    result: Result,
    depth: DepthImage,
    gripper: Gripper = PRESETS["default"],
    *,
    classes: Collection[str] = (),
    affordances: Collection[str] = (),
    earlier: Mapping[int, DetectedObject] | None = None,
) -> Result:
    """Takes `with_scene`'s result, still in the optical frame.

    Only objects of the `classes` get grasps, and only on the `affordances`; empty means any. All
    other objects are obstacles, including those in `result.unreported`. `earlier` has, by
    instance, the same objects from an earlier frame. Their grasps are kept while they stay valid.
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
            before = (earlier or {}).get(each.instance)
            grasps = _plan(each, before, result, workspace, gripper, affordances)
        except NoGrasp as error:
            return replace(each, grasps=(), no_grasp=str(error))
        return replace(each, grasps=grasps, no_grasp="")

    return replace(result, objects=tuple(planned(e) if e in wanted else e for e in result.objects))


def _plan(
    detected: DetectedObject,
    earlier: DetectedObject | None,
    result: Result,
    workspace: Workspace,
    gripper: Gripper,
    asked: Collection[str],
) -> tuple[Grasp, ...]:
    """Raises NoGrasp, with what stopped the preferred grip and approach."""
    grips = _grips(detected, asked)
    if not grips:
        raise NoGrasp(Reason.NOT_THAT_PART if asked else Reason.NO_PART)
    reach_m = gripper.opening + 2 * gripper.finger_thickness
    target = workspace.target(detected, reach_m)
    parts = {}
    for grip in grips:
        ids = [result.affordances.index(name) for name in grip.affordances]
        if len(part := target.points[np.isin(target.labels, ids)]) >= _LEAST_POINTS:
            parts[grip] = part
    for grip, part in parts.items():
        if earlier and earlier.grasps:
            is_same = earlier.grasps[0].affordance in (grip.spanned, grip.pinched)
            arguments = part, grip.is_shell, target, workspace, gripper
            if is_same and (kept := still_valid(earlier, detected, *arguments)):
                return kept
    grasps, reasons = list[Grasp](), []
    for grip, part in parts.items():
        if grasps and not (asked or grip.is_shell):
            break
        for approach in _approaches(part, target, workspace, gripper):
            try:
                grasps += _search(part, approach, grip, target, workspace, gripper)
                break
            except NoGrasp as error:
                reasons.append(error.reason)
            # More searches are not worth it for a lesser grip, nor round a body far too wide.
            if grasps or (grip.is_shell and target.girth_m > 1.5 * gripper.opening):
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
    """From above first, unless the camera is low, as at a shelf, or the object is tall and slim.

    The others keep near the line of sight, where space is seen.
    """
    centre = part.mean(0)
    sight = unit(centre - workspace.eye)
    if not workspace.is_level:
        yield sight
        return
    low, high = quantiles(thinned(part, 300), 0.01, 0.99)
    from_the_side = [unit(sight * [1, 1, 0])] * bool(sight[2] > -0.9)
    is_slim = (high - low)[:2].max() < gripper.opening
    is_tall = high[2] - target.centre_of_mass[2] > 1.5 * gripper.finger_length
    is_level_view = sight[2] > -LEAST_ELEVATION and target.girth_m < gripper.opening
    if (is_slim and is_tall) or is_level_view:
        yield from [*from_the_side, _DOWN]
    else:
        yield from [_DOWN, *from_the_side * bool(high[2] > gripper.palm_thickness * 0.75)]
    if high[2] < gripper.palm_thickness * 0.75:
        return
    inwards = (target.points.mean(0) - centre) * [1, 1, 0]
    if np.hypot(*inwards[:2]) > 0.02:  # a handle on a vessel's side
        yield unit(unit(inwards) + _DOWN)
    elif -0.95 < sight[2] < -0.25:
        yield sight


def _search(
    part: Array,
    approach: Array,
    grip: _Grip,
    target: Target,
    workspace: Workspace,
    gripper: Gripper,
) -> list[Grasp]:
    unseen = target.far_side if grip.is_shell else np.zeros((0, 3))
    found = antipodal_grasps(part, unseen, target, approach, gripper)
    is_round = found.spans
    if _INSIDE in grip.affordances:  # a wide vessel's other wall may be out of the fingers' reach
        is_round = is_round & (found.thicknesses > target.girth_m / 2)
    grasps, reason = [], Reason.NO_FACES if grip.spanned and grip.pinched else Reason.NOT_THAT_PART
    for spans, name in ((True, grip.spanned), (False, grip.pinched)):
        contacts = rows_of(found, (is_round == spans) & (found.qualities > LEAST_QUALITY))
        if name and len(contacts.spans):
            try:
                rank = _rank(name, spans)
                grasps += best_grasps(
                    contacts, name, rank, grip.is_shell, target, workspace, gripper
                )
            except NoGrasp as error:
                reason = error.reason
    if not grasps:
        raise NoGrasp(reason)
    return grasps
