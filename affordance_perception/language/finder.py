"""Finds the objects of a Result that fit a phrase. An object is embedded once for its track."""

import threading
from collections import OrderedDict
from dataclasses import replace

import numpy as np

from affordance_perception.language.crops import object_crop
from affordance_perception.language.image_text import IMAGE_SIDE, ImageTextModel
from affordance_perception.language.matching import combined_class, looks_bladed, phrase_scores
from affordance_perception.language.phrases import clean_phrase
from affordance_perception.model.vocabulary import BLADE, Vocabulary
from affordance_perception.structures.arrays import Array, Rgb
from affordance_perception.structures.result import DetectedObject, Match, Result

_MOST_TRACKS, _BETTER_VIEW = 2048, 1.5
_UNMARKED_BLADE = "it looks like a tool with a blade, but no blade was found on it"


class ObjectFinder:
    """``ObjectFinder().find(rgb, result, "red mug")``.

    It remembers objects by their track id, so each Tracker needs its own. Threads may share one.
    """

    def __init__(self, model: ImageTextModel | None = None) -> None:
        self.model = model or ImageTextModel.load()
        self._tracks: OrderedDict[int, tuple[Array, int]] = OrderedDict()
        """Each track's embedding, and how many pixels the object had in that view."""
        self._lock = threading.Lock()

    def find(self, rgb: Rgb, result: Result, phrase: str) -> tuple[Match, ...]:
        """The objects that fit the phrase, best first. Empty if none does."""
        return self.matches(self.embedded(rgb, result), clean_phrase(phrase))

    def matches(self, result: Result, phrase: str) -> tuple[Match, ...]:
        """Takes a clean phrase. An object that has no embedding yet matches nothing."""
        rows = {e.instance: e.embedding for e in result.objects if e.embedding is not None}
        if not rows:
            return ()
        scores = phrase_scores(self.model, np.stack(list(rows.values())), phrase).tolist()
        found = (Match(*each) for each in zip(rows, scores, strict=True) if each[1])
        return tuple(sorted(found, key=lambda match: -match.score))

    def embedded(self, rgb: Rgb, result: Result) -> Result:
        """The result with an embedding for every object. Runs the model on those that are new."""
        new, untracked = self.lacking(result), {}
        if new:
            crops = [object_crop(rgb, result, each, IMAGE_SIDE) for each in new]
            for each, embedding in zip(new, self.model.embed_images(crops), strict=True):
                if each.track_id:
                    self._remember(each, embedding)
                else:
                    untracked[each.instance] = embedding
        known = self.recalled(result).objects
        objects = (replace(e, embedding=untracked.get(e.instance, e.embedding)) for e in known)
        return replace(result, objects=tuple(objects))

    def recalled(self, result: Result) -> Result:
        """As `embedded`, but only for tracks that are known. It never runs the model."""
        objects = list(result.objects)
        with self._lock:
            for index, each in enumerate(objects):
                if known := self._tracks.get(each.track_id):
                    self._tracks.move_to_end(each.track_id)
                    objects[index] = replace(each, embedding=known[0])
        return replace(result, objects=tuple(objects))

    def lacking(self, result: Result) -> list[DetectedObject]:
        """New objects, and those of which much more is seen than when they were embedded."""
        with self._lock:
            known = [self._tracks.get(each.track_id) for each in result.objects]
        return [
            each
            for each, seen in zip(result.objects, known, strict=True)
            if (_area(each) > _BETTER_VIEW * seen[1] if seen else each.embedding is None)
        ]

    def renamed(self, result: Result, names: Vocabulary) -> Result:
        """Each class is combined with the image-text model's. Masks and parts stay as they are."""

        def renamed(each: DetectedObject) -> DetectedObject:
            if each.embedding is None:
                return each
            name = combined_class(self.model, each.embedding, each.class_name, names)
            return replace(each, class_name=name, class_id=names.objects.index(name))

        return replace(result, objects=tuple(map(renamed, result.objects)))

    def without_unsafe_grasps(self, result: Result) -> Result:
        """A phrase can find a knife whose blade the detector took for something to grip."""

        def checked(each: DetectedObject) -> DetectedObject:
            if not each.grasps or each.embedding is None:
                return each
            has_blade = any(part.affordance == BLADE for part in each.parts)
            if has_blade or not looks_bladed(self.model, each.embedding, each.class_name):
                return each
            return replace(each, grasps=(), no_grasp=_UNMARKED_BLADE)

        return replace(result, objects=tuple(map(checked, result.objects)))

    def _remember(self, detected: DetectedObject, embedding: Array) -> None:
        with self._lock:
            self._tracks[detected.track_id] = embedding, _area(detected)
            if len(self._tracks) > _MOST_TRACKS:
                self._tracks.popitem(last=False)


def _area(detected: DetectedObject) -> int:
    return sum(part.area for part in detected.parts)
