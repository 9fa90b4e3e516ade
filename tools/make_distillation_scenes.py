"""Renders the scenes that fine-tuning rehearses on, from our own shapes. They need boxes only."""

from dataclasses import replace

import numpy as np
from PIL import Image

from affordance_training.data.coco import write_coco
from affordance_training.data.readers import DATASET_FILE
from affordance_training.data.records import ImageRecord, Instance
from affordance_training.losses.distillation import SCENES
from affordance_training.synthesis.renderer import render
from affordance_training.synthesis.scenes import packed_scene, random_scene

COUNT, SIZE = 32, (512, 384)


def main() -> None:
    SCENES.mkdir(exist_ok=True)
    images = []
    for number in range(COUNT):
        rng = np.random.default_rng([7, number])
        scene = (random_scene if number % 5 else packed_scene)(rng, (), ())
        nearer = replace(scene.camera, eye=scene.camera.eye * rng.uniform(0.6, 0.9))
        frame, path = render(replace(scene, camera=nearer), *SIZE), SCENES / f"{number:02d}.jpg"
        Image.fromarray(frame.rgb).save(path, quality=85)
        boxes = tuple(Instance(each.class_name, each.box) for each in frame.instances)
        images.append(ImageRecord(path, *SIZE, boxes, complete_for=None))
    write_coco(SCENES / DATASET_FILE, images, "Rendered scenes for rehearsal")


if __name__ == "__main__":
    main()
