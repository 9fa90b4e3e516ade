"""Teaches three classes, one after another, from eight images each, and scores other scenes.

DATA holds the `tools` folder of the default model's recipe. The other tools in the teaching
images stay unlabelled.
"""

import argparse
import resource
import subprocess
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import torch
from torchvision.ops import box_iou

from affordance_perception.inference import Detector
from affordance_perception.language.finder import ObjectFinder
from affordance_perception.model.vocabulary import OBJECT
from affordance_perception.structures.boxes import Box
from affordance_perception.structures.result import Result
from affordance_training.data.coco import write_coco
from affordance_training.data.readers import DATASET_FILE, read_dataset
from affordance_training.data.records import ImageRecord
from affordance_training.evaluation.box_scores import BoxScores
from affordance_training.few_shot.plan import shows

CLASSES = {"tape measure": ["tape measure"], "ratchet": ["ratchet"], "saw": ["backsaw", "handsaw"]}
_TAUGHT_FROM, _SCORED_ON, _TWIN_CORRELATION, _LEAST_IOU = 8, 20, 0.8, 0.5


def split(data: Path, draw: int = 0) -> tuple[dict[str, list[ImageRecord]], list[ImageRecord]]:
    """Each class's teaching images, and test images that are no near-duplicate of any of them."""
    names = {given: name for name, kinds in CLASSES.items() for given in kinds}
    images = [
        replace(
            image,
            instances=tuple(
                replace(each, class_name=names[each.class_name])
                for each in image.instances
                if each.class_name in names
            ),
            complete_for=frozenset(CLASSES),
        )
        for image in read_dataset(data / "tools")
    ]
    showing = {name: [each for each in images if shows(each, name)] for name in CLASSES}
    taught = {
        name: some[draw :: len(some) // _TAUGHT_FROM][:_TAUGHT_FROM]
        for name, some in showing.items()
    }
    seen = np.array([_thumbnail(each) for some in taught.values() for each in some])
    scored: list[ImageRecord] = []
    for some in showing.values():
        others = [p for p in some if (seen @ _thumbnail(p)).max() < _TWIN_CORRELATION]
        scored += [each for each in others if each not in scored][:_SCORED_ON]
    return taught, scored


def _thumbnail(image: ImageRecord) -> np.ndarray:
    grey = cv2.resize(image.read(), (24, 18), interpolation=cv2.INTER_AREA).mean(2).ravel()
    return np.asarray((grey - grey.mean()) / np.linalg.norm(grey - grey.mean()))


def teach_all(taught: dict[str, list[ImageRecord]], model: str, out: Path) -> str:
    """Returns the folder of the model that has all three classes."""
    for name, images in taught.items():
        own = [
            replace(
                image,
                instances=tuple(i for i in image.instances if i.class_name == name),
                complete_for=frozenset([name]),
            )
            for image in images
        ]
        write_coco(out / name / DATASET_FILE, own, "A part of Tools segmentation 2")
        init, model, started = model, str(out / f"with {name}"), time.monotonic()
        started_cpu = _children_cpu_s()
        subprocess.run(
            ["affordance", "train", out / name, "--init", init, "--out", model], check=True
        )
        elapsed, cpu = time.monotonic() - started, _children_cpu_s() - started_cpu
        print(f"{name}: {elapsed:.0f} s ({cpu:.0f} s of CPU time)", flush=True)
    return model


def _children_cpu_s() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def report(
    before: Detector, after: Detector, images: list[ImageRecord], finder: ObjectFinder | None
) -> None:
    """With a `finder`, a second table gives the scores with `open_vocabulary` on."""
    names = after.spec.vocabulary
    alone, combined = (BoxScores(names, 0, 0, list(CLASSES)) for _ in range(2))
    detected, kept = Counter[str](), list[bool]()
    for image in images:
        old, new = before(rgb := image.read()), after(rgb)
        alone.add(image, new)
        if finder:
            combined.add(image, finder.renamed(finder.embedded(rgb, new), names))
        detected.update(i.class_name for i in image.instances if _classes_at(i.box, old))
        on_taught = {n for i in image.instances for n in _classes_at(i.box, old)}
        kept += [
            each.class_name in _classes_at(each.box, new).values()
            for each in old.objects
            if each.class_name != OBJECT and each.instance not in on_taught
        ]
    print(f"{len(images)} test images")
    _print_table(alone, detected)
    print(f"{sum(kept)} of {len(kept)} objects of the model's own classes keep their class")
    if finder:
        print("With open_vocabulary:")
        _print_table(combined, detected)


def _print_table(scores: BoxScores, detected: Counter[str]) -> None:
    print("| Class | Objects | Detected before, under any name | Recall | Precision |")
    for name, row in scores.summary()["classes"].items():
        shares = detected[name] / row["objects"], row["recall"], row["precision"] or 0
        print(f"| {name} | {row['objects']} |", *(f"{each:.2f} |" for each in shares))


def _classes_at(box: Box, result: Result) -> dict[int, str]:
    """The class of each detection that has this box, by instance."""
    boxes = torch.tensor([each.box for each in result.objects]).reshape(-1, 4)
    overlaps = zip(result.objects, box_iou(torch.tensor([box]), boxes)[0], strict=True)
    return {each.instance: each.class_name for each, iou in overlaps if iou >= _LEAST_IOU}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("out", type=Path, metavar="OUT")
    parser.add_argument("--init", default="default", help="the model to teach")
    parser.add_argument("--draw", type=int, default=0, choices=range(7), help="which 8 images")
    parser.add_argument("--open-vocabulary", action="store_true", help="also score with it on")
    arguments = parser.parse_args()
    taught, scored = split(arguments.data, arguments.draw)
    model = teach_all(taught, arguments.init, arguments.out)
    finder = ObjectFinder() if arguments.open_vocabulary else None
    report(Detector.load(arguments.init), Detector.load(model), scored, finder)


if __name__ == "__main__":
    main()
