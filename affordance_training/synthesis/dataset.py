"""Rendered scenes as a dataset on disk. A scene depends only on the seed and its number."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from affordance_perception.errors import AffordanceError
from affordance_perception.files import write_atomically
from affordance_perception.progress import progress
from affordance_perception.sources.folders import find_files
from affordance_perception.sources.image_files import IMAGE_ENDINGS, read_image
from affordance_perception.structures.arrays import Rgb
from affordance_training.data.coco import check_replaceable, write_coco
from affordance_training.data.json_labels import read_json_labels
from affordance_training.data.omissions import RENDER_OPTIONS_FILE
from affordance_training.data.readers import DATASET_FILE
from affordance_training.data.records import ImageRecord
from affordance_training.synthesis.layout_names import LayoutName
from affordance_training.synthesis.objects import Object3d
from affordance_training.synthesis.renderer import RenderedFrame, render
from affordance_training.synthesis.scenes import orbit, packed_scene, scene_with

_DESCRIPTION = "Rendered scenes with exact labels"
_GENERATION = 3
"""Goes up when a seed comes to mean another scene."""


def load_textures(folder: Path) -> list[Rgb]:
    files = find_files(folder, IMAGE_ENDINGS)
    return [
        cv2.resize(read_image(file), (256, 256), interpolation=cv2.INTER_AREA) for file in files
    ]


def render_dataset(
    out: Path,
    scenes: int,
    *,
    frames: int = 1,
    size: tuple[int, int] = (640, 480),
    seed: int = 0,
    packed: bool = False,
    layout: LayoutName = "mixed",
    meshes: Sequence[Object3d] = (),
    textures: Sequence[Rgb] = (),
) -> None:
    """With several `frames`, the camera circles each table. Frames already in `out` are kept."""
    if packed and layout != "mixed":
        raise AffordanceError(f"packed scenes are a layout of their own; drop packed or {layout}")
    check_replaceable(out / DATASET_FILE, _DESCRIPTION)
    _claim(out, _options(size, packed, meshes, textures) | {"layout": layout})
    images, make = [], packed_scene if packed else partial(scene_with, layout)
    for number in progress(range(scenes), "Rendering"):
        scene = None
        for frame in range(frames):
            stem = f"{seed}_{number:05d}_{frame:03d}"
            labels = out / "frames" / f"{stem}.json"
            if not labels.exists():
                scene = scene or make(np.random.default_rng([seed, number]), meshes, textures)
                image = _save(render(orbit(scene, 1.5 * frame), *size), out, stem)
                write_coco(labels, [image], _DESCRIPTION)
            images += read_json_labels([labels], None).whole().train
    write_coco(out / DATASET_FILE, images, _DESCRIPTION)


def _options(
    size: tuple[int, int], packed: bool, meshes: Sequence[Object3d], textures: Sequence[Rgb]
) -> dict[str, str]:
    """All that decides a frame, but for the seed and the numbers in its name."""

    def digest(contents: Iterable[ArrayLike]) -> str:
        return hashlib.sha256(b"".join(np.asarray(c).tobytes() for c in contents)).hexdigest()

    return {
        "version": str(_GENERATION),
        "size": f"{size[0]}x{size[1]}",
        "packed": str(packed),
        "meshes": digest(
            content
            for mesh in meshes
            for p in mesh.pieces
            for content in (
                f"{mesh.class_name} {p.affordance}",
                p.surface.vertices,
                p.material.colour,
            )
        ),
        "textures": digest(textures),
    }


def _claim(out: Path, options: dict[str, str]) -> None:
    """Frames that were rendered in another way are neither reused nor replaced."""
    file = out / "frames" / RENDER_OPTIONS_FILE
    lines = {name: f"{name}: {value}" for name, value in options.items()}
    if any(file.parent.glob("*.json")):
        earlier = file.read_text().splitlines() if file.exists() else []
        if changed := [name for name, line in lines.items() if line not in earlier]:
            cause = f"other options ({', '.join(changed)})" if earlier else "an earlier release"
            raise AffordanceError(f"{out} holds frames from {cause}; delete it or choose another")
    write_atomically(file, "\n".join(lines.values()).encode())


def _save(rendering: RenderedFrame, out: Path, stem: str) -> ImageRecord:
    for folder in ("images", "depth", "cameras"):
        (out / folder).mkdir(parents=True, exist_ok=True)
    height, width = rendering.depth_m.shape
    path = out / "images" / f"{stem}.png"
    Image.fromarray(rendering.rgb).save(path)
    depth_mm = (rendering.depth_m * 1000).round().clip(0, 65535).astype(np.uint16)
    Image.fromarray(depth_mm).save(out / "depth" / f"{stem}.png")
    camera = {"width": width, "height": height, "k": rendering.intrinsics.ravel().tolist()}
    (out / "cameras" / f"{stem}.json").write_text(json.dumps(camera))
    return ImageRecord(path, width, height, rendering.instances, complete_for=None)
