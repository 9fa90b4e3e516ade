"""Ranked grasps for each object, or the reason why it has none."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from affordance_perception.errors import AffordanceError
from affordance_perception.grasping.collision import CollisionModel
from affordance_perception.grasping.contacts import contacts_of
from affordance_perception.grasping.gripper import PRESETS, Gripper
from affordance_perception.grasping.hazards import blade_pixels, has_unmarked_blade, with_unreported
from affordance_perception.grasping.parts import (
    grips_of,
    held_parts,
    is_large_screen,
    may_hide_a_blade,
)
from affordance_perception.grasping.reasons import NoGrasp, Reason
from affordance_perception.grasping.sampling import rounds
from affordance_perception.grasping.selection import FULLY_CHECKED, Selector
from affordance_perception.grasping.steady import still_valid
from affordance_perception.grasping.workspace import Workspace
from affordance_perception.model.vocabulary import BLADE
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.result import DetectedObject, Result
from affordance_perception.structures.scene import Grasp

MOST_GRASPS = 10
_CONFIDENT, _DOUBTFUL = 0.8, 0.6
"""Detection scores. The lower one is, the more often its mask covers parts of two objects."""
_SCREENED = 60, 200, 700
"""How many contacts go on to the collision model, in each round of sampling."""
_GOOD_ENOUGH = 0.85
"""The search ends at a grasp whose merit is this share of the most that the object allows."""


def with_grasps(
    result: Result,
    depth: DepthImage,
    gripper: Gripper = PRESETS["default"],
    *,
    classes: Collection[str] = (),
    affordances: Collection[str] = (),
    earlier: Mapping[int, DetectedObject] | None = None,
    robot_mask: Array | None = None,
) -> Result:
    """Takes `with_scene`'s result, still in the optical frame.

    Only objects of the `classes` get grasps, and only on the `affordances`; empty means any. All
    other objects are obstacles, including those in `result.unreported`. `earlier` has, by
    instance, the same objects from an earlier frame. Their grasps are kept while they stay valid.
    `robot_mask` is a bool image of the robot's own pixels, at the result's size.
    """
    if result.target_frame:
        raise ValueError("grasps are planned before the result leaves the optical frame")
    if BLADE in affordances and len(set(affordances)) == 1:
        raise AffordanceError(f"nothing is ever grasped by {BLADE!r}; ask for another part")
    wanted = [each for each in result.objects if not classes or each.class_name in classes]
    workspace = None
    if any(each.oriented_box for each in wanted):
        everything = with_unreported(result, depth)
        collisions = CollisionModel(everything, depth, blade_pixels(result), robot_mask)
        workspace = Workspace(everything, collisions)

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
    """Raises NoGrasp if there is none."""
    if has_unmarked_blade(detected, result):
        raise NoGrasp(Reason.UNMARKED_BLADE)
    if is_large_screen(detected) and not asked:
        raise NoGrasp(Reason.SCREEN)
    if not (grips := grips_of(detected, asked)):
        raise NoGrasp(Reason.NOT_THAT_PART if asked else Reason.NO_PART)
    target = workspace.target(detected)
    if detected.score < _DOUBTFUL and target.is_crowded and may_hide_a_blade(detected, target):
        raise NoGrasp(Reason.UNSURE_OF_BLADE)
    if not (parts := held_parts(grips, detected, target, result.affordances)):
        raise NoGrasp(Reason.TOO_FLAT)
    if earlier and (kept := still_valid(earlier, detected, parts, target, workspace, gripper)):
        return kept
    grasps = _search(Selector(parts, target, workspace, gripper))
    return tuple(_discounted(grasp, detected.score) for grasp in grasps[:MOST_GRASPS])


def _search(selector: Selector) -> list[Grasp]:
    """Samples in rounds, until a grasp is good enough. Gives all that were found, best first.

    Raises NoGrasp with the first round's reason, since that round tries the usual approaches.
    """
    parts, target, gripper = selector.parts, selector.target, selector.gripper
    grasps, reasons = list[Grasp](), list[Reason]()
    enough = _GOOD_ENOUGH * max(max(part.preferences) for part in parts)
    is_bulky = target.solid_m > gripper.opening and all(part.grip.is_shell for part in parts)
    points = [target.points[part.is_member] for part in parts]
    for number, samples in enumerate(rounds(points, target, selector.workspace, gripper)):
        try:
            found = selector.best(contacts_of(samples, target, gripper), _SCREENED[number])
        except NoGrasp as error:
            reasons.append(error.reason)
            found = []
        grasps += [grasp for grasp, _ in found]
        if number and not grasps and is_bulky:
            break  # it is not worth the densest search
        if number and any(merit >= enough * _GOOD_ENOUGH for _, merit in found):
            break
        if any(merit >= enough and grasp.score >= FULLY_CHECKED for grasp, merit in found):
            break
    if grasps:
        return sorted(grasps, key=lambda grasp: -grasp.score)
    grips = (part.grip for part in parts)
    is_plain = all(each.is_shell and each.spanned == each.pinched != "contain" for each in grips)
    if Reason.AT_PERSON in reasons:
        raise NoGrasp(Reason.AT_PERSON)
    raise NoGrasp(Reason.TOO_WIDE if is_plain and target.girth_m > gripper.opening else reasons[0])


def _discounted(grasp: Grasp, detection_score: float) -> Grasp:
    """A doubtful mask often covers two objects, so it waits until its neighbours have gone."""
    least = FULLY_CHECKED * (grasp.score >= FULLY_CHECKED)
    trust = min(1, detection_score / _CONFIDENT)
    return replace(grasp, score=least + (grasp.score - least) * trust)
