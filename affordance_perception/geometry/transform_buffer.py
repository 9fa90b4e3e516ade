"""TF's tree of frames over time. It does not use ROS, so that the node and bags can share it."""

import math
import threading
from bisect import bisect_left
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from affordance_perception.geometry.frame_names import is_robot_frame, is_world_frame
from affordance_perception.structures.transform import NoTransform, Transform

_MOST_FRAMES, _MOST_SAMPLES, _MOST_LINKS_A_FRAME = 1000, 20_000, 8
_LONGEST_GAP_NS = 1_000_000_000
_MOST_DISORDER_NS = 200_000_000  # a stamp further back than this means that the clock has jumped
# A URDF's nominal camera frames and the driver's calibrated ones differ by less than this.
_SAME_M, _SAME_RAD = 0.003, math.radians(0.5)
_LONGEST_MOUNT_M, _LONGEST_JOINT_M, _HIGHEST_FIXTURE_M = 15.0, 100.0, 100.0
_GEODETIC_M = 10_000.0


class TransformPending(NoTransform):
    """The stamp is later than the newest transform, so waiting may help."""


class FaultyTree(NoTransform):
    """TF has the transform, but it contradicts itself or is in the wrong unit."""


@dataclass(eq=False)
class _Link:
    """What one of the two TF topics says about a child frame and one parent."""

    parent: str
    child: str
    is_static: bool
    stamps_ns: list[int] = field(default_factory=list)
    transforms: list[Transform] = field(default_factory=list)

    def insert(self, stamp_ns: int, transform: Transform, keep_ns: int) -> None:
        stamps = self.stamps_ns
        at = bisect_left(stamps, stamp_ns)
        same = slice(at, at + (stamps[at : at + 1] == [stamp_ns]))
        stamps[same], self.transforms[same] = [stamp_ns], [transform]
        old = max(bisect_left(stamps, stamps[-1] - keep_ns), len(stamps) - _MOST_SAMPLES)
        del stamps[:old], self.transforms[:old]

    def at(self, stamp_ns: int) -> Transform:
        stamps, at = self.stamps_ns, bisect_left(self.stamps_ns, stamp_ns)
        if self.is_static:
            return self.transforms[0]
        if stamps[at : at + 1] == [stamp_ns]:
            return self.transforms[at]
        missing = f"no transform from {self.child!r} to {self.parent!r} at the image's stamp"
        if at == len(stamps):
            lag_s = (stamp_ns - stamps[-1]) / 1e9
            raise TransformPending(f"{missing}: the newest is {lag_s:.3f} s earlier")
        if at == 0:
            lead_s = (stamps[0] - stamp_ns) / 1e9
            raise NoTransform(f"{missing}: the oldest is {lead_s:.3f} s later")
        before, after = self.transforms[at - 1 : at + 1]
        gap_ns = stamps[at] - stamps[at - 1]
        if gap_ns > _LONGEST_GAP_NS and before != after:
            raise NoTransform(f"{missing}: it moved during a gap of {gap_ns / 1e9:.1f} s")
        return before.towards(after, (stamp_ns - stamps[at - 1]) / gap_ns)

    def held_at(self, stamp_ns: int) -> "_Link":
        """A static copy with the first sample from that time on, or else the last sample."""
        at = min(bisect_left(self.stamps_ns, stamp_ns), len(self.stamps_ns) - 1)
        return _Link(self.parent, self.child, True, [0], [self.transforms[at]])


