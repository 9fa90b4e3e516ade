"""Why an object has no grasp."""

from enum import Enum


class Reason(Enum):
    NO_PART = "no part that may be held is seen with depth"
    NOT_THAT_PART = "it has no sound grasp on the part that was asked for"
    BELOW_SUPPORT = "it lies below the support plane"
    TOO_LARGE = "it is over 0.8 m long, or over 0.35 m wide with no handle"
    TOO_FAR = "it is too far away: its depth pixels are over 7 mm apart"
    COVERED = "another object lies on it; take that one first"
    TOO_FLAT = "it lies too flat for a finger to get beside it"
    TOO_WIDE = "it is wider than the gripper opens"
    NO_FINGER_ROOM = "there is no room for a finger on each side of it"
    NO_PALM_ROOM = "there is no room for the palm"
    NO_FACES = "it shows no two opposite faces that the fingers would hold"
    UNLIKELY = "every grasp on it would probably slip"
    AT_PERSON = "the gripper would come within 30 mm of a person"
    AT_SUPPORT = "the gripper would touch the support"
    AT_BLADE = "the fingers would come too near a blade"
    MAYBE_BLADE = "it is long and thin and shows no distinct handle, so it may be a blade"
    UNMARKED_BLADE = "its class has a blade, but none was found on it, so any part may be the blade"
    UNSURE_OF_BLADE = "it may include a blade, and its mask is uncertain; take its neighbours first"
    SCREEN = "it is a monitor or a laptop, which is held only if an affordance is requested"
    HIDDEN = "the gripper would have to enter space that the camera does not see"


class NoGrasp(Exception):
    """Ends one search. It never leaves the planner."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.value)
        self.reason = reason
