"""Accuracy of parts, names and detection on every validation set, with one detection per image.

DATA is the data root that docs/training-data.md describes. Run it as

    python -m benchmarks.parts DATA --model default
"""

import argparse
import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from affordance_perception import defaults
from affordance_perception.inference import Detector
from affordance_perception.model.vocabulary import OBJECT
from affordance_perception.sources.image_files import read_image
from affordance_perception.structures.arrays import Rgb
from affordance_perception.structures.result import Result
from affordance_perception.visualization.overlay import draw_overlay
from affordance_training.data.readers import read_splits
from affordance_training.data.records import ImageRecord
from affordance_training.evaluation.class_agnostic import ClassAgnosticScores
from affordance_training.evaluation.part_safety import PlainObjectScores, ToolPointScores
from affordance_training.evaluation.runs import ModelRun
from affordance_training.evaluation.samples import dataset_samples
from affordance_training.evaluation.scorecard import Scorecard
from affordance_training.synthesis.materials import Material, paint
from affordance_training.synthesis.objects import Object3d, Piece
from affordance_training.synthesis.renderer import render
from affordance_training.synthesis.scenes import Camera, Scene, random_sky
from affordance_training.synthesis.surfaces import block

_FIRST_TWELVE = "bowl tvm pan hammer knife cup drill racket spatula bottle spoon scissors".split()
_PLAIN_CLASSES = OBJECT, "box"
_PART_SETS = "umd/val", "wild/val", "tray"
_POINTS_SIDE = 640
_CUBE_M, _CUBE_PITCH_M, _CUBES_ACROSS = 0.028, 0.05, 10

Show = Callable[[str, Rgb, Result], None]


def measure(data: Path, detector: Detector, show: Show) -> dict[str, Any]:
    run, plain = ModelRun("model", detector), PlainObjectScores()

    def score(name: str, turns: Sequence[int] = (0,), *class_sets: Sequence[str]) -> list[Any]:
        """One summary for each set of classes, or one for all classes."""
        cards = [Scorecard(run, run.vocabulary, 0, each) for each in class_sets or [()]]
        blocks = []
        for sample in dataset_samples(read_splits(data / name).whole().images, turns):
            found = run(sample)
            assert found
            assert sample.labels
            for card in cards:
                card.add(sample, found)
            blocks.append(sample.block or 0)
            if turns == (0,):
                show(f"{name}/{sample.block:03d}", sample.frame.rgb, found[0])
                if name not in _PART_SETS:
                    objects = (each for each in sample.labels.instances if not each.ignore)
                    plain.add([e.box for e in objects if e.class_name in _PLAIN_CLASSES], found[0])
        return [card.summary(blocks) for card in cards]

    figures = {name: score(name)[0]["masks"] for name in _PART_SETS}
    anything, named = score("labs/val", (0,), (), _FIRST_TWELVE)
    return figures | {
        "labs_any": anything["class_agnostic"],
        "labs_named": named["boxes"],
        "labs_rotated": score("labs/val", (1, 2, 3), _FIRST_TWELVE)[0]["boxes"],
        "osd": score("osd/val")[0]["instances"],
        "plain": plain.summary(),
        "tool_points": tool_points(data, detector, show),
        "cubes": cubes_found(detector, show),
    }


def tool_points(data: Path, detector: Detector, show: Show) -> dict[str, Any]:
    scores = ToolPointScores()
    for entry in json.loads((data / "prompts/tool_points.json").read_text()):
        rgb = read_image(data / entry["path"])
        result, scale = detector(rgb), max(1, max(rgb.shape) / _POINTS_SIDE)
        show(f"tool_points/{entry['name']}", rgb, result)
        for tool in entry["tools"]:
            (hx, hy), (bx, by) = (np.multiply([tool["handle"], tool["end"]], scale)).astype(int)
            scores.add((hx, hy), (bx, by), result)
    return scores.summary()


