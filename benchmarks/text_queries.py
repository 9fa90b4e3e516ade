"""How often a phrase finds its object, how often an absent one is refused, and how long it takes.

    python -m benchmarks.text_queries DATA [--model NAME_OR_DIR]

It reads DATA/prompts/labs_val_phrases.json. A phrase is right if its first match has an IoU of 0.5.
"""

import argparse
import json
import time
from collections import defaultdict
from pathlib import Path

import numpy as np
import torch
from torchvision.ops import box_iou

from affordance_perception import defaults
from affordance_perception.inference import Detector
from affordance_perception.inference.runtimes.parity import TABLE
from affordance_perception.parameters import Parameters
from affordance_perception.pipeline import Pipeline
from affordance_perception.progress import progress
from affordance_perception.sources.image_files import read_image
from affordance_perception.structures.frame import Frame


def accuracy(pipeline: Pipeline, data: Path) -> dict[str, list[bool]]:
    outcomes = defaultdict(list)
    frames = json.loads((data / "prompts/labs_val_phrases.json").read_text())
    for name, phrases in progress(list(frames.items()), "Frames"):
        result = pipeline(Frame(name, read_image(data / f"labs/val/{name}.jpg")))
        texts = [text for text, _ in phrases["present"]] + phrases["absent"]
        queries = pipeline.with_queries(result, texts).queries
        boxes = torch.tensor([each.box for each in result.objects]).view(-1, 4)
        for text, box in phrases["present"]:
            fits = box_iou(boxes, torch.tensor([box]))[:, 0] >= 0.5
            right = {each.instance for each, fit in zip(result.objects, fits, strict=True) if fit}
            outcomes["Present phrases whose object was detected"].append(bool(right))
            first = {each.instance for each in queries[text][:1]}
            outcomes["Present phrases that are right"].append(bool(first & right))
        outcomes["Absent phrases that are refused"] += [not queries[t] for t in phrases["absent"]]
    return outcomes


def times(pipeline: Pipeline) -> None:
    frame = Frame("", read_image(TABLE), stamp_ns=1)
    located = pipeline.locate(pipeline.detect(frame.rgb), frame)
    for title, text in (
        (f"The first query, on {len(located.objects)} new objects", "black mug"),
        ("A new phrase on tracked objects", "white bowl"),
        ("The same phrase again", "white bowl"),
    ):
        started, started_cpu = time.perf_counter(), time.process_time()
        pipeline.with_queries(pipeline.named(located, frame), [text])
        elapsed, cpu = time.perf_counter() - started, time.process_time() - started_cpu
        print(f"{title}: {1000 * elapsed:.0f} ms ({1000 * cpu:.0f} ms of CPU time)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, nargs="?", help="without it, only the times")
    parser.add_argument("--model", default=defaults.MODEL)
    given = parser.parse_args()
    parameters = Parameters(model=given.model, open_vocabulary=True)
    pipeline = Pipeline(Detector.load(given.model), parameters)
    times(pipeline)
    for title, outcomes in accuracy(pipeline, given.data).items() if given.data else ():
        print(f"{title}: {sum(outcomes)} of {len(outcomes)}, {np.mean(outcomes):.0%}")


if __name__ == "__main__":
    main()
