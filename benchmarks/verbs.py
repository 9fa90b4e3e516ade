"""Each verb's time from start to exit, on a small and a large input made from the example.

    python -m benchmarks.verbs [VERB...] [--sizes small large] [--images N]

A first, untimed `predict` converts the model. `label` needs its teachers, and `view` counts until
its page opens.
"""

import argparse
import json
import os
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

import cv2

TABLE = Path(__file__).parents[1] / "examples/table"
VERBS = "--help", "predict", "evaluate", "check", "label", "train", "export", "view"


def write_dataset(folder: Path, count: int) -> None:
    """The example's views over and over. No two are equal, so no cache serves a repeat."""
    labels = json.loads((TABLE / "instances.json").read_text())
    images, annotations = [], list[dict[str, object]]()
    (folder / "images").mkdir(parents=True)
    for number in range(count):
        image = labels["images"][number % len(labels["images"])]
        bgr, name = cv2.imread(str(TABLE / image["file_name"])), f"images/{number}.jpg"
        assert bgr is not None
        cv2.imwrite(str(folder / name), cv2.convertScaleAbs(bgr, alpha=1 - 0.4 * number / count))
        images.append(image | {"id": number + 1, "file_name": name})
        for each in labels["annotations"]:
            if each["image_id"] == image["id"]:
                annotations.append(each | {"id": len(annotations) + 1, "image_id": number + 1})
    labels |= {"images": images, "annotations": annotations}
    (folder / "instances.json").write_text(json.dumps(labels))


def cases(verb: str, count: int) -> Iterator[tuple[str, str]]:
    """The small input and then the large, each described, with its arguments."""
    match verb:
        case "--help":
            yield "", ""
        case "label":
            for images in (1, 4):
                yield _counted(images), f"{images}/images --classes cup,bowl --out OUT"
        case "train":
            for images, steps in ((4, 2), (count, 20)):
                options = f"--preset default --steps {steps} --out OUT"
                yield f"{images} images, {steps} steps", f"{images} {options}"
        case "export":
            yield "the folder", "--no-onnx --out OUT"
            yield "with ONNX", "--out OUT"
        case _:
            arguments = {
                "predict": "{}/images --out OUT",
                "evaluate": "{}",
                "check": "{} --sheet OUT.jpg",
                "view": "{}/images --port 0",
            }
            for images in (1, count):
                yield _counted(images), arguments[verb].format(images)


def _counted(images: int) -> str:
    return f"{images} image{'s' * (images > 1)}"


def timed(command: list[str], folder: Path) -> str:
    """Wall time, processor time and peak memory, as cells of a table."""
    with TemporaryFile("w+") as errors:
        start = time.perf_counter()
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=errors) as child:
            assert child.stdout
            is_open = any(line.startswith(b"Open http") for line in child.stdout)
            if is_open:
                child.kill()
            _, status, usage = os.wait4(child.pid, 0)
        wall_s, processor_s = time.perf_counter() - start, usage.ru_utime + usage.ru_stime
        if status and not is_open:
            errors.seek(0)
            raise SystemExit(f"{' '.join(command)} failed:\n{errors.read()}")
    return f"{wall_s:.1f} | {processor_s:.1f} | {usage.ru_maxrss / 1024:.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("verbs", nargs="*", default=VERBS, metavar="VERB")
    parser.add_argument(
        "--sizes", nargs="+", choices=["small", "large"], default=["small", "large"]
    )
    parser.add_argument("--images", type=int, default=40, help="in the large input")
    given = parser.parse_args()
    if unknown := set(given.verbs) - set(VERBS):
        parser.error(f"no such verb: {', '.join(unknown)}")
    with TemporaryDirectory() as name:
        folder = Path(name)
        for count in {1, 4, given.images}:
            write_dataset(folder / str(count), count)
        timed(["affordance", "predict", "1/images", "--out", "first"], folder)
        print("| Verb | Input | Time, s | Processor time, s | Peak memory, MB |")
        print("|---|---|---|---|---|")
        for verb in given.verbs:
            sized = zip(("small", "large"), cases(verb, given.images), strict=False)
            for size, (described, arguments) in sized:
                if size in given.sizes:
                    words = arguments.replace("OUT", f"{verb}_{size}").split()
                    figures = timed(["affordance", verb, *words], folder)
                    print(f"| `{verb}` | {described} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
