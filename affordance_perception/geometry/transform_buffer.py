"""TF's tree of frames over time, free of ROS, so that the node and bags share it."""

import threading
from bisect import bisect_left
from dataclasses import dataclass, field

from affordance_perception.structures.transform import NoTransform, Transform

_MOST_FRAMES, _MOST_SAMPLES = 1000, 20_000
_LONGEST_GAP_NS = 1_000_000_000
_MOST_DISORDER_NS = 200_000_000  # a stamp further back than this is a clock's jump


class TransformPending(NoTransform):
    """The stamp is later than the newest transform, so that waiting may help."""


@dataclass
class _Link:
    parent: str
    is_static: bool
    stamps_ns: list[int] = field(default_factory=list)
    transforms: list[Transform] = field(default_factory=list)


class TransformBuffer:
    """Interpolates, and never extrapolates. Any thread may call it."""

    def __init__(self, keep_s: float = 10.0) -> None:
        self._keep_ns = round(keep_s * 1e9)
        self._links: dict[str, _Link] = {}  # by child, the longest silent first
        self._lock = threading.Lock()

    def add(self, parent: str, child: str, transform: Transform, stamp_ns: int | None) -> None:
        """`transform` takes the child's points into the parent. With no stamp it is static."""
        parent, child, is_static = parent.lstrip("/"), child.lstrip("/"), stamp_ns is None
        stamp_ns = stamp_ns or 0
        with self._lock:
            link = self._links.pop(child, None)
            if (
                link is None
                or (link.parent, link.is_static) != (parent, is_static)
                or stamp_ns < link.stamps_ns[-1] - _MOST_DISORDER_NS
            ):
                link = _Link(parent, is_static)
            self._links[child], stamps = link, link.stamps_ns
            at = bisect_left(stamps, stamp_ns)
            same = slice(at, at + (stamps[at : at + 1] == [stamp_ns]))
            stamps[same], link.transforms[same] = [stamp_ns], [transform]
            old = max(bisect_left(stamps, stamps[-1] - self._keep_ns), len(stamps) - _MOST_SAMPLES)
            del stamps[:old], link.transforms[:old]
            if len(self._links) > _MOST_FRAMES:  # static ones go last, as they are sent only once
                del self._links[min(self._links, key=lambda name: self._links[name].is_static)]

    def rewind(self, from_ns: int, to_ns: int) -> None:
        """The images' clock has jumped back. Moving links that have yet to follow are forgotten."""
        later_ns = max(to_ns + _MOST_DISORDER_NS, (from_ns + to_ns) // 2)
        if from_ns > later_ns:
            with self._lock:
                links = self._links.items()
                self._links = {name: link for name, link in links if link.stamps_ns[-1] <= later_ns}

    def lookup(self, target: str, source: str, stamp_ns: int) -> Transform:
        """What takes the source frame's points into the target frame. Raises NoTransform."""
        target, source = target.lstrip("/"), source.lstrip("/")
        with self._lock:
            above_source, above_target = self._ancestry(source), self._ancestry(target)
            common = next((frame for frame in above_source if frame in above_target), None)
            if common is None:
                raise NoTransform(
                    f"no transform from {source!r} to {target!r}: {self._why_apart(source, target)}"
                )
            ascents = []
            for frames in (above_target, above_source):
                ascent = Transform()
                for child in frames[: frames.index(common)]:
                    ascent = self._at(child, stamp_ns) @ ascent
                ascents.append(ascent)
        return ascents[0].inverse() @ ascents[1]

    def _ancestry(self, frame: str) -> list[str]:
        frames = [frame]
        while (link := self._links.get(frames[-1])) and link.parent not in frames:
            frames.append(link.parent)
        return frames

    def _why_apart(self, *frames: str) -> str:
        known = {*self._links, *(link.parent for link in self._links.values())}
        if not known:
            return "there are no transforms"
        if unknown := [frame for frame in frames if frame not in known]:
            return f"TF has no frame {unknown[0]!r}"
        return "they are in separate trees"

    def _at(self, child: str, stamp_ns: int) -> Transform:
        link = self._links[child]
        stamps, at = link.stamps_ns, bisect_left(link.stamps_ns, stamp_ns)
        if link.is_static:
            return link.transforms[0]
        if stamps[at : at + 1] == [stamp_ns]:
            return link.transforms[at]
        missing = f"no transform from {child!r} to {link.parent!r} at the image's stamp"
        if at == len(stamps):
            lag_s = (stamp_ns - stamps[-1]) / 1e9
            raise TransformPending(f"{missing}: the newest is {lag_s:.3f} s earlier")
        if at == 0:
            lead_s = (stamps[0] - stamp_ns) / 1e9
            raise NoTransform(f"{missing}: the oldest is {lead_s:.3f} s later")
        before, after = link.transforms[at - 1 : at + 1]
        gap_ns = stamps[at] - stamps[at - 1]
        if gap_ns > _LONGEST_GAP_NS and before != after:
            raise NoTransform(f"{missing}: it moved during a gap of {gap_ns / 1e9:.1f} s")
        return before.towards(after, (stamp_ns - stamps[at - 1]) / gap_ns)
