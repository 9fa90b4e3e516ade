"""Training runs on the toy data, in the folder `data`."""

import torch

from affordance_training.engine import run
from affordance_training.engine.distributed import ProcessGroup
from affordance_training.engine.preparation import Folders
from affordance_training.engine.recipe import Recipe
from support.toy_data import narrowed


def toy_recipe(preset="default", **solver):
    solver = {
        "optimiser": "adamw",
        "precision": "fp32",  # the same on every machine
        "learning_rate": 0.004,
        "warm_up_steps": 5,
        "pictures_per_step": 2,
        "box_rois": 16,
        "mask_rois": 1,
        "feature_dropout": 0,
        "best_anchors": 3,
    } | solver
    sources = [{"path": "data", "views": 1}]
    return Recipe.parse(
        {"preset": preset, "design": narrowed(preset), "solver": solver, "sources": sources}, "test"
    )


def train_recipe(folder, recipe, out="model", group=None, **options):
    folders = Folders(folder, folder, folder / "work")
    return run.train(
        recipe, folders, folder / out, group or ProcessGroup(torch.device("cpu")), **options
    ).network


def train(folder, preset="default", out="model", **solver):
    return train_recipe(folder, toy_recipe(preset, **solver), out)
