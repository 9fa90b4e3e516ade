"""Which parts of an object may be held, and how much each is preferred."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from affordance_perception.geometry.fitting import median, quantiles
from affordance_perception.grasping.workspace import LEAST_POINTS, SHELL, Target
from affordance_perception.model.vocabulary import BLADE, OBJECT
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.result import DetectedObject

HANDLE, _INSIDE = "grasp", "contain"
_SCREEN = "display"
_ONLY_ON_REQUEST = _SCREEN, "pierce", "pinch"
"""The model may take the blades of scissors for the jaws of pliers, which are `pinch`."""
_LEAST_SCREEN_SHARE, _LEAST_LAPTOP_M, _LEAST_END_SHARE = 0.25, 0.25, 0.1
_ON_HANDLE, _AROUND_BODY, _ON_WALL, _ELSEWHERE, _ON_CAP = 1.0, 0.8, 0.75, 0.6, 0.5
"""Preferences, by which a grasp's chance of holding is multiplied."""
_CAP_RADIUS_M = 0.045


@dataclass(frozen=True)
class Grip:
    """Parts that are searched as one shape."""

    affordances: tuple[str, ...]
    spanned: str
    """The name of a grasp around the whole shape. Empty if none is wanted."""
    pinched: str
    """The name of a grasp on a wall or a branch of it."""

    @property
    def is_shell(self) -> bool:
        return self.affordances[0] in SHELL


@dataclass(frozen=True, eq=False)
class HeldPart:
    grip: Grip
    is_member: Array
    """bool, for each of the target's points."""
    preferences: tuple[float, float]
    """Of a grasp that pinches it, and of one that spans it. 0 if that kind is not wanted."""
    may_be_blade: bool
    """It belongs to a slender object in which the model found no working end. A thin section of
    it may then be a blade."""


def has_blade(detected: DetectedObject) -> bool:
    return any(part.affordance == BLADE for part in detected.parts)


def is_all_handle(detected: DetectedObject) -> bool:
    """As a pen is, but also a knife whose blade the model took for more of its handle."""
    return all(part.affordance == HANDLE for part in detected.parts)


def may_hide_a_blade(detected: DetectedObject, target: Target) -> bool:
    """Whether it looks like a hand tool, but the model found little or none of its working end."""
    end = sum(part.area for part in detected.parts if part.affordance not in (HANDLE, *SHELL))
    is_tool = target.is_slender or has_blade(detected) or is_all_handle(detected)
    return is_tool and end < _LEAST_END_SHARE * sum(part.area for part in detected.parts)


def is_large_screen(detected: DetectedObject) -> bool:
    """Whether it is a monitor or a laptop. Its bezel may fit the gripper, but is no handle."""
    screen = sum(part.area for part in detected.parts if part.affordance == _SCREEN)
    is_large = detected.oriented_box and max(detected.oriented_box.size) > _LEAST_LAPTOP_M
    return bool(is_large and screen > _LEAST_SCREEN_SHARE * sum(p.area for p in detected.parts))


def grips_of(detected: DetectedObject, asked: Collection[str]) -> list[Grip]:
    """`asked` are the affordances that the caller wants. Empty means any."""
    seen = dict.fromkeys(part.affordance for part in detected.parts if part.pose)
    shell = tuple(name for name in SHELL if name in seen)
    grips = [Grip((HANDLE,), HANDLE, HANDLE)] * (HANDLE in seen)
    if has_blade(detected) and not asked:  # any other part is too likely to be more of the blade
        return grips
    if shell:
        outside = next((name for name in shell if name in asked), shell[0])
        grips.append(Grip(shell, outside, _INSIDE if _INSIDE in seen else outside))
    barred = {HANDLE, BLADE, *shell, *(set(_ONLY_ON_REQUEST) - set(asked))}
    grips += [Grip((name,), name, name) for name in seen if name not in barred]
    if asked:
        grips = [
            Grip(each.affordances, *(n * (n in asked) for n in (each.spanned, each.pinched)))
            for each in grips
        ]
    return [each for each in grips if each.spanned or each.pinched]


def held_parts(
    grips: Sequence[Grip], detected: DetectedObject, target: Target, names: Sequence[str]
) -> list[HeldPart]:
    """Those with enough points. `names` are the affordances by id."""
    is_unknown_tool = is_all_handle(detected) and detected.class_name == OBJECT
    parts = []
    for grip in grips:
        may_be_blade = target.is_slender and (grip.is_shell or is_unknown_tool)
        is_member = np.array([name in grip.affordances for name in names])[target.labels]
        pieces = [(is_member, _ELSEWHERE, _ELSEWHERE)]
        if grip.is_shell:
            pieces = [(is_member, _ON_WALL, _ON_WALL if grip.spanned == _INSIDE else _AROUND_BODY)]
        elif HANDLE in grip.affordances:
            is_cap = _cap(is_member, target)
            pieces = [(is_member & ~is_cap, _ON_HANDLE, _ON_HANDLE), (is_cap, _ON_CAP, _ON_CAP)]
        for points, pinched, spanned in pieces:
            if np.count_nonzero(points) >= LEAST_POINTS:
                preferences = pinched * bool(grip.pinched), spanned * bool(grip.spanned)
                parts.append(HeldPart(grip, points, preferences, may_be_blade))
    return parts


def _cap(is_handle: Array, target: Target) -> Array:
    """The points of a handle that belong to a bottle's cap and neck or to a lid's knob, which may
    come off. Such a part stands on the top of a larger one, over its centre of mass."""
    (x, y, z), rest = (target.points - target.centre_of_mass).T, ~is_handle
    near = is_handle & (np.hypot(x, y) < _CAP_RADIUS_M)
    if not (target.ground and 0 < np.count_nonzero(near) < np.count_nonzero(rest)):
        return np.zeros_like(is_handle)
    return np.asarray(near & (median(z[near]) > quantiles(z[rest], 0.9)[0]))
