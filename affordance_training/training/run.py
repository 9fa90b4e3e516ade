"""From a recipe to a model folder."""

from pathlib import Path

import torch

from affordance_perception.errors import AffordanceError
from affordance_perception.model.folder import SPEC_FILE, load_model, save_model
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.spec import ModelSpec
from affordance_training.training.checkpoints import Checkpoint
from affordance_training.training.features import FeatureCache
from affordance_training.training.losses import MultiTaskLoss
from affordance_training.training.mix import Mix
from affordance_training.training.preparation import Folders, prepare
from affordance_training.training.recipe import Recipe
from affordance_training.training.trainer import Trainer
from affordance_training.training.vocabulary import classes_with_bare_surface, vocabulary_of

CHECKPOINT_FILE = "checkpoint.pt"


def train(recipe: Recipe, folders: Folders, out: Path, device: torch.device) -> AffordanceNetwork:
    """Resumes from the checkpoint in `out`, if there is one. Never replaces a finished model."""
    if (out / SPEC_FILE).exists():
        raise AffordanceError(f"{out} already holds a model; choose another folder, or delete it")
    design, solver = recipe.full_design(), recipe.full_solver()
    datasets = prepare(recipe, folders, device)
    pictures = [picture for dataset in datasets for picture in dataset]
    spec = ModelSpec(
        **dict(design), vocabulary=vocabulary_of(recipe, pictures), notice=recipe.notice
    )

    torch.manual_seed(recipe.seed)
    network = AffordanceNetwork(spec, load_pretrained=design.architecture.backbone.pretrained).to(
        device
    )
    first = _first_round(recipe.after, spec, folders, device) if recipe.after else None
    if first:
        network.load_own_weights(first.own_weights())
    features = FeatureCache(network, folders.work / "features")
    loss = MultiTaskLoss(network, solver, classes_with_bare_surface(pictures))
    checkpoint = Checkpoint(out / CHECKPOINT_FILE, recipe.model_dump_json())
    Trainer(network, solver, Mix(recipe, datasets, spec), features, loss, recipe.seed).run(
        checkpoint
    )

    if first:
        earlier = first.to(device).own_weights()
        weights = network.own_weights().items()
        blended = {
            k: v.lerp(earlier[k], recipe.blend) if v.is_floating_point() else v for k, v in weights
        }
        network.load_own_weights(blended)
    network.spec = spec.changed(
        trained_steps=solver.steps + (first.spec.trained_steps if first else 0)
    )
    save_model(network, out)
    checkpoint.path.unlink()
    return network


def _first_round(
    name: str, spec: ModelSpec, folders: Folders, device: torch.device
) -> AffordanceNetwork:
    out = folders.work / "models" / Path(name).stem
    if not (out / SPEC_FILE).exists():
        train(Recipe.read(folders.recipe / name), folders, out, device)
    first = load_model(out)
    if first.spec.vocabulary != spec.vocabulary:
        raise AffordanceError(f"{name} trains other classes than the recipe that follows it")
    return first
