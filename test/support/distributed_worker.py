"""One process of a torchrun test. It leaves its weights, and the images that it scored."""

import sys
from pathlib import Path

import torch

from affordance_training.engine.distributed import process_group
from affordance_training.evaluation.runs import ModelRun
from support.toy_runs import toy_recipe, train_recipe

folder, scored, score = Path(sys.argv[1]), [], ModelRun.__call__


def noting(self, sample):
    scored.append(sample.labels.path.name)
    return score(self, sample)


ModelRun.__call__ = noting
with process_group(torch.device("cpu")) as group:
    network = train_recipe(folder, toy_recipe(steps=4, optimiser="sgd"), "shared", group)
torch.save((network.own_weights(), scored), folder / f"rank{group.rank}.pt")
