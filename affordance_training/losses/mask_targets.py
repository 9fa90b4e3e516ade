"""For each pixel of an RoI, the set of labels that it may have."""

from collections.abc import Collection, Sequence

import cv2
import numpy as np

from affordance_perception.inference.resizing import robust_resize
from affordance_perception.model.spec import ModelSpec
from affordance_perception.model.vocabulary import BACKGROUND, BODY
from affordance_perception.structures.arrays import Array
from affordance_training.data.views import Target


def allowed_labels(
    target: Target, window: Sequence[int], size: int, spec: ModelSpec, bare: Collection[str]
) -> Array:
    """bool, [the class's `label_ids`, size, size]. All else in the window is background."""
    assert target.regions is not None
    vocabulary = spec.vocabulary
    ids = spec.label_ids(vocabulary.objects.index(target.class_name))
    names, own = [vocabulary.affordances[id_] for id_ in ids], vocabulary.parts[target.class_name]
    # In a model with `body`, a pixel of the object that is in no part is never background.
    has_body = BODY in vocabulary.affordances
    may_be_bare = target.class_name in bare and not has_body
    anything = [name in own or (name == BACKGROUND and may_be_bare) for name in names]
    rows = [[name in (labels or ()) for name in names] for labels in target.label_sets]
    for row, labels in zip(rows[1:], target.label_sets[1:], strict=True):
        if has_body and labels == (BACKGROUND,):
            row[:] = [name == BODY for name in names]
    table = np.array([row if any(row) else anything for row in rows])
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
