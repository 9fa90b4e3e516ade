"""`affordance label`."""

import logging
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from affordance_perception import defaults
from affordance_perception.cli import options
from affordance_perception.errors import AffordanceError

_LEAST_MODEL_SCORE = 0.3
_log = logging.getLogger(__name__)


def label(
    inputs: Annotated[list[Path], Argument(help="Folders named after their class, or datasets.")],
    out: Annotated[Path, Option(file_okay=False, help="The dataset folder to write.")],
    classes: Annotated[str, Option(metavar="NAME,NAME,...", help="The classes to label.")],
    examples: Annotated[
        list[Path] | None, Option(help="A dataset whose objects have parts. May be repeated.")
    ] = None,
    review: Annotated[
        Path | None, Option(help="A YAML file of rejections and corrections.")
    ] = None,
    model: Annotated[
        str | None, Option(metavar="NAME_OR_DIR", help="Propose boxes with this model, not DETR.")
    ] = None,
    device: options.Device = defaults.DEVICE,
) -> None:
    """Turn photographs into model-labelled training data. Run it again to resume."""
    from affordance_perception.inference import Detector
    from affordance_perception.inference.devices import choose_device
    from affordance_training.data.readers import read_dataset, read_photographs, read_splits
    from affordance_training.data.records import clean_name
    from affordance_training.disk_cache import DiskCache
    from affordance_training.labelling.pipeline import Labeller
    from affordance_training.labelling.proposals import Proposer, propose, propose_with_model
    from affordance_training.labelling.review import Review
    from affordance_training.labelling.teachers import Teachers
    from affordance_training.reporting.contact_sheets import write_sheets

    names = [name for name in map(clean_name, classes.split(",")) if name]
    if not names:
        raise AffordanceError("--classes names no class")
    faults: list[AffordanceError] = []
    pictures = [picture for path in inputs for picture in read_photographs(path, faults)]
    teachers = Teachers(choose_device(device), DiskCache(out / "teachers"))
    proposer: Proposer = partial(propose, classes=names, teachers=teachers)
    if model:
        detector = Detector.load(model, device=device, score_threshold=_LEAST_MODEL_SCORE)
        proposer = partial(propose_with_model, detector=detector)
    labeller = Labeller(names, Review.read(review) if review else Review(), teachers, proposer)
    faults += labeller.run(pictures, [read_dataset(path) for path in examples or ()], out)
    written = read_splits(out)
    write_sheets(out / "sheets", written.train + written.val, names)
    print(f"Wrote the dataset to {out}. Review the contact sheets in {out / 'sheets'}")
    for fault in faults:
        _log.error("error: %s", fault)
    if faults:
        raise Exit(1)
