"""How much work teaching takes. It depends only on the data, not on the hardware."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import cycle, islice

from affordance_training.data.records import ImageRecord

_FOLDS, _ENOUGH_TO_HOLD_OUT, _MOST_HELD_OUT = 3, 30, 60
_VIEWS_A_CLASS, _LEAST_VIEWS, _LEAST_FOLD_STEPS = 28, 56, 35
_MOST_VIEWS_A_NAME = 20  # more views improve a mask head, but not the name layer
_PART_STEPS, _MOST_PART_STEPS, _STEPS_A_IMAGE, _OUTLINE_STEPS, _FOLD_STEP_SHARE = (
    130,
    1000,
    5,
    30,
    0.25,
)
_PASSES_A_STEP, _PASSES_A_FIT, _PASSES_A_SCORE = 0.22, 4, 1.3  # in passes of a view


@dataclass(frozen=True)
class Fold:
    groups: tuple[int, ...]
    """The groups that this fold is trained on."""
    held_out: list[ImageRecord]


@dataclass(frozen=True)
class Plan:
    groups: list[list[ImageRecord]]
    """No view mixes two groups, so a fold sees nothing of the images that it is scored on."""
    folds: list[Fold]
    """None where the final model is scored: on `held_out`, or failing that on its own images."""
    held_out: list[ImageRecord]
    views: Counter[ImageRecord]
    """How many augmented views each image gets, besides itself."""
    mask_steps: dict[str, int]

    @classmethod
    def of(
        cls,
        images: Sequence[ImageRecord],
        held_out: Sequence[ImageRecord],
        classes: Collection[str],
        known: Collection[str],
        steps: int | None,
        by_name: Collection[str] = (),
    ) -> "Plan":
        """`known` are the classes that the model has, and `steps` overrules the data.

        The classes in `by_name` get no mask head.
        """
        showing = {name: [each for each in images if shows(each, name)] for name in classes}
        views, usual = Counter[ImageRecord](), max(_VIEWS_A_CLASS, _LEAST_VIEWS // len(classes))
        for name, some in showing.items():
            wanted = min(usual, _MOST_VIEWS_A_NAME) if name in by_name else usual
            lacking = wanted - sum(views[each] for each in some) // 2 - len(some) // 2
            views.update(islice(cycle(sorted(some, key=views.__getitem__)), max(0, lacking)))
        mask_steps = {
            name: 0 if name in by_name else _mask_steps(name, some, name in known, steps)
            for name, some in showing.items()
        }
        if all(any(shows(each, name) for each in held_out) for name in classes):
            return cls([list(images)], [], _spread(held_out), views, mask_steps)
        groups = _groups(images, showing, _FOLDS if len(images) < _ENOUGH_TO_HOLD_OUT else 5)
        is_rare = any(len(some) < _ENOUGH_TO_HOLD_OUT for some in showing.values())
        folds = [
            Fold(tuple(n for n in range(len(groups)) if n != number), _spread(group))
            for number, group in enumerate(groups if is_rare else groups[-1:])
            if len(groups) > 1
        ]
        return cls(groups, folds, [], views, mask_steps)

    def fold_steps(self, name: str) -> int:
        steps = self.mask_steps[name]
        return min(steps, max(_LEAST_FOLD_STEPS, round(steps * _FOLD_STEP_SHARE)))

    @property
    def scored(self) -> list[ImageRecord]:
        return (
            [each for fold in self.folds for each in fold.held_out]
            or self.held_out
            or self.groups[0]
        )

    @property
    def view_count(self) -> int:
        return self.views.total() + sum(map(len, self.groups))

    @property
    def passes(self) -> float:
        """All of the work, counted in passes of a view through the network."""
        steps = sum(
            n + len(self.folds) * self.fold_steps(name) for name, n in self.mask_steps.items()
        )
        fits = len(self.mask_steps) * (len(self.folds) + 1)
        scores = 2 * len(self.scored) * _PASSES_A_SCORE
        return self.view_count + scores + steps * _PASSES_A_STEP + fits * _PASSES_A_FIT


def shows(image: ImageRecord, name: str) -> bool:
    return any(each.class_name == name and not each.ignore for each in image.instances)


def _mask_steps(name: str, images: list[ImageRecord], is_known: bool, steps: int | None) -> int:
    """Outlines alone would only blur the parts of a class that the model has."""
    objects = [each for p in images for each in p.instances if each.class_name == name]
    if any(each.parts for each in objects):
        return steps or min(max(_PART_STEPS, _STEPS_A_IMAGE * len(images)), _MOST_PART_STEPS)
    return 0 if is_known or not any(each.outline for each in objects) else steps or _OUTLINE_STEPS


def _groups(
    images: Sequence[ImageRecord], showing: dict[str, list[ImageRecord]], count: int
) -> list[list[ImageRecord]]:
    """Cuts each class's images into consecutive runs, since neighbours tend to be alike."""
    place: dict[ImageRecord, int] = {}
    for some in [*sorted(showing.values(), key=len), list(images)]:
        for number, image in enumerate(some):
            place.setdefault(image, number * count // len(some))
    groups = ([each for each in images if place[each] == n] for n in range(count))
    return [group for group in groups if group]


def _spread(images: Sequence[ImageRecord]) -> list[ImageRecord]:
    return list(images[:: -(-len(images) // _MOST_HELD_OUT)])
