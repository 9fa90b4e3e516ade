"""`affordance label`."""

import logging
import math
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from affordance_perception import defaults
from affordance_perception.cli import options
from affordance_perception.errors import AffordanceError

if TYPE_CHECKING:
    from affordance_training.data.records import ImageRecord
    from affordance_training.labelling.teachers import Teachers

_LEAST_MODEL_SCORE = 0.3
_log = logging.getLogger(__name__)


def label(
    inputs: Annotated[list[Path], Argument(help="Videos, bags, folders of images, or datasets.")],
    out: Annotated[Path, Option(file_okay=False, help="The dataset folder to write.")],
    examples: Annotated[
        list[Path] | None,
        Option(
            help="LabelMe files of the objects to find, or a dataset with parts. May be repeated."
        ),
    ] = None,
    classes: Annotated[
        str,
        Option(
            metavar="NAME,NAME,...", help="The classes to label. By default, those of the examples."
        ),
    ] = "",
    most_frames: Annotated[
        int, Option(min=1, max=1000, help="Look for the examples' objects in this many frames.")
    ] = 40,
    topic: options.ImageTopic = None,
    review: Annotated[
        Path | None, Option(help="A YAML file of rejections and corrections.")
    ] = None,
    corrections: Annotated[
        Path | None, Option(help="A YAML file of corrected parts for single objects.")
    ] = None,
    model: Annotated[
        str | None, Option(metavar="NAME_OR_DIR", help="Propose boxes with this model.")
    ] = None,
    device: options.Device = defaults.DEVICE,
) -> None:
    """Label images automatically, to make training data. Run it again to resume."""
    options.refuse_missing(*(() if any(map(Path.exists, inputs)) else inputs), *(examples or ()))
    from affordance_perception.inference.devices import choose_device
    from affordance_training.data.omissions import SHEETS_FOLDER
    from affordance_training.data.readers import read_dataset, read_splits
    from affordance_training.data.records import clean_name
    from affordance_training.disk_cache import DiskCache
    from affordance_training.labelling.teachers import Teachers
    from affordance_training.reporting.contact_sheets import write_sheets

    given = [read_dataset(path) for path in examples or ()]
    shown = {i.class_name for each in given for p in each for i in p.instances if not i.ignore}
    names = [name for name in map(clean_name, classes.split(",")) if name] or sorted(shown)
    if not names:
        raise AffordanceError("name the classes with --classes, or show them with --examples")
    teachers = Teachers(choose_device(device), DiskCache(out / "teachers"))
    if not (review or corrections) and _are_to_be_found(given, inputs):
        images = [image for each in given for image in each]
        faults = _propagate(inputs, images, names, most_frames, topic, model, teachers, out)
    else:
        faults = _label(inputs, given, names, review, corrections, model, teachers, out)
    written = read_splits(out)
    write_sheets(out / SHEETS_FOLDER, written.train + written.val, names)
    print(f"Wrote the dataset to {out}. Review the contact sheets in {out / SHEETS_FOLDER}")
    for fault in faults:
        _log.error("error: %s", fault)
    if faults:
        raise Exit(1)


def _are_to_be_found(examples: "list[list[ImageRecord]]", inputs: list[Path]) -> bool:
    """Whether the examples show the objects to look for, and not only their class's parts."""
    from affordance_perception.sources.folders import bag_files, find_files
    from affordance_perception.sources.inputs import list_inputs
    from affordance_perception.sources.videos import VIDEO_ENDINGS

    files = list_inputs(inputs)[0]
    if any(each.suffix.lower() in VIDEO_ENDINGS or bag_files(each) for each in files):
        if not examples:
            raise AffordanceError("label one frame in LabelMe, and give that file with --examples")
        return True
    own = {each.labels.resolve() for images in examples for each in images if each.labels}
    labels = (find_files(path, {".json"}) if path.is_dir() else [path] for path in inputs)
    are_unlabelled = all(f.suffix != ".json" or f.resolve() in own for each in labels for f in each)
    return 0 < len(own) == sum(map(len, examples)) and are_unlabelled  # one file for each image


def _propagate(
    inputs: list[Path],
    examples: "list[ImageRecord]",
    names: list[str],
    most_frames: int,
    topic: str | None,
    model: str | None,
    teachers: "Teachers",
    out: Path,
) -> list[AffordanceError]:
    from collections.abc import Iterator

    from affordance_perception.parameters import Parameters
    from affordance_perception.sources.inputs import FrameReader, list_inputs
    from affordance_perception.structures.frame import Frame
    from affordance_training.few_shot.propagation import propagate

    files, faults = list_inputs(inputs)
    excerpt = options.excerpt((topic, None, None, None), 0.0, math.inf, 1, Parameters())
    read = FrameReader(files, None, excerpt)

    def frames() -> Iterator[Frame]:
        for file in files:
            try:
                yield from read(file)
            except AffordanceError as error:
                faults.append(error)

    count = propagate(
        examples, names, frames(), most_frames, model or defaults.MODEL, teachers, out
    )
    if not count:
        raise (
            faults[0] if faults else AffordanceError(f"no other frame shows a {' or '.join(names)}")
        )
    print(f"Found in {count} frames. Open {out} in LabelMe to correct them")
    return faults


def _label(
    inputs: list[Path],
    examples: "list[list[ImageRecord]]",
    names: list[str],
    review: Path | None,
    corrections: Path | None,
    model: str | None,
    teachers: "Teachers",
    out: Path,
) -> list[AffordanceError]:
    from affordance_perception.inference import Detector
    from affordance_training.data.readers import read_photographs
    from affordance_training.labelling.corrections import Corrections
    from affordance_training.labelling.pipeline import Labeller, correct_dataset
    from affordance_training.labelling.proposals import Proposer, propose, propose_with_model
    from affordance_training.labelling.review import Review

    faults: list[AffordanceError] = []
    images = [image for path in inputs for image in read_photographs(path, faults)]
    proposer: Proposer = partial(propose, classes=names, teachers=teachers)
    if model:
        device = str(teachers.device)
        detector = Detector.load(model, device=device, score_threshold=_LEAST_MODEL_SCORE)
        proposer = partial(propose_with_model, detector=detector)
    labeller = Labeller(names, Review.read(review) if review else Review(), teachers, proposer)
    corrected = Corrections.read(corrections) if corrections else None
    faults += labeller.run(images, examples, out, corrected)
    if corrected:
        correct_dataset(out, corrected)
    return faults
