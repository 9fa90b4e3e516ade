"""What FSN earns: box heads trained alike, without the mask head, and scored by box AP.

python -m benchmarks.fsn_ablation DATA WORK [STEPS], with the folders of the default's recipe.
"""

import sys
import time
from pathlib import Path
from typing import Any

import torch

from affordance_perception.inference.devices import choose_device
from affordance_perception.model.folder import SPEC_FILE, load_model
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.preprocessing import to_input_size
from affordance_perception.structures.result import DetectedObject, Result
from affordance_training.data.names import translate
from affordance_training.data.readers import read_dataset
from affordance_training.data.records import ImageRecord
from affordance_training.data.views import View
from affordance_training.engine.distributed import ProcessGroup
from affordance_training.engine.feature_cache import FeatureCache
from affordance_training.engine.preparation import Folders
from affordance_training.engine.recipe import Recipe
from affordance_training.engine.roi_examples import find_boxes
from affordance_training.engine.run import train
from affordance_training.evaluation.box_scores import BoxScores

RECIPE = Path(__file__).resolve().parents[1] / "recipes/default/recipe.yaml"
HEADS: dict[str, dict[str, Any]] = {
    "two fc layers, 1024 wide": {"kind": "fc", "width": 1024},
    "FSN, sub-region bank": {"banks": ["sub_region"]},
    "FSN, aspect-ratio bank": {"banks": ["aspect_ratio"]},
    "FSN, both banks": {},
}


@torch.inference_mode()
def score(network: AffordanceNetwork, images: list[ImageRecord], work: Path) -> str:
    """The box head's own boxes: masks, which this run leaves untrained, would move them."""
    spec, cache = network.spec, FeatureCache(network, work / "features")
    scores, rules = BoxScores(spec.vocabulary, 0.5, 0), spec.selection.changed(score_threshold=0.05)
    for image in images:
        rgb = to_input_size(image.read(), spec)
        pixels = network.normalise(rgb)
        maps = network.feature_maps(pixels, cache(View(rgb, (), None), pixels))
        found = find_boxes(network, maps, rules)
        scale = [image.width / rgb.shape[1], image.height / rgb.shape[0]] * 2
        boxes = found.rois.boxes.cpu().numpy() * scale
        objects = tuple(
            DetectedObject(1, id_, spec.vocabulary.objects[id_], value, tuple(box), rgb[:0], ())
            for id_, value, box in zip(
                found.class_ids.tolist(), found.scores.tolist(), boxes, strict=True
            )
        )
        scores.add(
            translate(image, spec.vocabulary.parts),
            Result(image.width, image.height, (), objects),
        )

    rois, times = maps.proposals(100), []
    for _ in range(30):
        started = time.perf_counter()
        network.roi_heads.predict_boxes(maps, rois).logits.cpu()
        times.append(time.perf_counter() - started)
    figures, weights = (
        scores.summary(),
        sum(each.numel() for each in network.roi_heads.box_head.parameters()),
    )
    low, high = figures["ap50_interval"]
    return (
        f"{figures['ap']:.3f} | {figures['ap50']:.3f} [{low:.2f}, {high:.2f}] | "
        f"{weights / 1e6:.2f} M | {sorted(times)[15] * 1000:.0f} ms"
    )


def main(data: Path, work: Path, steps: int) -> None:
    folders, device = Folders(data, RECIPE.parent, work), choose_device("auto")
    outs = {name: work / f"ablation/{steps}_{number}" for number, name in enumerate(HEADS)}
    for name, head in HEADS.items():
        changes = {
            "design": {"architecture": {"box_head": head}},
            "solver": {"steps": steps, "mask_rois": 0},
        }
        if not (outs[name] / SPEC_FILE).exists():
            train(Recipe.read(RECIPE).changed(**changes), folders, outs[name], ProcessGroup(device))
    files = data / "umd/val.json", data / "labs/val.json"
    images = [image for file in files for image in read_dataset(file)]
    print(f"{len(images)} images\n| Head | Box AP | AP50 | Weights | 100 RoIs |")
    for name, out in outs.items():
        print(f"| {name} | {score(load_model(out).to(device), images, work)} |", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]) if len(sys.argv) > 3 else 400)
