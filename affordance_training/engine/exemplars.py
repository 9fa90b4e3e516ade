"""An exemplar memory, as in iCaRL: the appearance of some objects of each class.

Users do not have a model's training data. These show a class that they teach what it is not.
"""

from collections import defaultdict
from pathlib import Path

import numpy as np
import torch
from safetensors import SafetensorError
from safetensors.torch import load, save
from torch import Generator, Tensor

from affordance_perception import defaults
from affordance_perception.errors import AffordanceError
from affordance_perception.files import write_atomically
from affordance_perception.model.folder import EXEMPLARS_FILE, find_model, read_spec
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.vocabulary import BACKGROUND, OBJECT
from affordance_perception.progress import progress
from affordance_training.engine.augmented_views import AugmentedViews
from affordance_training.engine.feature_cache import FeatureCache
from affordance_training.engine.roi_examples import (
    UNLABELLED,
    RoiExamples,
    roi_examples,
)
from affordance_training.losses.matcher import GroundTruth

Exemplars = dict[str, Tensor]
"""By class name: [objects, channels]. Those of `background` are the likeliest false objects."""

EXEMPLARS_MARK = "affordance_perception exemplars"
_OF_A_CLASS, _OF_THE_REST = 72, {OBJECT: 600, BACKGROUND: 300}
_STEPS_A_VIEW, _MOST_VIEWS = 3, 1200


@torch.no_grad()
def collect_exemplars(
    network: AffordanceNetwork, views: AugmentedViews, features: FeatureCache
) -> Exemplars:
    """From the views of a run that has just ended. Only a class-agnostic network needs its own."""
    design, vocabulary = network.spec.architecture, network.spec.vocabulary
    if not (design.class_agnostic and design.backbone.frozen):
        return {}
    rng, generator = np.random.default_rng(0), Generator().manual_seed(0)
    count = min(_MOST_VIEWS, network.spec.trained_steps // _STEPS_A_VIEW + 1)
    found = defaultdict(list)
    for key in progress(sorted({views.sampler.draw(rng) for _ in range(count)}), "Exemplars"):
        view = views[key]
        pixels, truth = network.normalise(view.rgb), GroundTruth.of(view, vocabulary)
        maps = network.feature_maps(pixels, features(view, pixels))
        rois = roi_examples(network, maps, truth, generator)
        best = best_of_each_object(rois)
        for class_id, appearance in zip(best.class_ids.tolist(), best.appearance, strict=True):
            found[vocabulary.objects[class_id]].append(appearance)
        false = rois[(rois.class_ids == UNLABELLED) & ~rois.may_be.any(1)]
        found[BACKGROUND] += false.appearance[false.prior[:, 0].argsort()[-1:]]
    return {name: thinned(name, torch.stack(rows)) for name, rows in found.items() if rows}


def best_of_each_object(rois: RoiExamples) -> RoiExamples:
    """Of one view's RoIs, the one that fits each labelled object best."""
    fits = rois.fits()
    best = [(fits * (rois.owners == each)).argmax() for each in rois.owners.unique() if each >= 0]
    return rois[torch.tensor([int(index) for index in best if fits[index] > 0.5]).long()]


def thinned(name: str, rows: Tensor) -> Tensor:
    order = torch.randperm(len(rows), generator=Generator().manual_seed(0))
    return rows[order[: _OF_THE_REST.get(name, _OF_A_CLASS)].sort().values]


def read_exemplars(model: str) -> Exemplars:
    """A model with none borrows the default's, if it has the same backbone."""
    path = find_model(model) / EXEMPLARS_FILE
    if not path.exists():
        own, usual = (read_spec(each).architecture.backbone for each in (model, defaults.MODEL))
        if (own.name, own.layers, own.options) != (usual.name, usual.layers, usual.options):
            return {}
        path = find_model(defaults.MODEL) / EXEMPLARS_FILE
    try:
        return {name: rows.float() for name, rows in sorted(load(path.read_bytes()).items())}
    except (OSError, SafetensorError) as error:
        raise AffordanceError(f"{path}: cannot load: {error}") from error


def write_exemplars(exemplars: Exemplars, folder: Path) -> None:
    halves = {name: rows.half().contiguous() for name, rows in exemplars.items()}
    if halves:
        write_atomically(folder / EXEMPLARS_FILE, save(halves, {"kind": EXEMPLARS_MARK}), True)
