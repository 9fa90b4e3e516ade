"""For each pixel of an RoI, the set of labels that it may have."""

from collections.abc import Collection, Sequence

import cv2
import numpy as np

from affordance_perception.model.spec import ModelSpec
from affordance_perception.model.vocabulary import BACKGROUND, BODY, OBJECT
from affordance_perception.structures.arrays import Array
from affordance_training.data.views import Target
from affordance_training.losses.robust_resize import robust_resize


def allowed_labels(
    target: Target, window: Sequence[int], size: int, spec: ModelSpec, bare: Collection[str]
) -> Array:
    """bool, [the class's `label_ids`, size, size]. All else in the window is background."""
    assert target.regions is not None
    table = label_table(target, spec, bare)
    left, top, right, bottom = window
    shift = np.array([[1, 0, target.box[0] - left], [0, 1, target.box[1] - top]], float)
    regions: Array = cv2.warpAffine(
        target.regions, shift, (right - left, bottom - top), flags=cv2.INTER_NEAREST
    )
    if spec.architecture.affordance_head.resizing == "robust":
        regions = robust_resize(regions, size, size)
    else:
        regions = cv2.resize(regions, (size, size), interpolation=cv2.INTER_NEAREST_EXACT)
    return np.take(table.T, np.asarray(regions, np.intp), axis=1)


def label_table(target: Target, spec: ModelSpec, bare: Collection[str]) -> Array:
    """bool, [the target's label sets, the class's `label_ids`]."""
    vocabulary, class_name = spec.vocabulary, target.class_name
    ids = spec.label_ids(vocabulary.objects.index(class_name))
    names = [vocabulary.affordances[id_] for id_ in ids]
    # An `object` may be any tool, so it may have any part that the mask head can give it.
    own = {*names[1:]} if class_name == OBJECT else {*vocabulary.parts[class_name]}
    if BODY in vocabulary.affordances:
        # A pixel of the object that lies in no part is then never background. In a class that has
        # no body, such as a knife, it belongs to one of the parts.
        unknown, in_no_part = own, own & {BODY}
    else:
        unknown, in_no_part = own | ({BACKGROUND} if class_name in bare else set()), {BACKGROUND}
    allowed = [{BACKGROUND}]
    for labels in target.label_sets[1:]:
        given = in_no_part if labels == (BACKGROUND,) else {*(labels or ())}
        allowed.append(given & {*names} or unknown)
    return np.array([[name in each for name in names] for each in allowed])
