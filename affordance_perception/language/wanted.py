"""Which objects a user asks for: by class, by phrase, or by pointing. Nothing here needs torch."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from affordance_perception.errors import AffordanceError
from affordance_perception.language.phrases import clean_phrase
from affordance_perception.model.vocabulary import known_names
from affordance_perception.structures.result import DetectedObject, Match, Result

_MOST_PHRASES, _LEAST_IOU = 32, 0.3

PhraseMatcher = Callable[[Result, str], Sequence[Match]]


@dataclass(frozen=True)
class Wanted:
    """An object is wanted if it has one of the classes or fits one of the phrases."""

    classes: tuple[str, ...] = ()
    phrases: tuple[str, ...] = ()

    @classmethod
    def parse(
        cls, typed: Iterable[str] | str, classes: Sequence[str], open_vocabulary: bool, kind: str
    ) -> "Wanted":
        """Takes a list, or text with commas. `kind` says what they are called in an error."""
        names, phrases = list[str](), list[str]()
        for text in (typed if isinstance(typed, str) else ",".join(typed)).split(","):
            try:
                names += _class_names(text, classes, kind)
            except AffordanceError as error:
                if not open_vocabulary:
                    raise AffordanceError(
                        f"{error}. To ask for objects in other words, set open_vocabulary:=true "
                        "(--open-vocabulary on the command line)"
                    ) from None
                phrases.append(clean_phrase(text))
        if len(phrases) > _MOST_PHRASES:
            raise AffordanceError(f"give at most {_MOST_PHRASES} phrases, not {len(phrases)}")
        return cls(tuple(dict.fromkeys(names)), tuple(dict.fromkeys(phrases)))

    def __bool__(self) -> bool:
        return bool(self.classes or self.phrases)

    def matches(self, result: Result, match_phrase: PhraseMatcher) -> tuple[Match, ...]:
        """Best first. An object that is wanted for its class has the detector's score."""
        found = [each for phrase in self.phrases for each in match_phrase(result, phrase)]
        found += [
            Match(e.instance, e.score) for e in result.objects if e.class_name in self.classes
        ]
        best: dict[int, Match] = {}
        for each in sorted(found, key=lambda match: -match.score):
            best.setdefault(each.instance, each)
        return tuple(best.values())


@dataclass(frozen=True)
class Pointing:
    """An object is chosen if it is one of the tracks, or at the pixel, or in the box."""

    track_ids: tuple[int, ...] = ()
    pixel: tuple[int, ...] = ()
    box: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if len(self.pixel) not in (0, 2):
            raise AffordanceError(f"pixel must be empty or [x, y], not {list(self.pixel)}")
        box = self.box
        if box and not (len(box) == 4 and box[0] < box[2] and box[1] < box[3]):
            raise AffordanceError(
                f"box must be empty or [x0, y0, x1, y1] with x0 < x1 and y0 < y1, not {list(box)}"
            )
        if 0 in self.track_ids:
            raise AffordanceError("0 is no track id: it marks an object that is not tracked")

    def __bool__(self) -> bool:
        return bool(self.track_ids or self.pixel or self.box)

    def instances(self, result: Result) -> list[int]:
        by_track = {each.track_id: each.instance for each in result.objects}
        chosen = [by_track.get(each, 0) for each in self.track_ids]
        if self.pixel:
            x, y = self.pixel
            if not (0 <= x < result.width and 0 <= y < result.height):
                raise AffordanceError(
                    f"the pixel {x},{y} is outside the {result.width}x{result.height} image"
                )
            chosen.append(int(result.instances[y, x]))
        if self.box and result.objects:
            best = max(result.objects, key=self._iou)
            chosen.append(best.instance * (self._iou(best) >= _LEAST_IOU))
        return list(dict.fromkeys(filter(None, chosen)))

    def _iou(self, detected: DetectedObject) -> float:
        (x0, y0, x1, y1), (left, top, right, bottom) = self.box, detected.box
        width, height = min(x1, right) - max(x0, left), min(y1, bottom) - max(y0, top)
        common = max(0, width) * max(0, height)
        return common / ((x1 - x0) * (y1 - y0) + (right - left) * (bottom - top) - common)


def _class_names(text: str, classes: Sequence[str], kind: str) -> list[str]:
    """`the yellow mug` is one way to type the class `yellow_mug`."""
    try:
        return known_names(text, classes, kind)
    except AffordanceError:
        spelt, phrase = {n.replace("_", " ").casefold(): n for n in classes}, clean_phrase(text)
        return [spelt[phrase]] if phrase in spelt else known_names(phrase, classes, kind)
