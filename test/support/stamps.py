"""An unknown object, drawn on the rendered tables: a rubber stamp with a striped grip."""

import cv2
import numpy as np
from PIL import Image

from affordance_perception.recording.labelme_files import write_labelme
from affordance_training.data.readers import read_dataset
from affordance_training.losses.distillation import SCENES


def stamp_on(table, number):
    """The image, and the stamp's parts."""
    rng, (height, width) = np.random.default_rng(number), table.shape[:2]
    sprite, labels = np.zeros((160, 160, 3), np.uint8), np.zeros((160, 160), np.uint8)
    for canvas, grip, base in ((sprite, (250, 210, 30), (250, 150, 20)), (labels, 1, 2)):
        cv2.ellipse(canvas, (80, 72), (30, 56), 0, 0, 360, grip, -1)
        cv2.rectangle(canvas, (40, 98), (120, 138), base, -1)
    sprite[(labels == 1) & (np.arange(160) % 14 < 6)[:, None]] = 25
    sprite = (sprite * np.linspace(1, 0.6, 160)[:, None]).astype(np.uint8)
    matrix = cv2.getRotationMatrix2D((80, 80), rng.uniform(-60, 60), rng.uniform(0.8, 1.1))
    busy = cv2.blur(cv2.Canny(table, 40, 120).astype(np.float32), (150, 150))[80:-80, 80:-80]
    matrix[:, 2] += cv2.minMaxLoc(busy)[2]  # the barest place
    labels = cv2.warpAffine(labels, matrix, (width, height), flags=cv2.INTER_NEAREST)
    rgb = np.where(labels[..., None], cv2.warpAffine(sprite, matrix, (width, height)), table)
    return rgb, {"grasp": labels == 1, "press": labels == 2}


def stamp_images(folder, numbers, labelled=True):
    folder.mkdir(parents=True, exist_ok=True)
    tables = read_dataset(SCENES)
    for number in numbers:
        rgb, parts = stamp_on(tables[number].read(), number)
        Image.fromarray(rgb).save(path := folder / f"{number}.png")
        if labelled:
            write_labelme(path, rgb.shape[1], rgb.shape[0], [("stamp", parts)])
    return folder
