"""The same id for the same object, from frame to frame."""

import itertools
from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import linear_sum_assignment

from affordance_perception.structures.arrays import Array
from affordance_perception.structures.result import Result

_HIDDEN_S, _UNWATCHED_S = 2.0, 10.0
_REACH, _OTHER_CLASS_REACH = 1.0, 0.25  # in object sizes
_MOST_SHIFTS = 64


@dataclass
class _Track:
    id: int
    class_id: int
    centre: Array
    size: Array
    seen_s: float
    drift: Array
    """Its own motion in pixels a second, beyond the camera's."""


class Tracker:
    """Most motion in a robot's view is the camera's, so all tracks move together first.

    That also carries a hidden object along. An id is never used twice, even after a reset.
    """

    def __init__(self) -> None:
        self._ids = itertools.count(1)
        self._tracks: list[_Track] = []
        self._last_ns, self._size, self._clock_s = 0, (0, 0), 0.0
        self._velocity = np.zeros(2)

    def __call__(self, result: Result, stamp_ns: int) -> Result:
        step_s, size = (stamp_ns - self._last_ns) / 1e9, (result.width, result.height)
        if not 0 <= step_s <= _UNWATCHED_S or size != self._size:
            self._tracks, self._velocity, step_s = [], np.zeros(2), 0.0
        step_s = step_s or 1 / 30  # some drivers never set the stamp
        self._last_ns, self._size = stamp_ns, size
        before_s, self._clock_s = self._clock_s, self._clock_s + step_s
        self._tracks = [
            track
            for track in self._tracks
            if track.seen_s == before_s or self._clock_s - track.seen_s <= _HIDDEN_S
        ]
        tracks = self._update(result, step_s)
        objects = (replace(o, track_id=t.id) for o, t in zip(result.objects, tracks, strict=True))
        return replace(result, objects=tuple(objects))

    def _update(self, result: Result, step_s: float) -> list[_Track]:
        boxes = np.array([each.box for each in result.objects], float).reshape(-1, 4)
        centres, sizes = (boxes[:, :2] + boxes[:, 2:]) / 2, boxes[:, 2:] - boxes[:, :2]
        class_ids = np.array([each.class_id for each in result.objects])
        for track in self._tracks:
            track.centre = track.centre + (self._velocity + track.drift) * step_s
        matches = self._match(centres, sizes, class_ids) if self._tracks and len(boxes) else {}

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
        for index, class_id in enumerate(class_ids):
            if index not in matches:
                matches[index] = _Track(
                    next(self._ids), 0, centres[index], sizes[index], 0, np.zeros(2)
                )
                self._tracks.append(matches[index])
            track = matches[index]
            track.class_id, track.seen_s = class_id, self._clock_s
            track.centre, track.size = centres[index], sizes[index]
            tracks.append(track)
        return tracks

    def _match(self, centres: Array, sizes: Array, class_ids: Array) -> dict[int, _Track]:
        """Tracks by object index, under the common shift that pairs them best."""
        offsets = centres - np.array([track.centre for track in self._tracks])[:, None]
        old_sizes = np.array([track.size for track in self._tracks])[:, None]
        same = np.array([track.class_id for track in self._tracks])[:, None] == class_ids
        scale = np.maximum(old_sizes, sizes).mean(2)
        growth = np.abs(np.log(sizes / old_sizes)).mean(2)
        reach = np.where(same, _REACH, _OTHER_CLASS_REACH)

        def pairing(shift: Array) -> tuple[float, dict[int, _Track]]:
            misfit = np.linalg.norm(offsets - shift, axis=2) / scale + growth / 2
            fit = np.where(same, 1, 0.5) * (1 - misfit / reach).clip(0)
            pairs = [pair for pair in zip(*linear_sum_assignment(-fit), strict=True) if fit[pair]]
            # A shift is paid for, so one object alone cannot claim a far jump of the camera.
            worth = sum(fit[pair] for pair in pairs) - 0.6 * np.linalg.norm(shift) / scale.mean()
            return float(worth), {int(index): self._tracks[track] for track, index in pairs}

        shifts = offsets[same][np.argsort(np.linalg.norm(offsets[same], axis=1))[:_MOST_SHIFTS]]
        return max(map(pairing, [np.zeros(2), *shifts]), key=lambda option: option[0])[1]
