"""`affordance evaluate`."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from affordance_perception import defaults
from affordance_perception.cli import options
from affordance_perception.errors import AffordanceError
from affordance_perception.files import write_atomically


def evaluate(
    data: Annotated[
        Path, Argument(help="A COCO file, a region list, or a folder of LabelMe files.")
    ],
    model: options.Model = defaults.MODEL,
    threshold: options.Threshold = None,
    device: options.Device = defaults.DEVICE,
    least_side: Annotated[
        float, Option(min=0, help="Score no box that is smaller, in pixels at 640 across.")
    ] = 0,
    json_file: Annotated[
        Path | None,
        Option("--json", dir_okay=False, help="Also write every figure to this new file."),
    ] = None,
) -> None:
    """Print weighted F-measure and IoU for each affordance, and box AP."""
    from affordance_perception.inference import Detector
    from affordance_training.data.readers import read_dataset
    from affordance_training.evaluation.evaluator import score_detector
    from affordance_training.evaluation.tables import print_scores

    if json_file and json_file.exists():
        raise AffordanceError(f"{json_file} exists; choose another name, or delete it")
    pictures = read_dataset(data)
    detector = Detector.load(model, device=device, score_threshold=threshold)
    scores = score_detector(detector, pictures, least_side)
    print_scores(scores)
    if json_file:
        write_atomically(json_file, json.dumps(scores, indent=1).encode())