class TransformBuffer:
    """Interpolates, and never extrapolates. Any thread may call it.

    Where two publishers place the same frame, tf2 uses whichever it heard last. This buffer keeps
    both, and refuses a lookup whose answer depends on which one is right.
    """

    def __init__(self, keep_s: float = 10.0) -> None:
        self._keep_ns = round(keep_s * 1e9)
        self._links: dict[str, list[_Link]] = {}  # by child; at both levels, longest silent first
        self._lock = threading.Lock()

    def add(self, parent: str, child: str, transform: Transform, stamp_ns: int | None) -> None:
        """`transform` takes the child's points into the parent. With no stamp it is static.

        As in tf2, it is ignored if either name is empty or both are the same.
        """
        parent, child, is_static = parent.lstrip("/"), child.lstrip("/"), stamp_ns is None
        if not parent or not child or parent == child:
            return
        stamp_ns, link, others = stamp_ns or 0, _Link(parent, child, is_static), []
        with self._lock:
            for known in self._links.pop(child, ()):
                if (known.parent, known.is_static) != (parent, is_static):
                    others.append(known)
                elif stamp_ns >= known.stamps_ns[-1] - _MOST_DISORDER_NS:
                    link = known
            link.insert(stamp_ns, transform, self._keep_ns)
            self._links[child] = [*others, link][-_MOST_LINKS_A_FRAME:]
            if len(self._links) > _MOST_FRAMES:  # static ones go last, as they are sent only once
                del self._links[min(self._links, key=self._has_static_link)]

    def rewind(self, from_ns: int, to_ns: int) -> None:
        """The images' clock has jumped back. Forgets moving links that have not yet followed it."""
        later_ns = max(to_ns + _MOST_DISORDER_NS, (from_ns + to_ns) // 2)
        if from_ns > later_ns:
            with self._lock:
                self._links = {
                    child: kept
                    for child, links in self._links.items()
                    if (kept := [link for link in links if link.stamps_ns[-1] <= later_ns])
                }

    def contested(self) -> set[tuple[str, str]]:
        """The parent and child of each static link whose child also has another link."""
        with self._lock:
            shared = (link for links in self._links.values() if len(links) > 1 for link in links)
            return {(link.parent, link.child) for link in shared if link.is_static}

    def withdraw(self, static_links: Collection[tuple[str, str]]) -> None:
        """Forgets these static links, except where that would leave a child with no link."""
        with self._lock:
            for child in {child for _, child in static_links} & self._links.keys():
                links = self._links[child]
                kept = [x for x in links if not (x.is_static and (x.parent, child) in static_links)]
                self._links[child] = kept or links

    def static_children(self, parent: str) -> dict[str, Transform]:
        with self._lock:
            links = (link for links in self._links.values() for link in links)
            return {x.child: x.transforms[0] for x in links if x.is_static and x.parent == parent}

    def lookup(self, target: str, source: str, stamp_ns: int) -> Transform:
        """What takes the source frame's points into the target frame. Raises NoTransform."""
        frames = target.lstrip("/"), source.lstrip("/")
        with self._lock:
            ascents, are_joined = self._ascents(frames, stamp_ns, {})
            for link in (*ascents[0], *ascents[1]):
                for rival in self._current(link.child, stamp_ns)[:-1]:
                    self._check_agree(frames, stamp_ns, link, rival)
            if not are_joined:
                raise NoTransform(
                    f"no transform from {frames[1]!r} to {frames[0]!r}: "
                    + self._why_apart(*reversed(frames))
                )
            for ascent in ascents:
                _check_units(ascent)
            return _composed(ascents, stamp_ns)

    def _has_static_link(self, child: str) -> bool:
        return any(link.is_static for link in self._links[child])

    def _current(self, child: str, stamp_ns: int) -> list[_Link]:
        """The links that place the child at that time. The last is used, and the rest must agree.

        A frame on /tf may change its parent, so a moving link ends where a later one begins.
        """
        links = self._links.get(child, [])
        if len(links) < 2:
            return links
        since_ns = stamp_ns - self._keep_ns
        live = [link for link in links if not link.is_static and link.stamps_ns[-1] >= since_ns]
        spans = [(link.stamps_ns[0], link.stamps_ns[-1]) for link in live]
        moving = [
            link
            for link, (first, last) in zip(live, spans, strict=True)
            if not any(
                last < start <= stamp_ns or max(end, stamp_ns) < first for start, end in spans
            )
        ]
        return moving + [link for link in links if link.is_static] or links[-1:]

    def _ascents(
        self, frames: tuple[str, str], stamp_ns: int, chosen: Mapping[str, _Link]
    ) -> tuple[list[list[_Link]], bool]:
        """Each frame's links up to their common ancestor, and whether they have one."""
        ascents, ancestries = [], []
        for frame in frames:
            ascent, names = [], [frame]
            while links := self._current(names[-1], stamp_ns):
                link = chosen.get(names[-1], links[-1])
                if link.parent in names:
                    break
                ascent.append(link)
                names.append(link.parent)
            ascents.append(ascent)
            ancestries.append(names)
        common = next((name for name in ancestries[1] if name in ancestries[0]), None)
        if common is None:
            return ascents, False
        pairs = zip(ascents, ancestries, strict=True)
        return [ascent[: names.index(common)] for ascent, names in pairs], True

    def _check_agree(self, frames: tuple[str, str], stamp_ns: int, *links: _Link) -> None:
        """Raises FaultyTree if the lookup's answer depends on which of two links is followed."""
        used, rival = links
        routes = [self._ascents(frames, stamp_ns, {x.child: x.held_at(stamp_ns)}) for x in links]
        answers = [_composed(ascents, stamp_ns) for ascents, are_joined in routes if are_joined]
        if not answers or (
            len(answers) == 2 and answers[0].is_near(answers[1], _SAME_M, _SAME_RAD)
        ):
            return
        if used.parent == rival.parent:
            raise FaultyTree(
                f"the transform from {used.parent!r} to {used.child!r} is published on both /tf "
                "and /tf_static, with different values; stop one of the two publishers"
            )
        first, second = sorted((used.parent, rival.parent))
        raise FaultyTree(
            f"the frame {used.child!r} has two parents in TF, {first!r} and {second!r}; keep one, "
            "and publish a hand-eye calibration to the root of the camera's own frames"
        )

    def _why_apart(self, *frames: str) -> str:
        known = {*self._links, *(link.parent for links in self._links.values() for link in links)}
        if not known:
            return "there are no transforms"
        if unknown := [frame for frame in frames if frame not in known]:
            return f"TF has no frame {unknown[0]!r}"
        return "they are in separate trees"


def _composed(ascents: list[list[_Link]], stamp_ns: int) -> Transform:
    poses = [Transform(), Transform()]
    for side, ascent in enumerate(ascents):
        for link in ascent:
            poses[side] = link.at(stamp_ns) @ poses[side]
    return poses[0].inverse() @ poses[1]


def _check_units(ascent: list[_Link]) -> None:
    """Raises FaultyTree for a link that is too long to be in metres.

    A robot may be any distance from a world frame's origin. So the length is limited only within
    a robot. Elsewhere, only the height of something that is fixed in place is limited.
    """
    is_on_robot = False
    for link in reversed(ascent):
        is_on_robot = is_robot_frame(link.parent) or (
            is_on_robot and not is_world_frame(link.parent)
        )
        translation = link.transforms[-1].translation
        length_m = math.hypot(*translation)
        if is_on_robot and not is_world_frame(link.child):
            is_too_long = length_m > (_LONGEST_MOUNT_M if link.is_static else _LONGEST_JOINT_M)
        else:
            is_fixture = link.is_static and (is_on_robot or not is_world_frame(link.child))
            is_high = abs(translation[2]) > _HIGHEST_FIXTURE_M
            is_too_long = is_fixture and is_high and length_m < _GEODETIC_M
        if is_too_long:
            raise FaultyTree(
                f"TF puts {link.child!r} {length_m:.0f} m from {link.parent!r}, so that transform "
                "is probably in millimetres; publish it in metres"
            )
