"""A few drawn images, and presets that are narrow enough to learn them in seconds."""

from dataclasses import replace

import numpy as np
from PIL import Image

from affordance_training.data.coco import write_coco
from affordance_training.data.masks import Mask
from affordance_training.data.records import ImageRecord, Instance, PartAnnotation

_SMALL = {
    "proposals": {
        "anchor_sizes": [24, 32, 40, 48, 56],
        "channels": 32,
        "in_training": 16,
        "at_test": 16,
    },
    "box_head": {"width": 64, "selected_channels": 8},
}
_NARROW_BRANCH = {"channels": [16, 8, 4], "deconv_groups": 2}
_BACKBONES = {
    "default": {"options": {"embed_dim": 48, "depth": 2, "num_heads": 2}, "layers": [0, 1]},
    "affordancenet": {"name": "vgg11", "frozen": True, "frozen_modules": []},
    "fsn": {
        "name": "test_resnet",
        "frozen_modules": [],
        "options": {"output_stride": 16, "avg_down": False},
    },
}


def narrowed(preset):
    """Changes to a preset. The backbones are small and random, so nothing is downloaded."""
    architecture = _SMALL | {"backbone": _BACKBONES[preset] | {"pretrained": False}}
    if preset == "default":
        architecture["proposals"] = _SMALL["proposals"] | {"anchor_sizes": [40]}
        architecture["class_agnostic"] = {"embedding_channels": 8, "naming_width": 16}
        architecture["neck"] = {"channels": 32, "blocks": 1}
        architecture["part_neck"] = architecture["people_neck"] = {"channels": 8, "blocks": 1}
        architecture["affordance_head"] = {
            "window": 7,
            "channels": [16, 8, 8],
            "detail_channels": 8,
        }
    else:
        architecture["affordance_head"] = _NARROW_BRANCH
    return {"architecture": architecture, "preprocessing": {"short_side": 80, "long_side": 96}}


def toy_dataset(folder, count=3):
    """Knives with a red blade and a green handle, and bowls with a blue inside, in turn."""
    folder.mkdir(parents=True, exist_ok=True)
    rng, images = np.random.default_rng(0), []
    for number in range(count):
        rgb = np.full((80, 96, 3), 120, np.uint8)
        x, y = (int(value) for value in rng.integers(12, 30, 2))
        spans = [("cut", 0, 26, (250, 20, 20)), ("grasp", 26, 52, (20, 250, 20))]
        name, spans = (
            ("bowl", [("contain", 0, 44, (20, 20, 250))]) if number % 2 else ("knife", spans)
        )
        parts = []
        for affordance, start, end, colour in spans:
            pixels = np.zeros((80, 96), bool)
            pixels[y : y + 36, x + start : x + end] = True
            rgb[pixels] = colour
            parts.append(PartAnnotation((affordance,), Mask.encode(pixels)))
        outline, path = Mask.union([part.mask for part in parts]), folder / f"{number}.png"
        Image.fromarray(rgb).save(path)
        images.append(
            ImageRecord(path, 96, 80, (Instance(name, outline.box, outline, tuple(parts)),), None)
        )
    write_coco(folder / "instances.json", images, "test")
    return images


def sponges(folder):
    """The toy knives stay. The bowls become sponges, which wipe."""
    images = toy_dataset(folder, 2)
    (bowl,) = images[1].instances
    wipes = replace(bowl.parts[0], affordances=("wipe",))
    images[1] = replace(images[1], instances=(replace(bowl, class_name="sponge", parts=(wipes,)),))
    write_coco(folder / "instances.json", images, "test")
    return images
