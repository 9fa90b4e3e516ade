"""Multi-object tracking: the same id, class and axes for the same object, from frame to frame.

Detections are matched to tracks by position and appearance, and never by class. A track in view
is matched in the image (association.py). Where the camera's pose is known, a track that has left
the view is remembered, and is later matched by its place in the target frame (places.py).
"""

import itertools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

import cv2
import numpy as np

from affordance_perception.geometry.appearance import Appearance, describe, similarities
from affordance_perception.geometry.association import Boxes, associate, best_pairs
from affordance_perception.geometry.name_votes import NameVotes
from affordance_perception.geometry.places import Place, Viewpoint, agreement
from affordance_perception.geometry.scene import with_boxes_of
from affordance_perception.geometry.steady_axes import (
    LastAxes,
    with_steady_boxes,
    with_steady_parts,
)
from affordance_perception.structures.arrays import Array, Rgb
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import Result

SLOTS = 64
"""Live tracks differ in their id modulo this, which gives TF a bounded set of names."""

_HIDDEN_S, _UNWATCHED_S, _REMEMBERED_S = 2.0, 10.0, 600.0
_RECALL_SIMILARITY = 0.85
_SWAP_S = 0.25  # hidden for longer than this, an object may have been replaced
_APPEARANCE_S = 0.3  # the time over which a track's appearance is averaged
_SAME_POSE_M, _SAME_POSE_RAD, _HELD_M = 0.002, 0.005, 0.01
_THUMBNAIL, _NOISE_LEVELS = (80, 60), 20
_MOST_CHANGED_VIEW, _MOST_CHANGED_BOX = 0.2, 0.1

_Places = Callable[[], list[Place | None]]
"""Each detection's place. It needs the oriented boxes, so it is computed as late as possible."""


@dataclass(eq=False)
class _Track:
    id: int
    centre: Array
    size: Array
    appearance: Appearance
    seen_s: float
    drift: Array = field(default_factory=lambda: np.zeros(2))
    """Its own motion in pixels a second, beyond the camera's."""
    missed_s: float = 0.0
    """For how long it has been looked for and not found."""
    names: NameVotes = field(default_factory=NameVotes)
    axes: LastAxes = field(default_factory=LastAxes)
    place: Place | None = None
    is_remembered: bool = False
    """Its position in the image is unknown, so only its place can match it."""
    is_unconfirmed: bool = False
    """It was recalled from a piece at the image's border, and has not been seen whole since."""
    is_held: bool = False
    """It moves with the camera, as in the gripper in front of a wrist camera."""

    def see(self, appearance: Appearance, place: Place | None, step_s: float) -> None:
        old = self.place
        is_piece = bool(old and place and old.is_whole and not place.is_whole)
        is_piece = is_piece and agreement(old, place) > 0 and not self.is_held
        self.is_unconfirmed = is_piece and (self.is_remembered or self.is_unconfirmed)
        self.is_remembered, self.missed_s = False, 0.0
        if is_piece:  # the whole object is what must be recognised later
            return
        if old and place:
            moved_m = math.dist(old.position, place.position)
            moved_in_view_m = math.dist(old.optical_position, place.optical_position)
            if abs(moved_m - moved_in_view_m) > _HELD_M:
                self.is_held = moved_in_view_m < moved_m / 2
        self.appearance = self.appearance.updated(appearance, min(step_s / _APPEARANCE_S, 0.5))
        self.place = place or old


