"""The views that a plan calls for: each image as the node would see it, and augmented."""

from collections.abc import Iterator

import numpy as np

from affordance_perception.model.preprocessing import to_input_size
from affordance_perception.model.spec import ModelSpec
from affordance_training.augmentation.geometric import warp_instance
from affordance_training.data.records import ImageRecord
from affordance_training.data.sampler import ViewKey
from affordance_training.data.views import View
from affordance_training.engine.augmented_views import AugmentedViews
from affordance_training.engine.recipe import Recipe
from affordance_training.engine.sources import Source
from affordance_training.few_shot.plan import Plan

_SOURCE = Source(path="", views=1, zoom=(0.55, 1.25), roll=0.4, mingled=0.3)


def planned_views(plan: Plan, spec: ModelSpec) -> Iterator[tuple[int, View]]:
    """Yields each view with its group. Groups alternate, so a limit affects them equally."""
    augmented = AugmentedViews(Recipe(sources=[_SOURCE] * len(plan.groups)), plan.groups, spec)
    for place in range(max(map(len, plan.groups))):
        for number, group in enumerate(plan.groups):
            for image in group[place : place + 1]:
                yield number, plain_view(image, spec)
                for count in range(plan.views[image]):
                    yield number, augmented[ViewKey(number, place, count)]


def plain_view(image: ImageRecord, spec: ModelSpec) -> View:
    rgb = to_input_size(image.read(), spec)
    height, width = rgb.shape[:2]
    matrix = np.array([[width / image.width, 0, 0], [0, height / image.height, 0]])
    targets = (warp_instance(each, matrix, width, height) for each in image.instances)
    return View(rgb, tuple(filter(None, targets)), image.complete_for)
