"""A recipe's datasets: rendered and labelled if need be, then read."""

import hashlib
import logging
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import torch

from affordance_perception.errors import AffordanceError
from affordance_perception.model.folder import read_spec
from affordance_training.data.checks import checked, typos
from affordance_training.data.names import translate
from affordance_training.data.readers import (
    DATASET_FILE,
    read_dataset,
    read_photographs,
    read_splits,
)
from affordance_training.data.records import ImageRecord
from affordance_training.disk_cache import DiskCache
from affordance_training.engine.jobs import LabelJob, RenderJob
from affordance_training.engine.recipe import Recipe, Source
from affordance_training.labelling.pipeline import Labeller
from affordance_training.labelling.proposals import propose
from affordance_training.labelling.review import Review
from affordance_training.labelling.teachers import Teachers

_FAULTS_SHOWN = 20
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Folders:
    data: Path
    """What a recipe's data paths are relative to."""
    recipe: Path
    """What its reviews are relative to."""
    work: Path
    """Datasets that it makes, and caches."""


@dataclass(frozen=True)
class Prepared:
    sources: list[list[ImageRecord]]
    held_out: list[ImageRecord]

    @property
    def pictures(self) -> list[ImageRecord]:
        return [picture for source in self.sources for picture in source]

    @property
    def digest(self) -> str:
        """It outlasts a move to another folder."""
        digest = hashlib.sha256()
        for picture in self.pictures:
            digest.update(ascii((picture.path.name, picture.instances)).encode())
        return digest.hexdigest()


def prepare(recipe: Recipe, folders: Folders, device: torch.device) -> Prepared:
    """A dataset that is already made is kept."""

    def locate(path: str) -> Path:
        return (folders.work if path in {*recipe.render, *recipe.label} else folders.data) / path

    for name, rendering in recipe.render.items():
        if not (locate(name) / DATASET_FILE).exists():
            _render(rendering, locate(name), folders.data)
    for name, job in recipe.label.items():
        if not (locate(name) / DATASET_FILE).exists():
            examples = [read_dataset(locate(path)) for path in job.examples]
            _label(job, examples, list(recipe.objects or ()), locate(name), folders, device)

    paths = [locate(source.path) for source in recipe.sources]
    datasets = [read_splits(path) for path in paths]
    given = [read_splits(locate(path)) for path in recipe.validation]
    given = [replace(each, train=[], val=each.val or each.train) for each in given]
    spared = {picture.path.resolve() for each in given for picture in each.val}
    for each in datasets:  # the pictures to score on may lie in a source's folder
        each.train = [picture for picture in each.train if picture.path.resolve() not in spared]
    datasets = checked(datasets + given)
    _refuse_faults([fault for each in datasets for fault in each.faults], recipe.skip_faulty)
    sources = zip(recipe.sources, paths, datasets, strict=False)
    scored = datasets[len(paths) :] or datasets
    data = Prepared(
        [_adapted(each.train, source, path, recipe) for source, path, each in sources],
        [picture for each in scored for picture in each.val],
    )
    if not recipe.objects:
        known = read_spec(recipe.init).vocabulary if recipe.init else None
        classes, affordances = (known.parts, known.priority) if known else ({}, ())
        pictures = data.pictures + data.held_out
        slips = typos(pictures, classes, affordances, recipe.accept, recipe.classes)
        _refuse_faults(list(slips), skip=False)
    return data


def _refuse_faults(faults: list[str], skip: bool) -> None:
    lines = "\n".join(faults[:_FAULTS_SHOWN])
    if faults and not skip:
        raise AffordanceError(
            f"faults in the data: {len(faults)}, which `affordance check` lists too\n{lines}"
        )
    if faults:
        _log.warning("Leaving out %d faulty pictures:\n%s", len(faults), lines)


def _render(job: RenderJob, out: Path, data: Path) -> None:
    from affordance_training.synthesis.catalogue import CLASSES
    from affordance_training.synthesis.dataset import load_textures, render_dataset
    from affordance_training.synthesis.meshes import load_meshes

    meshes = load_meshes(data / job.meshes, CLASSES, job.mesh_classes) if job.meshes else []
    textures = load_textures(data / job.textures) if job.textures else []
    render_dataset(
        out,
        job.scenes,
        size=job.size,
        seed=job.seed,
        packed=job.packed,
        meshes=meshes,
        textures=textures,
    )


def _label(
    job: LabelJob,
    examples: list[list[ImageRecord]],
    classes: list[str],
    out: Path,
    folders: Folders,
    device: torch.device,
) -> None:
    if not classes:
        raise AffordanceError("a recipe that labels pictures must list its objects")
    review = Review.read(folders.recipe / job.review) if job.review else Review()
    teachers = Teachers(device, DiskCache(folders.work / "teachers"))
    pictures = [picture for path in job.inputs for picture in read_photographs(folders.data / path)]
    labeller = Labeller(
        classes, review, teachers, partial(propose, classes=classes, teachers=teachers)
    )
    if faults := labeller.run(pictures, examples, out):
        (out / DATASET_FILE).unlink()  # or the next run would take it as whole
        raise faults[0]


def _adapted(
    given: list[ImageRecord], source: Source, path: Path, recipe: Recipe
) -> list[ImageRecord]:
    if not given:
        raise AffordanceError(f"{path} has no training pictures, only held-out or faulty ones")
    pictures = []
    for picture in given:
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
