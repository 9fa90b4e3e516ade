"""From a recipe to a model folder."""

import logging
import time
from contextlib import closing, nullcontext
from dataclasses import dataclass
from pathlib import Path

import torch

from affordance_perception.errors import AffordanceError
from affordance_perception.model.folder import load_model
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.presets import preset
from affordance_perception.model.spec import Design, ModelSpec
from affordance_training.data.readers import read_dataset
from affordance_training.engine.augmented_views import AugmentedViews
from affordance_training.engine.checkpoints import Checkpoint
from affordance_training.engine.distributed import ProcessGroup
from affordance_training.engine.exemplars import collect_exemplars, read_exemplars
from affordance_training.engine.feature_cache import FeatureCache
from affordance_training.engine.gradients import Gradients, StepGradients
from affordance_training.engine.loader import TrainingSet
from affordance_training.engine.monitor import Monitor
from affordance_training.engine.output import (
    CHECKPOINT_FILE,
    check_output,
    write_model,
    write_settings,
)
from affordance_training.engine.preparation import Folders, Prepared, prepare
from affordance_training.engine.recipe import Recipe
from affordance_training.engine.sources import Source
from affordance_training.engine.stitching import needs_stitching, stitch
from affordance_training.engine.student import StudentGradients
from affordance_training.engine.trainer import Trainer, rate_shares
from affordance_training.engine.validation import Scores, score
from affordance_training.engine.vocabulary import classes_with_bare_surface, vocabulary_of
from affordance_training.engine.weight_transfer import transfer_weights
from affordance_training.losses.dense import PERSON_CLASSES
from affordance_training.losses.distillation import SCENES, DistillationLoss
from affordance_training.losses.multi_task import MultiTaskLoss

_FEW_IMAGES, _START_AND_END_S, _LEAST_PEOPLE = 12, 12, 100
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Outcome:
    network: AffordanceNetwork
    scores: dict[str, Scores]
    """Before, where there is a starting model, and after. Only the main process has figures."""
    held_out: bool
    """Whether the scored images were kept from training."""


