"""What a TF frame's name says about it, by REP 103, REP 105 and the habits of robot drivers."""

import re

_WORLD_WORDS = {"world", "map", "odom", "earth", "ecef", "utm", "enu", "ned", "init", "origin"}
_ROBOT_WORDS = set("link tool flange wrist hand gripper tcp ee eef arm head camera optical".split())
_GRAVITY_ALIGNED = re.compile(r"(.*/)?(world|map|odom|base_footprint)")
_ROBOT_BASE = re.compile(r"(.*/)?(base|base_link|base_footprint|\w+_link_?0)")


def is_world_frame(name: str) -> bool:
    """Whether it is fixed to the surroundings, so that a robot may be far from its origin."""
    return not _WORLD_WORDS.isdisjoint(_words(name))


def is_robot_frame(name: str) -> bool:
    words = _words(name)
    is_part = words[-1] in ("base", "footprint") or not _ROBOT_WORDS.isdisjoint(words)
    return is_part and not is_world_frame(name)


def is_gravity_aligned(name: str) -> bool:
    """Whether its z axis points up however the robot is mounted."""
    return bool(_GRAVITY_ALIGNED.fullmatch(name))


def is_robot_base(name: str) -> bool:
    """Its z axis points up, unless the robot is mounted on a wall or a ceiling."""
    return bool(_ROBOT_BASE.fullmatch(name))


def is_named_optical(name: str) -> bool:
    return "optical" in name.lower()


def _words(name: str) -> list[str]:
    """Those after the last slash, without digits."""
    return re.findall("[a-z]+", name.rpartition("/")[2].lower()) or [""]
