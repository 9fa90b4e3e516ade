"""The depth and the camera pose that belong to a colour frame, or the reasons for none."""

import threading
from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from posixpath import dirname
from typing import Any

from affordance_perception.geometry.registration import register, register_cloud
from affordance_perception.geometry.transform_buffer import FaultyTree
from affordance_perception.parameters import Parameters
from affordance_perception.sources.alignment import (
    check_can_register,
    check_is_optical,
    check_same_lens,
    check_same_view,
    frame_of,
    is_apart,
    names_a_rectified_image,
    names_aligned_depth,
)
from affordance_perception.sources.calibration import intrinsics_of
from affordance_perception.sources.cloud_messages import decode_cloud, is_cloud
from affordance_perception.sources.image_messages import BadFrame, decode_depth, stamp_ns
from affordance_perception.sources.transforms import TransformListener
from affordance_perception.structures.arrays import Array, Rgb
from affordance_perception.structures.camera import DepthImage, Intrinsics, NoDepth
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.transform import NoTransform, Transform

INFO, DEPTH_INFO = "camera_info", "depth_camera_info"
_KEPT, _LEAST_KEPT, _MOST_KEPT_BYTES = 30, 5, 128 * 2**20  # a point cloud may take 30 MB
_ARRIVAL_JITTER_S = 0.05
_UNPROVEN_NS = 10**9  # first stamps may be frozen ones, so older depth than this is doubted


@dataclass(frozen=True)
class DepthRules:
    """The parameters that pairing follows."""

    tolerance_s: float = Parameters.depth_tolerance
    scale: float = Parameters.depth_scale
    rectified: str = Parameters.rectified
    optical_frame: str = Parameters.optical_frame
    target_frame: str = Parameters.target_frame
    is_radial: bool = Parameters.radial_depth

    @classmethod
    def of(cls, given: Parameters) -> "DepthRules":
        frames = given.optical_frame, given.target_frame_id()
        return cls(
            given.depth_tolerance, given.depth_scale, given.rectified, *frames, given.radial_depth
        )

    def tolerance_ns(self, by_arrival: bool) -> int:
        return round(max(self.tolerance_s, _ARRIVAL_JITTER_S * by_arrival) * 1e9)


@dataclass
class _Timed:
    message: Any
    stamp_ns: int
    arrived_ns: int
    is_first: bool
    is_frozen: bool
    """Its stamp is 0 or the same as its neighbour's, and so does not say when it was taken."""

    @classmethod
    def after(cls, last: "_Timed | None", message: Any, arrived_ns: int) -> "_Timed":
        stamp = stamp_ns(message)
        return cls(message, stamp, arrived_ns, not last, stamp in (0, last and last.stamp_ns))


