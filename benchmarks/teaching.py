"""Three classes, taught one after another from eight pictures each, and scored on other scenes.

python -m benchmarks.teaching DATA OUT, with the `tools` folder of the default's recipe.
The other tools in those pictures stay unlabelled.
"""

import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from affordance_perception.inference import Detector
from affordance_training.data.coco import write_coco
from affordance_training.data.readers import DATASET_FILE, read_dataset
from affordance_training.data.records import ImageRecord
from affordance_training.evaluation.box_scores import BoxScores
from affordance_training.few_shot.plan import shows

CLASSES = {"tape measure": ["tape measure"], "ratchet": ["ratchet"], "saw": ["backsaw", "handsaw"]}
_TAUGHT_FROM, _SCORED_ON, _TWIN_CORRELATION = 8, 20, 0.8


def split(data: Path) -> tuple[dict[str, list[ImageRecord]], list[ImageRecord]]:
    """Each class's pictures to learn from, and pictures that are no near twin of any of them."""
    names = {given: name for name, kinds in CLASSES.items() for given in kinds}
    pictures = [
        replace(
            picture,
            instances=tuple(
                replace(each, class_name=names[each.class_name])
                for each in picture.instances
                if each.class_name in names
            ),
            complete_for=frozenset(CLASSES),
        )
        for picture in read_dataset(data / "tools")
    ]
    showing = {name: [each for each in pictures if shows(each, name)] for name in CLASSES}
    taught = {
        name: some[:: len(some) // _TAUGHT_FROM][:_TAUGHT_FROM] for name, some in showing.items()
    }
    seen = np.array([_thumbnail(each) for some in taught.values() for each in some])
    scored: list[ImageRecord] = []
    for some in showing.values():
        others = [p for p in some if (seen @ _thumbnail(p)).max() < _TWIN_CORRELATION]
        scored += [each for each in others if each not in scored][:_SCORED_ON]
    return taught, scored


def _thumbnail(picture: ImageRecord) -> np.ndarray:
    grey = cv2.resize(picture.read(), (24, 18), interpolation=cv2.INTER_AREA).mean(2).ravel()
    return np.asarray((grey - grey.mean()) / np.linalg.norm(grey - grey.mean()))


def main(data: Path, out: Path) -> None:
    (taught, scored), model = split(data), "default"
    for name, pictures in taught.items():
        own = [
            replace(
                p,
                instances=tuple(i for i in p.instances if i.class_name == name),
                complete_for=frozenset([name]),
            )
            for p in pictures
        ]
        write_coco(out / name / DATASET_FILE, own, "A part of Tools segmentation 2")
        init, model, started = model, str(out / f"with {name}"), time.monotonic()
        subprocess.run(
            ["affordance", "train", out / name, "--init", init, "--out", model], check=True
        )
        print(f"{name}: {time.monotonic() - started:.0f} s", flush=True)
    detector = Detector.load(model)
    scores = BoxScores(detector.spec.vocabulary, 0, 0, list(CLASSES))
    for picture in scored:
        scores.add(picture, detector(picture.read()))
    print(f"{len(scored)} other pictures\n| Class | Objects | Recall | Precision |")
    for name, row in scores.summary()["classes"].items():
        print(f"| {name} | {row['objects']} | {row['recall']:.2f} | {row['precision'] or 0:.2f} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
