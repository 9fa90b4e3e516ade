"""A recipe's datasets: rendered and labelled if need be, then read."""

import hashlib
import json
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import torch

from affordance_perception.errors import AffordanceError
from affordance_perception.files import write_atomically
from affordance_perception.model.folder import read_spec
from affordance_perception.settings import Settings
from affordance_training.data.checks import checked, typos
from affordance_training.data.readers import (
    DATASET_FILE,
    read_dataset,
    read_photographs,
    read_splits,
)
from affordance_training.data.records import ImageRecord
from affordance_training.disk_cache import DiskCache
from affordance_training.engine.class_mapping import mapped
from affordance_training.engine.jobs import LabelJob, RenderJob
from affordance_training.engine.kept_labels import holds_labels, keep_labels, restore_labels
from affordance_training.engine.manifest import describe, file_digest, files_in, files_of
from affordance_training.engine.recipe import Recipe
from affordance_training.engine.sources import Source
from affordance_training.labelling.corrections import Corrections
from affordance_training.labelling.pipeline import Labeller, correct_dataset
from affordance_training.labelling.proposals import propose
from affordance_training.labelling.review import Review
from affordance_training.labelling.teachers import PART_TEACHER, Teachers

_FAULTS_SHOWN, _FINGERPRINT_FILE = 20, ".fingerprint"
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
    manifest: dict[str, Any]
    """Digests of the given data, of the datasets made from it, and of the reviews."""

    @property
    def images(self) -> list[ImageRecord]:
        return [image for source in self.sources for image in source]

    @property
    def digest(self) -> str:
        """It outlasts a move to another folder."""
        digest = hashlib.sha256()
        for image in self.images:
            text = ascii((image.path.name, image.instances))
            digest.update(text.replace("PartAnnotation(", "Part(").encode())  # as in checkpoints
        return digest.hexdigest()


def prepare(
    recipe: Recipe, folders: Folders, device: torch.device, apart: Sequence[Path] = ()
) -> Prepared:
    """`apart` are folders that hold no data, though they may lie in a source's."""
    made = {*recipe.render, *recipe.label}
    manifest: dict[str, Any] = {"data": {}, "made": {}, "reviews": {}}

    def locate(name: str) -> Path:
        return (folders.work if name in made else folders.data) / name

    def noted(name: str, images: Sequence[ImageRecord] = (), given: bool = False) -> Any:
        """A job's inputs are `given` data, also where a made dataset has their name."""
        if name in made and not given:
            entry = manifest["made"][name] = describe(locate(name), files_of(images))
        else:
            path = folders.data / name
            files = files_of(images) | files_in(path, [folders.work, *apart])
            entry = manifest["data"][name] = describe(path, files)
        return entry

    for name, rendering in recipe.render.items():
        used = [noted(each, given=True) for each in (rendering.meshes, rendering.textures) if each]
        make = partial(_render, rendering, locate(name), folders.data)
        _make_unless_current(make, locate(name), rendering, used)
    for name, job in recipe.label.items():
        inputs = [read_photographs(folders.data / path) for path in job.inputs]
        examples = [read_dataset(locate(path)) for path in job.examples]
        used = [noted(*each, given=True) for each in zip(job.inputs, inputs, strict=True)]
        shown = [noted(*each) for each in zip(job.examples, examples, strict=True)]
        for file in filter(None, (job.review, job.corrections)):
            manifest["reviews"][file] = file_digest(folders.recipe / file)
        labelling = _Labelling(job, list(recipe.objects or ()), locate(name), folders, device)
        labelling.make([image for each in inputs for image in each], examples, used, shown)

    paths = [locate(source.path) for source in recipe.sources]
    datasets = [read_splits(path) for path in paths]
    given = [read_splits(locate(path)) for path in recipe.validation]
    given = [replace(each, train=[], val=each.val or each.train) for each in given]
    spared = {image.path.resolve() for each in given for image in each.val}
    for each in datasets:  # the images to score on may lie in a source's folder
        each.train = [image for image in each.train if image.path.resolve() not in spared]
    datasets = checked(datasets + given)
    _refuse_faults([fault for each in datasets for fault in each.faults], recipe.skip_faulty)
    sources = list(zip(recipe.sources, paths, datasets, strict=False))
    for source, _, dataset in sources:
        noted(source.path, dataset.train)
    scored = datasets[len(paths) :] or datasets
    data = Prepared(
        [_adapted(each.train, source, path, recipe) for source, path, each in sources],
        [image for each in scored for image in each.val],
        manifest,
    )
    if not recipe.objects:
        known = read_spec(recipe.init).vocabulary if recipe.init else None
        names, affordances = (known.parts, known.priority) if known else ({}, ())
        images = data.images + data.held_out
        slips = typos(images, names, affordances, recipe.accept, recipe.classes)
        _refuse_faults(list(slips), skip=False)
    return data