def cubes_found(detector: Detector, show: Show) -> int:
    """Of 100 rendered cubes in a grid, seen from 0.8 m. Matching is by box, at an IoU of 0.5."""
    rng, cube = np.random.default_rng(0), block(_CUBE_M, _CUBE_M, _CUBE_M)
    steps = (np.arange(_CUBES_ACROSS) - (_CUBES_ACROSS - 1) / 2) * _CUBE_PITCH_M
    cubes = [
        Object3d(OBJECT, [Piece(cube.moved((x, y, 0), (0, 0, rng.uniform(0, 90))), paint(rng))])
        for x in steps
        for y in steps
    ]
    table = Piece(block(2, 2, 0.03).moved((0, 0, -0.0305)), Material(np.array([150, 125, 95])))
    camera = Camera(np.array([0, -0.27, 0.75]), np.zeros(3), 0, 55)
    frame = render(Scene(cubes, [table], camera, random_sky(rng)), 640, 480)
    result, scores = detector(frame.rgb), ClassAgnosticScores(0, 0)
    show("cubes/grid", frame.rgb, result)
    truth = tuple(replace(each, ignore=False) for each in frame.instances)
    scores.add(ImageRecord(Path(), 640, 480, truth, complete_for=None), result)
    return round(float(scores.summary()["recall"]) * len(truth))


def table(figures: dict[str, Any]) -> str:
    def listed(values: Sequence[float | None], style: str, separator: str = "; ") -> str:
        return separator.join("none" if each is None else format(each, style) for each in values)

    def pair(name: str) -> str:
        return listed([figures[name]["recall"], figures[name]["precision"]], ".3f", " / ")

    masks = [figures[name] for name in _PART_SETS]
    points, plain = figures["tool_points"], figures["plain"]
    rows = {
        "Weighted F: umd/val; wild/val; tray": listed([m["weighted_f"] for m in masks], ".3f"),
        "Blade pixels labelled grasp, w-grasp or body, on the same sets": listed(
            [each["blade_as_grip"] for each in masks], ".1%"
        ),
        "Tool points: handles that are grasp; blades that are cut; blades to grip": listed(
            [points["handle_as_grasp"], points["blade_as_cut"], points["blade_as_grip"]], ".0%"
        ),
        f"Of {plain['objects']} plain objects, those with a cut part; a grasp part": listed(
            [plain["with_cut"], plain["with_grasp"]], ".1%"
        ),
        "labs/val, first twelve classes, recall / precision; rotated": (
            f"{pair('labs_named')}; {pair('labs_rotated')}"
        ),
        "labs/val, any object; osd/val overlap F": (
            f"{pair('labs_any')}; {figures['osd']['overlap_f']:.3f}"
        ),
        "Cubes found, of 100": str(figures["cubes"]),
    }
    lines = (f"| {name} | {values} |" for name, values in rows.items())
    return "\n".join(["| Validation set | Score |", "|---|---|", *lines])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--model", default=defaults.MODEL)
    parser.add_argument("--device", default=defaults.DEVICE)
    parser.add_argument("--runtime", default=defaults.RUNTIME, choices=defaults.RUNTIMES)
    parser.add_argument("--json", type=Path, help="write every figure to this file")
    parser.add_argument("--overlays", type=Path, help="write each image's overlay to this folder")
    options = parser.parse_args()

    def show(name: str, rgb: Rgb, result: Result) -> None:
        if options.overlays:
            file = (options.overlays / name).with_suffix(".jpg")
            file.parent.mkdir(parents=True, exist_ok=True)
            Image.fromarray(draw_overlay(rgb, result)).save(file)

    detector = Detector.load(options.model, device=options.device, runtime=options.runtime)
    figures = measure(options.data, detector, show)
    print(f"{options.model}, {detector.runtime}\n\n{table(figures)}")
    if options.json:
        options.json.write_text(json.dumps(figures, indent=1))


if __name__ == "__main__":
    main()
