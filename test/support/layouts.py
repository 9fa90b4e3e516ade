"""One scene, written in each dataset layout with that layout's quirks.

A hammer lies in a bowl, so that their boxes overlap. The bowl reaches the image's edge.
"""

import base64
import json
import pickle
import struct

import numpy as np
from PIL import Image
from scipy.io import savemat

from affordance_training.data.masks import Mask
from support.messages import encoded

WIDTH, HEIGHT = 48, 32
SPANS = {
    "hammer": {"grasp": (4, 12, 20, 16), "pound": (20, 8, 26, 20)},
    "bowl": {"contain": (16, 4, 48, 28)},
}
IIT_IDS = {"contain": 1, "grasp": 5, "pound": 7}
UMD_IDS = {"contain": 4, "grasp": 1, "pound": 5}


def pixels(name, affordance):
    x0, y0, x1, y1 = SPANS[name][affordance]
    mask = np.zeros((HEIGHT, WIDTH), bool)
    mask[y0:y1, x0:x1] = True
    return mask & ~(id_map("hammer") > 0) if name == "bowl" else mask


def id_map(name, ids=IIT_IDS):
    return sum(pixels(name, part) * ids[part] for part in SPANS[name]).astype(np.uint8)


def box(name):
    return tuple(map(int, Mask.encode(id_map(name) > 0).box))


def write_image(path, shade=0):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(np.full((HEIGHT, WIDTH, 3), 40 * shade, np.uint8)).save(path)


def text(path, content, windows=False):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content, **({"encoding": "utf-8-sig", "newline": "\r\n"} if windows else {}))


def rectangle(label, span, group=None):
    x0, y0, x1, y1 = span
    points = [[x1 - 0.5, y1 - 0.5], [x0 - 0.5, y0 - 0.5]]
    return {"label": label, "shape_type": "rectangle", "points": points, "group_id": group}


def labelme_file(path, shapes, windows=False, **keys):
    size = {"imageWidth": WIDTH, "imageHeight": HEIGHT}
    document = {"shapes": shapes, "imagePath": f"{path.stem}.jpg"} | size | keys
    text(path, json.dumps(document, indent=1), windows)


def labelme(root, windows):
    bowl = base64.b64encode(encoded(pixels("bowl", "contain").astype(np.uint8))).decode()
    shapes = [
        rectangle(" 1_Hammer_Grasp " if windows else "1_hammer_grasp", SPANS["hammer"]["grasp"]),
        rectangle("1_hammer_pound", SPANS["hammer"]["pound"]),
        {
            "label": "2_bowl_contain",
            "shape_type": "mask",
            "points": [[0, 0], [47, 31]],
            "mask": bowl,
        },
    ]
    for shade, split in enumerate(("train", "val")):
        write_image(root / split / "a.jpg", shade)
        name = "C:\\Users\\me\\A.JPG" if windows else "a.jpg"
        labelme_file(root / split / "a.json", shapes, windows, imagePath=name)
    text(root / "camera.json", '{"k": []}')


def coco(root, windows):
    annotations = [
        {
            "image_id": 7,
            "category_id": number,
            "bbox": [*box(name)[:2], *np.subtract(box(name)[2:], box(name)[:2]).tolist()],
            "segmentation": Mask.encode(id_map(name) > 0).to_coco(),
            "parts": [
                {"affordance": part, "segmentation": Mask.encode(pixels(name, part)).to_coco()}
                for part in SPANS[name]
            ],
        }
        for number, name in enumerate(SPANS)
    ]
    names = [{"id": n, "name": f" {x.title()}" if windows else x} for n, x in enumerate(SPANS)]
    image = {
        "id": 7,
        "file_name": ".\\A.jpg" if windows else "a.jpg",
        "width": WIDTH,
        "height": HEIGHT,
    }
    document = {"images": [image], "categories": names, "annotations": annotations}
    for shade, split in enumerate(("train2017", "val2017")):
        write_image(root / split / "a.jpg", shade)
        text(root / f"annotations/instances_{split}.json", json.dumps(document, indent=1), windows)


def iit(root, windows):
    root /= "IIT_Affordances_2017"
    rows = "\n".join(" ".join(map(str, row)) + " " for row in id_map("hammer") + id_map("bowl"))
    for shade, stem in enumerate("ab"):
        write_image(root / ("rgb/rgb" if windows else "rgb") / f"{stem}.jpg", shade)
        text(root / f"affordances_labels/{stem}.txt", rows, windows)
        text(root / f"object_labels/{stem}.txt", "3 4 8 25 19\n0 16 4 55 27\n\n", windows)
    for name, stem in (("train_and_val", "a"), ("val", "a"), ("test", "b")):
        text(
            root / f"{name}.txt", f" {stem.upper()}.JPG \n" if windows else f"{stem}.jpg\n", windows
        )


def python2_pickle(array):
    """What cPickle wrote for a uint8 array: protocol 2, with its bytes as a str."""
    shape = b"".join(b"J" + struct.pack("<i", side) for side in array.shape)
    return (
        b"\x80\x02cnumpy.core.multiarray\n_reconstruct\ncnumpy\nndarray\nK\x00\x85U\x01b\x87R"
        b"(K\x01" + shape + b"\x86cnumpy\ndtype\nU\x02u1K\x00K\x01\x87R"
        b"(K\x03U\x01|NNNJ\xff\xff\xff\xffJ\xff\xff\xff\xffK\x00tb"
        b"\x89T" + struct.pack("<i", array.size) + array.tobytes() + b"tb."
    )


def voc(root, windows):
    def entry(name, corners, difficult=0):
        keys = zip(
            ("xmin", "ymin", "xmax", "ymax"), np.subtract(corners, (0, 0, 1, 1)), strict=True
        )
        inside = "".join(f"<{key}>{value}</{key}>" for key, value in keys)
        name = f" {name.title()}\n" if windows else name
        fields = f"<name>{name}</name><difficult>{difficult}</difficult><bndbox>{inside}</bndbox>"
        return f"<object>{fields}</object>"

    objects = (
        entry("hammer", box("hammer")) + entry("cup", (0, 0, 3, 3), 1) + entry("bowl", box("bowl"))
    )
    data, masks = root / "VOCdevkit2012/VOC2012", root / "cache/GTsegmask_VOC_2012_train"
    masks.mkdir(parents=True)
    for shade, split in enumerate(("train", "test")):
        write_image(data / f"JPEGImages/00{shade}.jpg", shade)
        text(data / f"Annotations/00{shade}.xml", f"<annotation>\n{objects}</annotation>", windows)
        text(data / f"ImageSets/Main/{split}.txt", f"00{shade}\n", windows)
        for number, name in enumerate(SPANS, 1):
            write = pickle.dumps if windows else python2_pickle
            (masks / f"{shade}_{number}_segmask.sm").write_bytes(write(id_map(name)))


def umd(root, windows):
    """A frame holds one tool, so this is the hammer alone."""
    for shade, tool in enumerate(("hammer_01", "hammer_02")):
        stem = root / f"tools/{tool}/{tool}_00000001"
        write_image(stem.with_name(f"{stem.name}_rgb.{'JPG' if windows else 'jpg'}"), shade)
        savemat(f"{stem}_label.mat", {"gt_label": id_map("hammer", UMD_IDS), "gt_type": "manual"})
        savemat(f"{stem}_label_rank.mat", {"gt_label": np.zeros((HEIGHT, WIDTH, 7))})
    text(root / "category_split.txt", "1 hammer_01\n2 Hammer_02 \n", windows)
    text(root / "novel_split.txt", "2 hammer_01\n1 hammer_02\n", windows)
