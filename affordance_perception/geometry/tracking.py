"""Multi-object tracking: the same id for the same object, from frame to frame."""

import itertools
from dataclasses import dataclass, replace

import cv2
import numpy as np

from affordance_perception.structures.arrays import Array
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import Result

SLOTS = 64
"""Live tracks differ in their id modulo this, which gives TF a bounded set of names."""

_HIDDEN_S, _UNWATCHED_S = 2.0, 10.0
_REACH, _SHORT_REACH = 1.0, 0.25  # in object sizes; short for another class or a still scene
_MOST_SHIFTS = 64
_THUMBNAIL, _NOISE_LEVELS = (80, 60), 20
_MOST_CHANGED_VIEW, _MOST_CHANGED_BOX = 0.2, 0.1


@dataclass
class _Track:
    id: int
    class_name: str
    centre: Array
    size: Array
    seen_s: float
    drift: Array
    """Its own motion in pixels a second, beyond the camera's."""


class Tracker:
    """Most motion in a robot's view is the camera's, so all tracks move together first.

    That also carries a hidden object along. Where nothing watched between two frames, motion is
    unknown, so only what has not moved keeps its id. An id is never used twice.
    """

    def __init__(self) -> None:
        self._ids = itertools.count(1)
        self._tracks: list[_Track] = []
        self._camera: tuple[str, int, int] | None = None
        self._stamp_ns, self._recorded_ns, self._clock_s = 0, 0, 0.0
        self._velocity = np.zeros(2)
        self._thumbnail: Array = np.zeros(0)

    def __call__(self, result: Result, frame: Frame, watched: bool = True) -> Result:
        """`watched` is false where frames are only taken now and then, as on demand."""
        step_s, camera = self._step_s(frame), (frame.frame_id, result.width, result.height)
        # Each halving is a mean of four pixels, and far quicker than one area resize.
        thumbnail = frame.rgb
        for factor in (4, 2, 1):
            thumbnail = cv2.resize(thumbnail, (factor * _THUMBNAIL[0], factor * _THUMBNAIL[1]))
        if not 0 <= step_s <= _UNWATCHED_S or camera != self._camera:
            self._tracks, self._velocity, step_s = [], np.zeros(2), 0.0
        step_s = step_s or 1 / 30
        before_s, self._clock_s = self._clock_s, self._clock_s + step_s
        self._tracks = [
            track
            for track in self._tracks
            if track.seen_s == before_s or self._clock_s - track.seen_s <= _HIDDEN_S
        ]
        is_still = not watched or step_s > _HIDDEN_S
        if is_still and self._tracks:
            self._keep_unmoved(thumbnail, result)
        self._camera, self._thumbnail = camera, thumbnail
        tracks = self._update(result, step_s, is_still)
        objects = (replace(o, track_id=t.id) for o, t in zip(result.objects, tracks, strict=True))
        return replace(result, objects=tuple(objects))

    def _step_s(self, frame: Frame) -> float:
        """By arrival where the stamps stand still, as some drivers leave them."""
        last_stamp_ns, last_recorded_ns = self._stamp_ns, self._recorded_ns
        self._stamp_ns, self._recorded_ns = frame.stamp_ns or 0, frame.recorded_ns or 0
        return (self._stamp_ns - last_stamp_ns or self._recorded_ns - last_recorded_ns) / 1e9

    def _keep_unmoved(self, thumbnail: Array, result: Result) -> None:
        changed = cv2.absdiff(thumbnail, self._thumbnail).max(2) > _NOISE_LEVELS
        scale = np.divide(_THUMBNAIL, (result.width, result.height))

        def looks_the_same(track: _Track) -> bool:
            x0, y0 = ((track.centre - track.size / 2) * scale).astype(int).clip(0)
            x1, y1 = np.ceil((track.centre + track.size / 2) * scale).astype(int).clip(0)
            box = changed[y0:y1, x0:x1]
            return bool(box.size and box.mean() <= _MOST_CHANGED_BOX)

        same_view = changed.mean() <= _MOST_CHANGED_VIEW
        self._tracks = [track for track in self._tracks if same_view and looks_the_same(track)]
        self._velocity = np.zeros(2)
        for track in self._tracks:
            track.drift = np.zeros(2)

    def _new_id(self) -> int:
        taken = {track.id % SLOTS for track in self._tracks}
        return next(each for each in self._ids if each % SLOTS not in taken or len(taken) == SLOTS)

    def _update(self, result: Result, step_s: float, is_still: bool) -> list[_Track]:
        boxes = np.array([each.box for each in result.objects], float).reshape(-1, 4)
        centres, sizes = (boxes[:, :2] + boxes[:, 2:]) / 2, boxes[:, 2:] - boxes[:, :2]
        class_names = np.array([each.class_name for each in result.objects])
        for track in self._tracks:
            track.centre = track.centre + (self._velocity + track.drift) * step_s
        matches = self._match(centres, sizes, class_names, is_still)

        if matches:
            shift = np.median([centres[i] - track.centre for i, track in matches.items()], axis=0)
            # Short steps say little about speed, so they move the estimate little.
            gain = 1 / max(step_s * 1.25, 0.2)
            self._velocity = self._velocity + shift * gain
            for track in self._tracks:
                track.centre = track.centre + shift
            for index, track in matches.items():
                track.drift = 0.8 * track.drift + (centres[index] - track.centre) * gain / 2

        tracks = []
        for index, class_name in enumerate(class_names):
            if index not in matches:
                matches[index] = _Track(
                    self._new_id(), "", centres[index], sizes[index], 0, np.zeros(2)
                )
                self._tracks.append(matches[index])
            track = matches[index]
            track.class_name, track.seen_s = class_name, self._clock_s
            track.centre, track.size = centres[index], sizes[index]
            tracks.append(track)
        return tracks

    def _match(
        self, centres: Array, sizes: Array, class_names: Array, is_still: bool
    ) -> dict[int, _Track]:
        """Data association: tracks by object index, Hungarian-matched under a common shift."""
        from scipy.optimize import linear_sum_assignment  # slow, and still images need none

        if not self._tracks or not len(centres):
            return {}
        offsets = centres - np.array([track.centre for track in self._tracks])[:, None]
        old_sizes = np.array([track.size for track in self._tracks])[:, None]
        same = np.array([track.class_name for track in self._tracks])[:, None] == class_names
        scale = np.maximum(old_sizes, sizes).mean(2)
        growth = np.abs(np.log(sizes / old_sizes)).mean(2)
        reach = np.where(same & (not is_still), _REACH, _SHORT_REACH)

        weights = np.where(same, 1, 0.5)

        def fits(shifts: Array) -> Array:
            x, y = (offsets[..., axis] - shifts[:, axis, None, None] for axis in (0, 1))
            return weights * np.maximum(
                1 - (np.sqrt(x * x + y * y) / scale + growth / 2) / reach, 0
            )

        def pairing(fit: Array) -> tuple[float, dict[int, _Track]]:
            pairs = [pair for pair in zip(*linear_sum_assignment(-fit), strict=True) if fit[pair]]
            matches = {int(index): self._tracks[track] for track, index in pairs}
            return float(sum(fit[pair] for pair in pairs)), matches

        worth, matches = pairing(fits(np.zeros((1, 2)))[0])
        if is_still:
            return matches
        # A shift is paid for, so one object alone cannot claim a far jump of the camera.
        costs = 0.6 * np.hypot(*offsets[same].T) / scale.mean()
        order = costs.argsort()[:_MOST_SHIFTS]
        order = order[costs[order] < min(same.shape) - worth]
        shifted, costs = fits(offsets[same][order]), costs[order]
        bounds = shifted.max(2).sum(1) - costs  # as if no two tracks wanted one object
        for index in (-bounds).argsort():
            if bounds[index] <= worth + 1e-9:
                break
            gain, others = pairing(shifted[index])
            if gain - costs[index] > worth:
                worth, matches = gain - costs[index], others
        return matches