class Tracker:
    """Gives each object its track's id and class, and axes that agree with the last frame's.

    Masks, part labels and scores stay those of the frame. An id is never used twice.
    """

    def __init__(self) -> None:
        self._ids = itertools.count(1)
        self._tracks: list[_Track] = []
        self._camera: tuple[str, int, int] | None = None
        self._target_frame, self._class_names = "", tuple[str, ...]()
        self._viewpoint: Viewpoint | None = None
        self._stamp_ns, self._recorded_ns, self._clock_s = 0, 0, 0.0
        self._velocity = np.zeros(2)
        self._thumbnail: Array = np.zeros((*_THUMBNAIL[::-1], 3), np.uint8)

    def __call__(
        self, result: Result, frame: Frame, watched: bool = True, class_names: Sequence[str] = ()
    ) -> Result:
        """Takes a result in the optical frame, before any class filter.

        `watched` is false where frames are only taken now and then, as on demand. `class_names`
        are all of the model's classes: when they change, the votes start again.
        """
        return self.in_steps(result, lambda: result, frame, watched, class_names)[1]()

    def in_steps(
        self,
        result: Result,
        with_boxes: Callable[[], Result],
        frame: Frame,
        watched: bool,
        class_names: Sequence[str],
    ) -> tuple[Result, Callable[[], Result]]:
        """As a call, for a result whose oriented boxes come later, from `with_boxes`.

        Gives the result with its ids, classes and steady parts, and a function that adds the
        steady boxes. Call that once, before the next frame.
        """
        step_s, viewpoint = self._step_s(frame), None
        if frame.camera_pose and frame.depth and not result.no_depth:
            viewpoint = Viewpoint(frame.camera_pose, frame.depth, (result.width, result.height))
        camera = frame.frame_id, result.width, result.height
        if step_s < 0 or camera != self._camera:
            self._tracks, self._velocity, step_s = [], np.zeros(2), 0.0
        self._camera, step_s = camera, step_s or 1 / 30
        self._clock_s += step_s
        self._note_settings(frame.target_frame, tuple(class_names))

        if is_watched := watched and step_s <= _HIDDEN_S:
            self._predict(step_s, viewpoint)
        elif self._tracks:
            self._keep_unmoved(_thumbnail_of(frame.rgb), result, step_s, viewpoint)
        self._viewpoint = viewpoint
        self._tracks = [track for track in self._tracks if self._lasts(track, step_s)]

        @cache
        def places() -> list[Place | None]:
            if viewpoint is None:
                return [None] * len(result.objects)
            return [viewpoint.place_of(each) for each in with_boxes().objects]

        appearances, known = describe(frame.rgb, result.objects), set(self._tracks)
        tracks = self._update(result, appearances, places, step_s, is_watched)
        objects = [
            replace(track.names.named(each, step_s), track_id=track.id)
            for each, track in zip(result.objects, tracks, strict=True)
        ]
        axes = [track.axes for track in tracks]
        tracked = replace(result, objects=tuple(with_steady_parts(objects, axes, frame)))

        def complete() -> Result:
            self._thumbnail = _thumbnail_of(frame.rgb)
            for track, appearance, place in zip(tracks, appearances, places(), strict=True):
                if track in known:
                    track.see(appearance, place, step_s)
                else:
                    track.place = place
            boxed = with_boxes_of(with_boxes(), tracked).objects
            return replace(tracked, objects=tuple(with_steady_boxes(boxed, axes, frame)))

        return tracked, complete

    def _step_s(self, frame: Frame) -> float:
        """By arrival where the stamps stand still, as some drivers leave them."""
        last_stamp_ns, last_recorded_ns = self._stamp_ns, self._recorded_ns
        self._stamp_ns, self._recorded_ns = frame.stamp_ns or 0, frame.recorded_ns or 0
        return (self._stamp_ns - last_stamp_ns or self._recorded_ns - last_recorded_ns) / 1e9

    def _note_settings(self, target_frame: str, class_names: tuple[str, ...]) -> None:
        """Places hold for one target frame, and votes for one model's classes."""
        if target_frame != self._target_frame:
            self._target_frame, self._viewpoint = target_frame, None
            for track in self._tracks:
                track.place, track.is_unconfirmed, track.axes = None, False, LastAxes()
        if class_names != self._class_names:
            self._class_names = class_names
            for track in self._tracks:
                track.names = NameVotes()

    def _in_view(self) -> list[_Track]:
        return [track for track in self._tracks if not track.is_remembered]

    def _lasts(self, track: _Track, step_s: float) -> bool:
        if self._clock_s - track.seen_s > _REMEMBERED_S:
            return False
        if track.is_remembered:
            return track.place is not None and track.missed_s <= _HIDDEN_S
        return not track.missed_s or track.missed_s + step_s <= _HIDDEN_S

    def _predict(self, step_s: float, viewpoint: Viewpoint | None) -> None:
        """Moves the tracks by their velocity and, where it is known, by the camera's motion."""
        tracks = self._in_view()
        for track in tracks:
            track.centre = track.centre + (self._velocity + track.drift) * step_s
        if not (viewpoint and self._viewpoint):
            return
        places = {track: track.place for track in tracks if track.place and not track.is_held}
        (before, before_m), (now, now_m) = (
            each.project(list(places.values())) for each in (self._viewpoint, viewpoint)
        )
        for index, track in enumerate(places):
            shift = now[index] - before[index]
            track.is_remembered = math.isnan(shift[0])
            if not track.is_remembered:
                track.centre = track.centre + shift
                track.size = track.size * before_m[index] / now_m[index]

    def _keep_unmoved(
        self, thumbnail: Array, result: Result, step_s: float, viewpoint: Viewpoint | None
    ) -> None:
        """After a gap motion is unknown, so a track stays in view only if its pixels are the same.

        The others are remembered by their places, unless the camera's pose is unchanged: then
        either the object has moved, or the target frame has moved with the camera.
        """
        changed = cv2.absdiff(thumbnail, self._thumbnail).max(2) > _NOISE_LEVELS
        scale = np.divide(_THUMBNAIL, (result.width, result.height))

        def looks_the_same(track: _Track) -> bool:
            x0, y0 = ((track.centre - track.size / 2) * scale).astype(int).clip(0)
            x1, y1 = np.ceil((track.centre + track.size / 2) * scale).astype(int).clip(0)
            box = changed[y0:y1, x0:x1]
            return bool(box.size and box.mean() <= _MOST_CHANGED_BOX)

        same_pose, same_view = False, step_s <= _UNWATCHED_S
        if viewpoint and self._viewpoint:
            same_pose = viewpoint.pose.is_near(self._viewpoint.pose, _SAME_POSE_M, _SAME_POSE_RAD)
            same_view = same_pose
        same_view = same_view and changed.mean() <= _MOST_CHANGED_VIEW
        self._velocity = np.zeros(2)
        for track in self._in_view():
            track.drift = np.zeros(2)
            track.is_remembered = not (same_view and looks_the_same(track))
            if track.is_remembered and same_pose:
                track.place = None

    def _update(
        self,
        result: Result,
        appearances: list[Appearance],
        places: _Places,
        step_s: float,
        is_watched: bool,
    ) -> list[_Track]:
        """Each object's track."""
        corners = np.array([each.box for each in result.objects], float).reshape(-1, 4)
        boxes = Boxes((corners[:, :2] + corners[:, 2:]) / 2, corners[:, 2:] - corners[:, :2])
        matches = self._match_in_image(boxes, appearances, places, is_watched)
        recalled = self._recall(matches, appearances, places)
        superseded = [matches.pop(index) for index in recalled if index in matches]
        self._tracks = [track for track in self._tracks if track not in superseded]
        self._learn_motion(matches, boxes.centres, step_s)
        matches |= recalled
        self._count_misses(set(matches.values()), step_s, self._viewpoint)

        for index, track in matches.items():
            if track.is_remembered:
                track.drift = np.zeros(2)
            track.centre, track.size = boxes.centres[index], boxes.sizes[index]
            track.seen_s = self._clock_s
        for index, (centre, size) in enumerate(zip(*boxes, strict=True)):
            if index not in matches:
                matches[index] = _Track(
                    self._new_id(), centre, size, appearances[index], self._clock_s
                )
                self._tracks.append(matches[index])
        return [matches[index] for index in range(len(result.objects))]

    def _match_in_image(
        self,
        boxes: Boxes,
        appearances: list[Appearance],
        places: _Places,
        is_watched: bool,
    ) -> dict[int, _Track]:
        if not (tracks := self._in_view()):
            return {}
        predicted = Boxes(np.array([t.centre for t in tracks]), np.array([t.size for t in tracks]))
        similarity = _similarities(tracks, appearances)
        # Of two tracks that fit one detection, the one that was seen last continues.
        weights = np.ones_like(similarity) * [[0.7 if t.missed_s else 1] for t in tracks]
        for row, track in enumerate(tracks):
            if track.is_unconfirmed:
                weights[row] *= [not new or agreement(track.place, new) > 0 for new in places()]
        pairs = associate(predicted, boxes, similarity, weights, may_move=is_watched)
        return {index: tracks[row] for index, row in pairs.items()}

    def _recall(
        self, matches: dict[int, _Track], appearances: list[Appearance], places: _Places
    ) -> dict[int, _Track]:
        """Remembered tracks for the detections that have their place, size and appearance.

        A piece of an object at the image's border may not have been recognised, and have a new
        track by now. That track is superseded.
        """
        if not (tracks := [track for track in self._tracks if track.is_remembered]):
            return {}
        similarity = _similarities(tracks, appearances)
        fit = np.zeros(similarity.shape)
        for row, index in np.argwhere(similarity >= _RECALL_SIMILARITY):
            track, rival = tracks[row], matches.get(index)
            was_whole = bool(track.place and track.place.is_whole)
            is_free = not rival or (was_whole and rival.place and not rival.place.is_whole)
            if is_free:
                weight = 1 if was_whole else 0.5
                fit[row, index] = weight * agreement(track.place, places()[index])
        return {index: tracks[row] for index, row in best_pairs(fit)[1].items()}

    def _learn_motion(self, matches: dict[int, _Track], centres: Array, step_s: float) -> None:
        """The shift that the matches share is the camera's, and carries hidden tracks along."""
        if not matches:
            return
        shift = np.median([centres[i] - track.centre for i, track in matches.items()], axis=0)
        # Short steps say little about speed, so they move the estimate little.
        gain = 1 / max(step_s * 1.25, 0.2)
        self._velocity = self._velocity + shift * gain
        for track in self._in_view():
            track.centre = track.centre + shift
        for index, track in matches.items():
            track.drift = 0.8 * track.drift + (centres[index] - track.centre) * gain / 2

    def _count_misses(self, found: set[_Track], step_s: float, viewpoint: Viewpoint | None) -> None:
        """A remembered track is missed only while the camera can see its place."""
        missing = [track for track in self._tracks if track not in found]
        for track in missing:
            track.missed_s += 0 if track.is_remembered else step_s
        places = {track: track.place for track in missing if track.is_remembered and track.place}
        if viewpoint and places:
            for track in itertools.compress(places, viewpoint.shows(list(places.values()))):
                track.missed_s += min(step_s, _HIDDEN_S / 2)

    def _new_id(self) -> int:
        """If all slots are taken, the remembered track that was seen longest ago gives up its."""
        remembered = [t for t in self._tracks if t.is_remembered and t.seen_s < self._clock_s]
        if remembered and len(self._tracks) >= SLOTS:
            self._tracks.remove(min(remembered, key=lambda track: track.seen_s))
        taken = {track.id % SLOTS for track in self._tracks}
        return next(each for each in self._ids if each % SLOTS not in taken or len(taken) == SLOTS)


def _similarities(tracks: list[_Track], appearances: list[Appearance]) -> Array:
    were_hidden = [track.is_remembered or track.missed_s > _SWAP_S for track in tracks]
    return similarities([track.appearance for track in tracks], appearances, were_hidden)


def _thumbnail_of(rgb: Rgb) -> Array:
    """Each halving is a mean of four pixels, and far quicker than one area resize."""
    for factor in (4, 2, 1):
        rgb = cv2.resize(rgb, (factor * _THUMBNAIL[0], factor * _THUMBNAIL[1]))
    return rgb
