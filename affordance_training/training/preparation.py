"""A recipe's datasets: rendered and labelled if need be, then read."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import torch

from affordance_perception.errors import AffordanceError
from affordance_training.data.names import translate
from affordance_training.data.readers import DATASET_FILE, read_dataset, read_photographs
from affordance_training.data.records import Picture
from affordance_training.labelling.pipeline import Labeller
from affordance_training.labelling.proposals import propose
from affordance_training.labelling.review import Review
from affordance_training.labelling.teachers import Teachers
from affordance_training.memo import Memo
from affordance_training.training.recipe import Labelling, Recipe, Rendering, Source


@dataclass(frozen=True)
class Folders:
    data: Path
    """What a recipe's data paths are relative to."""
    recipe: Path
    """What its reviews are relative to."""
    work: Path
    """Datasets that it makes, and caches."""


def prepare(recipe: Recipe, folders: Folders, device: torch.device) -> list[list[Picture]]:
    """Gives one list of pictures for each source. A dataset that is already made is kept."""

    def locate(path: str) -> Path:
        return (folders.work if path in {*recipe.render, *recipe.label} else folders.data) / path

    for name, rendering in recipe.render.items():
        if not (locate(name) / DATASET_FILE).exists():
            _render(rendering, locate(name), folders.data)
    for name, job in recipe.label.items():
        if not (locate(name) / DATASET_FILE).exists():
            examples = [read_dataset(locate(path)) for path in job.examples]
            _label(job, examples, list(recipe.objects or ()), locate(name), folders, device)
    return [_read(source, locate(source.path), recipe) for source in recipe.sources]


def _render(job: Rendering, out: Path, data: Path) -> None:
    from affordance_training.synthesis.dataset import load_textures, render_dataset
    from affordance_training.synthesis.meshes import load_meshes
    from affordance_training.synthesis.scenes import CLASSES

    meshes = load_meshes(data / job.meshes, CLASSES, job.mesh_classes) if job.meshes else []
    textures = load_textures(data / job.textures) if job.textures else []
    render_dataset(out, job.scenes, size=job.size, seed=job.seed, packed=job.packed, meshes=meshes, textures=textures)


def _label(
    job: Labelling,
    examples: list[list[Picture]],
    classes: list[str],
    out: Path,
    folders: Folders,
    device: torch.device,
) -> None:
    if not classes:
        raise AffordanceError("a recipe that labels pictures must list its objects")
    review = Review.read(folders.recipe / job.review) if job.review else Review()
    teachers = Teachers(device, Memo(folders.work / "teachers"))
    pictures = [picture for path in job.inputs for picture in read_photographs(folders.data / path)]
    labeller = Labeller(
        classes, review, teachers, partial(propose, classes=classes, teachers=teachers)
    )
    if faults := labeller.run(pictures, examples, out):
        (out / DATASET_FILE).unlink()  # or the next run would take it as whole
        raise faults[0]


def _read(source: Source, path: Path, recipe: Recipe) -> list[Picture]:
    pictures = []
    for picture in read_dataset(path):
        if not picture.path.is_file():
            raise AffordanceError(f"{path} names the picture {picture.path}, which is missing")
        picture = translate(picture, recipe.objects or ())
        instances = tuple(
            replace(each, ignore=True) if each.class_name in recipe.ignore else each
            for each in picture.instances
        )
        complete_for = None if source.complete else picture.complete_for
        pictures.append(replace(picture, instances=instances, complete_for=complete_for))
    if not any(picture.instances or picture.complete_for != frozenset() for picture in pictures):
        raise AffordanceError(f"{path} has no boxes to train on; `affordance label` adds them")
    return pictures