def train(
    recipe: Recipe, folders: Folders, out: Path, group: ProcessGroup, overwrite: bool = False
) -> Outcome:
    """Resumes from the checkpoint in `out`, if there is one."""
    started = time.monotonic()
    checkpoint = Checkpoint(out / CHECKPOINT_FILE, recipe, group)
    check_output(out, overwrite, checkpoint.weight_names, recipe.parent)
    recipe = checkpoint.settings
    with group.main_process_first():
        if group.is_main:
            write_settings(recipe, folders.work)
        data = prepare(recipe, folders, group.device, apart=[out])
    parent = load_model(recipe.parent).to(group.device) if recipe.parent else None
    network = _network(recipe, data, parent).to(group.device)
    dataset, gradients = _objective(recipe, data, network, parent, folders.work)
    is_new = not checkpoint.weight_names
    if is_new and parent and isinstance(gradients, Gradients) and needs_stitching(network, parent):
        stitch(network, parent, dataset.views, gradients.features, recipe.full_solver())

    images = data.held_out or data.images
    if recipe.minutes or not data.held_out:
        images = images[:: -(-len(images) // _FEW_IMAGES)]
    checked = time.monotonic()
    scores = {"Before": score(network, images, group)} if recipe.init else {}
    # The time for scoring afterwards is set aside too.
    outside = _START_AND_END_S + (time.monotonic() - started) + (time.monotonic() - checked)
    seconds = (
        recipe.minutes
        and group.all_gather(max(60 * recipe.minutes - outside, 15 * recipe.minutes))[0]
    )

    board = (
        closing(Monitor(folders.work / "tensorboard", images)) if group.is_main else nullcontext()
    )
    with board as monitor:
        trainer = Trainer(network, recipe.full_solver(), gradients, group)
        steps = trainer.run(dataset, data.digest, checkpoint, monitor, seconds)
    network.spec = network.spec.changed(
        trained_steps=steps + (parent.spec.trained_steps if parent else 0)
    )
    if recipe.teacher:
        network.backbone.half().float()  # its folder then takes half the room
    if group.is_main:
        exemplars = {}
        if recipe.init and not recipe.full_solver().detector_rate:  # the features are unchanged
            exemplars = read_exemplars(recipe.init)
        if not exemplars and isinstance(gradients, Gradients):  # a student has none to pass on
            exemplars = collect_exemplars(network, dataset.views, gradients.features)
        write_model(network, exemplars, recipe, data.manifest, out, overwrite)
        checkpoint.path.unlink()

    scores["After"] = score(network, images, group)
    return Outcome(network, scores, bool(data.held_out))


def _network(recipe: Recipe, data: Prepared, parent: AffordanceNetwork | None) -> AffordanceNetwork:
    design, kept = recipe.full_design(), parent.spec.vocabulary if parent else None
    vocabulary = kept if kept and recipe.teacher else vocabulary_of(recipe, data.images, kept)
    for kind in ("objects", "affordances"):
        if kept and (new := [n for n in getattr(vocabulary, kind) if n not in getattr(kept, kind)]):
            _log.info("New %s: %s", kind, ", ".join(new))
    if parent and parent.spec.few_shot_heads and (recipe.keeps_classes or recipe.teacher):
        taught = ", ".join(head.class_name for head in parent.spec.few_shot_heads)
        raise AffordanceError(
            f"these settings retrain the detector, which would lose what {recipe.parent} was "
            f"taught ({taught}); leave them out, or start from the model that it was taught on"
        )
    learns_people = _has_people(data) or bool(parent and recipe.teacher and parent.people_neck)
    if not (learns_people or (parent and _keeps_people(design, parent.spec))):
        design = design.changed(architecture={"people_neck": None})  # it would say "nobody"
    notice = recipe.notice or (parent.spec.notice if parent else "")
    torch.manual_seed(recipe.seed)
    network = AffordanceNetwork(
        ModelSpec(**dict(design), vocabulary=vocabulary, notice=notice),
        load_pretrained=design.architecture.backbone.pretrained,
    )
    if design.architecture.backbone.changed(frozen=True) == preset("fast").architecture.backbone:
        # No hub has it. A parent's own then takes its place.
        network.backbone.load_state_dict(load_model("fast").backbone.state_dict())
    if parent:
        transfer_weights(network, parent)
    knows_all = recipe.init and set(vocabulary.objects) <= set(kept.objects if kept else ())
    if not (recipe.full_solver().detector_rate or knows_all):
        raise AffordanceError("detector_rate 0 needs an `init` model that knows every class")
    for weight, share in rate_shares(network, recipe.full_solver()).items():
        if not share:
            weight.requires_grad_(False)
    if network.people_neck and not learns_people:
        network.people_neck.requires_grad_(False)
    return network


def _has_people(data: Prepared) -> bool:
    instances = (each for image in data.images for each in image.instances)
    return (
        sum(e.class_name in PERSON_CLASSES and bool(e.outline) for e in instances) >= _LEAST_PEOPLE
    )


def _keeps_people(design: Design, parent: Design) -> bool:
    """Whether the parent's person mask still works on this design's backbone."""
    new, old = design.architecture, parent.architecture
    return new.backbone.frozen and (new.backbone, new.people_neck) == (
        old.backbone,
        old.people_neck,
    )


def _objective(
    recipe: Recipe,
    data: Prepared,
    network: AffordanceNetwork,
    parent: AffordanceNetwork | None,
    work: Path,
) -> tuple[TrainingSet, StepGradients]:
    solver, spec = recipe.full_solver(), network.spec
    views = AugmentedViews(recipe, data.sources, spec)
    if parent and recipe.teacher:
        start = load_model(recipe.student) if recipe.student else None
        return TrainingSet(recipe.seed, views), StudentGradients(network, parent, solver, start)
    loss = MultiTaskLoss(network, solver, classes_with_bare_surface(data.images))
    count = sum(map(len, views.sampler.keys))
    if views.is_fixed:
        _log.info("%d images give %d views, whose features are cached", len(data.images), count)
    elif spec.architecture.backbone.frozen:
        _log.info("Every step runs the backbone; give each source `views` to cache its features")
    scenes, distillation = None, None
    if parent and solver.rehearsed_per_step:
        if parent.spec.architecture != spec.architecture or not recipe.keeps_classes:
            raise AffordanceError(
                "rehearsed_per_step needs init, with its architecture and all its classes"
            )
        own = Recipe(sources=[Source(path="", views=1, zoom=(0.9, 1.9))])
        scenes = AugmentedViews(own, [read_dataset(SCENES)], spec)
        distillation = DistillationLoss(network, parent, solver)
    features = FeatureCache(network, work / "features" if views.is_fixed else None, count)
    return (
        TrainingSet(recipe.seed, views, scenes, solver.rehearsed_per_step),
        Gradients(network, solver, features, loss, distillation),
    )