class DepthPairer:
    """Holds recent depth messages, undecoded. One thread may add while another pairs.

    It synchronises by approximate time: by stamps, or where those stand still, by arrival.
    """

    def __init__(
        self,
        image_topic: str = "",
        depth_topic: str = "",
        on_bad_depth: Callable[[BadFrame], None] = lambda _: None,
        transforms: TransformListener | None = None,
    ) -> None:
        self.transforms = transforms or TransformListener()
        self.announced: Collection[str] = ()
        """Those of INFO and DEPTH_INFO that have a publisher. No pose is given without them."""
        self._topics, self._on_bad_depth = (image_topic, depth_topic), on_bad_depth
        self._infos: dict[str, Any] = {INFO: None, DEPTH_INFO: None}
        self._recent: deque[_Timed] = deque(maxlen=_KEPT)
        self._colour: _Timed | None = None
        self._nearest: _Timed | None = None
        self._reported: _Timed | None = None
        self._lock = threading.Condition()
        self._rules, self._is_overdue = DepthRules(), False

    @property
    def has_depth(self) -> bool:
        return bool(self._recent)

    @property
    def colour_is_frozen(self) -> bool:
        return bool(self._colour and self._colour.is_frozen)

    @property
    def choice(self) -> object:
        """It is a different object once a better depth message for the expected frame has come."""
        return self._nearest

    def calibrate(self, role: str, info: Any) -> None:
        """Takes the CameraInfo for INFO or DEPTH_INFO, or None to forget it."""
        with self._lock:
            self._infos[role] = info
            self._lock.notify_all()

    def add(self, message: Any, arrived_ns: int) -> None:
        """`arrived_ns` is on any steady clock, the same for colour and depth."""
        with self._lock:
            last = self._recent[-1] if self._recent else None
            depth = _Timed.after(last, message, arrived_ns)
            if last and depth.stamp_ns < last.stamp_ns:
                self._recent.clear()
            elif last and depth.is_frozen:
                last.is_frozen = True
            self._recent.append(depth)
            while len(self._recent) > max(_LEAST_KEPT, _MOST_KEPT_BYTES / (len(message.data) + 1)):
                self._recent.popleft()
            self._keep_nearest(depth)
            self._is_overdue &= not self._has_match(self._rules)
            self._lock.notify_all()

    def expect(self, message: Any, arrived_ns: int) -> None:
        """Call before inference: the best match is then kept, however long that takes."""
        with self._lock:
            last, colour = self._colour, _Timed.after(self._colour, message, arrived_ns)
            last_depth_ns = self._recent[-1].stamp_ns if self._recent else 0
            if last and colour.stamp_ns < last.stamp_ns <= last_depth_ns:
                self._recent.clear()  # time jumped back, and depth is still from before the jump
            if last:
                self.transforms.buffer.rewind(last.stamp_ns, colour.stamp_ns)
            self._colour, self._nearest = colour, None
            for depth in self._recent:
                self._keep_nearest(depth)

    def wait(self, rules: DepthRules, timeout_s: float) -> None:
        """Until the expected frame's depth, or a later one, is here, with the calibration.

        After a wait in vain it waits no more until a frame pairs, so a dead stream costs one wait.
        """

        def is_settled() -> bool:
            is_past = self.has_depth and self._offset_ns(self._recent[-1]) > 0
            return (is_past or self._has_match(rules)) and not self._awaited()

        with self._lock:
            self._rules = rules
            self._is_overdue = not self._lock.wait_for(
                is_settled, 0 if self._is_overdue else timeout_s
            )

    def links(self, rules: DepthRules) -> list[tuple[str, str]]:
        """The target and source of each transform that the expected frame needs."""
        if self._nearest is None:
            return []
        optical, depth_frame = self._optical_frame(rules), frame_of(self._nearest.message)
        links = [(optical, depth_frame)] * (depth_frame not in self._frame_ids(rules))
        return links + [(rules.target_frame, optical)] * bool(rules.target_frame)

    def missing_transform(self, rules: DepthRules) -> NoTransform | None:
        try:
            for link in self.links(rules):
                self._lookup(*link)
        except NoTransform as error:
            return error
        return None

    def frame(self, name: str, rgb: Rgb, rules: DepthRules) -> Frame:
        """The message last given to `expect`, with its depth if that is here. It never waits."""
        assert self._colour
        frame = Frame(
            name,
            rgb,
            stamp_ns=self._colour.stamp_ns,
            frame_id=rules.optical_frame or self._colour.message.header.frame_id,
            recorded_ns=self._colour.arrived_ns,
            target_frame=rules.target_frame,
            is_known_optical=bool(rules.optical_frame),
        )
        try:
            frame = replace(frame, depth=self._depth(rgb, rules))
            if rules.target_frame:
                return replace(frame, camera_pose=self._lookup(rules.target_frame, frame.frame_id))
        except NoDepth as error:
            return replace(frame, no_depth=str(error))
        except NoTransform as error:
            return replace(frame, no_camera_pose=str(error))
        return frame

    def _optical_frame(self, rules: DepthRules) -> str:
        assert self._colour
        return rules.optical_frame.lstrip("/") or frame_of(self._colour.message)

    def _frame_ids(self, rules: DepthRules) -> set[str]:
        """The colour camera's names."""
        assert self._colour
        return {frame_of(self._colour.message), self._optical_frame(rules)}

    def _lookup(self, target: str, source: str) -> Transform:
        assert self._colour
        if not self._colour.is_frozen:
            return self.transforms.buffer.lookup(target, source, self._colour.stamp_ns)
        try:
            return self.transforms.buffer.lookup(target, source, -1)  # only static links hold then
        except FaultyTree:
            raise
        except NoTransform:
            raise NoTransform(
                f"no static transform from {source!r} to {target!r}, and the image's stamps stand "
                "still, so no other is known to be from its moment"
            ) from None

    def _depth(self, rgb: Rgb, rules: DepthRules) -> DepthImage:
        depth, optical = self._nearest, self._optical_frame(rules)
        if depth is None:
            raise NoDepth("no depth has arrived")
        if not rules.optical_frame:
            check_is_optical(optical, self.transforms.buffer.static_children(optical))
        intrinsics = self._intrinsics(rgb, rules)
        if is_cloud(depth.message):
            colour_from_cloud = self._colour_from_cloud(frame_of(depth.message), rules)
            return register_cloud(self._metres(depth, rules), intrinsics, colour_from_cloud)
        if (depth_frame := frame_of(depth.message)) in self._frame_ids(rules):
            is_rectified = rules.rectified == "auto" and names_a_rectified_image(self._topics[1])
            check_same_view(intrinsics, self._infos[DEPTH_INFO] or self._infos[INFO], is_rectified)
            self._check_same_lens()
            return DepthImage.aligned(self._metres(depth, rules), intrinsics, rules.is_radial)
        try:
            lens, colour_from_depth = self._lens(depth_frame), self._lookup(optical, depth_frame)
            check_can_register(lens, intrinsics, colour_from_depth, self._topics[1])
            if not is_apart(colour_from_depth):  # otherwise TF has any stereo baseline
                self._check_same_lens()
        except (NoDepth, NoTransform) as error:
            raise NoDepth(
                f"depth is not aligned to colour: its frame is {depth_frame!r}, not {optical!r}, "
                f"and it cannot be registered: {error}"
            ) from error
        measured = DepthImage.aligned(self._metres(depth, rules), lens, rules.is_radial)
        return register(measured, intrinsics, colour_from_depth)

    def _check_same_lens(self) -> None:
        info, depth_info = self._infos[INFO], self._infos[DEPTH_INFO]
        image_topic, depth_topic = self._topics
        shares_info = dirname(image_topic) == dirname(depth_topic)
        if info and (depth_info or not (shares_info or names_aligned_depth(depth_topic))):
            check_same_lens(info, depth_info)

    def _colour_from_cloud(self, cloud_frame: str, rules: DepthRules) -> Transform:
        if cloud_frame in self._frame_ids(rules):
            if (info := self._infos[INFO]) and not names_aligned_depth(self._topics[1]):
                check_same_lens(info, None)
            return Transform()
        try:
            return self._lookup(self._optical_frame(rules), cloud_frame)
        except NoTransform as error:
            raise NoDepth(f"the point cloud cannot be registered to the image: {error}") from error

    def _lens(self, depth_frame: str) -> Intrinsics:
        """The intrinsics of a depth camera that has a frame of its own."""
        info = self._infos[DEPTH_INFO]
        if info is None or frame_of(info) not in ("", depth_frame):
            raise NoDepth(
                "no CameraInfo for that frame has arrived; "
                "name it with depth_camera_info (--depth-info-topic)"
            )
        return intrinsics_of(info, names_a_rectified_image(self._topics[1]))

    def _metres(self, depth: _Timed, rules: DepthRules) -> Array:
        """A depth image's values, or a point cloud's points."""
        if not self._is_match(depth, rules):
            by_arrival = self._pairs_by_arrival(depth)
            raise NoDepth(
                "the stamps stand still, so frames pair by arrival, and "
                * by_arrival
                + f"no depth frame lies within {rules.tolerance_ns(by_arrival) / 1e6:g} ms of "
                "the image; see depth_tolerance (--depth-tolerance)"
            )
        try:
            decode = decode_cloud if is_cloud(depth.message) else decode_depth
            return decode(depth.message, rules.scale)
        except BadFrame as error:
            if depth is not self._reported:
                self._reported = depth
                self._on_bad_depth(error)
            raise NoDepth(f"bad depth frame: {error}") from error

    def _intrinsics(self, rgb: Rgb, rules: DepthRules) -> Intrinsics:
        info, depth_info = self._infos[INFO], self._infos[DEPTH_INFO]
        if info is None and names_aligned_depth(self._topics[1]):
            info = depth_info
        if self._awaited() or info is None:
            raise NoDepth(f"no {self._awaited() or INFO} has arrived")
        if frame_of(info) not in {"", *self._frame_ids(rules)}:
            raise NoDepth(
                f"the CameraInfo is for the frame {frame_of(info)!r}, not the image's; "
                "name the image's own with camera_info (--info-topic)"
            )
        named = rules.rectified == "auto" and names_a_rectified_image(self._topics[0])
        intrinsics = intrinsics_of(info, named or rules.rectified == "rectified")
        return intrinsics.at_size(*rgb.shape[1::-1])

    def _awaited(self) -> str:
        return next((role for role in self.announced if self._infos[role] is None), "")

    def _pairs_by_arrival(self, depth: _Timed) -> bool:
        colour = self._colour
        assert colour
        is_unproven = colour.is_first and depth.is_first and depth.stamp_ns == colour.stamp_ns
        is_old = colour.arrived_ns - depth.arrived_ns > _UNPROVEN_NS
        return colour.is_frozen or depth.is_frozen or (is_unproven and is_old)

    def _offset_ns(self, depth: _Timed) -> int:
        """How long after the expected frame it was taken."""
        assert self._colour
        if self._pairs_by_arrival(depth):
            return depth.arrived_ns - self._colour.arrived_ns
        return depth.stamp_ns - self._colour.stamp_ns

    def _is_match(self, depth: _Timed, rules: DepthRules) -> bool:
        return abs(self._offset_ns(depth)) <= rules.tolerance_ns(self._pairs_by_arrival(depth))

    def _has_match(self, rules: DepthRules) -> bool:
        return self._nearest is not None and self._is_match(self._nearest, rules)

    def _keep_nearest(self, depth: _Timed) -> None:
        if self._colour:
            rivals = [depth, self._nearest or depth]
            self._nearest = min(rivals, key=lambda each: abs(self._offset_ns(each)))
