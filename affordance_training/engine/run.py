"""From a recipe to a model folder."""

import logging
import time
from contextlib import closing, nullcontext
from pathlib import Path

import torch

from affordance_perception.errors import AffordanceError
from affordance_perception.model.folder import SPEC_FILE, find_model, load_model, save_model
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.spec import ModelSpec
from affordance_training.data.checks import count_names
from affordance_training.data.readers import read_dataset
from affordance_training.engine.checkpoints import Checkpoint
from affordance_training.engine.distributed import ProcessGroup
from affordance_training.engine.feature_cache import FeatureCache
from affordance_training.engine.lessons import Course, Lessons
from affordance_training.engine.mix import Mix
from affordance_training.engine.monitor import Monitor
from affordance_training.engine.preparation import Folders, Prepared, prepare
from affordance_training.engine.recipe import Recipe, Source
from affordance_training.engine.trainer import Trainer
from affordance_training.engine.validation import print_scores, score
from affordance_training.engine.vocabulary import classes_with_bare_surface, vocabulary_of
from affordance_training.engine.weight_transfer import blend, favour, transfer_weights
from affordance_training.losses.distillation import SCENES, DistillationLoss
from affordance_training.losses.multi_task import MultiTaskLoss

CHECKPOINT_FILE = "checkpoint.pt"
_FEW_PICTURES, _START_AND_END_S = 12, 12
_log = logging.getLogger(__name__)


def train(
    recipe: Recipe, folders: Folders, out: Path, group: ProcessGroup, overwrite: bool = False
) -> AffordanceNetwork:
    """Resumes from the checkpoint in `out`, if there is one."""
    started = time.monotonic()
    if (out / SPEC_FILE).exists() and not overwrite:
        raise AffordanceError(
            f"{out} already holds a model; choose another folder, or add --overwrite"
        )
    if recipe.init and find_model(recipe.init).resolve() == out.resolve():
        raise AffordanceError(f"{out} is the starting model; write to another folder")
    solver = recipe.full_solver()
    with group.main_process_first():
        data = prepare(recipe, folders, group.device)
    parent = _parent(recipe, folders, group)
    network = _network(recipe, data, parent).to(group.device)
    lessons = _lessons(recipe, data, network, parent, folders.work)

    pictures = data.held_out or data.pictures
    if recipe.minutes or not data.held_out:
        pictures = pictures[:: -(-len(pictures) // _FEW_PICTURES)]
    checked = time.monotonic()
    scores = {"Before": score(network, pictures, group)} if recipe.init else {}
    # The time for scoring afterwards is set aside too.
    outside = _START_AND_END_S + (time.monotonic() - started) + (time.monotonic() - checked)
    seconds = (
        recipe.minutes
        and group.all_gather(max(60 * recipe.minutes - outside, 15 * recipe.minutes))[0]
    )

    checkpoint = Checkpoint(out / CHECKPOINT_FILE, recipe, data.digest, group)
    board = (
        closing(Monitor(folders.work / "tensorboard", pictures)) if group.is_main else nullcontext()
    )
    with board as monitor:
        steps = Trainer(network, solver, lessons, group).run(checkpoint, monitor, seconds)
    if recipe.after and parent:
        blend(network, parent, recipe.blend)
    elif recipe.fine_tunes:
        favour(network, recipe.classes or count_names(data.pictures)[0])
    network.spec = network.spec.changed(
        trained_steps=steps + (parent.spec.trained_steps if parent else 0)
    )
    if group.is_main:
        save_model(network, out)
        checkpoint.path.unlink()

    scores["After"] = score(network, pictures, group)
    if group.is_main:
        kind = (
            "held-out pictures"
            if data.held_out
            else "training pictures, so too kind; --val gives others"
        )
        print(f"Scores on {scores['After']['labelled_frames']} {kind}:")
        print_scores(scores)
    return network


def _parent(recipe: Recipe, folders: Folders, group: ProcessGroup) -> AffordanceNetwork | None:
    if not recipe.after:
        return load_model(recipe.init).to(group.device) if recipe.init else None
    out = folders.work / "models" / Path(recipe.after).stem
    if not group.all_gather((out / SPEC_FILE).exists())[0]:
        return train(Recipe.read(folders.recipe / recipe.after), folders, out, group)
    return load_model(out).to(group.device)


def _network(recipe: Recipe, data: Prepared, parent: AffordanceNetwork | None) -> AffordanceNetwork:
    design, kept = recipe.full_design(), parent.spec.vocabulary if parent and recipe.init else None
    vocabulary = vocabulary_of(recipe, data.pictures, kept)
    if recipe.after and parent and parent.spec.vocabulary != vocabulary:
        raise AffordanceError(
            f"{recipe.after} trains other classes than the recipe that follows it"
        )
    for kind in ("objects", "affordances"):
        if kept and (new := [n for n in getattr(vocabulary, kind) if n not in getattr(kept, kind)]):
            _log.info("New %s: %s", kind, ", ".join(new))
    notice = recipe.notice or (parent.spec.notice if parent else "")
    torch.manual_seed(recipe.seed)
    network = AffordanceNetwork(
        ModelSpec(**dict(design), vocabulary=vocabulary, notice=notice),
        load_pretrained=design.architecture.backbone.pretrained,
    )
    if parent:
        transfer_weights(network, parent)
    return network


def _lessons(
    recipe: Recipe,
    data: Prepared,
    network: AffordanceNetwork,
    parent: AffordanceNetwork | None,
    work: Path,
) -> Lessons:
    solver, spec = recipe.full_solver(), network.spec
    loss = MultiTaskLoss(network, solver, classes_with_bare_surface(data.pictures))
    mix = Mix(recipe, data.sources, spec)
    rehearsal: Course | None = None
    if parent and solver.rehearsed_per_step:
        if parent.spec.architecture != spec.architecture or not recipe.rehearses:
            raise AffordanceError("rehearsal needs init, with its architecture and all its classes")
        scenes = Recipe(sources=[Source(path="", views=1, zoom=(0.9, 1.9))])
        rehearsal = (
            Mix(scenes, [read_dataset(SCENES)], spec),
            DistillationLoss(network, parent, solver),
        )
    features = FeatureCache(network, work / "features" if mix.is_fixed else None)
    return Lessons(network, solver, features, recipe.seed, (mix, loss), rehearsal)
