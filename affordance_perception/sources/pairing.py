"""The depth that belongs to a colour frame, or the reason that there is none."""

import threading
from collections import deque
from dataclasses import dataclass, replace
from typing import Any

from affordance_perception.sources.calibration import intrinsics_of
from affordance_perception.sources.image_messages import BadFrame, decode_depth, stamp_ns
from affordance_perception.structures.arrays import Rgb
from affordance_perception.structures.camera import DepthImage, NoDepth
from affordance_perception.structures.frame import Frame

_KEPT = 30


@dataclass(frozen=True)
class DepthRules:
    tolerance_s: float = 0.02
    """Just over half a frame at 30 Hz, so that cameras with no common trigger still pair."""
    scale: float = 0.0
    rectified: bool = False


def names_a_rectified_image(topic: str) -> bool:
    """CameraInfo does not say which kind of image it comes with; by convention the topic does."""
    return "rect" in topic.replace("/", "_").split("_")


class DepthPairer:
    """Holds recent depth messages, undecoded. One thread may add while another pairs."""

    def __init__(self) -> None:
        self.info: Any = None
        self.depth_info: Any = None
        self._recent: deque[Any] = deque(maxlen=_KEPT)
        self._wanted_ns, self._nearest, self._last_colour_ns = 0, None, 0
        self._lock = threading.Condition()
        self._tolerance_ns, self._is_overdue = 0.0, False

    @property
    def has_depth(self) -> bool:
        return bool(self._recent)

    def add(self, depth: Any) -> None:
        with self._lock:
            if self._recent and stamp_ns(depth) < stamp_ns(self._recent[-1]):
                self._recent.clear()
            self._recent.append(depth)
            self._keep_nearest(depth)
            self._is_overdue &= not self._has_match()
            self._lock.notify_all()

    def expect(self, colour: Any) -> None:
        """Call before inference: the best match is then kept, however long that takes."""
        with self._lock:
            self._wanted_ns, self._nearest = stamp_ns(colour), None
            last_depth_ns = stamp_ns(self._recent[-1]) if self._recent else 0
            if self._wanted_ns < self._last_colour_ns <= last_depth_ns:
                self._recent.clear()  # time jumped back, and depth is still from before the jump
            self._last_colour_ns = self._wanted_ns
            for depth in self._recent:
                self._keep_nearest(depth)

    def wait(self, rules: DepthRules, timeout_s: float) -> None:
        """Until the expected frame's depth, or a later one, is here.

        After a wait in vain it waits no more until a frame pairs, so a dead stream costs one wait.
        """

        def is_settled() -> bool:
            return self._has_match() or (
                self.has_depth and stamp_ns(self._recent[-1]) > self._wanted_ns
            )

        with self._lock:
            self._tolerance_ns = rules.tolerance_s * 1e9
            self._is_overdue = not self._lock.wait_for(
                is_settled, 0 if self._is_overdue else timeout_s
            )

    def frame(self, name: str, colour: Any, rgb: Rgb, rules: DepthRules) -> Frame:
        """The message last given to `expect`, with its depth if that is here. It never waits."""
        frame = Frame(name, rgb, stamp_ns=stamp_ns(colour), frame_id=colour.header.frame_id)
        try:
            return replace(frame, depth=self._depth(frame, rules))
        except NoDepth as error:
            return replace(frame, no_depth=str(error))

    def _depth(self, frame: Frame, rules: DepthRules) -> DepthImage:
        depth = self._nearest
        if depth is None:
            raise NoDepth("no depth has arrived")
        frames = [name.lstrip("/") for name in (depth.header.frame_id, frame.frame_id)]
        if frames[0] != frames[1]:
            raise NoDepth(
                "depth is not aligned to colour: its frame is {!r}, not {!r}".format(*frames)
            )
        if self.info is None:
            raise NoDepth("no camera_info has arrived")
        intrinsics = intrinsics_of(self.info, rules.rectified).at_size(*frame.rgb.shape[1::-1])
        if self.depth_info is not None and not any(
            intrinsics_of(self.depth_info, kind).agrees_with(intrinsics) for kind in (False, True)
        ):
            raise NoDepth("depth is not aligned to colour: the two cameras' intrinsics differ")
        if self._gap_ns(depth) > rules.tolerance_s * 1e9:
            raise NoDepth(
                f"no depth frame lies within {rules.tolerance_s * 1000:g} ms of the image"
            )
        try:
            return DepthImage.aligned(decode_depth(depth, rules.scale), intrinsics)
        except BadFrame as error:
            raise NoDepth(f"bad depth frame: {error}") from error

    def _has_match(self) -> bool:
        return self._nearest is not None and self._gap_ns(self._nearest) <= self._tolerance_ns

    def _gap_ns(self, depth: Any) -> int:
        return abs(stamp_ns(depth) - self._wanted_ns)

    def _keep_nearest(self, depth: Any) -> None:
        if self._nearest is None or self._gap_ns(depth) <= self._gap_ns(self._nearest):
            self._nearest = depth