def _make_unless_current(make: Callable[[], None], out: Path, job: Settings, used: Any) -> None:
    """A dataset is kept only while its job, and all that the job reads, are unchanged."""
    stamp, fingerprint = out / _FINGERPRINT_FILE, _fingerprint(job, used).encode()
    if (out / DATASET_FILE).exists():
        if stamp.exists() and stamp.read_bytes() == fingerprint:
            return
        _log.info("Making %s again, since its job, review or inputs have changed", out)
    stamp.unlink(missing_ok=True)
    make()
    write_atomically(stamp, fingerprint)


def _fingerprint(job: Settings, used: Any) -> str:
    text = json.dumps([job.model_dump(mode="json", exclude_defaults=True), used], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()


def _refuse_faults(faults: list[str], skip: bool) -> None:
    lines = "\n".join(faults[:_FAULTS_SHOWN])
    if faults and not skip:
        raise AffordanceError(
            f"faults in the data: {len(faults)}, which `affordance check` lists too\n{lines}"
        )
    if faults:
        _log.warning("Leaving out %d faulty images:\n%s", len(faults), lines)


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
        layout=job.layout,
        meshes=meshes,
        textures=textures,
    )


@dataclass(frozen=True)
class _Labelling:
    """A label job: the teachers' labels, or the kept copy of them, with the corrections on top."""

    job: LabelJob
    classes: list[str]
    out: Path
    folders: Folders
    device: torch.device

    def make(
        self,
        images: list[ImageRecord],
        examples: list[list[ImageRecord]],
        input_digests: list[Any],
        example_digests: list[Any],
    ) -> None:
        job, home, data = self.job, self.folders.recipe, self.folders.data
        review = Review.read(home / job.review) if job.review else Review()
        corrections = Corrections.read(home / job.corrections) if job.corrections else None
        reviewed, corrected = (
            [file_digest(home / file)] if file else [] for file in (job.review, job.corrections)
        )
        kept, job = home / job.keep if job.keep else None, job.changed(keep=None, corrections=None)
        # Examples may be rendered, and no two machines render the same bytes.
        own = _fingerprint(job, [input_digests + reviewed, self.classes])
        is_kept = bool(kept and holds_labels(kept, own))

        def make() -> None:
            if kept and is_kept:
                restore_labels(kept, self.out, data)
            else:
                self._run_teachers(review, corrections, images, examples)
                if kept:
                    keep_labels(kept, own, self.out, data)
            if corrections:
                correct_dataset(self.out, corrections)

        if kept and not is_kept:
            (self.out / _FINGERPRINT_FILE).unlink(missing_ok=True)
        used = input_digests + example_digests + reviewed + corrected
        _make_unless_current(make, self.out, job, [used, self.classes])

    def _run_teachers(
        self,
        review: Review,
        corrections: Corrections | None,
        images: list[ImageRecord],
        examples: list[list[ImageRecord]],
    ) -> None:
        if not self.classes:
            raise AffordanceError("a recipe that labels images must list its objects")
        cache = DiskCache(self.folders.work / "teachers")
        teachers = Teachers(self.device, cache, self.job.part_teacher or PART_TEACHER)
        proposer = partial(propose, classes=self.classes, teachers=teachers)
        labeller = Labeller(self.classes, review, teachers, proposer)
        if faults := labeller.run(images, examples, self.out, corrections):
            raise faults[0]


def _adapted(
    given: list[ImageRecord], source: Source, path: Path, recipe: Recipe
) -> list[ImageRecord]:
    if not given:
        raise AffordanceError(f"{path} has no training images, only held-out or faulty ones")
    images = mapped(given, source, recipe)
    if not any(image.instances or image.complete_for != frozenset() for image in images):
        raise AffordanceError(f"{path} has no boxes to train on; `affordance label` adds them")
    return images
